#include "driver/self_test/self_test.h"

#include "analysis/comparison.h"
#include "analysis/timing/prediction.h"
#include "compiler/compilation.h"
#include "core/text.h"

#include <cmath>

namespace stagescope::self_test {
namespace {

/// The SHAVEs' functions are approximations, and their sums may run in FP16.
constexpr double kTolerance = 0.02;
/// The first inference of a blob may be slower than the rest.
constexpr int kTimedTurns = 2;
constexpr int kMostFaultsInARow = 3;

Message answerOf(const std::vector<Reading>& readings, const NamedTensors& outputs) {
    constexpr float kRounding = 0x1p-9F;
    if (readings.empty())
        return {};
    const float value = outputs.begin()->second.floats().front();
    const auto distance = [value](const Reading& reading) {
        return reading.value == value ? 0 : std::fmin(std::abs(value / reading.value - 1), 1.0F);
    };
    const Reading nearest = std::ranges::min(readings, {}, distance);
    return distance(nearest) <= kRounding ? nearest.meaning : msg("it gives {0}, which nothing foresaw", value);
}

/// Empty if they agree. Whole numbers must be equal too.
Message differenceOf(const ProbeResult& result) {
    for (const auto& [name, model] : result.model) {
        const Tensor& device = result.device.at(name);
        const double error = measure(device, model).error;
        if (result.topic != Topic::Arithmetic && isFloating(model.precision())) {
            if (!(error <= kTolerance))
                return msg("the error of {0} is {1}", name, rounded(error));
            continue;
        }
        const Tensor left = device.converted(Precision::FP64), right = model.converted(Precision::FP64);
        int unequal = 0;
        for (std::size_t index = 0; index < right.size(); ++index)
            unequal += left.values<double>()[index] != right.values<double>()[index] ? 1 : 0;
        if (unequal > 0)
            return counted("{0} value of {1} is not the model's", "{0} values of {1} are not the model's", unequal,
                           right.size());
    }
    return {};
}

void addStages(ProbeResult& result, const Graph& graph, const RunResult& run, const Comparison& comparison) {
    const Prediction prediction = predictTime(graph);
    for (const StageTime& time : prediction.stages) {
        const StageRef stage = graph.stage(time.stage);
        const StageComparison* row = comparison.find(time.stage);
        const auto measured = run.stageMilliseconds.find(time.stage);
        result.stages.push_back(
            {stage->name, std::string(stage.typeName()), time.layer, row != nullptr ? row->deviceOwnError : kUnknown,
             measured != run.stageMilliseconds.end() ? measured->second * 1000 : kUnknown, time.microseconds});
        if (result.stages.back().error > kTolerance)
            result.wrongTypes.emplace(stage.typeName());
    }
}

/// Fills in `result` step by step, so that it keeps what came before a fault.
void runProbe(Target& device, const Probe& probe, ProbeResult& result, const Progress& progress) {
    Sketch sketch;
    sketch.output(probe.build(sketch));
    result.inputs = sketch.inputs();
    const auto network = std::make_shared<const Network>(sketch.network());
    Compilation compilation(network, probe.options);
    const auto last = compilation.runAll(progress);
    if (last->failure)
        throw CompileError(*last->failure);

    const Program program{network, last->graph};
    result.model = makeSimulator()->run(program, {.inputs = result.inputs}, progress).outputs;
    result.modelAnswer = answerOf(probe.readings, result.model);
    const RunResult run = device.run(
        program, {.inputs = result.inputs, .repeat = probe.topic == Topic::Price ? kTimedTurns : 1}, progress);
    result.device = run.outputs;
    result.warnings = run.warnings;
    result.deviceAnswer = answerOf(probe.readings, result.device);
    result.remark = differenceOf(result);

    // A wrong stage can hide in a right result, as one before a comparison does. One of arithmetic is alone.
    Comparison comparison;
    if (probe.topic != Topic::Arithmetic)
        comparison = compare({network, compilation.snapshots()},
                             {.samples = {{probe.id, [&] { return result.inputs; }}}, .device = &device}, progress);
    addStages(result, last->graph, run, comparison);
    if (!result.wrongTypes.empty())
        result.remark = msg("these types of stage are off: {0}",
                            joined(std::vector(result.wrongTypes.begin(), result.wrongTypes.end())));
    result.outcome = result.remark.empty() ? Outcome::Agrees : Outcome::Differs;
}

} // namespace

int Report::count(Outcome outcome) const {
    return static_cast<int>(std::ranges::count(probes, outcome, &ProbeResult::outcome));
}

std::vector<Probe> allProbes() {
    std::vector<Probe> probes = arithmeticProbes();
    std::ranges::move(priceProbes(), std::back_inserter(probes));
    // These are the likeliest to hang a stick.
    std::ranges::move(departureProbes(), std::back_inserter(probes));
    return probes;
}

Report runProbes(DeviceTarget& device, const std::vector<Probe>& probes, const Progress& progress) {
    Report report{device.status(progress)};
    int faultsInARow = 0;
    for (const Probe& probe : probes) {
        if (faultsInARow == kMostFaultsInARow) {
            report.stop = Report::Stop::Faults;
            break;
        }
        ProbeResult result{probe.id, probe.topic};
        try {
            progress.report(static_cast<double>(report.probes.size()) / static_cast<double>(probes.size()),
                            msg("Trying {0}", probe.id));
            runProbe(device, probe, result, {.cancelled = progress.cancelled});
            faultsInARow = 0;
        } catch (const Cancelled&) {
            report.stop = Report::Stop::Cancelled;
            break;
        } catch (const DeviceError& error) {
            result.remark = error.message();
            ++faultsInARow;
        } catch (const Error& error) {
            result.remark = error.message();
        }
        report.probes.push_back(std::move(result));
    }
    return report;
}

} // namespace stagescope::self_test
