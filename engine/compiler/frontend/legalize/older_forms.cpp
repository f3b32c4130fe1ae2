#include "compiler/frontend/legalize/legalize.h"
#include "network/math/axes.h"

#include <algorithm>

// IR 11 has operations that Intel's last Myriad compiler never knew. Each becomes what IR 10 would have held.
namespace stagescope::rewrites {
namespace {

void explain(Editor& edit, Value value) {
    edit.because(msg("{0} of opset {1} is newer than the compiler, and takes an earlier form", value.layer().type,
                     value.layer().opset),
                 value);
}

void downgradeSoftmax(Editor& edit, Value softmax) {
    if (softmax.layer().opset < 8)
        return;
    explain(edit, softmax);
    Layer& layer = edit.change(softmax);
    layer.attributes.set("axis", math::axisIndex(layer.attributes.integer("axis", 1), softmax.rank()));
    layer.opset = 1;
}

void downgradeMaxPool(Editor& edit, Value pool) {
    const Shape dilations = pool.attributes().integers("dilations");
    if (pool.layer().opset < 8 || !pool.sibling(1).readers().empty() || elementCount(dilations) != 1)
        return;
    explain(edit, pool);
    Layer& layer = edit.change(pool);
    for (const char* key : {"dilations", "index_element_type", "axis"})
        layer.attributes.erase(key);
    layer.outputs.resize(1);
    layer.opset = 1;
}

void downgradeSlice(Editor& edit, Value slice) {
    const std::vector<Value> inputs = slice.inputs();
    if (inputs.size() < 4 || !std::all_of(inputs.begin() + 1, inputs.end(), std::mem_fn(&Value::isConstant)))
        return;
    const Shape starts = inputs[1].integers(), stops = inputs[2].integers(), steps = inputs[3].integers();
    const Shape axes = inputs.size() > 4 ? axesOf(inputs[4], slice.rank()) : math::axisRange(0, std::ssize(starts));
    const std::size_t count = axes.empty() ? 1 : std::ranges::max(axes) + 1;
    Shape begin(count, 0), end(count, 0), strides(count, 1), whole(count, 1);
    for (std::size_t index = 0; index < axes.size(); ++index) {
        begin[axes[index]] = starts.at(index);
        end[axes[index]] = stops.at(index);
        strides[axes[index]] = steps.at(index);
        whole[axes[index]] = 0;
    }
    explain(edit, slice);
    Attributes masks;
    masks.set("begin_mask", whole);
    masks.set("end_mask", whole);
    edit.replace(slice, edit.add("StridedSlice",
                                 {inputs[0], edit.integers(begin), edit.integers(end), edit.integers(strides)}, masks));
}

/// The earlier form wants both the sizes and the scales.
void downgradeInterpolate(Editor& edit, Value resize) {
    if (resize.layer().opset < 11 || (resize.input(2) && !resize.input(2).isConstant()))
        return;
    const Shape axes = resize.input(2) ? axesOf(resize.input(2), resize.rank()) : math::axisRange(0, resize.rank());
    Shape sizes;
    std::vector<float> scales;
    for (const std::int64_t axis : axes) {
        sizes.push_back(resize.shape()[axis]);
        scales.push_back(static_cast<float>(sizes.back()) / static_cast<float>(resize.input().shape()[axis]));
    }
    explain(edit, resize);
    const bool byScales = resize.attributes().text("shape_calculation_mode", "sizes") == "scales";
    edit.setInputs(resize, {resize.input(), edit.integers(sizes),
                            byScales ? resize.input(1) : edit.constant(Tensor::fromFloats({std::ssize(axes)}, scales)),
                            edit.integers(axes)});
    edit.change(resize).opset = 4;
}

void downgradeDetectionOutput(Editor& edit, Value detector) {
    if (detector.attributes().has("num_classes"))
        return;
    const std::int64_t priorSize = detector.attributes().flag("normalized", false) ? 4 : 5;
    const std::int64_t priors = detector.input(2).shape().at(2) / priorSize;
    require(priors > 0, "it has no prior boxes");
    explain(edit, detector);
    Layer& layer = edit.change(detector);
    layer.attributes.set("num_classes", detector.input(1).shape().at(1) / priors);
    layer.opset = 1;
}

} // namespace

void giveOlderForms(Editor& edit) {
    edit.sweep({
        {"SoftMax", downgradeSoftmax, kAlsoOpen},
        {"MaxPool", downgradeMaxPool},
        {"Slice", downgradeSlice, kAlsoOpen},
        {"Interpolate", downgradeInterpolate},
        {"DetectionOutput", downgradeDetectionOutput},
    });
}

} // namespace stagescope::rewrites
