#pragma once

#include "analysis/trace.h"

namespace stagescope {

/// The data where the damage that reaches an output starts.
struct Culprit {
    DataRef data;
    Symptom symptom = Symptom::None;
    /// If set, the device is at fault and there is no symptom.
    bool onDevice = false;
};

struct Judgement {
    /// Outputs that are past the tolerance on the simulator or on the device.
    std::set<DataId> wrongOutputs;
    /// Outputs that are past it only because near-ties were decided the other way.
    std::set<DataId> tiedOutputs;
    std::optional<Culprit> culprit;
};

Judgement judge(const Graph& graph, const Trace& trace, const Tolerances& tolerances);

/// Whether the compiled program is wrong, whatever its precision.
inline bool isCompilerFault(Symptom symptom) {
    return symptom == Symptom::WrongFormula || symptom == Symptom::WrongMemory;
}

} // namespace stagescope
