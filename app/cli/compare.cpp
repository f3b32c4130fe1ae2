#include "cli/console.h"
#include "cli/finding_json.h"
#include "cli/opened_file.h"
#include "cli/output_path.h"
#include "common/compare_files.h"
#include "common/input_findings.h"
#include "common/inputs.h"
#include "common/messages.h"
#include "common/report.h"
#include "common/targets.h"
#include "common/task_report.h"
#include "core/files.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace stagescope::cli {
namespace {

QJsonObject toJson(const Metrics& metrics) {
    return {{"error", jsonOrNull(metrics.error)},
            {"largest_error", jsonOrNull(metrics.largestError)},
            {"cosine", jsonOrNull(metrics.cosine)},
            {"min", jsonOrNull(metrics.min)},
            {"max", jsonOrNull(metrics.max)},
            {"trusted_min", jsonOrNull(metrics.trustedMin)},
            {"trusted_max", jsonOrNull(metrics.trustedMax)},
            {"headroom", jsonOrNull(metrics.headroom())},
            {"count", qint64{metrics.count}},
            {"infinities", qint64{metrics.infinities}},
            {"nans", qint64{metrics.nans}},
            {"subnormals", qint64{metrics.subnormals}},
            {"lost_to_zero", qint64{metrics.lostToZero}}};
}

QJsonObject toJson(const StageComparison& row) {
    QJsonObject object = toJson(row.simulator);
    object["id"] = static_cast<int>(row.stage);
    object["name"] = text(row.name);
    object["type"] = text(row.type);
    object["layer"] = jsonOrNull(text(row.layer));
    object["source_tensor"] = jsonOrNull(text(row.sourceTensor));
    object["own_error"] = jsonOrNull(row.ownError);
    object["health"] = text(toString(row.health));
    object["input"] = jsonOrNull(text(row.sample));
    if (row.device) {
        QJsonObject device = toJson(*row.device);
        device["own_error"] = jsonOrNull(row.deviceOwnError);
        device["milliseconds"] = jsonOrNull(row.milliseconds.value_or(kUnknown));
        object["device"] = device;
    }
    return object;
}

QJsonObject toJson(const OutputComparison& row) {
    QJsonObject object = toJson(row.simulator);
    object["name"] = text(row.name);
    object["matches"] = row.matches;
    object["input"] = text(row.sample);
    if (row.device)
        object["device"] = toJson(*row.device);
    return object;
}

QJsonObject toJson(const FirstBad& bad) {
    return {{"stage", text(bad.name)},
            {"type", text(bad.type)},
            {"layer", text(bad.layer)},
            {"pass", jsonOrNull(text(bad.pass))},
            {"cause", text(toString(bad.cause))},
            {"explanation", toQString(bad.explanation)},
            {"remedy", toQString(bad.remedy)},
            {"input", text(bad.sample)}};
}

QJsonObject toJson(const Comparison& comparison) {
    QJsonArray stages, outputs, notes, tasks, findings, unmatched;
    for (const StageComparison& row : comparison.stages)
        stages.append(toJson(row));
    for (const OutputComparison& row : comparison.outputs)
        outputs.append(toJson(row));
    for (const Message& note : comparison.notes)
        notes.append(toQString(note));
    for (const TaskComparison& task : comparison.tasks)
        tasks.append(stagescope::toJson(task));
    for (const Finding& finding : comparison.findings)
        findings.append(jsonOf(finding));
    for (const std::string& name : comparison.unmatched)
        unmatched.append(text(name));
    return {{"verdict", text(toString(comparison.verdict))},
            {"first_bad", comparison.firstBad ? QJsonValue(toJson(*comparison.firstBad)) : QJsonValue()},
            {"device", jsonOrNull(text(comparison.deviceSource))},
            {"stages", stages},
            {"outputs", outputs},
            {"notes", notes},
            {"tasks", tasks},
            {"findings", findings},
            {"unmatched", unmatched}};
}

void readFraction(const QCommandLineParser& parser, const QString& option, double& value) {
    if (!parser.isSet(option))
        return;
    const QString typed = parser.value(option);
    value = typed.endsWith('%') ? typed.chopped(1).toDouble() / 100 : typed.toDouble();
    require<InputError>(value > 0 && std::isfinite(value),
                        "--{0} takes a positive number such as 0.03 or 3%, not \"{1}\"", option.toStdString(),
                        typed.toStdString());
}

CompareRequest readRequest(const QCommandLineParser& parser) {
    CompareRequest request{.accumulation = accumulationOf(parser)};
    readFraction(parser, "tolerance", request.tolerances.error);
    readFraction(parser, "box-overlap", request.tolerances.boxOverlap);
    readFraction(parser, "box-score", request.tolerances.boxScore);
    loadCompareFiles(readCompareFileOptions(parser), request);
    return request;
}

/// A network that does not compile, or a graph that cannot run, is a result too.
Comparison compareOrExplain(const std::filesystem::path& file, const Subject& subject, const CompareRequest& request) {
    try {
        return compare(subject, request, consoleProgress());
    } catch (const CompileError& error) {
        if (reportFailure(file, subject.snapshots) == Status::Fine)
            printError(error.message());
        return {.verdict = Verdict::Differs, .notes = {error.message()}};
    }
}

void writeReport(const QString& file, const Options& options, const Snapshots& snapshots,
                 const Comparison& comparison) {
    std::map<StageId, double> milliseconds;
    for (const StageComparison& row : comparison.stages)
        if (row.milliseconds)
            milliseconds[row.stage] = *row.milliseconds;
    std::vector<Finding> findings = findingsOf(snapshots, milliseconds);
    addWarnings(findings, comparison.findings);
    const QString page = htmlReport(fromPath(options.model.file.filename()), compileCommandLine(options.model),
                                    comparison, findings, options.inputs.rgb);
    writeFile(toPath(file), page.toStdString());
}

} // namespace

Status compareCommand(const Invocation& invocation) {
    const auto& [parser, options] = invocation;
    require<InputError>(options.target.name != "reference",
                        "the reference is what a target is compared with: compare --on simulator or usb");
    expectApartFromModel(toPath(parser.value("report")), options.model);
    CompareRequest request = readRequest(parser);
    const std::unique_ptr<Target> device = isDevice(options.target) ? makeTarget(options.target) : nullptr;
    const OpenedFile file(options, OpenedFile::Use::Values);
    const Model& model = file.model();
    request.device = device.get();
    request.samples = makeSamples(model, options.inputs);
    const Subject subject{model.network, file.compile(parser.value("after"))};
    const Comparison comparison = compareOrExplain(options.model.file, subject, request);

    if (parser.isSet("json")) {
        printJson(toJson(comparison));
    } else {
        if (!comparison.stages.empty())
            printTable(tableOf(comparison));
        for (const TaskComparison& task : comparison.tasks) {
            printLines({QString()});
            printTable(tableOf(task));
        }
        printLines(QStringList(QString()) + summaryOf(comparison));
    }
    if (parser.isSet("report"))
        writeReport(parser.value("report"), options, subject.snapshots, comparison);
    return comparison.verdict == Verdict::Match ? Status::Fine : Status::Failed;
}

} // namespace stagescope::cli
