#pragma once

#include "onnx/model.h"
#include "support/tensors.h"

namespace stagescope::test {

inline onnx::Attribute whole(Shape values) {
    return {.integers = std::move(values)};
}

inline onnx::Attribute real(float value) {
    return {.reals = {value}};
}

inline onnx::Attribute text(std::string value) {
    return {.texts = {std::move(value)}};
}

inline Tensor list(const Shape& values) {
    return Tensor::fromIntegers({std::ssize(values)}, values);
}

inline onnx::Attribute body(std::vector<onnx::TensorInfo> inputs, std::vector<onnx::Node> nodes,
                            std::vector<onnx::TensorInfo> outputs) {
    return {.graph = std::make_shared<onnx::Graph>(onnx::Graph{"", nodes, inputs, outputs})};
}

/// From the input "x" to the output "y".
inline onnx::Model modelOf(const Shape& input, std::vector<onnx::Node> nodes, NamedTensors constants = {},
                           int opset = 20) {
    return {{"test", std::move(nodes), {{"x", Precision::FP32, input}}, {{"y"}}, {}, std::move(constants)}, opset};
}

} // namespace stagescope::test
