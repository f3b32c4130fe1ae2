#include "common/task_report.h"

#include "common/task_view.h"
#include "common/words.h"

#include <QBuffer>
#include <QColor>

namespace stagescope {
namespace {

constexpr std::size_t kMostEntries = 5;
constexpr std::size_t kMostPictures = 12;
constexpr int kPictureSide = 360;

struct TaskReport {
    Q_DECLARE_TR_FUNCTIONS(TaskReport)
};

QStringList entryLines(const TaskComparison& task, const Answer& answer) {
    const std::vector<TaskText::Entry> entries = TaskText::entries(task, answer);
    QStringList lines;
    for (std::size_t index = 0; index < std::min(entries.size(), kMostEntries); ++index)
        lines << entries[index].name + ' ' + entries[index].figure;
    if (entries.size() > kMostEntries)
        lines << TaskReport::tr("%n more", nullptr, static_cast<int>(entries.size() - kMostEntries));
    return lines.isEmpty() ? QStringList{TaskText::nothing(answer)} : lines;
}

QString embedded(const QImage& image, const char* format, QSize size) {
    QBuffer bytes;
    image.save(&bytes, format);
    return QString(R"(<image width="%1" height="%2" preserveAspectRatio="none" href="data:image/%3;base64,%4"/>)")
        .arg(QString::number(size.width()), QString::number(size.height()), format, bytes.data().toBase64());
}

QString svgOf(const TaskComparison& task, const Answer& answer, const QImage& picture) {
    const QSizeF size = picture.size();
    QString svg = QString(R"(<svg width="%1" height="%2">)").arg(picture.width()).arg(picture.height()) +
                  embedded(picture, "jpeg", picture.size());
    if (!answer.map.classes.empty())
        svg += embedded(overlayOf(answer.map), "png", picture.size());
    for (const Detection& box : countedBoxes(task, answer)) {
        const QString left = QString::number(box.left * size.width()), top = QString::number(box.top * size.height());
        svg += QString(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="none" stroke="%5" stroke-width="2" )"
                       R"svg(style="transform: rotate(%6rad); transform-box: fill-box; transform-origin: center"/>)svg"
                       R"(<text x="%1" y="%2" dx="3" dy="12" fill="%5" stroke="#000" stroke-width="2" )"
                       R"(paint-order="stroke">%7</text>)")
                   .arg(left, top, QString::number((box.right - box.left) * size.width()),
                        QString::number((box.bottom - box.top) * size.height()), classColour(box.label).name(),
                        QString::number(box.angle), TaskText::className(task, box.label).toHtmlEscaped());
        for (std::size_t at = 0; at + 1 < box.points.size(); at += 2)
            svg += QString(R"(<circle cx="%1" cy="%2" r="2" fill="%3"/>)")
                       .arg(QString::number(box.points[at] * size.width()),
                            QString::number(box.points[at + 1] * size.height()), classColour(box.label).name());
    }
    return svg + "</svg>";
}

} // namespace

std::vector<QStringList> tableOf(const TaskComparison& task, std::size_t mostPictures) {
    std::vector<QStringList> rows{{TaskReport::tr("input"), TaskReport::tr("source"), TaskReport::tr("agrees"),
                                   QString::fromStdString(task.output)}};
    std::vector<std::size_t> shown = TaskText::worstFirst(task);
    shown.resize(std::min(shown.size(), mostPictures));
    std::ranges::sort(shown);
    for (const std::size_t index : shown) {
        const TaskComparison::Picture& picture = task.pictures[index];
        for (std::size_t source = 0; source < picture.answers.size(); ++source)
            rows.push_back({source == 0 ? sampleName(picture.sample) : QString(), Words::source(task.sources[source]),
                            source == 0 ? QString() : TaskText::count(task, picture.agreements[source]),
                            entryLines(task, picture.answers[source]).join("; ")});
    }
    return rows;
}

QString htmlOf(const TaskComparison& task, bool rgb) {
    QString html = "<h2>" + QString::fromStdString(task.output).toHtmlEscaped() + "</h2>\n<table><tr><th></th>";
    for (const std::string& source : task.sources)
        html += "<th>" + Words::source(source).toHtmlEscaped() + "</th>";
    html += "</tr>\n";
    std::vector<std::size_t> shown = TaskText::worstFirst(task);
    shown.resize(std::min(shown.size(), kMostPictures));
    for (const std::size_t index : shown) {
        const TaskComparison::Picture& picture = task.pictures[index];
        const QImage image = pictureOf(picture.sample.load().at(task.picture), rgb)
                                 .scaled(kPictureSide, kPictureSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        html += "<tr style=\"vertical-align: top\"><td>" + sampleName(picture.sample).toHtmlEscaped() + "</td>";
        for (const Answer& answer : picture.answers) {
            html += "<td>" + svgOf(task, answer, image);
            for (const QString& line : entryLines(task, answer))
                html += "<br>" + line.toHtmlEscaped();
            html += "</td>";
        }
        html += "</tr>\n";
    }
    html += "</table>\n";
    if (const auto rest = static_cast<int>(task.pictures.size() - shown.size()); rest > 0)
        html += "<p>" +
                TaskReport::tr("Left out: %n picture(s) on which the sources agree at least as well.", nullptr, rest)
                    .toHtmlEscaped() +
                "</p>\n";
    return html;
}

} // namespace stagescope
