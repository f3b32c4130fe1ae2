#pragma once

#include "analysis/trusted_values.h"

namespace stagescope {

/// What is wrong with a stage itself, as opposed to what it inherits.
enum class Symptom {
    None,
    /// It magnifies ordinary FP16 rounding.
    Rounding,
    Overflow,
    Underflow,
    /// It magnifies what an input lost by being too small for FP16.
    InputUnderflow,
    /// Even in FP32 and on the reference's inputs it gives something else than the reference.
    WrongFormula,
    /// It is right alone, but in memory its bytes are overwritten or lie elsewhere.
    WrongMemory,
};

/// What was measured on one output of a stage.
struct Reading {
    std::string sourceTensor;
    Metrics simulator;
    /// The stage alone, on the reference's inputs.
    Metrics own;
    Symptom symptom = Symptom::None;
    /// The input that an InputUnderflow is about.
    DataId input = DataId::None;
    /// The device against the simulator, and against this stage's simulation on the device's own inputs.
    std::optional<Metrics> device;
    std::optional<Metrics> deviceOwn;
};

/// An output of the network, as it is once all stages have run.
struct OutputReading {
    DataId data = DataId::None;
    Metrics simulator;
    std::optional<Metrics> device;
    std::optional<Metrics> deviceAgainstSimulator;
    /// The first item of the batch; empty where there is none.
    Tensor trustedValues, simulatedValues, deviceValues;
};

struct Trace {
    std::map<DataId, Reading> readings;
    std::vector<OutputReading> outputs;
};

/// What a device gave. Tensors hold the whole batch.
struct DeviceValues {
    std::map<DataId, Tensor> stages;
    NamedTensors outputs;
};

/// Damage below this is taken for ordinary rounding.
inline double noiseLevel(const Tolerances& tolerances) {
    return tolerances.error / 3;
}

/// Runs the reference, then the simulator, and measures every stage's outputs. `network` and `device` may be null.
Trace traceGraph(const std::shared_ptr<const Network>& network, const Graph& graph, const NamedTensors& inputs,
                 const CompareRequest& request, const DeviceValues* device, const Progress& progress);

/// The part of `progress` from one fraction to another.
Progress partOf(const Progress& progress, double from, double to);

} // namespace stagescope
