#include "common/report.h"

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
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 2px 10px; border-bottom: 1px solid #dde2e8; text-align: left }
th { position: sticky; top: 0; background: #eef1f5 }
.inherited { background: #fdf1d6 } .bad { background: #f9d3c4; font-weight: 600 }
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

bool hasSeveralSamples(const Comparison& comparison) {
    std::set<std::string> samples{""};
    for (const StageComparison& row : comparison.stages)
        samples.insert(row.sample);
    return samples.size() > 2;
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

/// The simulator's error against execution order, on a logarithmic scale whose top also stands for infinity.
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
        if (!std::isnan(row.simulator.error))
            svg += QString("<circle cx=\"%1\" cy=\"%2\" r=\"%3\" fill=\"%4\">%5</circle>\n")
                       .arg(QString::number(x), QString::number(height(row.simulator.error)),
                            row.health == Health::Bad ? "5" : "2.5", row.health == Health::Good ? "#0072b2" : "#d55e00",
                            element("title", text(row.name) + ": " + percent(row.simulator.error)));
    }
    return svg + "</svg>\n";
}

} // namespace

std::vector<Finding> inputWarningsOf(const Comparison& comparison) {
    std::vector<Finding> warnings = comparison.findings;
    std::erase_if(warnings, [](const Finding& finding) { return finding.kind != "input-range"; });
    return warnings;
}

QStringList summaryOf(const Comparison& comparison) {
    QStringList lines;
    for (const OutputComparison& output : comparison.outputs) {
        const QString name = text(output.name), error = percent(output.simulator.error);
        if (output.device)
            lines << Report::tr("Output %1: the simulator is %2 off; %3: %4 off")
                         .arg(name, error, Words::source(comparison.deviceSource), percent(output.device->error));
        else
            lines << Report::tr("Output %1: the simulator is %2 off").arg(name, error);
    }
    for (const TaskComparison& task : comparison.tasks)
        for (std::size_t source = 1; source < task.sources.size(); ++source)
            lines << TaskText::agreement(task, source);
    for (const Finding& warning : inputWarningsOf(comparison))
        lines << Report::tr("Warning: %1. %2").arg(toQString(warning.message), toQString(warning.remedy));
    for (const Message& note : comparison.notes)
        lines << linesOf(note, Report::tr("Note: %1"));
    lines << Report::tr("Verdict: %1").arg(Words::of(comparison.verdict));
    if (const auto& bad = comparison.firstBad)
        lines << Report::tr("First bad stage: %1 (%2) of layer %3, on %4")
                     .arg(text(bad->name), text(bad->type), text(bad->layer), text(bad->sample))
              << Report::tr("Cause: %1: %2").arg(Words::of(bad->cause), toQString(bad->explanation))
              << Report::tr("Remedy: %1").arg(toQString(bad->remedy));
    return lines;
}

std::vector<QStringList> tableOf(const Comparison& comparison) {
    const bool withDevice =
        std::ranges::any_of(comparison.stages, [](const auto& row) { return row.device.has_value(); });
    const bool withSample = hasSeveralSamples(comparison);
    QStringList heading{Report::tr("stage"), Report::tr("type"), Report::tr("simulator"), Report::tr("own"),
                        Report::tr("peak")};
    if (withDevice)
        heading << Words::source(comparison.deviceSource) << Report::tr("own") << Report::tr("ms");
    if (withSample)
        heading << Report::tr("worst input");
    std::vector<QStringList> rows{heading << Report::tr("health")};
    for (const StageComparison& row : comparison.stages) {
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

QString htmlReport(const QString& title, const QString& commandLine, const Comparison& comparison,
                   const std::vector<Finding>& findings, bool rgb) {
    QString html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">" + element("title", title) + "<style>" +
                   kStyle + "</style></head><body>\n" + element("h1", title) + element("code", commandLine) + '\n';
    for (const QString& line : summaryOf(comparison))
        html += element("p", line) + '\n';
    for (const TaskComparison& task : comparison.tasks)
        html += htmlOf(task, rgb);
    html += element("h2", Report::tr("Error against depth")) + errorPlot(comparison);
    if (!findings.empty()) {
        std::vector<QStringList> rows{{Report::tr("severity"), Report::tr("finding"), Report::tr("remedy")}};
        for (const Finding& finding : findings)
            rows.push_back({Words::of(finding.severity), toQString(finding.message), toQString(finding.remedy)});
        html += element("h2", Report::tr("Findings")) + htmlTable(rows, {});
    }
    QStringList classes;
    for (const StageComparison& row : comparison.stages)
        classes << text(toString(row.health));
    html +=
        element("h2", Report::tr("Stages")) +
        element("p", Report::tr("Errors are relative L2 errors. The simulator is held against the FP32 reference, "
                                "and a device against the simulator. A stage's own error is that of the stage alone. "
                                "The simulator is not bit-exact with the chip."));
    return html + htmlTable(tableOf(comparison), classes) + "</body></html>\n";
}

} // namespace stagescope
