#include "driver/optimizing.h"

#include "analysis/memory_fit.h"
#include "analysis/timing/prediction.h"
#include "compiler/optimize/envelope.h"
#include "compiler/optimize/passes.h"
#include "core/spelling.h"
#include "core/text.h"
#include "driver/hardware_lists.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope {
namespace {

Job recompiled(Job job, const CompileOptions& options, const Progress& progress) {
    changeCompileOptions(job, options);
    runPasses(job, progress);
    return job;
}

std::set<std::string> breachesOf(const Job& job) {
    std::set<std::string> breaches;
    for (const StageRef stage : job.snapshots.back()->graph.stages())
        for (const Message& breach : breachesOfEnvelope(stage))
            breaches.insert(breach.text());
    return breaches;
}

/// A rare form that the plain blob has too is not the optimisations' doing.
Job pardoned(const Job& job, const Job& plain, const Progress& progress) {
    if (!job.failed() || job.snapshots.back()->pass != passes::checkEnvelope.name ||
        !std::ranges::includes(breachesOf(plain), breachesOf(job)))
        return job;
    CompileOptions options = job.options.model.compile;
    options.withheldPasses.emplace(passes::checkEnvelope.name);
    return recompiled(job, options, progress);
}

double fpsOf(const Job& job) {
    return job.failed() ? 0 : predictTime(job.snapshots.back()->graph).fps;
}

bool fits(const Job& job) {
    return !tooLarge(*job.snapshots.back());
}

/// Why the other blob is the better one; empty if it is not.
Message drawbackOf(const Job& job, const Job& other) {
    if (job.failed())
        return *job.snapshots.back()->failure;
    if (!fits(job) && fits(other))
        return msg("the network would not fit the device's memory");
    if (const double fps = fpsOf(job), otherFps = fpsOf(other); fps < otherFps)
        return msg("the predicted throughput would fall from {0} to {1} FPS", std::round(100 * otherFps) / 100,
                   std::round(100 * fps) / 100);
    return {};
}

/// Those that had a hand in the result.
std::vector<std::string> activeOptimizations(const Snapshots& snapshots) {
    std::vector<std::string> active;
    for (const auto& snapshot : snapshots)
        if (std::ranges::count(optimizationPasses(), snapshot->pass) > 0 &&
            (snapshot->failure || !snapshot->changes.empty()))
            active.push_back(snapshot->pass);
    return active;
}

Job without(const std::string& pass, const Job& job, const Job& plain, const Progress& progress) {
    CompileOptions options = job.options.model.compile;
    options.withheldPasses.erase(std::string(passes::checkEnvelope.name));
    options.withheldPasses.insert(pass);
    return pardoned(recompiled(job, options, progress), plain, progress);
}

/// The best of the jobs that each lack one more optimisation. Of equals, the one that lacks the latest.
std::optional<Job> withOneLess(const Job& job, const Job& plain, const Progress& progress) {
    std::optional<Job> best;
    std::pair<bool, double> bestMerit;
    for (const std::string& pass : activeOptimizations(job.snapshots)) {
        Job trial = without(pass, job, plain, progress);
        if (const std::pair merit(drawbackOf(trial, plain).empty(), fpsOf(trial)); merit >= bestMerit) {
            best = std::move(trial);
            bestMerit = merit;
        }
    }
    return best;
}

/// From the tiling on, each optimisation judges a part of the schedule, and may take room that another used better.
/// Few passes follow them, so it costs little to see the whole without each.
void withholdLateHindrances(Job& job, const Job& plain, const Progress& progress) {
    constexpr int kMostStages = 5000;
    constexpr double kLeastGain = 1.002;
    const auto tiling = std::ranges::find(job.snapshots, passes::chooseTiles.name, &Snapshot::pass);
    if (job.failed() || job.snapshots.back()->graph.stageCount() > kMostStages)
        return;
    for (const std::string& pass : activeOptimizations({tiling, job.snapshots.end()}))
        if (Job trial = without(pass, job, plain, progress);
            fpsOf(trial) > kLeastGain * fpsOf(job) && drawbackOf(trial, plain).empty()) {
            if (trial.optimization.drawback.empty())
                trial.optimization.drawback = drawbackOf(job, trial);
            job = std::move(trial);
        }
}

/// A later release may search differently, and a project is to give the blob that it gave.
void restoreSavedChoices(Job& job, const Progress& progress) {
    const Choices saved = std::exchange(job.options.model.savedChoices, {});
    Choices found = choicesOf(job.snapshots);
    CompileOptions options = job.options.model.compile;
    for (const auto& [layer, knobs] : saved)
        for (const auto& [knob, value] : knobs)
            if (const auto now = found[layer].find(knob); now == found[layer].end() || now->second != value)
                options.choices[layer].emplace(knob, value);
    if (options == job.options.model.compile)
        return;
    if (Job restored = recompiled(job, options, progress); !restored.failed())
        job = std::move(restored);
}

bool failsByChoices(const Job& job, const Progress& progress) {
    CompileOptions searched = job.options.model.compile;
    searched.choices.clear();
    return job.failed() && !recompiled(job, searched, progress).failed();
}

void withholdHindrances(Job& job, const Progress& progress) {
    Job plain = withoutOptimizing(job);
    runPasses(plain, progress);
    if (plain.failed())
        return;
    job = pardoned(job, plain, progress);
    job.optimization = {.plainFps = fpsOf(plain)};
    if (!job.options.model.compile.choices.empty() && (!job.failed() || failsByChoices(job, progress)))
        return;
    job.optimization.drawback = drawbackOf(job, plain);
    while (!drawbackOf(job, plain).empty()) {
        std::optional<Job> next = withOneLess(job, plain, progress);
        if (!next)
            return;
        job = std::move(*next);
    }
    withholdLateHindrances(job, plain, progress);
}

} // namespace

