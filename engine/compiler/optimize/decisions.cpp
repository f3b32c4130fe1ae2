#include "compiler/optimize/decisions.h"

#include "core/error.h"

namespace stagescope {
namespace {

/// Seven in ten measured layers are this near their prediction.
constexpr double kErrorOfLayer = 0.1;

} // namespace

std::optional<int> DecisionLog::given(const std::string& layer, const Knob& knob) const {
    const auto knobs = given_.find(layer);
    if (knobs == given_.end())
        return std::nullopt;
    const auto value = knobs->second.find(std::string(knob.name));
    return value != knobs->second.end() ? std::optional(value->second) : std::nullopt;
}

void DecisionLog::refuse(const std::string& layer, const Knob& knob, const Message& reason) const {
    throw CompileError(
        msg("the layer {0} cannot have {1}={2}: {3}", layer, knob.name, given(layer, knob).value_or(0), reason));
}

void DecisionLog::record(const std::string& layer, const Knob& knob, int value, double savedMicroseconds) {
    records_.push_back({layer, std::string(knob.name), value, savedMicroseconds});
}

void DecisionLog::record(const std::string& layer, double savedMicroseconds) {
    records_.push_back({.layer = layer, .savedMicroseconds = savedMicroseconds});
}

bool worthIt(double microsecondsBefore, double microsecondsAfter) {
    return microsecondsAfter < microsecondsBefore * (1 - kErrorOfLayer);
}

} // namespace stagescope
