#pragma once

#include "core/error.h"
#include "network/math/axes.h"
#include "network/network.h"

#include <functional>
#include <optional>

namespace stagescope::layers {

/// Shape inference needs the values of an input, and those are known only when the network runs.
class DataDependentShape : public CompileError {
public:
    using CompileError::CompileError;
};

/// All that a layer type's definition may use. Asking for an input that the layer lacks throws.
class Call {
public:
    /// Gives an empty tensor if the values are not known.
    using ValueSource = std::function<Tensor(int input)>;

    Call(const Layer& called, std::vector<Port> inputs, ValueSource values)
        : layer(called), attributes(called.attributes), inputs_(std::move(inputs)), values_(std::move(values)) {}

    int inputCount() const { return static_cast<int>(inputs_.size()); }
    bool has(int input) const { return input < inputCount(); }
    const Shape& shape(int input = 0) const { return port(input).shape(); }
    Precision precision(int input = 0) const { return port(input).precision(); }
    /// The size of one axis, which may count from the end.
    std::int64_t size(int input, std::int64_t axis) const;

    /// Whether the values of that input are known before the network runs.
    bool isKnown(int input) const { return has(input) && values_(input); }
    Tensor input(int input = 0) const;
    std::vector<Tensor> inputsFrom(int first) const;
    std::vector<std::int64_t> integers(int input) const { return this->input(input).integers(); }
    /// For an input that holds one value.
    std::int64_t integer(int input) const;
    float real(int input) const;
    /// A legacy layer's blob or, failing that, the input that may stand for it. Empty if there is neither.
    Tensor blob(const std::string& name, int input) const;
    /// Where the attribute's value is among `names`, in any case. A missing one is the first, unless a fallback is
    /// given.
    int choice(std::string_view key, std::initializer_list<std::string_view> names,
               std::string_view fallback = {}) const;
    Precision precisionAttribute(std::string_view key, Precision fallback) const;

    /// Whether the layer came with a shape for its first output. Some legacy layers say no more about it than that.
    bool isDeclared() const;
    const Shape& declared() const;
    /// For kernels: what shape inference found.
    const Shape& outputShape(int output = 0) const { return outputs.at(output).shape(); }

    const Layer& layer;
    const Attributes& attributes;
    std::vector<Port> outputs;

private:
    const Port& port(int input) const;

    std::vector<Port> inputs_;
    ValueSource values_;
};

/// What shape inference gives. A port of unspecified precision takes that of the first input.
struct Outputs {
    Outputs(Shape shape) : ports{{Precision::Unspecified, std::move(shape)}} {}
    Outputs(Precision precision, Shape shape) : ports{{precision, std::move(shape)}} {}
    Outputs(std::vector<Port> all) : ports(std::move(all)) {}
    std::vector<Port> ports;
};

/// What a kernel gives. The caller puts the values into the inferred shapes and precisions.
struct Values {
    Values(Tensor tensor) : tensors{std::move(tensor)} {}
    Values(std::vector<Tensor> all) : tensors(std::move(all)) {}
    std::vector<Tensor> tensors;
};

/// Some names mean one thing in the opsets and another among the legacy layers.
enum class Dialect { Opset, Legacy, Both };

/// Whether a layer may run on one item of a batch at a time. Without a test, it may not.
struct ItemRule {
    /// Whether each slice along the first axis of the outputs comes from the same slice of the inputs that are not
    /// known, and from no other.
    using Test = bool (*)(const Call&);
    /// Operands that only give the result its shape may follow the size of the batch.
    enum Operands { GiveValues, GiveShape };

    ItemRule(Test test = nullptr, Operands use = GiveValues) : keepsItemsApart(test), operands(use) {}

    Test keepsItemsApart;
    Operands operands;
};

struct BandPlan;
/// How the layer gives bands along that axis of its first output, if it can. See bands.h.
using BandRule = std::optional<BandPlan> (*)(const Call&, int axis);

struct Definition {
    std::string_view type;
    Dialect dialect;
    Outputs (*infer)(const Call&);
    Values (*run)(const Call&);
    ItemRule items = {};
    /// The attributes that it reads or that change nothing, with spaces between. The reader reports any other.
    std::string_view attributes = {};
    /// Its work is not bounded by the size of its result, so a builder does not compute it at once.
    bool isCostly = false;
    /// As a legacy layer, it takes the size that the file declares, since frameworks rounded in different ways.
    bool trustsDeclaredSize = false;
    /// Each element of its result follows from the same element of input 0. Any other input is a single number.
    bool isUnary = false;
    BandRule bands = nullptr;
};

using Family = std::vector<Definition>;

/// For the rows of a family.
Definition costly(Definition definition);
Definition trusting(Definition definition);
Definition unary(Definition definition);
Definition inBands(BandRule rule, Definition definition);

Family activationLayers();
Family arithmeticLayers();
Family bitLayers();
Family detectionLayers();
Family einsumLayers();
Family indexingLayers();
Family movementLayers();
Family normalizationLayers();
Family recurrentLayers();
Family reductionLayers();
Family regionLayers();
Family resizeLayers();
Family selectionLayers();
Family shapeLayers();
Family slicingLayers();
Family windowLayers();

/// Null if there is no such type. Case does not matter.
const Definition* findDefinition(const Layer& layer);

/// The answers that many types share.
Outputs sameShape(const Call& call);
Values sameValues(const Call& call);
/// For ItemRule: all inputs but the first are known.
bool onlyDataVaries(const Call& call);
/// The same, and these axes of the first input, along which the layer works, do not include the first.
bool avoidsFirstAxis(const Call& call, const math::Axes& axes);
/// The inputs are broadcast to the output, and those that are not known have its rank.
bool elementByElement(const Call& call);

} // namespace stagescope::layers
