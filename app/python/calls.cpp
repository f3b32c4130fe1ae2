#include "calls.h"

#include "analysis/assumptions.h"
#include "core/input_guard.h"
#include "driver/blob_json.h"
#include "driver/blob_match.h"
#include "driver/checking.h"
#include "driver/comparing.h"
#include "driver/comparison_json.h"
#include "driver/gains.h"
#include "driver/opening.h"
#include "driver/remedies.h"
#include "driver/running.h"
#include "driver/writing.h"

namespace stagescope::python {
namespace {

class Call {
public:
    Call(const Request& request, const Progress& progress)
        : path_(request.path), choices_(Json::parse(request.choices)), given_(parseArguments(request.words)),
          options_(overridden({{request.file}}, given_)), progress_(progress) {
        expectTargetExists(options_.target);
        if (!options_.model.ir.empty())
            options_.model = matchBlob(options_.model, progress).toOpen;
    }

    Reply compile() {
        const InputGuard guard;
        noteOutput(path_);
        const CompileChoices choices{
            .depthAi = choices_.at("depthai"), .verifies = choices_.at("verify"), .caseParent = path_.parent_path()};
        const CompiledBlob blob = compileToFile(open(Purpose::Values), path_, choices, progress_);
        if (blob.bytes.empty())
            return failure(msg("No blob was written."), blob.findings);
        for (const Finding& finding : blob.findings)
            if (finding.severity == Severity::Warning && !isAssumption(finding))
                warnings_.push_back(finding.message.text());
        return reply(toJson(blob, path_));
    }

    Reply check() {
        const Job job = compiled(Purpose::Findings);
        std::vector<Finding> findings = checkJob(job, nullptr, progress_);
        tryRemedies(job, findings, progress_);
        return reply({{"compiles", !job.failed() && !hasErrors(findings)}, {"findings", toJson(findings)}});
    }

    Reply compare() {
        const Job job = compiled(Purpose::Values);
        if (job.failed())
            return failure(job);
        Comparison comparison = compareJob(job, progress_);
        tryRemedies(job, comparison, progress_);
        return reply(toJson(comparison));
    }

    Reply profile() {
        const bool onDevice = options_.target.name != "simulator";
        require<InputError>(!onDevice || path_.empty(),
                            "measured times come from --on or from --counters, not from both");
        const Job job = compiled(onDevice ? Purpose::Values : Purpose::Structure);
        if (job.failed())
            return failure(job);
        const ProfileReport report = reportProfile(job, {onDevice, path_}, progress_);
        if (report.profile.tooLarge)
            warnings_.push_back(report.profile.tooLarge->message.text());
        return reply(toJson(report, job));
    }

    Reply run() {
        const bool onReference = options_.target.name == "reference";
        require<InputError>(!onReference || after().empty(),
                            "the reference runs the source network, so it takes no --after");
        const Job job = onReference ? open(Purpose::Values) : compiled(Purpose::Values);
        if (!onReference && job.failed())
            return failure(job);
        const RunResult result = runJob(job, {.allLayers = choices_.at("all_layers")}, progress_);
        for (const Message& warning : result.warnings)
            warnings_.push_back(warning.text());
        return {.json = reply(Json::object()).json, .tensors = result.outputs};
    }

    Reply passes() {
        const Job job = compiled(Purpose::Structure);
        return {.json = reply(passesToJson(job.snapshots)).json, .snapshots = job.snapshots};
    }

private:
    std::string after() const { return choices_.value("after", ""); }

    Job open(Purpose purpose) {
        Job job = openAsGiven(options_, given_, purpose, progress_);
        if (purpose != Purpose::Findings && job.model.network)
            for (const Finding& assumption : assumptionsOf(*job.model.network))
                warnings_.push_back(assumption.message.text());
        return job;
    }

    Job compiled(Purpose purpose) {
        Job job = open(purpose);
        runPasses(job, progress_, after());
        return job;
    }

    Reply reply(Json result) const { return {toText({{"warnings", warnings_}, {"result", std::move(result)}})}; }

    static Reply failure(const Message& text, const std::vector<Finding>& findings) {
        return {toText({{"failure", text.text()}, {"findings", toJson(findings)}})};
    }

    Reply failure(const Job& job) const {
        return failure(
            msg("{0} does not compile: pass {1} failed", options_.model.file.string(), job.snapshots.back()->pass),
            errorsOf(job, progress_));
    }

    std::filesystem::path path_;
    Json choices_;
    GivenOptions given_;
    Options options_;
    const Progress& progress_;
    std::vector<std::string> warnings_;
};

/// Empty if all do.
Arguments functionsThatTake(const OptionRow& row) {
    if (row.names.front() == "labels")
        return {"compare", "compile"};
    switch (row.group) {
    case OptionGroup::Target:
    case OptionGroup::Device:
        return {"compare", "profile", "run"};
    case OptionGroup::Simulation:
        return {"compare", "compile", "run"};
    case OptionGroup::Comparison:
        return {"compare"};
    default:
        return {};
    }
}

} // namespace

Reply call(const std::string& function, const Request& request, const Progress& progress) {
    const std::map<std::string, Reply (Call::*)()> functions{{"compile", &Call::compile}, {"check", &Call::check},
                                                             {"compare", &Call::compare}, {"profile", &Call::profile},
                                                             {"run", &Call::run},         {"passes", &Call::passes}};
    Call work(request, progress);
    return (work.*functions.at(function))();
}

std::string graphJson(const Snapshot& snapshot) {
    return toText(toJson(snapshot));
}

std::string optionsJson() {
    Options unused;
    Json rows = Json::array();
    for (const OptionRow& row : optionTable(unused))
        rows.push_back(
            {{"names", row.names}, {"value", row.value}, {"help", row.help.text()}, {"only", functionsThatTake(row)}});
    return toText(rows);
}

} // namespace stagescope::python