bool isOptimized(const Job& job) {
    return job.model.network && passes::whenOptimizing(job.options.model.compile);
}

const std::vector<std::string>& optimizationPasses() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> added;
        for (const Pass& pass : allPasses())
            if (pass.optional && pass.enabled != nullptr && pass.enabled({.optimize = true}) && !pass.enabled({}))
                added.emplace_back(pass.name);
        return added;
    }();
    return names;
}

Job withoutOptimizing(Job job) {
    CompileOptions options = job.options.model.compile;
    options.optimize = false;
    options.choices.clear();
    options.withheldPasses.clear();
    changeCompileOptions(job, options);
    job.optimization = {};
    return job;
}

void settleOptimizations(Job& job, const Progress& progress) {
    runPasses(job, progress);
    withholdHindrances(job, progress);
    restoreSavedChoices(job, progress);
}

Choices choicesOf(const Snapshots& snapshots) {
    Choices choices;
    for (const auto& snapshot : snapshots)
        for (const Decision& decision : snapshot->decisions)
            if (!decision.knob.empty())
                choices[decision.layer][decision.knob] = decision.value;
    return choices;
}

void expectChoicesTaken(const Job& job) {
    if (!isOptimized(job) || job.failed())
        return;
    Choices taken = choicesOf(job.snapshots);
    const std::vector<std::string> known = layerNamesOf(*job.model.network);
    for (const auto& [layer, knobs] : job.options.model.compile.choices) {
        if (!taken.contains(layer) && std::ranges::count(known, layer) == 0)
            throw InputError(msg("--choose names {0}, but there is no such layer; the nearest is {1}", layer,
                                 nearestWord(layer, known)));
        for (const auto& [knob, value] : knobs)
            require<InputError>(
                taken[layer].contains(knob),
                "--choose has no effect on {0}, to which {1} does not apply; profile --all lists the choices", layer,
                knob);
    }
}

std::vector<Finding> optimizationNotes(const Job& job) {
    if (!isOptimized(job) || job.failed() || job.optimization.plainFps == 0)
        return {};
    std::vector<Finding> notes{{Severity::Note, "optimized", "",
                                msg("a predicted {0} FPS, against {1} without --optimize; no such blob has met a real "
                                    "device, so try it with compare --on usb",
                                    rounded(fpsOf(job)), rounded(job.optimization.plainFps))}};
    std::vector<std::string> withheld = optimizationPasses();
    std::erase_if(withheld,
                  [&](const std::string& pass) { return !job.options.model.compile.withheldPasses.contains(pass); });
    if (!withheld.empty())
        notes.push_back({Severity::Note, "optimization-withheld", "",
                         msg("these optimisations are left out: {0}. With them, {1}", joined(withheld),
                             job.optimization.drawback)});
    return notes;
}

} // namespace stagescope
