#include "driver/remedy_trials.h"

#include "analysis/remedy_text.h"
#include "analysis/timing/prediction.h"
#include "compiler/config.h"
#include "core/text.h"
#include "driver/arguments.h"
#include "driver/checking.h"
#include "driver/comparing.h"
#include "network/network.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Each is a compilation, and most are a run too.
constexpr std::size_t kMostTrials = 8;

struct Editor {
    ModelOptions& options;

    void operator()(const edits::LeaveOutAsIntel&) const { options.compile.asIntel = false; }
    void operator()(const edits::Rescale&) const {
        if (!asksToRescale(options))
            options.compile.rescale.emplace();
    }
    void operator()(const edits::Optimize&) const { options.compile.optimize = true; }
    void operator()(const edits::DropQuantization&) const { options.compile.dropQuantization = true; }
    void operator()(const edits::KeepOffHardware& edit) const {
        for (const std::string& layer : edit.layers)
            options.compile.hardwareBlackList.insert(lowercase(layer));
    }
    void operator()(const edits::CutAt& edit) const { options.outputs = edit.outputs; }
    void operator()(const edits::SetKey& edit) const { applySetting(options.compile, {edit.key, edit.value}); }
    void operator()(const edits::SkipPass& edit) const { options.compile.skippedPasses.insert(edit.pass); }
    void operator()(const edits::ScaleInput& edit) const {
        options.scales[edit.input] = {edit.scale};
        if (edit.mean != 0)
            options.means[edit.input] = {edit.mean};
    }
    void operator()(const edits::UseResources& edit) const {
        options.compile.shaves = edit.shaves;
        options.compile.cmxSlices = edit.cmxSlices;
        options.compile.streams = edit.streams;
    }
};

/// The options keep the black list in lower case. A user should see the model's own names, and only the new ones.
Arguments withLayersAsNamed(Arguments words, const std::vector<Edit>& edits) {
    const std::string key = "MYRIAD_HW_BLACK_LIST=";
    for (const Edit& edit : edits)
        if (const auto* list = std::get_if<edits::KeepOffHardware>(&edit))
            std::ranges::replace_if(
                words, [&](const std::string& word) { return word.starts_with(key); }, key + joined(list->layers, ","));
    return words;
}

} // namespace

Options edited(Options options, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits)
        std::visit(Editor{options.model}, edit);
    return options;
}

RemedyTrial::RemedyTrial(Job job, std::vector<Edit> edits, std::vector<std::string> words, const Progress& progress)
    : job_(std::move(job)), edits_(std::move(edits)), words_(std::move(words)), progress_(progress) {}

const std::vector<Finding>& RemedyTrial::findings() {
    if (!findings_)
        findings_ = checkJob(job_, nullptr, progress_);
    return *findings_;
}

bool RemedyTrial::compiles() {
    return !job_.failed() && std::ranges::count(findings(), Severity::Error, &Finding::severity) == 0;
}

const OutputsVerdict* RemedyTrial::outputs() {
    if (!job_.model.network->hasWeights)
        return nullptr;
    if (!outputs_)
        outputs_ = judged(Storage::AsCompiled);
    return &*outputs_;
}

bool RemedyTrial::isRightInFp32() const {
    return judged(Storage::Widened).verdict == Verdict::Match;
}

OutputsVerdict RemedyTrial::judged(Storage storage) const {
    try {
        CompareRequest request = compareRequestOf(job_);
        request.storage = storage;
        // They are the outputs of another blob.
        request.observed.clear();
        return judgeOutputs(job_.subject(), request, progress_);
    } catch (const CompileError&) {
        return {Verdict::Differs};
    } catch (const InputError&) {
        return {Verdict::Differs}; // as when a cut has taken away an input that the user fills
    }
}

double RemedyTrial::fps() {
    if (!fps_)
        fps_ = compiles() ? predictTime(job_.snapshots.back()->graph).fps : 0;
    return *fps_;
}

Fix RemedyTrial::fix(Message result, std::optional<double> before, std::optional<double> after) const {
    return {edits_, words_, actionOf(edits_), std::move(result), before, after};
}

RemedyTrials::RemedyTrials(const Job& job, const Progress& progress) : progress_(progress), quiet_{progress.cancelled} {
    trials_.emplace_back(job, std::vector<Edit>(), Arguments(), quiet_);
}

RemedyTrial* RemedyTrials::of(const std::vector<Edit>& edits) {
    for (const auto& [knownEdits, trial] : known_)
        if (knownEdits == edits)
            return trial;
    if (trials_.size() > kMostTrials)
        return nullptr;
    // The trial without the last edit has the most snapshots in common with this one.
    const RemedyTrial* nearest = edits.size() > 1 ? of({edits.begin(), edits.end() - 1}) : nullptr;
    const Job& start = (nearest != nullptr ? *nearest : original()).job();
    RemedyTrial* trial = nullptr;
    try {
        const Options options = edited(start.options, edits);
        const std::optional<Arguments> words = argumentsBetween(original().job().options, options);
        if (words && options != start.options) {
            progress_.report(static_cast<double>(trials_.size() - 1) / kMostTrials,
                             msg("Trying a remedy: {0}", actionOf(edits)));
            Job job = withOptions(start, options, quiet_);
            runPasses(job, quiet_);
            trial = &trials_.emplace_back(std::move(job), edits, withLayersAsNamed(*words, edits), quiet_);
            trial->findings(); // reads the inputs, which may no longer fit
        }
    } catch (const InputError&) {
        trial = nullptr; // the command line would refuse these options too
    } catch (const CompileError&) {
        trial = nullptr; // rescaling needs a reference that runs
    }
    known_.emplace_back(edits, trial);
    return trial;
}

} // namespace stagescope
