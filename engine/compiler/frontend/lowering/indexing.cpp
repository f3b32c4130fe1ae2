#include "stages/indexing.h"

#include "compiler/frontend/lowering/rules.h"
#include "core/text.h"

namespace stagescope::lowering {
namespace {

int maskOf(const Lowering& layer, std::string_view key) {
    const std::vector<int> flags = layer.integers(key);
    require(flags.size() < 32, "its {0} has too many entries", key);
    int mask = 0;
    for (std::size_t entry = 0; entry < flags.size(); ++entry)
        mask |= flags[entry] != 0 ? 1 << entry : 0;
    return mask;
}

float realOrTruth(const Lowering& layer, std::string_view key, float fallback) {
    const std::string text = lowercase(layer.attributes().text(key, ""));
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    return layer.attributes().real(key, fallback);
}

} // namespace

void lowerGather(const Lowering& layer) {
    require(layer.integer("batch_dims", 0) == 0, "the stick's Gather has no batch axes");
    const std::vector<std::int64_t> axis =
        layer.inputs.size() > 2 ? layer.constantIntegers(2) : Shape{layer.integer("axis", 0)};
    require(axis.size() == 1, "its axis must be one number");
    layer.edit.addStage(stages::Gather, layer.name(), {layer.input(0), layer.input(1)}, {layer.output()},
                        stages::GatherParams{Lowering::dimOf(layer.input(), axis[0])});
}

void lowerGatherNd(const Lowering& layer) {
    layer.expectPorts(2, 1);
    layer.addStage(stages::GatherND, stages::GatherNdParams{layer.integer("batch_dims", 0)});
}

void lowerGatherElements(const Lowering& layer) {
    layer.expectPorts(2, 1);
    const int rank = layer.input().rank();
    const int axis = axisOfDim(Lowering::dimOf(layer.input(), layer.integer("axis")), rank);
    layer.addStage(axis == rank - 1 ? stages::GatherElementsInRows : stages::GatherElements,
                   stages::GatherElementsParams{axis});
}

void lowerScatterUpdate(const Lowering& layer) {
    layer.expectPorts(4, 1);
    Shape expected = layer.input(1)->desc.shape();
    const Shape data = layer.input()->desc.shape();
    expected.insert(expected.end(), data.begin() + 1, data.end());
    require(layer.input(2)->desc.shape() == expected,
            "the stick updates only along the first axis, for which its updates would be {0}", toString(expected));
    layer.addStage(stages::ScatterUpdate);
}

void lowerScatterElements(const Lowering& layer) {
    layer.expectPorts(4, 1);
    require(layer.attributes().text("reduction", "none") == "none",
            "the stick only replaces elements, and cannot combine them with their updates");
    layer.addStage(stages::ScatterElementsUpdate);
}

void lowerOneHot(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const int axis = layer.integer("axis", -1);
    const int rank = layer.input().rank();
    require(axis >= -rank - 1 && axis <= rank, "a tensor of rank {0} has no axis {1}", rank + 1, axis);
    layer.addStage(stages::OneHot,
                   stages::OneHotParams{axis < 0 ? -1 - axis : rank - axis, layer.integer("depth"),
                                        realOrTruth(layer, "on_value", 1), realOrTruth(layer, "off_value", 0)});
}

void lowerReverseSequence(const Lowering& layer) {
    layer.expectPorts(2, 1);
    layer.addStage(stages::ReverseSequence,
                   stages::ReverseSequenceParams{Lowering::dimOf(layer.input(), layer.integer("seq_axis", 1)),
                                                 Lowering::dimOf(layer.input(), layer.integer("batch_axis", 0))});
}

void lowerStridedSlice(const Lowering& layer) {
    const DataRef strides = layer.inputs.size() > 3 ? layer.input(3) : layer.edit.addFake();
    layer.edit.addStage(stages::StridedSlice, layer.name(), {layer.input(0), layer.input(1), layer.input(2), strides},
                        {layer.output()},
                        stages::StridedSliceParams{maskOf(layer, "begin_mask"), maskOf(layer, "end_mask"),
                                                   maskOf(layer, "new_axis_mask"), maskOf(layer, "shrink_axis_mask"),
                                                   maskOf(layer, "ellipsis_mask")});
}

void lowerTile(const Lowering& layer) {
    layer.expectPorts(1, 1);
    layer.addStage(stages::Tile,
                   stages::TileParams{Lowering::dimOf(layer.input(), layer.integer("axis")), layer.integer("tiles")});
}

} // namespace stagescope::lowering
