#include "analysis/ties.h"

#include "analysis/boxes.h"
#include "exec/simulator.h"
#include "network/math/indexing.h"
#include "network/math/reduction.h"
#include "stages/definition.h"
#include "stages/reductions.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

constexpr std::string_view kChoosingTypes[] = {
    "ArgMax",      "CTCDecoder", "DetectionOutput", "ExpDetectionOutput", "ExpGenerateProposals",
    "ExpTopKROIs", "NonZero",    "Proposal",        "StaticShapeNMS",     "TopK"};
constexpr std::string_view kRoundingTypes[] = {"Ceiling", "Convert", "Floor", "Round"};
constexpr std::string_view kThresholdTypes[] = {"Equal", "Floor_mod",  "Greater",  "Greater_equal",
                                                "Less",  "Less_equal", "Not_equal"};

bool isAmong(StageRef stage, std::span<const std::string_view> types) {
    return std::ranges::count(types, stage.typeName()) > 0;
}

double usualSizeOf(const Tensor& values) {
    return measure(values, values).trustedSize;
}

class Settler {
public:
    Settler(const KernelCall& call, const TrustedValues::Step& trusted, const Lineage& lineage,
            const std::map<DataId, Reading>& readings, const Tolerances& tolerances)
        : call_(call), stage_(call.stage), trusted_(trusted), lineage_(lineage), readings_(readings),
          tolerances_(tolerances) {}

    Ties run() const {
        if (!differs() || !std::ranges::all_of(variableInputs(stage_), [&](DataRef data) { return isHealthy(data); }))
            return Ties::None;
        const std::vector<Tensor> unrounded =
            runStageAlone(stage_, trusted_.inputs, Accumulation::FP32, Storage::Widened);
        if (stage_.is(stages::TopK))
            return settleRanks(unrounded);
        if (!hasMeasuredInput())
            return Ties::None;
        return isAmong(stage_, kRoundingTypes) || isAmong(stage_, kThresholdTypes) ? settleElements(unrounded[0])
                                                                                   : settleWhole(unrounded);
    }

private:
    bool differs() const {
        bool any = false;
        for (int port = 0; port < stage_.outputCount(); ++port) {
            if (!call_.outputs[port])
                continue;
            if (!trusted_.outputs[port])
                return false;
            const Metrics& metrics = readings_.at(stage_->outputs[port]).simulator;
            const bool isContinuous = isFloating(stage_.output(port)->desc.type) && !areWhole(trusted_.outputs[port]);
            any = any || (isContinuous || holdsBoxes(stage_.output(port)) ? damage(metrics) > noiseLevel(tolerances_)
                                                                          : metrics.largestError >= 0.5);
        }
        return any;
    }

    bool isNegligible(DataRef data, const Metrics& metrics) const {
        return lineage_.holdsScores(data) && metrics.finite() &&
               std::max(metrics.peak(), metrics.trustedPeak()) < negligibleScore(tolerances_);
    }

    bool isHealthy(DataRef data) const {
        const auto found = readings_.find(data.id());
        if (found == readings_.end() || found->second.tied)
            return true;
        const Metrics& metrics = found->second.simulator;
        if (lineage_.isCounted(data))
            return !(metrics.largestError >= 0.5);
        return !(damage(metrics) > tolerances_.error) || isNegligible(data, metrics);
    }

    /// Whole numbers, and what is worked out from them alone, have no rounding to be excused by.
    bool hasMeasuredInput() const {
        for (int port = 0; port < stage_.inputCount(); ++port)
            if (trusted_.inputs[port] && !lineage_.isCounted(stage_.input(port)) && !areWhole(trusted_.inputs[port]))
                return true;
        return false;
    }

    bool areClose(float one, float other, double usualSize) const {
        return one == other ||
               std::abs(one - other) <=
                   2 * tolerances_.error * std::max<double>({std::abs(one), std::abs(other), usualSize});
    }

    /// The indices that were chosen must point at nearly the same trusted values as the trusted indices do.
    Ties settleRanks(const std::vector<Tensor>& unrounded) const {
        const auto& params = stage_.params<stages::TopKParams>();
        const int port = params.withValues ? 1 : 0;
        if (!params.withIndices || !trusted_.inputs[0] || hasGaps(trusted_.outputs[port]))
            return Ties::None;
        const int axis = stages::axisOf(stage_.input()->desc, params.axis);
        const Tensor input = trusted_.inputs[0].reshaped(stage_.input()->desc.shape());
        const Shape shape = stage_.output(port)->desc.shape();
        const Metrics wanted = measure(trusted_.outputs[port], trusted_.outputs[port]);
        if (wanted.min < 0 || wanted.max >= static_cast<double>(input.shape()[axis]))
            return Ties::None;
        const bool isByIndex = params.sort == stages::TopKParams::Sort::Index;
        const auto valuesAt = [&](const Tensor& indices) {
            const Tensor values = math::gatherElements(input, indices.converted(Precision::I32).reshaped(shape), axis);
            return (isByIndex ? math::topK(values, {axis, shape[axis]}).values : values).floats();
        };
        const std::vector<float> best = valuesAt(trusted_.outputs[port]), chosen = valuesAt(call_.outputs[port].load());
        const auto reading = readings_.find(stage_->inputs[0]);
        const bool isFaint = reading != readings_.end() && isNegligible(stage_.input(), reading->second.simulator);
        const double size = usualSizeOf(input);
        const auto areSame = [&](float one, float other) {
            constexpr double kFp32Noise = 1e-4;
            return one == other || std::abs(one - other) <= kFp32Noise * std::max<double>(std::abs(one), size);
        };
        const auto areTied = [&](float one, float other) { return isFaint || areClose(one, other, size); };
        if (!std::ranges::equal(valuesAt(unrounded[port]), best, areSame) || !std::ranges::equal(chosen, best, areTied))
            return Ties::None;
        call_.outputs[port].store(trusted_.outputs[port]);
        if (params.withValues && isByIndex)
            call_.outputs[0].store(trusted_.outputs[0]);
        return Ties::All;
    }

