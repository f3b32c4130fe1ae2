#include "compiler/frontend/lowering/rules.h"
#include "core/require_counted.h"
#include "core/text.h"
#include "stages/dynamic.h"
#include "stages/movement.h"
#include "stages/resizing.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::lowering {
namespace {

using stages::Coordinates;
using stages::InterpParams;
using stages::ResampleParams;

Coordinates coordinatesOf(const Lowering& layer) {
    return layer.choice("coordinate_transformation_mode", stages::kCoordinatesNames, Coordinates::HalfPixel);
}

void addResample(const Lowering& layer, float factor, ResampleParams::Rounding usualRounding) {
    layer.edit.addStage(stages::Resample, layer.name(), {layer.input()}, {layer.output()},
                        ResampleParams{layer.attributes().flag("antialias", false), factor, coordinatesOf(layer),
                                       layer.choice("nearest_mode", ResampleParams::kRoundingNames, usualRounding)});
}

void addInterp(const Lowering& layer, bool alignCorners) {
    const auto mode = layer.choice("mode", InterpParams::kModeNames, InterpParams::Mode::Linear);
    require(mode == InterpParams::Mode::Linear || mode == InterpParams::Mode::LinearOnnx,
            "the stick has no stage for its mode, {0}", layer.attributes().text("mode", ""));
    layer.edit.addStage(stages::Interp, layer.name(), {layer.input()}, {layer.output()},
                        InterpParams{alignCorners, mode, coordinatesOf(layer)});
}

DimValues padsOf(const Lowering& layer, std::string_view key) {
    const std::vector<int> amounts = layer.integers(key);
    const int rank = layer.input().rank();
    requireCounted(std::ssize(amounts) == rank, "its {1} has {0} entry for {2} axes",
                   "its {1} has {0} entries for {2} axes", amounts.size(), key, rank);
    DimValues pads;
    for (int axis = 0; axis < rank; ++axis) {
        require(amounts[axis] >= 0, "the stick cannot pad by a negative amount");
        pads.set(dimOfAxis(axis, rank), amounts[axis]);
    }
    return pads;
}

} // namespace

void lowerConcat(const Lowering& layer) {
    const Dim axis = Lowering::dimOf(layer.input(), layer.integer("axis", 1));
    if (layer.input()->shapeEdge)
        layer.addStage(stages::Concat, stages::ConcatParams{axis});
    else
        stages::addConcat(layer.edit, layer.name(), axis, layer.inputs, layer.output());
}

void lowerSplit(const Lowering& layer) {
    const Dim axis = Lowering::dimOf(layer.input(), layer.integer("axis", 1));
    stages::RegionParams parts{.axis = axis};
    std::vector<DataRef> outputs;
    int offset = 0;
    for (std::size_t port = 0; port < layer.outputs.size(); ++port) {
        if (layer.outputs[port]) {
            parts.offsets.push_back({{axis, offset}});
            outputs.push_back(layer.outputs[port]);
        }
        offset += DataDesc::fromShape(Precision::FP16, layer.layer.outputs[port].shape()).dim(axis);
    }
    layer.edit.addStage(stages::Split, layer.name(), {layer.input()}, outputs, parts);
}

void lowerCrop(const Lowering& layer) {
    const std::vector<int> axes = layer.integers("axis");
    const std::vector<int> starts = layer.integers(layer.attributes().has("offset") ? "offset" : "crop_begin");
    requireCounted(axes.size() == starts.size(), "it has {0} offset for {1} axes", "it has {0} offsets for {1} axes",
                   starts.size(), axes.size());
    DimValues offset;
    for (std::size_t entry = 0; entry < axes.size(); ++entry)
        offset.set(Lowering::dimOf(layer.input(), axes[entry]), starts[entry]);
    require(offset.get(Dim::N, 0) == 0 || layer.edit.graph().info().batch == 1,
            "it crops the batch, which the stick runs item by item");
    layer.addStage(stages::Crop, stages::RegionParams{{offset}});
}

void lowerReshape(const Lowering& layer) {
    const int from = layer.input()->desc.elementCount();
    const int to = layer.output()->desc.elementCount();
    requireCounted(from == to, "it makes {0} element of {1}", "it makes {0} elements of {1}", to, from);
    stages::addReshape(layer.edit, layer.name(), layer.input(), layer.output());
}

void lowerPermute(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const std::vector<int> order = layer.integers("order");
    const int rank = layer.input().rank();
    requireCounted(std::ssize(order) == rank, "its order has {0} entry for {1} axes",
                   "its order has {0} entries for {1} axes", order.size(), rank);
    DimValues sources;
    for (int axis = 0; axis < rank; ++axis)
        sources.set(dimOfAxis(axis, rank), static_cast<int>(dimOfAxis(order[axis], rank)));
    stages::addPermute(layer.edit, layer.name(), layer.input(), layer.output(), sources);
}

void lowerPad(const Lowering& layer) {
    using stages::PadParams;
    const int rank = layer.input().rank();
    require(rank == 3 || rank == 4, "its input has rank {0}, but the stick pads only ranks 3 and 4", rank);
    stages::addPad(layer.edit, layer.name(), layer.input(), layer.output(),
                   {padsOf(layer, "pads_begin"), padsOf(layer, "pads_end"),
                    layer.choice("pad_mode", PadParams::kModeNames, PadParams::Mode::Constant),
                    layer.attributes().real("pad_value", 0)});
}

void lowerResample(const Lowering& layer) {
    constexpr std::string_view kNearest = "caffe.ResampleParameter.NEAREST";
    const std::string type = layer.attributes().text("type", kNearest);
    require(equalsIgnoringCase(type, kNearest), "the stick has no stage for its mode, {0}", type);
    addResample(layer, layer.attributes().real("factor", -1), ResampleParams::Rounding::PreferCeil);
}

void lowerInterp(const Lowering& layer) {
    addInterp(layer, layer.attributes().flag("align_corners", false));
}

void lowerInterpolate(const Lowering& layer) {
    const DataRef input = layer.input();
    require(input.rank() == 3 || input.rank() == 4, "its input has rank {0}, but the stick resizes only ranks 3 and 4",
            input.rank());
    for (const Dim dim : {Dim::N, Dim::C})
        require(input.dim(dim, 1) == layer.output().dim(dim, 1), "the stick cannot resize dimension {0}",
                toString(dim));
    for (const auto* key : {"pads_begin", "pads_end"})
        require(std::ranges::all_of(layer.integers(key), [](int pad) { return pad == 0; }),
                "the stick cannot pad while it resizes");
    if (equalsIgnoringCase(layer.attributes().text("mode", "nearest"), "nearest"))
        addResample(layer, -1, ResampleParams::Rounding::PreferFloor);
    else
        addInterp(layer, coordinatesOf(layer) == Coordinates::AlignCorners);
}

} // namespace stagescope::lowering
