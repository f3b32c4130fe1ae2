#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

template <typename T>
const T& onlyValue(const std::vector<T>& values, std::string_view key) {
    require(values.size() == 1, "its attribute {0} has the wrong type", key);
    return values.front();
}

} // namespace

Value Call::input(int index) const {
    require(has(index), "it has no input {0}", index);
    return inputs[index];
}

const Tensor& Call::constant(int index) const {
    const Tensor& values = input(index).data();
    require<NeedsConstant>(static_cast<bool>(values), "its input {0} must be a constant", node.inputs[index]);
    return values;
}

std::int64_t Call::integer(int index) const {
    require(input(index).count() == 1, "input {0} should hold one value", index);
    return constant(index).integers().front();
}

const Attribute& Call::get(std::string_view key) const {
    const auto found = node.attributes.find(key);
    require(found != node.attributes.end(), "attribute {0} is missing", key);
    return found->second;
}

std::int64_t Call::integer(std::string_view key, std::optional<std::int64_t> fallback) const {
    return fallback && !has(key) ? *fallback : onlyValue(get(key).integers, key);
}

float Call::real(std::string_view key, float fallback) const {
    return has(key) ? onlyValue(get(key).reals, key) : fallback;
}

std::string Call::text(std::string_view key, std::optional<std::string_view> fallback) const {
    return fallback && !has(key) ? std::string(*fallback) : onlyValue(get(key).texts, key);
}

int Call::choice(std::string_view key, std::initializer_list<std::string_view> names) const {
    const std::string value = text(key, *names.begin());
    const auto* found = std::ranges::find(names, value);
    require<Unsupported>(found != names.end(), "Stagescope does not support its {0}, {1}", key, value);
    return static_cast<int>(found - names.begin());
}

Shape Call::integers(std::string_view key, int index) const {
    return has(index) ? constant(index).integers() : integers(key);
}

const std::map<std::string_view, Operator>& operators() {
    static const auto table = [] {
        std::map<std::string_view, Operator> byType;
        for (const auto family :
             {activationOperators, arithmeticOperators, attentionOperators, castOperators, controlOperators,
              indexingOperators, lossOperators, movementOperators, normalizationOperators, quantizationOperators,
              rareOperators, recurrentOperators, reductionOperators, resizeOperators, sequenceOperators, shapeOperators,
              signalOperators, windowOperators})
            for (const Operator& entry : family())
                byType.emplace(entry.type, entry);
        return byType;
    }();
    return table;
}

} // namespace stagescope::onnx
