#include "support/ir_builder.h"

#include "network/ir_writer.h"
#include "network/math/axes.h"
#include "network/operations.h"
#include "support/tensors.h"

#include <cmath>

namespace stagescope::test {
namespace {

using math::chained;
using Value = IrBuilder::Value;

Attributes overridden(Attributes defaults, const Attributes& overrides) {
    for (const auto& [key, value] : overrides.all())
        defaults.set(key, value);
    return defaults;
}

Attributes windowAttributes(std::size_t axes, std::int64_t stride, std::int64_t pad) {
    Attributes attributes{{"auto_pad", "explicit"}};
    attributes.set("strides", Shape(axes, stride));
    attributes.set("pads_begin", Shape(axes, pad));
    attributes.set("pads_end", Shape(axes, pad));
    return attributes;
}

Attributes filterAttributes(std::size_t axes, std::int64_t stride, std::int64_t pad, const Attributes& overrides) {
    Attributes attributes = windowAttributes(axes, stride, pad);
    attributes.set("dilations", Shape(axes, 1));
    return overridden(attributes, overrides);
}

Attributes poolAttributes(std::size_t axes, std::int64_t kernel, std::int64_t stride, const Attributes& overrides) {
    Attributes attributes = windowAttributes(axes, stride, 0);
    attributes.set("kernel", Shape(axes, kernel));
    attributes.set("rounding_type", "floor");
    return overridden(attributes, overrides);
}

/// Weights in this range keep the size of the values from layer to layer.
float weightLimit(const Shape& terms) {
    return std::sqrt(3 / static_cast<float>(elementCount(terms)));
}

Shape perChannel(const Shape& shape) {
    Shape channels(shape.size(), 1);
    channels.at(1) = shape[1];
    return channels;
}

} // namespace

Shape Value::shape() const {
    return builder_->network_.port(port_).shape();
}

Value Value::then(const std::string& type, const std::string& name, const Attributes& attributes,
                  const std::vector<Value>& moreInputs, int opset) const {
    std::vector<Value> inputs{*this};
    inputs.insert(inputs.end(), moreInputs.begin(), moreInputs.end());
    return builder_->layer(type, name, attributes, inputs, opset);
}

Value Value::convolution(const std::string& name, std::int64_t outputs, std::int64_t kernel,
                         const Attributes& attributes, std::int64_t groups) const {
    const std::size_t axes = shape().size() - 2;
    const Shape terms = chained({{shape()[1] / groups}, Shape(axes, kernel)});
    const Shape weights = chained({groups > 1 ? Shape{groups, outputs / groups} : Shape{outputs}, terms});
    return then(groups > 1 ? "GroupConvolution" : "Convolution", name,
                filterAttributes(axes, 1, kernel / 2, attributes),
                {builder_->random(weights, -weightLimit(terms), weightLimit(terms))});
}

Value Value::deconvolution(const std::string& name, std::int64_t outputs, std::int64_t kernel, std::int64_t stride,
                           const Attributes& attributes) const {
    const std::size_t axes = shape().size() - 2;
    const float limit = weightLimit({shape()[1], kernel});
    return then("ConvolutionBackpropData", name, filterAttributes(axes, stride, 0, attributes),
                {builder_->random(chained({{shape()[1], outputs}, Shape(axes, kernel)}), -limit, limit)});
}

Value Value::maxPool(const std::string& name, std::int64_t kernel, std::int64_t stride,
                     const Attributes& attributes) const {
    return then("MaxPool", name, poolAttributes(shape().size() - 2, kernel, stride, attributes));
}

Value Value::averagePool(const std::string& name, std::int64_t kernel, std::int64_t stride,
                         const Attributes& attributes) const {
    return then("AvgPool", name,
                poolAttributes(shape().size() - 2, kernel, stride, overridden({{"exclude-pad", "true"}}, attributes)));
}

Value Value::fullyConnected(const std::string& name, std::int64_t outputs) const {
    const float limit = weightLimit({shape().back()});
    return then("MatMul", name, {{"transpose_a", "false"}, {"transpose_b", "true"}},
                {builder_->random({outputs, shape().back()}, -limit, limit)});
}

Value Value::bias(const std::string& name) const {
    return add(name, builder_->random(perChannel(shape())));
}

Value Value::scale(const std::string& name) const {
    return multiply(name, builder_->random(perChannel(shape()), 0.5F, 1.5F));
}

Value Value::relu(const std::string& name) const {
    return then("ReLU", name);
}

Value Value::softmax(const std::string& name, std::int64_t axis) const {
    return then("SoftMax", name, {{"axis", std::to_string(axis)}});
}

Value Value::add(const std::string& name, Value other) const {
    return then("Add", name, {{"auto_broadcast", "numpy"}}, {other});
}

Value Value::multiply(const std::string& name, Value other) const {
    return then("Multiply", name, {{"auto_broadcast", "numpy"}}, {other});
}

Value Value::concat(const std::string& name, const std::vector<Value>& others, std::int64_t axis) const {
    return then("Concat", name, {{"axis", std::to_string(axis)}}, others);
}

Value Value::reshape(const std::string& name, const Shape& shape) const {
    return then("Reshape", name, {{"special_zero", "true"}}, {builder_->integers(shape)});
}

Value Value::transpose(const std::string& name, const Shape& order) const {
    return then("Transpose", name, {}, {builder_->integers(order)});
}

Value Value::output() const {
    then("Result", builder_->network_.tensorName(port_) + "/sink");
    return *this;
}

IrBuilder::IrBuilder(Precision precision, unsigned seed) : precision_(precision), seed_(seed) {
    network_.name = "test";
}

Value IrBuilder::input(const std::string& name, const Shape& shape, Precision precision) {
    return add({.name = name,
                .type = "Parameter",
                .outputs = {{precision == Precision::Unspecified ? precision_ : precision, shape}}});
}

Value IrBuilder::constant(const Tensor& values, const std::string& name) {
    Port port;
    port.setData(isFloating(values.precision()) ? values.converted(precision_) : values);
    return add(
        {.name = name.empty() ? "const" + std::to_string(constants_++) : name, .type = "Const", .outputs = {port}});
}

Value IrBuilder::random(const Shape& shape, float low, float high) {
    return constant(randomTensor(shape, seed_++, low, high));
}

Value IrBuilder::integers(const std::vector<std::int64_t>& values) {
    return constant(Tensor::fromIntegers({std::ssize(values)}, values));
}

Value IrBuilder::integer(std::int64_t value) {
    return constant(Tensor::fromIntegers({}, {value}));
}

Value IrBuilder::layer(const std::string& type, const std::string& name, const Attributes& attributes,
                       const std::vector<Value>& inputs, int opset) {
    Layer layer{.name = name, .type = type, .opset = opset, .attributes = attributes};
    for (const Value& input : inputs)
        layer.inputs.push_back(input.port());
    if (!isKnownLayerType(layer) && !inputs.empty())
        layer.outputs = {{network_.port(layer.inputs[0]).precision(), inputs[0].shape()}};
    return add(std::move(layer));
}

Value IrBuilder::add(Layer layer) {
    layer.sourceLayers = {layer.name};
    const LayerId id = network_.add(std::move(layer));
    inferOutputs(network_, id);
    int index = 0;
    for (Port& port : network_.edit(id).outputs)
        port.sourceTensor = network_.tensorName({id, index++});
    return {*this, {id}};
}

NamedTensors IrBuilder::randomInputs() const {
    NamedTensors inputs;
    for (const LayerId id : network_.layersOfType("Parameter"))
        inputs[network_.layer(id).name] = randomTensor(network_.port({id}).shape(), 1000 + id, 0, 1);
    return inputs;
}

std::filesystem::path IrBuilder::write(const std::filesystem::path& folder) const {
    std::filesystem::create_directories(folder);
    writeIr(network_, folder / "model.xml");
    return folder / "model.xml";
}

} // namespace stagescope::test