    /// Where the stage is right without rounding, and its inputs are nearly the trusted ones.
    Ties settleElements(const Tensor& unrounded) const {
        std::vector<float> values = call_.output().load().floats();
        const std::vector<float> wanted = trusted_.outputs[0].floats(), exact = unrounded.floats();
        std::vector<bool> isNear(values.size(), true);
        for (int port = 0; port < stage_.inputCount(); ++port) {
            if (!trusted_.inputs[port] || trusted_.inputs[port].size() != values.size())
                continue;
            const std::vector<float> given = call_.inputs[port].load().floats(), right = trusted_.inputs[port].floats();
            const double size = usualSizeOf(trusted_.inputs[port]);
            for (std::size_t index = 0; index < values.size(); ++index)
                isNear[index] = isNear[index] && areClose(given[index], right[index], size);
        }
        // A threshold that is a constant is rounded too, which moves a few values to its other side.
        constexpr std::int64_t kFew = 100;
        const bool hasRoundedThreshold = std::ssize(variableInputs(stage_)) < stage_.inputCount() &&
                                         countUnequal(unrounded, trusted_.outputs[0]) * kFew <= std::ssize(values);
        const double size = usualSizeOf(trusted_.outputs[0]);
        const bool isRemainder = stage_.typeName() == "Floor_mod";
        std::int64_t settled = 0, left = 0;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const float step = std::abs(values[index] - wanted[index]);
            if (isRemainder ? areClose(values[index], wanted[index], size) : !(step > 0))
                continue;
            const bool isRight =
                isRemainder ? areClose(exact[index], wanted[index], size) : exact[index] == wanted[index];
            const bool isSmall = isRemainder || step <= 1 || std::abs(wanted[index]) <= kLargestWholeHalf;
            const bool isTie = isNear[index] && isSmall && (isRight || hasRoundedThreshold);
            ++(isTie ? settled : left);
            if (isTie)
                values[index] = wanted[index];
        }
        call_.output().store(Tensor::fromFloats(stage_.output()->desc.shape(), values));
        return settled == 0 ? Ties::None : left > 0 ? Ties::Some : Ties::All;
    }

    /// For a stage that chooses by rules of its own, such as one that suppresses overlapping boxes.
    Ties settleWhole(const std::vector<Tensor>& unrounded) const {
        for (int port = 0; port < stage_.outputCount(); ++port)
            if (call_.outputs[port] &&
                damage(measureMatched(stage_.output(port), unrounded[port], trusted_.outputs[port], tolerances_)) >
                    noiseLevel(tolerances_))
                return Ties::None;
        for (int port = 0; port < stage_.outputCount(); ++port)
            if (call_.outputs[port])
                call_.outputs[port].store(trusted_.outputs[port]);
        return Ties::All;
    }

    const KernelCall& call_;
    StageRef stage_;
    const TrustedValues::Step& trusted_;
    const Lineage& lineage_;
    const std::map<DataId, Reading>& readings_;
    const Tolerances& tolerances_;
};

} // namespace

bool makesDecisions(StageRef stage) {
    if (isAmong(stage, kChoosingTypes) || isAmong(stage, kThresholdTypes) ||
        (isAmong(stage, kRoundingTypes) && stage.typeName() != "Convert"))
        return true;
    const auto isFloat = [](DataRef data) { return data.is(DataUsage::Fake) || isFloating(data->desc.type); };
    return stage.inputCount() > 0 && isFloat(stage.input()) && !std::ranges::all_of(stage.outputs(), isFloat);
}

Ties settleTies(const KernelCall& call, const TrustedValues::Step& trusted, const Lineage& lineage,
                const std::map<DataId, Reading>& readings, const Tolerances& tolerances) {
    if (!runsAlone(call.stage) || !makesDecisions(call.stage))
        return Ties::None;
    return Settler(call, trusted, lineage, readings, tolerances).run();
}

} // namespace stagescope
