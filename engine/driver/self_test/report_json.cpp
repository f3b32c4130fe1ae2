#include "driver/self_test/self_test.h"

#include <fmt/format.h>

namespace stagescope::self_test {
namespace {

/// The values are text, which has infinities, and stays on one line. Large tensors are seeded, and are left out.
Json tensorsJson(const NamedTensors& tensors) {
    constexpr std::size_t kMostValues = 4000;
    Json object = Json::object();
    for (const auto& [name, tensor] : tensors)
        if (tensor.size() <= kMostValues)
            object[name] = {{"shape", toString(tensor.shape())},
                            {"values", fmt::format("{}", fmt::join(tensor.floats(), " "))}};
    return object;
}

Json probeJson(const ProbeResult& probe) {
    Json stages = Json::array(), warnings = Json::array();
    for (const StageResult& stage : probe.stages)
        stages.push_back({{"name", stage.name},
                          {"type", stage.type},
                          {"layer", stage.layer},
                          {"error", orNull(stage.error)},
                          {"measured_microseconds", orNull(stage.measured)},
                          {"predicted_microseconds", orNull(stage.predicted)}});
    for (const Message& warning : probe.warnings)
        warnings.push_back(warning.text());
    return {{"id", probe.id},
            {"topic", std::array{"arithmetic", "departure", "price"}.at(static_cast<std::size_t>(probe.topic))},
            {"outcome", std::array{"agrees", "differs", "failed"}.at(static_cast<std::size_t>(probe.outcome))},
            {"device_answer", orNull(probe.deviceAnswer)},
            {"model_answer", orNull(probe.modelAnswer)},
            {"remark", orNull(probe.remark)},
            {"wrong_types", probe.wrongTypes},
            {"warnings", warnings},
            {"stages", stages},
            {"inputs", tensorsJson(probe.inputs)},
            {"device", tensorsJson(probe.device)},
            {"model", tensorsJson(probe.model)}};
}

} // namespace

Json toJson(const Report& report) {
    Json probes = Json::array();
    for (const ProbeResult& probe : report.probes)
        probes.push_back(probeJson(probe));
    return {{"name", report.device.name},
            {"source", report.device.source},
            {"temperature", report.device.temperature ? Json(*report.device.temperature) : Json()},
            {"throttling", report.device.throttling},
            {"finished", report.stop == Report::Stop::None},
            {"probes", std::move(probes)}};
}

} // namespace stagescope::self_test
