#pragma once

#include "analysis/trace.h"

namespace stagescope {

/// The data where the damage that reaches an output starts.
struct Culprit {
    DataRef data;
    Symptom symptom = Symptom::None;
    /// If set, the device is at fault and there is no symptom.
    bool onDevice = false;
    /// What it spoils: an output, or a tensor that an output is decided by.
    DataRef victim;
};

/// Outputs on whose task a source does not agree with the trusted one, however close their numbers are.
struct LostTasks {
    std::set<std::string> simulator, device;
};

/// Outputs go by their names.
struct Judgement {
    /// Outputs that are wrong on the simulator or on the device.
    std::set<std::string> wrongOutputs;
    /// Outputs that are past the tolerance only because near-ties were decided the other way.
    std::set<std::string> tiedOutputs;
    /// For the outputs that decide nothing on this input, the worst of the tensors that were judged in their place.
    std::map<std::string, DataRef> standIns;
    std::optional<Culprit> culprit;
    /// Whether the device has a fault of its own, though the culprit may be another.
    bool blamesDevice = false;
};

Judgement judge(const Graph& graph, const Trace& trace, const Tolerances& tolerances, const LostTasks& lost = {});

/// Whether the compiled program is wrong, whatever its precision.
inline bool isCompilerFault(Symptom symptom) {
    return symptom == Symptom::WrongFormula || symptom == Symptom::WrongMemory;
}

} // namespace stagescope
