#include "network/layers/definition.h"

#include "core/require_counted.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace stagescope::layers {

const Port& Call::port(int input) const {
    requireCounted(has(input), "it has {0} input, but needs at least {1}", "it has {0} inputs, but needs at least {1}",
                   inputCount(), input + 1);
    return inputs_[input];
}

std::int64_t Call::size(int input, std::int64_t axis) const {
    return shape(input)[math::axisIndex(axis, shape(input).size())];
}

Tensor Call::input(int input) const {
    port(input);
    Tensor values = values_(input);
    if (!values)
        throw DataDependentShape(
            msg("its shape depends on the values of input {0}, which is not yet supported by Stagescope", input));
    return values;
}

std::vector<Tensor> Call::inputsFrom(int first) const {
    std::vector<Tensor> values;
    for (int index = first; index < inputCount(); ++index)
        values.push_back(input(index));
    return values;
}

std::int64_t Call::integer(int input) const {
    require(elementCount(shape(input)) == 1, "input {0} should hold one value", input);
    return integers(input).front();
}

float Call::real(int input) const {
    require(elementCount(shape(input)) == 1, "input {0} should hold one value", input);
    return this->input(input).floats().front();
}

Tensor Call::blob(const std::string& name, int input) const {
    if (const auto found = layer.blobs.find(name); found != layer.blobs.end())
        return found->second;
    return has(input) ? this->input(input) : Tensor();
}

int Call::choice(std::string_view key, std::initializer_list<std::string_view> names, std::string_view fallback) const {
    const std::string value = attributes.text(key, fallback.empty() ? *names.begin() : fallback);
    const auto found =
        std::ranges::find_if(names, [&](std::string_view name) { return equalsIgnoringCase(name, trimmed(value)); });
    if (found == names.end())
        throw CompileError(msg("attribute {0} is \"{1}\", but should be one of: {2}", key, value,
                               joined({names.begin(), names.end()})));
    return static_cast<int>(found - names.begin());
}

Precision Call::precisionAttribute(std::string_view key, Precision fallback) const {
    if (!attributes.has(key))
        return fallback;
    const std::optional<Precision> precision = parsePrecision(attributes.text(key));
    require(precision.has_value(), "element type \"{0}\" is not supported", attributes.text(key));
    return *precision;
}

bool Call::isDeclared() const {
    return !layer.outputs.empty() && layer.outputs[0].precision() != Precision::Unspecified;
}

const Shape& Call::declared() const {
    require(isDeclared(), "nothing gives the shape of its output");
    return layer.outputs[0].shape();
}

const Definition* findDefinition(const Layer& layer) {
    static const auto tables = [] {
        std::array<std::unordered_map<std::string, Definition>, 2> byName;
        for (const auto family :
             {activationLayers, arithmeticLayers, bitLayers, detectionLayers, einsumLayers, indexingLayers,
              movementLayers, normalizationLayers, recurrentLayers, reductionLayers, regionLayers, resizeLayers,
              selectionLayers, shapeLayers, slicingLayers, windowLayers})
            for (const Definition& definition : family()) {
                if (definition.dialect != Dialect::Legacy)
                    byName[0].emplace(lowercase(definition.type), definition);
                if (definition.dialect != Dialect::Opset)
                    byName[1].emplace(lowercase(definition.type), definition);
            }
        return byName;
    }();
    const auto& table = tables[layer.isLegacy() ? 1 : 0];
    const auto found = table.find(lowercase(layer.type));
    return found == table.end() ? nullptr : &found->second;
}

Definition costly(Definition definition) {
    definition.isCostly = true;
    return definition;
}

Definition trusting(Definition definition) {
    definition.trustsDeclaredSize = true;
    return definition;
}

Definition unary(Definition definition) {
    definition.isUnary = true;
    return definition;
}

Definition inBands(BandRule rule, Definition definition) {
    definition.bands = rule;
    return definition;
}

Outputs sameShape(const Call& call) {
    return call.shape();
}

Values sameValues(const Call& call) {
    return call.input();
}

bool onlyDataVaries(const Call& call) {
    for (int input = 1; input < call.inputCount(); ++input)
        if (!call.isKnown(input))
            return false;
    return true;
}

bool avoidsFirstAxis(const Call& call, const math::Axes& axes) {
    return onlyDataVaries(call) && !math::axisFlags(axes, call.shape().size()).at(0);
}

bool elementByElement(const Call& call) {
    const Shape& output = call.outputShape();
    for (int input = 0; input < call.inputCount(); ++input)
        if (call.shape(input).size() == output.size() ? call.size(input, 0) > output[0] : !call.isKnown(input))
            return false;
    return true;
}

} // namespace stagescope::layers
