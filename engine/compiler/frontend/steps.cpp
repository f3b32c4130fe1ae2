#include "compiler/frontend/rewrites/steps.h"

#include "compiler/frontend/bounding/bounding.h"
#include "compiler/frontend/dynamic/choice.h"
#include "compiler/frontend/dynamic/resolver.h"
#include "compiler/frontend/dynamic/steps.h"
#include "compiler/frontend/formulas/formulas.h"
#include "compiler/frontend/legalize/legalize.h"
#include "compiler/frontend/preprocess.h"
#include "compiler/frontend/rewrites/mirror.h"
#include "compiler/frontend/rewrites/quantization.h"
#include "compiler/optimize/passes.h"
#include "compiler/passes/passes.h"
#include "network/missing_weights.h"
#include "network/open/analysis.h"

#include <algorithm>
#include <set>

namespace stagescope::passes {
namespace {

using rewrites::Editor;
using rewrites::Numbering;
using rewrites::Value;
using Work = void (*)(Editor&);

/// The mark on the graph by which one step tells the next how to number new layers.
constexpr std::string_view kNumberMark = "nextLayerNumber";
/// The mark on a graph whose open sizes are to get shape edges.
constexpr std::string_view kEdgesMark = "takesShapeEdges";

/// Writes down what later rewrites would lose: the names of the outputs, and what each layer and tensor stands for.
Network withProvenance(Network network) {
    std::set<std::string> outputNames;
    for (const LayerId id : network.layers()) {
        // An edit copies the layer, and most readers have written this down already.
        if (network.layer(id).sourceLayers.empty())
            network.edit(id).sourceLayers = {network.layer(id).name};
        for (int index = 0; index < std::ssize(network.layer(id).outputs); ++index)
            if (network.port({id, index}).sourceTensor.empty())
                network.edit(id).outputs[index].sourceTensor = network.tensorName({id, index});
        if (network.layer(id).type != "Result")
            continue;
        Layer& layer = network.edit(id);
        require(layer.inputs.size() == 1, "output {0} must read exactly one tensor", layer.name);
        layer.attributes.set("name", layer.attributes.text("name", network.tensorName(layer.inputs[0])));
        if (!outputNames.insert(layer.attributes.text("name")).second)
            network.remove(id);
    }
    return network;
}

void showSource(PassContext& context) {
    context.network = std::make_shared<Network>(withProvenance(*context.network));
    context.edit.info().marks.set(kNumberMark, Numbering::startFor(*context.network).next());
    if (!context.network->hasWeights)
        context.edit.info().marks.set(kNoWeightsMark, true);
    rewrites::mirror(context.edit, *context.network, {}, msg("it is part of the network as it was read"));
}

Numbering numberingOf(const PassContext& context) {
    return Numbering(static_cast<int>(context.graph.info().marks.integer(kNumberMark)));
}

void publish(PassContext& context, const Editor& edit, const Message& fallback) {
    context.network = std::make_shared<Network>(edit.network());
    rewrites::mirror(context.edit, *context.network, edit.history(), fallback);
}

void detectBatch(PassContext& context) {
    Numbering numbering = numberingOf(context);
    Editor edit(*context.network, numbering, context.faults, context.progress);
    const int batch = rewrites::takeOutBatch(edit);
    if (batch == 1)
        return;
    context.edit.info().batch = batch;

    publish(context, edit, msg("the device runs the network once for each of the {0} items of the batch", batch));
}

/// Does the work in the network, and in the bodies of its loops.
template <Work... Works>
void everywhere(Editor& edit) {
    for (const LayerId id : edit.network().layers()) {
        const Value loop = edit.valueOf(id);
        // The shapes in a Loop's body are known only once it is written out, or fitted to its items.
        if (loop.layer().body == nullptr ||
            (loop.layer().type == "Loop" && !loop.attributes().has(dynamic::kCountsTurns)))
            continue;
        Editor inner = edit.nested(loop.layer().body->network);
        everywhere<Works...>(inner);
        if (inner.history().rewrites.empty())
            continue;
        auto body = std::make_shared<LoopBody>(*loop.layer().body);
        body->network = inner.network();
        edit.because(msg("layers in the body of loop {0} were rewritten", loop.name()), loop);
        edit.change(loop).body = std::move(body);
        edit.finishRewrite();
    }
    (Works(edit), ...);
}

template <Work... Works>
void step(PassContext& context) {
    Numbering numbering = numberingOf(context);
    Editor edit(*context.network, numbering, context.faults, context.progress);
    everywhere<Works...>(edit);
    context.edit.info().marks.set(kNumberMark, numbering.next());
    if (!edit.history().rewrites.empty())
        publish(context, edit, msg("a layer next to it was rewritten"));
}

/// A step before which Intel's compiler uses up that many numbers.
template <int Numbers, Work... Works>
void stepAfter(PassContext& context) {
    context.edit.info().marks.set(kNumberMark, numberingOf(context).next() + Numbers);
    step<Works...>(context);
}

void foldAndBound(PassContext& context) {
    using namespace rewrites;
    if (!dynamic::takesShapeEdges(context))
        return step<removeUnreadLayers, writeOutLoops, separateClasses, boundOpenSizes, convertPriorBoxes,
                    foldConstants, giveOlderForms>(context);
    context.edit.info().marks.set(kEdgesMark, true);
    step<removeUnreadLayers, dynamic::fitLoops>(context);
    step<dynamic::renewSuppressions, convertPriorBoxes, foldConstants, dynamic::foldOpenShapes, giveOlderForms>(
        context);
    if (!context.options.asIntel)
        step<roundOverlapsUp>(context);
}

/// Intel's compiler narrows the 64-bit integers first, for which it makes each such constant again.
void resolveOpenSizes(PassContext& context) {
    step<dynamic::resolveOpenSizes>(context);
    stepAfter<Numbering::kOpsetPatterns - 1, dynamic::renewShapeSelects>(context);
    const Network& network = *context.network;
    const auto isWide = [&](LayerId id) { return network.port({id}).precision() == Precision::I64; };
    context.edit.info().marks.set(kNumberMark, numberingOf(context).next() +
                                                   std::ranges::count_if(network.layersOfType("Const"), isWide));
    step<dynamic::renewComparisons>(context);
}

void convertToOpset1(PassContext& context) {
    using namespace rewrites;
    if (context.graph.info().marks.has(kEdgesMark) && open::hasOpenSizes(*context.network))
        resolveOpenSizes(context);
    stepAfter<Numbering::kOpsetPatterns, decomposeMovements, narrowIntegers, foldConstants>(context);
}

Pass skippable(Pass pass) {
    pass.optional = true;
    return pass;
}

} // namespace

const Pass preprocess{
    .name = "preprocess",
    .description =
        msg("Folds the inputs' mean, scale and channel order into the first weights, where that is exact.").id(),
    .run = step<rewrites::foldPreprocessing>,
    .after = "foldConstants",
    .reads = reading<>};

std::vector<Pass> frontEnd() {
    using namespace rewrites;
    return {
        {"source", msg("The network as it was read.").id(), showSource},
        {kDropQuantizationPass, msg("Leaves out the rounding that imitates integers, and keeps the limits.").id(),
         step<dropQuantization>, [](const CompileOptions& options) { return options.dropQuantization; }},
        skippable({"detectBatch",
                   msg("Takes the batch out of the inputs: the device runs the network once for each item.").id(),
                   detectBatch, [](const CompileOptions& options) { return options.detectBatch; }}),
        {dynamic::kChoosingPass,
         msg("Computes what does not depend on the inputs, and rewrites operations that are newer than the compiler.")
             .id(),
         foldAndBound},
        skippable({"simplifyLayers",
                   msg("Removes layers that change nothing, and merges slices, transposes and reshapes.").id(),
                   step<simplifySlices, removeIdleLayers, foldConstants, dynamic::simplifyOpenLayers>}),
        skippable({"fusePatterns",
                   msg("Finds activations, normalisations and padding that are spelt out in several layers.").id(),
                   step<fuseActivations, fuseMovements, dynamic::reshapeOpenTransposes>}),
        skippable({"shortenNorms", msg("Makes a layer norm an MVN and a Normalize, in place of seven stages.").id(),
                   step<shortenNorms>, whenOptimizing}),
        {"legalizeLayers",
         msg("Spells out layers that have no stage, or whose stage would compute something else.").id(),
         step<legalizeLayers>},
        {"decomposeLayers", msg("Spells out operations that the device lacks in terms of simpler ones.").id(),
         step<decompose, foldConstants>},
        skippable({"fuseScales",
                   msg("Merges chains of constant sums and products, and moves factors into weights.").id(),
                   step<fuseScales, foldConstants>}),
        {"convertToOpset1", msg("Spells out what later operation sets added, and narrows integers to 32 bits.").id(),
         convertToOpset1},
        {"fuseBiases", msg("Gives convolutions and matrix products their weights and biases to hold.").id(),
         stepAfter<Numbering::kLegacyPatterns, decomposeArithmetic, foldConstants, convertMatMuls,
                   convertConvolutions>},
        {"convertArithmetic", msg("Turns sums and products into ScaleShift, Power and Eltwise layers.").id(),
         step<convertSpecialForms, convertRecurrentLayers, foldConstants, convertArithmetic>},
        {"convertToLegacy", msg("Gives the remaining layers the types and attributes that stages are made from.").id(),
         step<narrowIntegers, dynamic::mergeResolvers, convertRemainingLayers, makeNamesUnique, dropShapeInputs>},
        skippable({"convertLoops", msg("Turns a loop over one LSTM cell into an LSTM sequence.").id(),
                   step<convertLoopsToSequences>,
                   [](const CompileOptions& options) {
                       return !options.pureTensorIterators && !options.unrollTensorIterators;
                   }}),
        skippable({"unrollLoops", msg("Repeats the body of each loop once for every turn.").id(), step<unrollLoops>,
                   [](const CompileOptions& options) {
                       return !options.pureTensorIterators && options.unrollTensorIterators;
                   }}),
    };
}

} // namespace stagescope::passes
