#pragma once

#include "onnx/builder.h"
#include "onnx/model.h"

#include <array>

namespace stagescope::onnx {

using building::attribute;
using building::concatenated;
using building::Value;
using building::Values;

/// The node is valid, but cannot be expressed in layers.
class Unsupported : public CompileError {
public:
    using CompileError::CompileError;
};

/// The same, because it needs the values of an input, and those are known only when the network runs.
class NeedsConstant : public CompileError {
public:
    using CompileError::CompileError;
};

/// All that an operator's definition may use. A getter throws if what it asks for is missing and has no fallback.
struct Call {
    bool has(int index) const { return index < std::ssize(inputs) && inputs[index]; }
    Value input(int index = 0) const;
    Value optional(int index) const { return has(index) ? inputs[index] : Value(); }
    /// The input, or else a constant of the first one's precision.
    Value inputOr(int index, double fallback) const { return has(index) ? input(index) : input().number(fallback); }
    const Tensor& constant(int index) const;
    /// For a constant input that holds one value.
    std::int64_t integer(int index) const;

    bool has(std::string_view key) const { return node.attributes.contains(key); }
    const Attribute& get(std::string_view key) const;
    std::int64_t integer(std::string_view key, std::optional<std::int64_t> fallback = {}) const;
    bool flag(std::string_view key, bool fallback = false) const { return integer(key, fallback ? 1 : 0) != 0; }
    float real(std::string_view key, float fallback) const;
    std::string text(std::string_view key, std::optional<std::string_view> fallback = {}) const;
    /// Where the value is among `names`; the first if it is missing. Another value is unsupported.
    int choice(std::string_view key, std::initializer_list<std::string_view> names) const;
    /// Empty if it is missing.
    Shape integers(std::string_view key) const { return has(key) ? get(key).integers : Shape(); }
    /// A list that was an attribute in early opsets, and is an input in later ones. Empty if there is neither.
    Shape integers(std::string_view key, int index) const;

    /// Whether anything reads that output.
    bool wants(int output) const { return output < std::ssize(wanted) && wanted[output]; }

    const Node& node;
    int opset = 0;
    Values inputs;
    std::vector<bool> wanted;
    Builder& builder;
    /// Adds the layers of the graph in that attribute, and gives its outputs.
    std::function<Values(std::string_view key, const Values& arguments)> expand;
};

/// A value for each output. Those that nothing reads may be left out.
struct Results {
    Results(Value only) : values{only} {}
    Results(Values all) : values(std::move(all)) {}
    Values values;
};

struct Operator {
    std::string_view type;
    Results (*build)(const Call&);
    /// Those that it honours or that change nothing, with spaces between. A node with any other is refused.
    std::string_view attributes = {};
    /// Before this opset it meant something else.
    int since = 1;
};

using Family = std::vector<Operator>;

Family activationOperators();
Family arithmeticOperators();
Family attentionOperators();
Family castOperators();
Family controlOperators();
Family indexingOperators();
Family lossOperators();
Family movementOperators();
Family normalizationOperators();
Family quantizationOperators();
Family rareOperators();
Family recurrentOperators();
Family reductionOperators();
Family resizeOperators();
Family sequenceOperators();
Family shapeOperators();
Family signalOperators();
Family windowOperators();

/// All families, by type.
const std::map<std::string_view, Operator>& operators();

/// A string as the argument of a template, for operators that only name a layer type.
template <std::size_t Size>
struct TypeName {
    constexpr TypeName(const char (&name)[Size]) : text(std::to_array(name)) {}
    constexpr operator std::string_view() const { return text.data(); }
    std::array<char, Size> text;
};

/// Opsets before 13 take all axes from this one on as one, in Softmax and its kin.
Value alongAxis(const Call& call, Value (*formula)(Value x, std::int64_t axis));
/// To the nearest number of a floating type. Without saturation, what is too large becomes infinite or NaN.
Value roundedToNarrow(Value x, const NarrowType& type, bool saturates);
/// The type that the file gives a result of the call, if that is a narrow one.
const NarrowType* narrowResultOf(const Call& call, Value result);
/// With the window and the groups that the call's attributes give. The biases may be left out.
Value convolved(const Call& call, Value x, Value weights, Value biases);

} // namespace stagescope::onnx
