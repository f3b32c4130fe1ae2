#include "analysis/symptoms.h"

#include "analysis/boxes.h"
#include "analysis/ties.h"
#include "core/half.h"
#include "exec/simulator.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// Only the values below FP16's normal range are rounded. Empty if that changes nothing.
Tensor withTinyValuesRounded(const Tensor& tensor) {
    if (!tensor || tensor.precision() != Precision::FP32)
        return {};
    Tensor rounded = tensor.converted(Precision::FP16).converted(Precision::FP32);
    const std::span<const float> exact = tensor.values<float>();
    const std::span<float> values = rounded.values<float>();
    int changed = 0;
    for (std::size_t index = 0; index < exact.size(); ++index) {
        const bool isTiny = std::abs(exact[index]) < kHalfMinNormal;
        changed |= static_cast<int>(isTiny) & static_cast<int>(values[index] != exact[index]);
        values[index] = isTiny ? values[index] : exact[index];
    }
    return changed != 0 ? rounded : Tensor();
}

bool givesIntegers(StageRef stage, int port) {
    return !isFloating(stage.output(port)->desc.type);
}

} // namespace

void examineAlone(Reading& reading, StageRef stage, int port, const TrustedValues::Step& trusted,
                  const Tolerances& tolerances) {
    const auto isDamaged = [&](const Tensor& values) {
        return damage(measureMatched(stage.output(port), values, trusted.outputs[port], tolerances)) >
               noiseLevel(tolerances);
    };
    const auto inFp32 = [&](const std::vector<Tensor>& inputs) {
        return runStageAlone(stage, inputs, Accumulation::FP32, Storage::Widened)[port];
    };
    const bool decides = makesDecisions(stage);
    // Equal values may be ranked in either order.
    if (!(decides && givesIntegers(stage, port)) && isDamaged(inFp32(trusted.inputs))) {
        reading.symptom = Symptom::WrongFormula;
        return;
    }
    if (const Tensor rounded = withTinyValuesRounded(trusted.outputs[port]); rounded && isDamaged(rounded)) {
        reading.symptom = Symptom::Underflow;
        return;
    }
    for (int input = 0; input < stage.inputCount() && !decides; ++input) {
        std::vector<Tensor> inputs = trusted.inputs;
        inputs[input] = withTinyValuesRounded(inputs[input]);
        if (inputs[input] && isDamaged(inFp32(inputs))) {
            reading.symptom = Symptom::InputUnderflow;
            reading.input = stage->inputs[input];
            return;
        }
    }
    // A value at the very limit may overflow alone and still fit in the whole graph.
    reading.symptom = reading.own.finite() || reading.simulator.finite() ? Symptom::Rounding : Symptom::Overflow;
}

bool spoilsAnIndex(const KernelCall& call, int port, const TrustedValues::Step& trusted, const Lineage& lineage,
                   const std::map<DataId, Reading>& readings) {
    const StageRef stage = call.stage;
    const DataRef output = stage.output(port);
    if (!lineage.isCounted(output) || !(readings.at(output.id()).simulator.largestError >= 0.5) ||
        !areWhole(trusted.outputs[port]))
        return false;
    bool usesFloats = isFloating(output->desc.type);
    for (int index = 0; index < stage.inputCount(); ++index) {
        const DataRef input = stage.input(index);
        if (!trusted.inputs[index])
            continue;
        const auto reading = readings.find(input.id());
        // A quotient on the way from one whole number to the next is only as exact as FP16 is.
        constexpr double kRounding = 0.002;
        const bool isExact = reading == readings.end() || reading->second.tied ||
                             !(reading->second.simulator.largestError >= 0.5) ||
                             (!areWhole(trusted.inputs[index]) && damage(reading->second.simulator) < kRounding);
        if (!isExact || !(lineage.isCounted(input) || areWhole(trusted.inputs[index])))
            return false;
        usesFloats = usesFloats || isFloating(input->desc.type);
    }
    return usesFloats && stage.typeName() != "TopK";
}

bool isWrongInMemory(const KernelCall& call, int port, const TrustedValues::Step& trusted, const Tolerances& tolerances,
                     Storage storage) {
    std::vector<Tensor> inputs(call.inputs.size());
    for (int input = 0; input < std::ssize(inputs); ++input) {
        if (!trusted.inputs[input])
            continue;
        inputs[input] = call.inputs[input].load();
        const Metrics asRead =
            measureMatched(call.stage.input(input), inputs[input], trusted.inputs[input], tolerances);
        if (damage(asRead) > tolerances.error)
            return true;
    }
    const Tensor alone = runStageAlone(call.stage, inputs, call.accumulation, storage, call.arithmetic)[port];
    return damage(measureMatched(call.stage.output(port), call.outputs[port].load(), alone, tolerances)) >
           noiseLevel(tolerances);
}

} // namespace stagescope
