#include "driver/self_test/sketch.h"

namespace stagescope::self_test {

using building::Value;

std::string Sketch::nameFor(std::string_view type) {
    return std::string(type) + std::to_string(++names_);
}

LayerId Sketch::place(Layer layer) {
    layer.sourceLayers = {layer.name};
    return network_.add(std::move(layer));
}

Tensor Sketch::seeded(const Shape& shape, float peak) {
    Tensor tensor(Precision::FP32, shape);
    for (float& value : tensor.values<float>())
        value = peak * (static_cast<float>(random_() >> 8) * 0x1p-23F - 1);
    return tensor.converted(Precision::FP16).converted(Precision::FP32);
}

Value Sketch::given(const Tensor& values) {
    const Value input = addAsItIs({.type = "Parameter", .outputs = {Port(values.precision(), values.shape())}});
    inputs_[network_.tensorName(input.port())] = values;
    return input;
}

Value Sketch::repeating(const Shape& shape, const std::vector<float>& values) {
    Tensor tensor(Precision::FP32, shape);
    for (std::size_t index = 0; float& value : tensor.values<float>())
        value = values[index++ % values.size()];
    return given(tensor);
}

Value Sketch::reals(const Shape& shape, float peak) {
    return given(seeded(shape, peak));
}

Value Sketch::weights(const Shape& shape, float peak) {
    return constant(seeded(shape, peak));
}

Value Sketch::integers(const Shape& shape, const Shape& values) {
    return given(Tensor::fromIntegers(shape, values, Precision::I32));
}

void Sketch::output(Value value) {
    addAsItIs({.type = "Result"}, {value});
}

Attributes window(int stride, int padding, Attributes more) {
    more.set("strides", Shape(2, stride));
    more.set("pads_begin", Shape(2, padding));
    more.set("pads_end", Shape(2, padding));
    return more;
}

} // namespace stagescope::self_test
