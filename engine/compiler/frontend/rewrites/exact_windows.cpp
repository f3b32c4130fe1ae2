#include "compiler/frontend/rewrites/exact_forms.h"
#include "compiler/frontend/rewrites/windows.h"
#include "core/text.h"
#include "network/math/elementwise.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "network/math/pooling.h"
#include "network/operations.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites {
namespace {

/// A sequence whose channel i is 1 at place i. What a linear layer makes of it is that layer's matrix.
Tensor impulses(std::int64_t size) {
    return math::oneHot(Tensor::fromIntegers({1, size}, math::axisRange(0, size)), size, -1);
}

/// Mixes the slices along an axis as a layer that gave `response` for impulses() does: a 1x1 convolution, with that
/// axis as its channels.
Value mixed(Editor& edit, Value input, std::int64_t axis, const Tensor& response) {
    const std::int64_t from = input.shape()[axis], to = response.shape().back();
    const math::AroundAxis around(input.shape(), axis);
    const std::int64_t others = around.outer * around.inner;
    const std::int64_t width = input.shape()[input.rank() - (axis == input.rank() - 1 && axis > 0 ? 2 : 1)];
    const std::int64_t columns = others % width == 0 ? width : 1;
    const Value first = edit.transpose(edit.reshape(input, {around.outer, from, around.inner}), {1, 0, 2});
    const Tensor weights = math::transpose(response.reshaped({from, to}), {1, 0}).reshaped({to, from, 1, 1});
    const Value result = edit.add("Convolution", {edit.reshape(first, {1, from, others / columns, columns}),
                                                  edit.constant(weights.converted(input.precision()))});
    Shape shape = input.shape();
    shape[axis] = to;
    return edit.reshape(edit.transpose(edit.reshape(result, {to, around.outer, around.inner}), {1, 0, 2}), shape);
}

/// The scale of each axis as the layer takes it, which need not be the ratio of the sizes.
std::vector<float> scalesOf(Value resize) {
    std::vector<float> scales;
    for (std::int64_t axis = 0; axis < resize.rank(); ++axis)
        scales.push_back(static_cast<float>(resize.shape()[axis]) / static_cast<float>(resize.input().shape()[axis]));
    if (!equalsIgnoringCase(resize.attributes().text("shape_calculation_mode", ""), "scales"))
        return scales;
    const Shape axes = resize.input(3) ? axesOf(resize.input(3), resize.rank()) : math::axisRange(0, resize.rank());
    const std::vector<float> given = resize.input(2).data().floats();
    for (std::size_t entry = 0; entry < axes.size(); ++entry)
        scales[axes[entry]] = given.at(entry);
    return scales;
}

/// The stages resize the last two axes of an image by the ratio of the sizes, and do not smooth as they shrink.
bool hasResizingStage(Value resize, const std::string& mode, const std::vector<float>& scales) {
    if ((mode != "nearest" && mode != "linear" && mode != "linear_onnx") || resize.rank() < 3 || resize.rank() > 4)
        return false;
    const bool smooths = mode == "linear" && resize.attributes().flag("antialias", false);
    for (std::int64_t axis = 0; axis < resize.rank(); ++axis) {
        const auto from = static_cast<float>(resize.input().shape()[axis]),
                   to = static_cast<float>(resize.shape()[axis]);
        if (from != to &&
            (axis < resize.rank() - 2 || std::abs(from * scales[axis] - to) > 0.01F || (smooths && to < from)))
            return false;
    }
    return true;
}

Value resizedAlong(Editor& edit, Value input, std::int64_t axis, Value resize, float scale) {
    const auto resized = [&](const Tensor& sequence) {
        Layer layer{.name = resize.name(), .type = "Interpolate", .opset = 4, .attributes = resize.attributes()};
        return evaluate(layer, {sequence, Tensor::fromIntegers({1}, {resize.shape()[axis]}),
                                Tensor::fromFloats({1}, {scale}), Tensor::fromIntegers({1}, {2})})
            .at(0);
    };
    const std::int64_t size = input.shape()[axis];
    if (!equalsIgnoringCase(resize.attributes().text("mode", "nearest"), "nearest"))
        return mixed(edit, input, axis, resized(impulses(size)));
    return picked(edit, input, axis, resized(Tensor::fromIntegers({1, 1, size}, math::axisRange(0, size))).integers());
}

void spellOutResize(Editor& edit, Value resize) {
    const Attributes& attributes = resize.attributes();
    const auto pads = [&](const char* key) { return std::ranges::any_of(attributes.integers(key), std::identity()); };
    if (resize.layer().opset != 4 || !resize.input(2).isConstant() || pads("pads_begin") || pads("pads_end"))
        return;
    const std::string mode = lowercase(attributes.text("mode", "nearest"));
    const std::vector<float> scales = scalesOf(resize);
    if (hasResizingStage(resize, mode, scales)) {
        if (mode != "linear")
            return;
        edit.because(msg("only as linear_onnx does the device keep the coordinates of {0}", resize.name()), resize);
        edit.change(resize).attributes.set("mode", "linear_onnx");
        return;
    }
    edit.because(msg("no stage resizes as {0} does, so it works on one axis at a time", resize.name()), resize);
    Value result = edit.reshape(resize.input(), resize.input().shape());
    for (std::int64_t axis = 0; axis < resize.rank(); ++axis)
        if (result.shape()[axis] != resize.shape()[axis])
            result = resizedAlong(edit, result, axis, resize, scales[axis]);
    edit.replace(resize, result);
}

void spellOutAdaptivePool(Editor& edit, Value pool) {
    const Shape from = math::subShape(pool.input().shape(), 2), to = math::subShape(pool.shape(), 2);
    explainDecomposition(edit, pool);
    Shape kernel(from.size());
    std::ranges::transform(from, to, kernel.begin(), std::divides());
    if (std::ranges::equal(from, to, [](std::int64_t size, std::int64_t parts) { return size % parts == 0; })) {
        Attributes window{{"exclude-pad", "true"}, {"rounding_type", "floor"}};
        window.set("kernel", kernel);
        window.set("strides", kernel);
        return edit.replace(pool, edit.add("AvgPool", {pool.input()}, window));
    }
    Value result = pool.input();
    for (std::int64_t axis = 0; axis < std::ssize(from); ++axis)
        result = mixed(edit, result, axis + 2, math::adaptiveAveragePool(impulses(from[axis]), {to[axis]}));
    edit.replace(pool, result);
}

math::Window oneAxisOf(const math::Window& window, std::size_t axis, std::int64_t outputSize) {
    return {{window.kernel[axis]},    {window.strides[axis]}, {window.dilations[axis]},
            {window.padsBegin[axis]}, {window.padsEnd[axis]}, {outputSize}};
}

/// A tap that lies in the padding takes another of the same window, which changes no maximum.
Value maximumAlong(Editor& edit, Value input, std::int64_t axis, const math::Window& window) {
    const std::int64_t size = input.shape()[axis], step = window.dilations[0];
    Value result;
    for (std::int64_t tap = 0; tap < window.kernel[0]; ++tap) {
        Shape indices;
        for (std::int64_t place = 0; place < window.outputSize[0]; ++place) {
            std::int64_t index = place * window.strides[0] - window.padsBegin[0] + tap * step;
            index += index < 0 ? (step - 1 - index) / step * step : 0;
            index -= index >= size ? (index - size + step) / step * step : 0;
            indices.push_back(std::max<std::int64_t>(index, 0));
        }
        const Value taps = picked(edit, input, axis, indices);
        result = result ? edit.add("Maximum", {result, taps}) : taps;
    }
    return result;
}

bool excludesPadding(Value pool) {
    return pool.attributes().flag("exclude-pad", pool.attributes().flag("exclude_pad", false));
}

void spellOutDilatedPool(Editor& edit, Value pool) {
    const bool givesIndices = pool.layer().outputs.size() > 1 && !pool.sibling(1).readers().empty();
    if (elementCount(pool.attributes().integers("dilations")) == 1 || givesIndices)
        return;
    edit.because(msg("the device's poolings have no dilation, so {0} works on one axis at a time", pool.name()), pool);
    const math::Window window = windowOf(pool);
    Value result = pool.input();
    for (std::int64_t axis = 2; axis < pool.rank(); ++axis) {
        const math::Window line = oneAxisOf(window, axis - 2, pool.shape()[axis]);
        result = pool.is("MaxPool")
                     ? maximumAlong(edit, result, axis, line)
                     : mixed(edit, result, axis,
                             math::averagePool(impulses(result.shape()[axis]), line, excludesPadding(pool)));
    }
    edit.replace(pool, result);
}

/// The hardware engine divides by the whole window, even where that lies outside what should count.
void correctBorder(Editor& edit, Value pool) {
    if (excludesPadding(pool))
        return;
    math::Window window = windowOf(pool);
    window.outputSize = math::subShape(pool.shape(), 2);
    const Shape size = math::subShape(pool.input().shape(), 2);
    const Tensor ones = math::broadcast(Tensor::fromFloats({}, {1}), math::chained({{1, 1}, size}));
    const Tensor wanted = math::averagePool(ones, window, excludesPadding(pool));
    for (std::size_t axis = 0; axis < size.size(); ++axis)
        window.padsEnd[axis] =
            std::max(window.padsEnd[axis], (window.outputSize[axis] - 1) * window.strides[axis] + window.kernel[axis] -
                                               window.padsBegin[axis] - size[axis]);
    const Tensor plain = math::averagePool(ones, window, false);
    if (plain.floats() == wanted.floats())
        return;
    edit.because(
        msg("the hardware engine counts padding into an average, so the border of {0} is corrected", pool.name()),
        pool);
    Attributes attributes = pool.attributes();
    setPadding(attributes, window);
    attributes.set("exclude-pad", false);
    attributes.set("rounding_type", "floor");
    const Tensor factors = math::binary(math::Binary::Divide, wanted, math::clamp(plain, 1e-4F, 1));
    const Value average = edit.named(pool.name() + "/pool", edit.add("AvgPool", {pool.input()}, attributes));
    edit.replace(pool, edit.add("Multiply", {average, edit.constant(factors.converted(pool.precision()))}));
}

/// A fully connected layer would get stages of its own for every row.
void convolveRows(Editor& edit, Value product) {
    constexpr std::int64_t kMostRows = 32;
    const Value input = product.input(0), matrix = product.input(1);
    if (!matrix.isConstant() || matrix.rank() != 2 || !isFloating(product.precision()) ||
        product.attributes().flag("transpose_a", false) ||
        elementCount(product.shape()) <= kMostRows * product.shape().back())
        return;
    edit.because(msg("{0} has many rows, which one 1x1 convolution takes all at once", product.name()), product);
    const bool transposed = product.attributes().flag("transpose_b", false);
    const Tensor response = transposed ? math::transpose(matrix.data(), {1, 0}) : matrix.data();
    edit.replace(product, mixed(edit, input, input.rank() - 1, response));
}

} // namespace

void spellOutWindows(Editor& edit) {
    edit.sweep({
        {"Interpolate", spellOutResize},
        {"AdaptiveAvgPool", spellOutAdaptivePool},
        {"MaxPool", spellOutDilatedPool},
        {"AvgPool", spellOutDilatedPool},
        {"AvgPool", correctBorder},
        {"MatMul", convolveRows},
    });
}

} // namespace stagescope::rewrites
