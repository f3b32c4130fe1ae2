#include "compiler/hw/tile_builder.h"
#include "compiler/optimize/one_layer/side_by_side.h"
#include "compiler/optimize/one_layer/stacks.h"
#include "stages/refold.h"
#include "stages/structural.h"

#include <cmath>

namespace stagescope::passes {
namespace {

using namespace hw;
using namespace stages;
using Order = SideBySide::Order;

/// As in foldRows, the Concat lets the engine's result and the output have buffers of their own if they must.
void unfold(Rewriter& edit, const std::string& name, DataRef result, DataRef output) {
    const DataRef folded = edit.duplicate(result, "@folded");
    addConcat(edit, name + "@concat", Dim::C, {result}, folded);
    addRefold(edit, name + "@unfold", folded, output);
}

class Stacker {
public:
    explicit Stacker(PassContext& context)
        : context_(context), edit_(context.edit), finder_(context.resources),
          constants_(edit_, Order::BandsOutside, Order::BandsOutside),
          unfoldingConstants_(edit_, Order::BandsOutside, Order::BandsInside) {}

    void choose(const LayerStubs& layer) {
        const auto given = context_.decisions.given(layer.layer, kStackedBandsKnob);
        if (given == 1)
            return context_.decisions.record(layer.layer, kStackedBandsKnob, 1, 0);
        const auto best = fastestStacking(finder_, layer, given, context_.resources);
        if (given && !best)
            context_.decisions.refuse(layer.layer, kStackedBandsKnob,
                                      msg("it has no stack of so many bands that fits the hardware engine"));
        if (!best)
            return;
        const Estimate plain = timeOnEngine(finder_, layer, context_.resources);
        if (!given && !worthIt(plain.microseconds, best->estimate.microseconds))
            return;
        for (const StageRef stub : layer.stubs) {
            edit_.because(
                msg("with {0} bands of rows stacked as channels, the engine ends fewer pixels: with the copies "
                    "the layer takes a predicted {1} µs instead of {2} µs",
                    best->bands, std::round(best->estimate.microseconds), std::round(plain.microseconds)),
                {stub});
            stack(stub, best->bands);
        }
        context_.decisions.record(layer.layer, kStackedBandsKnob, best->bands,
                                  plain.microseconds - best->estimate.microseconds);
    }

private:
    void stack(StageRef stub, int bands) {
        const Stacks stacks = stacksOf(stub, bands, context_.resources).value();
        const int mode = highestModeOfStack(finder_, stub), count = static_cast<int>(stacks.bands.size()) / bands;
        const DataRef input = stub.input(), output = stub.output();
        const auto partOf = [&](DataRef data, const std::string& suffix, int rows, int copies) {
            return edit_.duplicate(data, suffix,
                                   data->desc.withDim(Dim::H, rows).withDim(Dim::C, data.dim(Dim::C) * copies));
        };
        const auto [weights, biases, scales] =
            (stacks.unfolds ? unfoldingConstants_ : constants_).constantsOf(stub, bands);
        edit_.disconnect(stub);
        std::vector<DataRef> inputs, outputs;
        std::vector<DimValues> starts;
        for (int index = 0; index < count; ++index) {
            const std::string suffix = "@stack" + partSuffix("soh", index, count);
            std::vector<DimValues> places;
            for (int band = 0; band < bands; ++band) {
                const Span& span = stacks.bands[index * bands + band];
                const std::string bandSuffix = suffix + partSuffix("band", band, bands);
                inputs.push_back(partOf(input, bandSuffix, stacks.inputRows, 1));
                outputs.push_back(partOf(output, bandSuffix, span.outputSize, 1));
                starts.push_back({{Dim::H, span.inputStart}});
                places.push_back({{Dim::C, band * output.dim(Dim::C)}, {Dim::H, span.junkBefore}});
            }
            const DataRef from = partOf(input, suffix, stacks.inputRows, bands);
            const DataRef to = partOf(output, suffix, stacks.outputRows, bands);
            addConcat(edit_, stub->name + suffix + "@concat", Dim::C, {inputs.end() - bands, inputs.end()}, from);
            edit_.marks(edit_.duplicate(stub, suffix, {from, weights, biases, scales}, {to})).set(kHighestMode, mode);
            if (stacks.unfolds)
                unfold(edit_, stub->name, to, output);
            else
                addSplit(edit_, stub->name + suffix + "@split", places, to, {outputs.end() - bands, outputs.end()});
        }
        addSplit(edit_, stub->name + "@split-bands", starts, input, inputs);
        if (!stacks.unfolds)
            addConcat(edit_, stub->name + "@concat-bands", Dim::H, outputs, output);
        edit_.remove(stub);
    }

    PassContext& context_;
    Rewriter& edit_;
    TileFinder finder_;
    SideBySide constants_, unfoldingConstants_;
};

void run(PassContext& context) {
    Stacker stacker(context);
    forEachLayer(context, canStack, [&](const LayerStubs& layer) { stacker.choose(layer); });
}

} // namespace

const Knob kStackedBandsKnob{
    "stacked-bands",
    msg("The bands of rows that a convolution with a taller kernel takes as channels; 1 leaves it as it is.").id()};

const Pass stackBands{
    "stackBands",
    msg("Copies bands of rows side by side for convolutions with so few channels that most lanes would be idle.").id(),
    run, whenOptimizingHardware};

} // namespace stagescope::passes
