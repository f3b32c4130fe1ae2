#include "analysis/symptoms.h"

#include "analysis/boxes.h"
#include "core/half.h"
#include "exec/simulator.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

constexpr std::string_view kDecidingTypes[] = {"ArgMax",
                                               "CTCDecoder",
                                               "Ceiling",
                                               "DetectionOutput",
                                               "Equal",
                                               "ExpDetectionOutput",
                                               "ExpGenerateProposals",
                                               "ExpTopKROIs",
                                               "Floor",
                                               "Floor_mod",
                                               "Greater",
                                               "Greater_equal",
                                               "Less",
                                               "Less_equal",
                                               "Not_equal",
                                               "Proposal",
                                               "Round"};

/// Only the values below FP16's normal range are rounded. Empty if that changes nothing.
Tensor withTinyValuesRounded(const Tensor& tensor) {
    if (!tensor || tensor.precision() != Precision::FP32)
        return {};
    Tensor rounded = tensor.clone();
    bool changed = false;
    for (float& value : rounded.values<float>())
        if (std::abs(value) < kHalfMinNormal && toFloat(toHalf(value)) != value) {
            value = toFloat(toHalf(value));
            changed = true;
        }
    return changed ? rounded : Tensor();
}

bool givesIntegers(StageRef stage, int port) {
    return !isFloating(stage.output(port)->desc.type);
}

} // namespace

bool makesDecisions(StageRef stage) {
    if (std::ranges::count(kDecidingTypes, stage.typeName()) > 0)
        return true;
    const auto isFloat = [](DataRef data) { return data.is(DataUsage::Fake) || isFloating(data->desc.type); };
    return stage.inputCount() > 0 && isFloat(stage.input()) && !std::ranges::all_of(stage.outputs(), isFloat);
}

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
    reading.symptom = reading.own.finite() ? Symptom::Rounding : Symptom::Overflow;
}

bool isWrongInMemory(const KernelCall& call, int port, const TrustedValues::Step& trusted,
                     const Tolerances& tolerances) {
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
    const Tensor alone = runStageAlone(call.stage, inputs, call.accumulation)[port];
    return damage(measureMatched(call.stage.output(port), call.outputs[port].load(), alone, tolerances)) >
           noiseLevel(tolerances);
}

} // namespace stagescope
