#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/report.h"
#include "common/task_report.h"
#include "core/files.h"
#include "core/input_guard.h"
#include "driver/checking.h"
#include "driver/comparing.h"
#include "driver/json.h"
#include "driver/targets.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>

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
        findings.append(
            QJsonDocument::fromJson(QByteArray::fromStdString(toText(stagescope::toJson(finding)))).object());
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

/// A network that does not compile, or a graph that cannot run, is a result too.
Comparison compareOrExplain(const Job& job) {
    try {
        return compareJob(job, consoleProgress());
    } catch (const CompileError& error) {
        if (reportFailure(job.options.model.file, job.snapshots) == Status::Fine)
            printError(error.message());
        return {.verdict = Verdict::Differs, .notes = {error.message()}};
    }
}

void writeReport(const QString& file, const Job& job, const Comparison& comparison) {
    const Options& options = job.options;
    const QString page = htmlReport(fromPath(options.model.file.filename()), text(compileCommandLine(options.model)),
                                    comparison, checkJob(job, &comparison), options.inputs.rgb);
    writeFile(toPath(file), page.toStdString());
}

} // namespace

Status compareCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    expectTargetExists(invocation.options.target);
    if (parser.isSet("report"))
        noteOutput(toPath(parser.value("report")));
    const Job job = compileFile(invocation, Use::Values);
    const Comparison comparison = compareOrExplain(job);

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
        writeReport(parser.value("report"), job, comparison);
    return comparison.verdict == Verdict::Match ? Status::Fine : Status::Failed;
}

} // namespace stagescope::cli
