#pragma once

#include "analysis/outputs/output_check.h"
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
    /// It holds or works on an index in FP16, and so gives another whole number.
    InexactIndex,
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
    /// Whether it differs only by near-ties. The stages after it were given the trusted decision.
    bool tied = false;
    /// The input that an InputUnderflow is about.
    DataId input = DataId::None;
    /// The device against the simulator, and against this stage's simulation on the device's own inputs.
    std::optional<Metrics> device;
    std::optional<Metrics> deviceOwn;
};

/// All outputs of one source, as the user receives them, and how they compare with the trusted ones.
struct SourceOutputs {
    NamedTensors values;
    OutputChecks checks;
};

struct Trace {
    std::map<DataId, Reading> readings;
    NamedTensors trusted;
    SourceOutputs simulator;
    /// What the simulator gives with its near-ties decided as in the reference. Only if there were any.
    std::optional<SourceOutputs> settled;
    /// Empty without a device.
    SourceOutputs device;
    OutputChecks deviceAgainstSimulator;
};

/// What a device gave. Tensors hold the whole batch.
struct DeviceValues {
    std::map<DataId, Tensor> stages;
    NamedTensors outputs;
};

/// Runs the reference, then the simulator, and measures every stage's outputs. `device` may be null.
Trace traceGraph(Runners& runners, const NamedTensors& inputs, const DeviceValues* device, const Progress& progress);

/// The same with readings only for the outputs, and for the tensors that stand in for scores and boxes. That is enough
/// to tell that the outputs match, but not why they do not.
Trace traceEnds(Runners& runners, const NamedTensors& inputs, const Progress& progress);

/// The same with the outputs alone, and no readings. There must be a network.
Trace traceOutputs(Runners& runners, const NamedTensors& inputs, const Progress& progress);

/// The part of `progress` from one fraction to another.
Progress partOf(const Progress& progress, double from, double to);

} // namespace stagescope
