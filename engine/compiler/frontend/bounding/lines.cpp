// Layers that index, sample or work along lines, where a size depends on the data.

#include "compiler/frontend/bounding/step.h"

#include <algorithm>

namespace stagescope::bounding {
namespace {

using open::boundsOf;

/// With zeros around its values, in room of that shape.
Term cleared(const Step& step, int input, const Shape& room) {
    return step.corners.filled(step.corners.fitted(step.input(input), room), step.call.sizes(input), 0);
}

Terms softmax(const Step& step) {
    const Term x = step.input();
    const std::int64_t axis = x.axis(step.call.attributes.integer("axis", 1));
    if (step.shape[axis].isFixed())
        return {};
    // Taking the maximum off this does not overflow.
    return {step.again({step.corners.filled(x, axis, step.shape[axis], x.number(lowestOf(x) / 2))})};
}

Terms sums(const Step& step) {
    Terms inputs{cleared(step, 0, step.input().shape())};
    if (step.call.has(1))
        inputs.push_back(step.input(1));
    return {step.again(inputs)};
}

Terms product(const Step& step) {
    Terms inputs;
    for (const int side : {0, 1}) {
        const Term x = step.input(side);
        const bool turned = step.call.attributes.flag(side == 0 ? "transpose_a" : "transpose_b", false);
        const std::int64_t axis = x.axis(x.rank() == 1 || turned == (side == 1) ? -1 : -2);
        if (step.call.sizes(side)[axis].isFixed())
            return {};
        inputs.push_back(step.corners.filled(x, axis, step.call.sizes(side)[axis], x.number(0)));
    }
    return {step.again(inputs)};
}

Terms tile(const Step& step) {
    const Term x = step.input();
    return {step.again({x, x.list(boundsOf(step.call.values(1)))})};
}

/// What lies past the last box must not send the device outside the map.
Terms regions(const Step& step) {
    Terms inputs{step.input()};
    for (int index = 1; index < step.call.inputCount(); ++index) {
        Shape room = step.input(index).shape();
        room.at(0) = step.shape[0].high();
        inputs.push_back(cleared(step, index, room));
    }
    return {step.again(inputs)};
}

Terms gridSample(const Step& step) {
    return {step.again({step.input(), cleared(step, 1, step.input(1).shape())})};
}

Terms gatherElements(const Step& step) {
    const std::int64_t axis = step.input().axis(step.call.attributes.integer("axis", 0));
    Shape room = boundsOf(step.shape);
    room[axis] = step.input().size(axis);
    return {step.again({step.corners.fitted(step.input(), room), step.indicesInto({step.call.sizes()[axis]})})};
}

/// The updates that are not there go to a spare slice after the last.
Terms scatter(const Step& step) {
    Corners& corners = step.corners;
    const Term x = step.input();
    const bool byTuples = step.call.layer.type == "ScatterNDUpdate";
    const std::int64_t axis = byTuples ? 0 : x.axis(step.call.integer(3)), spare = x.size(axis);
    const std::int64_t depth = byTuples ? step.input(1).size(-1) : 1;
    Term indices = step.indicesInto({step.shape.begin() + axis, step.shape.begin() + axis + depth});
    Shape room = indices.shape(), elsewhere(depth);
    elsewhere[0] = spare;
    if (byTuples)
        room = math::chained({math::subShape(room, 0, room.size() - 1), math::subShape(x.shape(), depth)});
    for (std::int64_t own = 0; own < indices.rank(); ++own) {
        if (!byTuples && own != axis)
            indices = corners.fitted(indices, own, room[own] = std::min(room[own], x.size(own)));
        indices =
            corners.filled(indices, own, step.call.sizes(1)[own], x.list(elsewhere).converted(indices.precision()));
    }
    Terms inputs{building::concatenated({x, x.sliced(axis, {0, 1})}, axis), indices, cleared(step, 2, room)};
    if (!byTuples)
        inputs.push_back(step.input(3));
    return {step.again(inputs).sliced(axis, {0, spare})};
}

} // namespace

const StepRules& lineRules() {
    static const StepRules kRules{{"CumSum", sums},
                                  {"GatherElements", gatherElements},
                                  {"GridSample", gridSample},
                                  {"LogSoftmax", softmax},
                                  {"MatMul", product},
                                  {"NormalizeL2", sums},
                                  {"ROIAlign", regions},
                                  {"ROIPooling", regions},
                                  {"ScatterElementsUpdate", scatter},
                                  {"ScatterNDUpdate", scatter},
                                  {"SoftMax", softmax},
                                  {"Tile", tile}};
    return kRules;
}

} // namespace stagescope::bounding
