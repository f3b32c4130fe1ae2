#include "compiler/faults/table.h"

#include "core/error.h"

#include <algorithm>

namespace stagescope {
namespace {

const FaultDescription kFaults[] = {
    {Fault::MixedBatch, "lost-batch", "detectBatch", Harm::WrongResult,
     msg("the items of the batch run one by one, although {0} does not treat them apart").id(),
     msg("The batch stays in the graph.").id()},
    {Fault::FixedBatch, "fixed-batch", "detectBatch", Harm::Refusal,
     msg("the batch is taken out of {0}, although the shapes of the network rest on its size").id(),
     msg("The batch stays in the graph.").id()},
    {Fault::MissingLayer, "missing-layer", "initial", Harm::Refusal, msg("there is no stage for {0} as it stands").id(),
     msg("It is spelt out in layers that have one.").id()},
    {Fault::UnsupportedType, "unsupported-type", "initialCheck", Harm::Refusal,
     msg("the stages of {0} do not take its type of numbers").id(),
     msg("It is computed in a type that they take.").id()},
    {Fault::PlainConversion, "plain-conversion", "initial", Harm::WrongResult,
     msg("{0} keeps values that a byte or a truth value cannot have").id(),
     msg("They are compared with zero, or limited and rounded.").id()},
    {Fault::ManyRows, "many-rows", "adjustDataBatch", Harm::Waste,
     msg("{0} gets stages of its own for every row of its matrix").id(), msg("It becomes a 1x1 convolution.").id()},
    {Fault::ChangedResize, "changed-resize", "initial", Harm::WrongResult,
     msg("{0} resizes with other coordinates or another kernel than it asks for").id(),
     msg("It takes a form whose coordinates the stage keeps, or is resized one axis at a time.").id()},
    {Fault::MisplacedSlope, "misplaced-slope", "initial", Harm::WrongResult,
     msg("the slope of {0} is applied along another axis").id(), msg("It is spelt out in element-wise layers.").id()},
    {Fault::ExactGelu, "exact-gelu", "convertToLegacy", Harm::WrongResult,
     msg("{0} runs as the exact Gelu, and not as the approximation by tanh").id(),
     msg("The approximation is spelt out.").id()},
    {Fault::NegativeIndex, "negative-index", "foldConstants", Harm::WrongResult,
     msg("the indices of {0} that count from the end are taken as they are").id(),
     msg("They are counted from the start.").id()},
    {Fault::PatchesAsReorg, "patches-as-reorg", "convertToLegacy", Harm::WrongResult,
     msg("{0} becomes a ReorgYolo, which puts the elements in another order").id(),
     msg("The patches are gathered.").id()},
    {Fault::LostLstmAttribute, "lost-lstm-attribute", "initial", Harm::WrongResult,
     msg("{0} runs without its clip, its own activations or the lengths of its sequences").id(),
     msg("Its steps are spelt out.").id()},
    {Fault::LostLstmState, "lost-lstm-state", "initial", Harm::WrongResult,
     msg("{0} gives another of its states than the one that is read").id(),
     msg("The state that is read is taken from the right output.").id()},
    {Fault::LostTimeAxis, "lost-time-axis", "initial", Harm::WrongResult,
     msg("{0} has as many steps as items, and the blob does not say that time is its first axis").id(),
     msg("The batch is put first, or the steps are spelt out.").id()},
    {Fault::CountedOverhang, "counted-overhang", "initial", Harm::WrongResult,
     msg("the last windows of {0} reach past its padding, and that part is counted into the average").id(),
     msg("It is left out.").id()},
    {Fault::ChangedRegion, "changed-region", "initial", Harm::WrongResult,
     msg("the stage of {0} samples its regions at other places than it asks for").id(), msg("It is refused.").id()},
    {Fault::PadBeforeMaximum, "pad-before-maximum", "fusePatterns", Harm::WrongResult,
     msg("the zeros that are padded before {0} become its own padding, which it treats differently").id(),
     msg("The Pad stays.").id()},
    {Fault::ShiftingPad, "shifting-pad", "simplifyLayers", Harm::WrongResult,
     msg("{0} crops as much as it adds, and is dropped").id(), msg("It stays.").id()},
    {Fault::AnyClampBounds, "any-clamp-bounds", "fusePatterns", Harm::WrongResult,
     msg("{0} is taken for part of an HSwish or HSigmoid, whatever its bounds").id(),
     msg("The layers stay apart.").id()},
    {Fault::EpsilonOutsideRoot, "epsilon-outside-root", "initial", Harm::WrongResult,
     msg("the epsilon of {0} is added outside the root").id(), msg("The result is corrected.").id()},
    {Fault::LostEpsilon, "lost-epsilon", "convertToLegacy", Harm::WrongResult,
     msg("the epsilon of {0} becomes zero or another number").id(),
     msg("It is kept, and raised to what FP16 holds where it only guards against zero.").id()},
    {Fault::ChangedNorm, "changed-norm", "convertArithmetic", Harm::WrongResult,
     msg("{0} is normalised over other axes or by another formula").id(), msg("It is spelt out.").id()},
    {Fault::DroppedSmallTerm, "dropped-small-term", "convertArithmetic", Harm::WrongResult,
     msg("the term that {0} adds is close to 0, and is dropped").id(), msg("It is kept.").id()},
    {Fault::OverflowingFormula, "overflowing-formula", "decomposeLayers", Harm::WrongResult,
     msg("{0} is spelt out in a way that can overflow although its input and its result fit FP16").id(),
     msg("It is spelt out in a way that cannot.").id()},
    {Fault::InexactInteger, "inexact-integer", "decomposeLayers", Harm::WrongResult,
     msg("{0} computes whole numbers in FP16, which holds them only up to 2048").id(),
     msg("They are computed as integers.").id()},
    {Fault::LargeReduction, "large-reduction", "decomposeLayers", Harm::Refusal,
     msg("{0} becomes a pooling whose window is too large").id(), msg("It stays a reduction.").id()},
    {Fault::SumAsAverage, "sum-as-average", "decomposeLayers", Harm::WrongResult,
     msg("{0} becomes an average times a large count, and the average can be too small for FP16").id(),
     msg("It stays a reduction.").id()},
    {Fault::StagesPerRow, "stages-per-row", "adjustDataBatch", Harm::Waste,
     msg("{0} gets stages of its own for every row that it reduces or normalises").id(),
     msg("One stage takes all rows.").id()},
    {Fault::LostConstant, "lost-constant", "initial", Harm::WrongResult,
     msg("constants of {0} are too small or too large for FP16, and lose their value").id(),
     msg("They are stored scaled, and the scale is undone.").id()},
    {Fault::LostFactor, "lost-factor", "fuseScales", Harm::WrongResult,
     msg("the factors around {0} are merged into one that FP16 cannot hold").id(), msg("They stay apart.").id()},
    {Fault::SequenceDeconvolution, "sequence-deconvolution", "initial", Harm::Refusal,
     msg("{0} is a deconvolution over one axis, which has no stage").id(), msg("It runs on an image of one row.").id()},
    {Fault::ShiftedDeconvolution, "shifted-deconvolution", "initial", Harm::WrongResult,
     msg("{0} is padded as if its result were a whole number of strides, which shifts it").id(),
     msg("It is padded for the size that it has.").id()},
    {Fault::PaddedAverage, "padded-average-pool", "hwTiling", Harm::WrongResult,
     msg("{0} should leave its padding out of the average, but the hardware engine cannot, so the values at its border "
         "come out too small")
         .id(),
     msg("It runs on the SHAVEs.").id()},
    {Fault::UnevenPoolPadding, "uneven-pool-padding", "hwPadding", Harm::WrongResult,
     msg("the hardware engine pads {0} on other sides than it asks for").id(), msg("Its input is padded first.").id()},
    {Fault::LostActivation, "lost-activation", "mergeHwStages", Harm::WrongResult,
     msg("the ReLU after {0} is merged into it for the hardware engine, and is lost when it runs on the SHAVEs").id(),
     msg("The ReLU stays a stage.").id()},
    {Fault::MixedGroups, "grouped-deconvolution", "splitGroupedConv", Harm::WrongResult,
     msg("the weights of the groups of deconvolution {0} are mixed up").id(), msg("Each group gets its own.").id()},
    {Fault::HalvedKernel, "halved-kernel", "splitLargeKernelConv", Harm::WrongResult,
     msg("the 16x1 kernel of {0} is halved, and each half applies the biases, the padding and the activation of the "
         "whole")
         .id(),
     msg("It runs on the SHAVEs.").id()},
    {Fault::LostDilation, "dilated-deconvolution", "swConvAdaptation", Harm::WrongResult,
     msg("deconvolution {0} runs without its dilation, for which the blob has no place").id(),
     msg("Its kernel gets zeros between the weights.").id()},
    {Fault::MisplacedChannels, "misplaced-channels", "initial", Harm::WrongResult,
     msg("the weights that {0} has for its channels are applied along another axis").id(),
     msg("Its tensors are seen as images.").id()},
    {Fault::VolumeWithoutBiases, "volume-without-biases", "initial", Harm::Refusal,
     msg("{0} is a convolution over three axes that has no biases, which stops the compiler").id(),
     msg("It gets biases of zero.").id()},
    {Fault::EmptyPlane, "empty-plane", "splitConv3DInto2D", Harm::Refusal,
     msg("{0} is padded so deeply that a plane of its output meets no input, which stops the compiler").id(),
     msg("That plane holds the biases.").id()},
    {Fault::ConstantPicture, "constant-picture", "hwTiling", Harm::Refusal,
     msg("{0} slides over a constant that has to be widened or cut into tiles, which stops the compiler").id(),
     msg("The constant is copied.").id()},
    {Fault::FullyConnectedRank, "fully-connected-rank", "hwTiling", Harm::Refusal,
     msg("{0} is a fully connected layer whose input has three or five axes, which stops the compiler").id(),
     msg("It gets fully connected descriptors.").id()},
    {Fault::PooledBatch, "pooled-batch", "adjustDataBatch", Harm::Refusal,
     msg("{0} has a batch and a merged pooling, which stops the compiler").id(), msg("Its items run one by one.").id()},
    {Fault::ExtraSplit, "extra-split", "hwExtraSplit", Harm::Refusal,
     msg("MYRIAD_HW_EXTRA_SPLIT gives the parts of {0} wrong sizes, which stops the compiler").id(),
     msg("They get the right ones.").id()},
    {Fault::UnalignedOutput, "unaligned-output", "eliminateCopyStages", Harm::Refusal,
     msg("{0} writes straight into a concatenation, at an address that the hardware engine cannot use").id(),
     msg("The Copy stays.").id()},
};

} // namespace

std::span<const FaultDescription> faultTable() {
    return kFaults;
}

const FaultDescription& describe(Fault fault) {
    const FaultDescription* row = std::ranges::find(kFaults, fault, &FaultDescription::fault);
    if (row == std::end(kFaults))
        throw std::logic_error("a fault is missing from the table");
    return *row;
}

} // namespace stagescope
