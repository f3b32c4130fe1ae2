#include "network/layers/bands.h"
#include "network/layers/definition.h"
#include "network/math/movement.h"
#include "network/views/resize.h"
#include "network/views/sampling.h"

#include <algorithm>

namespace stagescope::layers {
namespace {

Outputs resizedShape(const Call& call) {
    return resizePlanOf(call).shape;
}

Values resize(const Call& call) {
    const ResizePlan plan = resizePlanOf(call);
    return math::resize(math::pad(call.input(), plan.before, plan.after), plan.shape, plan.options);
}

bool leavesFirstAxis(const Call& call) {
    const ResizePlan plan = resizePlanOf(call);
    return plan.before.at(0) == 0 && plan.after.at(0) == 0 && !plan.options.changes(0, call.size(0, 0), plan.shape[0]);
}

Outputs sampledShape(const Call& call) {
    samplingOf(call);
    return math::gridSampleShape(call.shape(0), call.shape(1));
}

Values sample(const Call& call) {
    return math::gridSample(call.input(0), call.input(1), samplingOf(call));
}

bool hasGridForEachItem(const Call& call) {
    return !call.isKnown(0) && !call.isKnown(1);
}

} // namespace

Family resizeLayers() {
    using enum Dialect;
    return {
        {"GridSample", Opset, sampledShape, sample, hasGridForEachItem, "align_corners mode padding_mode"},
        inBands(
            resizeBands,
            trusting({"Interp", Legacy, resizedShape, resize, leavesFirstAxis,
                      "align_corners pad_beg pad_end height width factor zoom_factor shrink_factor parse_2nd_input"})),
        inBands(
            resizeBands,
            {"Interpolate", Both, resizedShape, resize, leavesFirstAxis,
             "mode shape_calculation_mode coordinate_transformation_mode nearest_mode antialias cube_coeff pads_begin "
             "pads_end axes align_corners widen_filter exclude_outside crop_begin crop_end extrapolation_value"}),
        inBands(resizeBands, trusting({"Resample", Legacy, resizedShape, resize, leavesFirstAxis,
                                       "type antialias height width factor zoom_factor shrink_factor"})),
    };
}

} // namespace stagescope::layers
