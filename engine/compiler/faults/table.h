#pragma once

#include "compiler/faults/log.h"

#include <span>
#include <string_view>

// Where OpenVINO 2021.4.2 goes wrong. Each fault is one branch, on FaultLog::strikes(), at the place where it happens.
namespace stagescope {

enum class Fault {
    // Batches
    MixedBatch,
    FixedBatch,
    // Layers and attributes that the device lacks
    MissingLayer,
    UnsupportedType,
    PlainConversion,
    ManyRows,
    ChangedResize,
    MisplacedSlope,
    ExactGelu,
    NegativeIndex,
    PatchesAsReorg,
    LostLstmAttribute,
    LostLstmState,
    LostTimeAxis,
    CountedOverhang,
    ChangedRegion,
    // Patterns
    PadBeforeMaximum,
    ShiftingPad,
    AnyClampBounds,
    MistakenPattern,
    // Epsilons, formulas and whole numbers
    EpsilonOutsideRoot,
    LostEpsilon,
    ChangedNorm,
    DroppedSmallTerm,
    OverflowingFormula,
    BlurredLogarithm,
    InexactInteger,
    LargeReduction,
    SumAsAverage,
    StagesPerRow,
    // Sizes that depend on the data
    UnfollowedSize,
    MisfollowedSize,
    SharedShape,
    // Small constants
    LostConstant,
    LostFactor,
    // Convolutions and poolings
    SequenceDeconvolution,
    ShiftedDeconvolution,
    PaddedAverage,
    UnevenPoolPadding,
    OddPoolTile,
    LostActivation,
    MixedGroups,
    HalvedKernel,
    LostDilation,
    MisplacedChannels,
    VolumeWithoutBiases,
    EmptyPlane,
    ConstantPicture,
    FullyConnectedRank,
    PooledBatch,
    ExtraSplit,
    UnalignedOutput,
};

enum class Harm { WrongResult, Refusal, Waste };

struct FaultDescription {
    Fault fault;
    /// The kind of its findings.
    std::string_view id;
    /// The pass in which Intel's compiler goes wrong.
    std::string_view pass;
    Harm harm;
    /// A message id, which takes the layer's name.
    const char* consequence;
    /// A message id: what is done by default.
    const char* cure;
};

std::span<const FaultDescription> faultTable();
const FaultDescription& describe(Fault fault);

} // namespace stagescope
