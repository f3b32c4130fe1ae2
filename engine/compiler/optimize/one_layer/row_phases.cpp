#include "compiler/optimize/one_layer/row_phases.h"

#include "compiler/hw/tile_builder.h"
#include "compiler/optimize/one_layer/engine_layers.h"
#include "core/half.h"
#include "stages/kernel.h"
#include "stages/refold.h"
#include "stages/structural.h"

// A kernel that is dilated by d meets every d-th row, so it is dense over one phase: the rows that leave one remainder.
// Whole rows are cheap to copy, which is why only they are taken apart, and not the columns.
namespace stagescope::passes {
namespace {

using namespace stages;

DataRef withoutZeroRows(Rewriter& edit, DataRef weights, int phases) {
    const DataDesc spread = weights->desc, dense = spread.withDim(Dim::H, spread.dim(Dim::H) / phases + 1);
    return edit.duplicate(weights, "@phase", dense, Content::deferred([=, taps = weights->content] {
                              StridedView rows = StridedView::of(taps.values(), spread).region({}, dense.dims);
                              rows.strides.set(Dim::H, rows.strides[Dim::H] * phases);
                              return rows.loadExact();
                          }));
}

void split(Rewriter& edit, StageRef stub, int phases) {
    auto params = stub.params<WeightedParams>();
    params.window.kernelY = params.window.kernelY / phases + 1;
    params.window.padTop = params.window.padBottom = params.window.kernelY / 2;
    const std::vector<DataRef> ports = stub.inputs();
    const DataRef input = ports[0], output = stub.output(), weights = withoutZeroRows(edit, ports[1], phases);
    const int rows = input.dim(Dim::H) / phases;
    // Each plane of such a tensor holds neighbouring rows, one of each phase.
    const auto asRows = [&](DataRef data, const std::string& suffix, int height) {
        return edit.duplicate(data, suffix,
                              data->desc.withDim(Dim::C, data.dim(Dim::C) * rows).withDim(Dim::H, height));
    };
    const auto asPhase = [&](DataRef data, const std::string& suffix) {
        return edit.duplicate(data, suffix, data->desc.withDim(Dim::H, rows));
    };
    edit.disconnect(stub);
    const DataRef viewed = edit.duplicate(input, "@whole");
    const DataRef from = asRows(input, "@rows", phases), to = asRows(output, "@rows", phases);
    addCrop(edit, stub->name + "@whole", input, viewed);
    addRefold(edit, stub->name + "@fold", viewed, from);
    std::vector<DataRef> inputs, outputs;
    for (int phase = 0; phase < phases; ++phase) {
        const std::string suffix = hw::partSuffix("phase", phase, phases);
        inputs.push_back(asRows(input, suffix + "@rows", 1));
        outputs.push_back(asRows(output, suffix + "@rows", 1));
        const DataRef picture = asPhase(input, suffix), result = asPhase(output, suffix);
        addRefold(edit, stub->name + suffix + "@fold", inputs.back(), picture);
        edit.setParams(edit.duplicate(stub, suffix, {picture, weights, ports[2], ports[3]}, {result}), params);
        addRefold(edit, stub->name + suffix + "@unfold", result, outputs.back());
    }
    addSplit(edit, stub->name + "@split", Dim::H, from, inputs);
    addConcat(edit, stub->name + "@concat", Dim::H, outputs, to);
    addRefold(edit, stub->name + "@unfold", to, output);
    edit.remove(stub);
}

/// Passes since the mark was set may have merged other layers into the stub.
bool hasPhases(StageRef stub, int phases) {
    const auto& params = stub.params<WeightedParams>();
    const Window& window = params.window;
    if (!hw::problemOf(stub) || params.tail.pool || params.groups != 1 || window.strideY != 1 ||
        (window.kernelY - 1) % (2 * phases) != 0 || !window.padded() || !hw::enginePads(window) ||
        stub.input().dim(Dim::H) % phases != 0)
        return false;
    const Tensor& weights = stub.input(1)->content.values();
    const std::span<const Half> taps = weights.values<Half>();
    for (std::int64_t index = 0; index < std::ssize(taps); ++index)
        if (index / window.kernelX % window.kernelY % phases != 0 && toFloat(taps[index]) != 0)
            return false;
    return true;
}

void run(PassContext& context) {
    for (const StageRef stub : context.graph.stagesOf(StubConv)) {
        const auto phases = static_cast<int>(stub->marks.integer(kRowPhases, 1));
        if (phases == 1 || !hasPhases(stub, phases))
            continue;
        context.edit.because(msg("its kernel meets only one row in {0}, so those rows are convolved by themselves, "
                                 "without the zeros between them",
                                 phases),
                             {stub});
        context.edit.marks(stub).erase(kRowPhases);
        split(context.edit, stub, phases);
    }
}

} // namespace

const Pass splitRowPhases{
    "splitRowPhases",
    msg("Takes the rows of a dilated convolution apart, so that the engine skips the zero rows of its kernel.").id(),
    run, whenOptimizingHardware};

} // namespace stagescope::passes
