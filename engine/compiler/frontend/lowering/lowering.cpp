#include "compiler/frontend/lowering/lowering.h"

#include <utility>

namespace stagescope::lowering {
namespace {

int narrowed(std::string_view key, std::int64_t value) {
    require(std::in_range<int>(value), "its attribute {0} is {1}, which does not fit 32 bits", key, value);
    return static_cast<int>(value);
}

DataRef addBlob(const Lowering& layer, const std::string& key) {
    const Tensor& values = layer.blob(key);
    return layer.edit.addConstant(layer.name() + "@" + key,
                                  DataDesc::fromShape(Precision::FP16, {static_cast<std::int64_t>(values.size())}),
                                  halfContent(values));
}

} // namespace

int Lowering::integer(std::string_view key, std::optional<int> fallback) const {
    return narrowed(key, attributes().integer(key, fallback));
}

std::vector<int> Lowering::integers(std::string_view key) const {
    std::vector<int> values;
    for (const std::int64_t value : attributes().integers(key))
        values.push_back(narrowed(key, value));
    return values;
}

DataRef Lowering::input(int port) const {
    require(port < std::ssize(inputs), "it has no input {0}", port);
    return inputs[port];
}

DataRef Lowering::output(int port) const {
    require(port < std::ssize(outputs) && outputs[port], "its output {0} is missing, or nothing reads it", port);
    return outputs[port];
}

void Lowering::expectPorts(int inputCount, int outputCount) const {
    require(std::ssize(inputs) == inputCount, "it has {0} inputs, but takes {1}", inputs.size(), inputCount);
    require(std::ssize(outputs) == outputCount, "it has {0} outputs, but gives {1}", outputs.size(), outputCount);
}

std::vector<std::int64_t> Lowering::constantIntegers(int port) const {
    const DataRef data = input(port);
    require(data.is(DataUsage::Const), "its input {0} must be a constant", data->name);
    return data->content.values().integers();
}

Dim Lowering::dimOf(DataRef data, std::int64_t axis) {
    const int rank = data.rank();
    require(axis >= -rank && axis < rank, "a tensor of rank {0} has no axis {1}", rank, axis);
    return dimOfAxis(static_cast<int>(axis < 0 ? axis + rank : axis), rank);
}

const Tensor& Lowering::blob(const std::string& key) const {
    const auto found = layer.blobs.find(key);
    require(found != layer.blobs.end() && found->second.size() > 0, "it has no {0}", key);
    return found->second;
}

DataRef Lowering::weights() const {
    return addBlob(*this, "weights");
}

DataRef Lowering::biases() const {
    return layer.blobs.contains("biases") ? addBlob(*this, "biases") : edit.addFake();
}

Content halfContent(Tensor values) {
    if (values.precision() == Precision::FP16)
        return values;
    return Content::deferred([values = std::move(values)] { return toConstantHalf(values); });
}

} // namespace stagescope::lowering
