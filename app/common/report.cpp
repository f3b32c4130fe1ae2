#include "common/report.h"

#include "analysis/remedy_text.h"
#include "analysis/summary.h"
#include "common/messages.h"
#include "common/task_report.h"
#include "common/task_view.h"
#include "common/terminal.h"
#include "common/words.h"

#include <QCoreApplication>

#include <cmath>

namespace stagescope {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

constexpr const char* kStyle = R"(
body { font: 14px/1.45 system-ui, sans-serif; margin: 2em; color: #1c2530; background: #fff }
p { white-space: pre-wrap; margin: 0.4em 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 2px 10px; border-bottom: 1px solid #dde2e8; text-align: left }
th { position: sticky; top: 0; background: #eef1f5 }
.inherited { background: #fdf1d6 } .bad { background: #f9d3c4; font-weight: 600 }
.verdict { padding: 0.3em 1em; border-left: 6px solid #0072b2; background: #eef4fa }
.differs { border-color: #d55e00; background: #fbe9e1 }
svg { max-width: 900px; font-size: 11px }
)";

QString text(std::string_view utf8) {
    return QString::fromStdString(std::string(utf8));
}

QString number(double value) {
    return std::isnan(value) ? "-" : QString::number(value, 'g', 3);
}

QString percent(double fraction) {
    return std::isfinite(fraction) ? QString::number(fraction * 100, 'f', 2) + '%' : number(fraction);
}

QString element(const QString& tag, const QString& plainText) {
    return QString("<%1>%2</%1>").arg(tag, plainText.toHtmlEscaped());
}

QString htmlTable(const std::vector<QStringList>& rows, const QStringList& classes) {
    QString html = "<table>\n";
    for (std::size_t index = 0; index < rows.size(); ++index) {
        html += QString("<tr class=\"%1\">").arg(classes.value(static_cast<qsizetype>(index) - 1));
        for (const QString& cell : rows[index])
            html += element(index == 0 ? "th" : "td", cell);
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

/// The larger of the simulator's and the device's error against execution order, on a logarithmic scale whose top also
/// stands for infinity.
QString errorPlot(const Comparison& comparison) {
    constexpr int kLeft = 55, kWidth = 830, kTop = 10, kDecade = 30, kDecades = 6;
    const auto height = [](double error) {
        return kTop + kDecade * std::clamp<double>(1 - std::log10(error), 0, kDecades);
    };
    QString svg =
        QString("<svg viewBox=\"0 0 900 200\" role=\"img\">") + element("title", Report::tr("Error against depth"));
    for (int decade = 0; decade <= kDecades; ++decade)
        svg += QString("<path d=\"M%1 %2h%3\" stroke=\"#dde2e8\"/><text y=\"%2\" dy=\"4\">%4%</text>")
                   .arg(kLeft)
                   .arg(kTop + kDecade * decade)
                   .arg(kWidth)
                   .arg(1000 / std::pow(10, decade));
    const double step = kWidth / static_cast<double>(comparison.stages.size() + 1);
    double x = kLeft;
    for (const StageComparison& row : comparison.stages) {
        x += step;
        if (!std::isnan(row.error()))
            svg += QString("<circle cx=\"%1\" cy=\"%2\" r=\"%3\" fill=\"%4\">%5</circle>\n")
                       .arg(QString::number(x), QString::number(height(row.error())),
                            row.health == Health::Bad ? "5" : "2.5", row.health == Health::Good ? "#0072b2" : "#d55e00",
                            element("title", text(row.name) + ": " + percent(row.error())));
    }
    return svg + "</svg>\n";
}

/// In short, a list is cut off with a line that counts the rest.
QStringList atMost(QStringList lines, Extent extent, qsizetype most) {
    if (extent == Extent::All || lines.size() <= most + 1)
        return lines;
    return lines.first(most) << Report::tr("    and %n more line(s)", nullptr, static_cast<int>(lines.size() - most));
}

QStringList linesAbout(const OutputComparison& output, const Comparison& comparison, Extent extent) {
    const QString name = text(output.name), error = percent(output.simulator.error);
    QStringList lines{output.device
                          ? Report::tr("Output %1: the simulator is %2 off; %3: %4 off")
                                .arg(name, error, Words::source(comparison.deviceSource), percent(output.device->error))
                          : Report::tr("Output %1: the simulator is %2 off").arg(name, error)};
    if (comparison.samples.size() > 1)
        lines.front() = Report::tr("%1, at worst, on %2").arg(lines.front(), text(output.sample));
    std::vector<OutputPart> parts = output.parts;
    std::ranges::stable_sort(
        parts, {}, [](const OutputPart& part) { return std::pair(part.matches, -std::fmax(part.metrics.error, 0)); });
    QStringList details;
    for (const OutputPart& part : parts)
        if (parts.size() > 1 || part.negligible || part.unequal > 0)
            details << "    " + toQString(describe(part));
    for (const OutputPart& part : output.deviceParts)
        if (!part.matches && (output.deviceParts.size() > 1 || part.unequal > 0))
            details << "    " +
                           Report::tr("%1: %2").arg(Words::source(comparison.deviceSource), toQString(describe(part)));
    lines << atMost(details, extent, 3);
    if (output.rowsArePaired)
        lines << "    " +
                     Report::tr("its rows were paired, since those with nearly equal scores may come in any order");
    if (!output.standIn.empty())
        lines << "    " + Report::tr("so the tensors that feed the decision are judged: the worst, of %1, is %2 off")
                              .arg(text(output.standIn), percent(output.standInError));
    return lines;
}

std::vector<QStringList> stageTable(const Comparison& comparison, Extent extent) {
    const bool withDevice =
        std::ranges::any_of(comparison.stages, [](const auto& row) { return row.device.has_value(); });
    const bool withSample = comparison.samples.size() > 1;
    QStringList heading{Report::tr("stage"), Report::tr("type"), Report::tr("simulator"), Report::tr("own"),
                        Report::tr("peak")};
    if (withDevice)
        heading << Words::source(comparison.deviceSource) << Report::tr("own") << Report::tr("ms");
    if (withSample)
        heading << Report::tr("worst input");
    std::vector<QStringList> rows{heading << Report::tr("health")};
    const std::vector<const StageComparison*> notable = notableStages(comparison);
    for (const StageComparison& row : comparison.stages) {
        if (extent == Extent::Short && std::ranges::count(notable, &row) == 0)
            continue;
        QStringList cells{text(row.name), text(row.type), percent(row.simulator.error), percent(row.ownError),
                          number(row.simulator.trustedPeak())};
        if (withDevice)
            cells << percent(row.device.value_or(Metrics()).error) << percent(row.deviceOwnError)
                  << number(row.milliseconds.value_or(kUnknown));
        if (withSample)
            cells << text(row.sample);
        rows.push_back(cells << Words::of(row.health));
    }
    return rows;
}

QStringList textsOf(const std::vector<Message>& sentences) {
    QStringList texts;
    for (const Message& sentence : sentences)
        texts << toQString(sentence);
    return texts;
}

} // namespace

std::vector<Finding> inputWarningsOf(const Comparison& comparison) {
    std::vector<Finding> warnings = comparison.findings;
    std::erase_if(warnings, [](const Finding& finding) { return finding.kind != "input-range"; });
    return warnings;
}

QStringList verdictLinesOf(const Comparison& comparison) {
    QStringList lines{Report::tr("Verdict: %1").arg(toQString(headlineOf(comparison)))};
    if (const auto& bad = comparison.firstBad) {
        lines << Report::tr("First bad stage: %1 (%2) of layer %3, on %4")
                     .arg(text(bad->name), text(bad->type), text(bad->layer), text(bad->sample))
              << Report::tr("Cause: %1: %2").arg(Words::of(bad->cause), toQString(bad->explanation));
        lines << textsOf(sentencesOf(bad->remedies, bad->remedy));
    }
    if (comparison.isMadeUp())
        lines << Report::tr("Input: %1").arg(toQString(madeUpNotice(comparison)));
    return lines;
}

QStringList outputLinesOf(const Comparison& comparison, Extent extent) {
    std::vector<OutputComparison> outputs = comparison.outputs;
    if (constexpr std::size_t kFew = 8; extent == Extent::Short && outputs.size() > kFew)
        std::ranges::stable_sort(outputs, {}, &OutputComparison::matches);
    QStringList lines, tasks, notes;
    for (const OutputComparison& output : outputs)
        lines << linesAbout(output, comparison, extent);
    for (const TaskComparison& task : comparison.tasks) {
        for (std::size_t source = 1; source < task.sources.size(); ++source)
            tasks << TaskText::agreement(task, source);
        tasks << TaskText::accuracies(task);
    }
    lines = atMost(lines, extent, 16) + atMost(tasks, extent, 12);
    for (const Finding& warning : inputWarningsOf(comparison))
        lines << Report::tr("Warning: %1. %2").arg(toQString(warning.message), textsOf(sentencesOf(warning)).join(' '));
    for (const Message& note : comparison.notes)
        notes << linesOf(note, Report::tr("Note: %1"));
    return lines + atMost(notes, extent, 5);
}

std::vector<std::vector<QStringList>> tablesOf(const Comparison& comparison, Extent extent) {
    std::vector<std::vector<QStringList>> tables;
    for (const TaskComparison& task : comparison.tasks)
        if (constexpr std::size_t kFew = 3; extent == Extent::All || (!comparison.isMadeUp() && tables.size() < kFew))
            tables.push_back(tableOf(task, extent == Extent::All ? task.pictures.size() : kFew));
    if (const std::vector<QStringList> stages = stageTable(comparison, extent); stages.size() > 1)
        tables.push_back(stages);
    return tables;
}

QString htmlReport(const QString& title, const QString& commandLine, const Comparison& comparison,
                   const std::vector<Finding>& findings, bool rgb) {
    QString html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">" + element("title", title) + "<style>" +
                   kStyle + "</style></head><body>\n";
    QStringList verdict = verdictLinesOf(comparison);
    html += QString("<div class=\"verdict %1\">").arg(text(toString(comparison.verdict))) +
            element("h1", verdict.takeFirst());
    for (const QString& line : verdict)
        html += element("p", line) + '\n';
    html += "</div>\n" + element("h2", title) + element("code", commandLine) + '\n';
    for (const QString& line : outputLinesOf(comparison, Extent::All))
        html += element("p", line) + '\n';
    for (const TaskComparison& task : comparison.tasks)
        html += htmlOf(task, rgb);
    html += element("h2", Report::tr("Error against depth")) + errorPlot(comparison);
    if (!findings.empty()) {
        std::vector<QStringList> rows{{Report::tr("severity"), Report::tr("finding"), Report::tr("remedy")}};
        for (const Finding& finding : findings)
            rows.push_back(
                {Words::of(finding.severity), toQString(finding.message), textsOf(sentencesOf(finding)).join(' ')});
        html += element("h2", Report::tr("Findings")) + htmlTable(rows, {});
    }
    QStringList classes;
    for (const StageComparison& row : comparison.stages)
        classes << text(toString(row.health));
    html +=
        element("h2", Report::tr("Stages")) +
        element("p", Report::tr("Errors are relative L2 errors. The simulator is held against the FP32 reference, "
                                "and a device against the simulator. A stage's own error is that of the stage alone."));
    return html + htmlTable(stageTable(comparison, Extent::All), classes) + "</body></html>\n";
}

} // namespace stagescope
