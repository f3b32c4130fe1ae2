#include "depthai/yolo/yolo.h"
#include "network/building/builder.h"

#include <numbers>

namespace stagescope::depthai {
namespace {

using building::concatenated;
using building::Value;

class HeadBuilder : public building::Builder {
public:
    explicit HeadBuilder(Network& network) : network_(network), next_(network.layers().back()) {}

    const Network& network() const override { return network_; }

private:
    std::string nameFor(std::string_view type) override {
        return "camera_head/" + std::string(type) + '_' + std::to_string(++next_);
    }

    LayerId place(Layer layer) override {
        layer.sourceLayers = {layer.name};
        layer.outputs.at(0).sourceTensor = layer.name;
        return network_.add(std::move(layer));
    }

    Network& network_;
    LayerId next_;
};

/// The mean of each side's distribution, with the layers that Luxonis's own exports have for it.
Value distancesOf(Value boxes, const Yolo::Grid& grid) {
    const std::int64_t bins = boxes.size(1) / 4;
    if (bins == 1)
        return boxes;
    const Value weights = boxes.table({1, bins, 1, 1}, [](std::int64_t bin) { return static_cast<double>(bin); });
    return boxes.reshaped({1, 4, bins, grid.height * grid.width})
        .swapped(1, 2)
        .then("SoftMax", {}, {{"axis", "1"}})
        .then("Convolution", {weights},
              {{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}})
        .reshaped({1, 4, grid.height, grid.width});
}

Value gridOutputOf(HeadBuilder& builder, const Yolo& yolo, const Yolo::Grid& grid) {
    const Value boxes(builder, grid.boxes);
    if (yolo.family == Yolo::Family::Anchors)
        return boxes.then("Sigmoid");
    const Value scores = Value(builder, grid.scores).then("Sigmoid");
    if (yolo.family == Yolo::Family::Offsets)
        return concatenated({boxes, Value(builder, grid.objectness).then("Sigmoid"), scores}, 1);
    const Value best = yolo.classes > 1 ? scores.reduced("ReduceMax", {1}) : scores;
    return concatenated({distancesOf(boxes, grid), best, scores}, 1);
}

/// For each point its x and y in pixels, and the logit of its being seen.
Value keypointsOf(Value values, const Yolo& yolo, const Yolo::Grid& grid) {
    const std::int64_t cells = grid.height * grid.width;
    const auto stride = static_cast<double>(grid.stride);
    const Value gains = values.table({1, yolo.extraFields, 1, 1}, [&](std::int64_t field) {
        return field % 3 == 2 ? 1 : yolo.keypointGain * stride;
    });
    const Value origins = values.table(values.shape(), [&](std::int64_t index) {
        const std::int64_t field = index / cells % 3,
                           cell = field == 0 ? index % grid.width : index % cells / grid.width;
        return field == 2 ? 0 : (static_cast<double>(cell) + yolo.keypointOffset) * stride;
    });
    return (values * gains + origins).reshaped({1, yolo.extraFields, cells});
}

} // namespace

std::map<std::string, PortId> addCameraOutputs(Network& network, const Yolo& yolo) {
    HeadBuilder builder(network);
    const std::vector<std::string> extras = yolo.extraOutputs();
    std::map<std::string, PortId> outputs;
    building::Values angles;
    for (std::size_t index = 0; index < yolo.grids.size(); ++index) {
        const Yolo::Grid& grid = yolo.grids[index];
        outputs[yolo.gridOutput(index)] = gridOutputOf(builder, yolo, grid).port();
        if (yolo.extra == Yolo::Extra::Masks)
            outputs[extras[index]] = grid.extra;
        else if (yolo.extra == Yolo::Extra::Keypoints)
            outputs[extras[index]] = keypointsOf({builder, grid.extra}, yolo, grid).port();
        else if (yolo.extra == Yolo::Extra::Angle)
            angles.push_back(Value(builder, grid.extra).reshaped({1, 1, grid.height * grid.width}));
    }
    if (yolo.extra == Yolo::Extra::Masks)
        outputs[Yolo::kPrototypesOutput] = yolo.prototypes;
    if (yolo.extra == Yolo::Extra::Angle)
        outputs[extras.front()] = ((concatenated(angles, 2).then("Sigmoid") + -0.25) * std::numbers::pi).port();
    return outputs;
}

} // namespace stagescope::depthai
