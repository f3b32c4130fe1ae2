#pragma once

#include "core/tensor.h"

#include <array>
#include <filesystem>
#include <optional>
#include <set>

// What an ONNX file holds, without protobuf.
namespace stagescope::onnx {

struct Graph;

/// A single value is a list of one.
struct Attribute {
    std::vector<std::int64_t> integers;
    std::vector<float> reals;
    std::vector<std::string> texts;
    Tensor tensor;
    std::shared_ptr<const Graph> graph;
    /// Inside a function: the attribute of the caller that this one stands for.
    std::string reference;
    /// The tensor's TensorProto.DataType.
    std::int64_t tensorType = 0;
};

struct Node {
    std::string type;
    /// An empty name is an optional one that is left out.
    std::vector<std::string> inputs, outputs;
    std::map<std::string, Attribute, std::less<>> attributes;
    std::string name;
    /// Empty for ONNX's own operators.
    std::string domain;
    /// Which of the functions with its domain and type it calls.
    std::string overload;
};

struct TensorInfo {
    std::string name;
    /// Unspecified for strings, sequences and other types that are not numbers.
    Precision precision = Precision::Unspecified;
    /// May hold kOpenSize.
    std::optional<Shape> shape;
    /// A value of TensorProto.DataType.
    std::int64_t dataType = 0;
};

struct Graph {
    std::string name;
    std::vector<Node> nodes;
    std::vector<TensorInfo> inputs, outputs;
    /// What the file says of other tensors.
    std::vector<TensorInfo> declared;
    /// An empty tensor is one of a type that is not a number.
    NamedTensors initializers;
    /// The TensorProto.DataType of those inputs and initializers that are of a narrow type.
    std::map<std::string, std::int64_t> narrowTypes;
};

/// An operator that the file defines itself.
struct Function {
    Graph graph;
    /// For the attributes that a caller leaves out.
    std::map<std::string, Attribute, std::less<>> defaults;
};

struct Model {
    Graph graph;
    int opset = 0;
    std::map<std::string, std::string> metadata;
    /// By domain, type and overload.
    std::map<std::array<std::string, 3>, Function> functions;
};

/// External data is read from `folder`, and refused if that is empty. Throws InputError.
Model parseModel(std::span<const std::byte> bytes, const std::filesystem::path& folder);
/// A TensorProto on its own, as ONNX's test data has them. Empty if it does not hold numbers.
Tensor parseTensor(std::span<const std::byte> bytes);
/// For a value of TensorProto.DataType. Doubles and BF16 are taken as FP32, and narrow types are widened.
Precision precisionOf(std::int64_t dataType);

/// The node's inputs, and all that the graphs in its attributes read.
std::vector<std::string> tensorsReadBy(const Node& node);
/// The nodes that the outputs need, each after those that it reads. Throws InputError if there is no such order.
std::vector<const Node*> executionOrder(const Graph& graph);
/// The outputs, and all that those nodes read.
std::set<std::string> tensorsNeededBy(const Graph& graph);

} // namespace stagescope::onnx
