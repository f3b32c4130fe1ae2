#pragma once

#include "driver/json.h"
#include "driver/self_test/probe.h"
#include "exec/device.h"

// `devices --self-test`: small networks that show where a stick parts from our model of it.
namespace stagescope::self_test {

enum class Outcome { Agrees, Differs, Failed };

struct StageResult {
    std::string name, type, layer;
    /// Against the simulator's run of this stage on the device's own inputs. NaN if it was not read.
    double error;
    /// In microseconds; NaN if unknown.
    double measured, predicted;
};

struct ProbeResult {
    std::string id;
    Topic topic = Topic::Arithmetic;
    Outcome outcome = Outcome::Failed;
    /// What the outputs say, for a probe with readings.
    Message deviceAnswer, modelAnswer;
    /// How it differs, or why it failed.
    Message remark;
    /// The types of the stages that differ by their own doing.
    std::set<std::string> wrongTypes;
    std::vector<StageResult> stages;
    NamedTensors inputs, device, model;
    std::vector<Message> warnings;
};

struct Report {
    DeviceStatus device;
    std::vector<ProbeResult> probes;
    /// Why the remaining probes were not run.
    enum class Stop { None, Faults, Cancelled } stop = Stop::None;

    int count(Outcome outcome) const;
};

std::vector<Probe> allProbes();

/// Throws as DeviceTarget::status() if the stick cannot be reached. After that, no fault loses the results in hand.
Report runProbes(DeviceTarget& device, const std::vector<Probe>& probes, const Progress& progress = {});

/// The file to send us. It holds nothing of the user's but the stick's name.
Json toJson(const Report& report);

} // namespace stagescope::self_test
