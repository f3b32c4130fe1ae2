#include "gui/plots/answer_picture.h"

#include "common/task_view.h"
#include "common/words.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QPainter>
#include <QtMath>

namespace stagescope::gui {
namespace {

constexpr int kGap = 8;
/// In characters.
constexpr int kWidestList = 36;
constexpr int kLeastListWidth = 24;

/// Takes a line of text off the top of the area.
QRect takeLine(QRect& area, const QPainter& painter) {
    const QRect line(area.topLeft(), QSize(area.width(), painter.fontMetrics().height() + 1));
    area.setTop(line.bottom() + 1);
    return line;
}

/// The name is shortened to leave room for the figure on the right.
void paintPair(QPainter& painter, const QRect& line, const QString& name, const QString& figure) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int room = line.width() - metrics.horizontalAdvance(figure) - kGap / 2;
    painter.drawText(line, Qt::AlignVCenter, metrics.elidedText(name, Qt::ElideRight, room));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, figure);
}

} // namespace

AnswerPicture::AnswerPicture() {
    setAccessibleName(tr("What each source makes of the picture"));
    setMinimumSize(200, 80);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void AnswerPicture::setContent(std::shared_ptr<const TaskComparison> task, std::size_t picture, QImage image) {
    task_ = std::move(task);
    picture_ = picture;
    image_ = std::move(image);
    QStringList lines;
    for (std::size_t source = 0; source < task_->sources.size(); ++source) {
        lines << capitalized(Words::source(task_->sources[source]));
        for (const TaskText::Entry& entry : TaskText::entries(*task_, task_->pictures[picture].answers[source]))
            lines << "    " + entry.name + ' ' + entry.figure;
    }
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainTip(accessibleDescription()));
    update();
}

void AnswerPicture::paintEvent(QPaintEvent*) {
    if (!task_)
        return;
    QPainter painter(this);
    QRect area = rect().adjusted(kGap, kGap / 2, 0, -kGap / 2);
    // A classifier leaves the picture as it is, so one will do for all sources.
    if (task_->task.kind == TaskKind::Classification) {
        const QRect place(area.topLeft(), image_.size().scaled(area.width() / 4, area.height(), Qt::KeepAspectRatio));
        paintImage(painter, place, {});
        area.setLeft(place.right() + 2 * kGap);
    }
    const int width = area.width() / static_cast<int>(task_->sources.size());
    for (int source = 0; source < std::ssize(task_->sources); ++source)
        paintSource(painter, {area.left() + source * width, area.top(), width - 2 * kGap, area.height()}, source);
}

void AnswerPicture::paintSource(QPainter& painter, QRect area, std::size_t source) const {
    const TaskComparison::Picture& picture = task_->pictures[picture_];
    const Agreement& agreement = picture.agreements[source];
    const bool same = agrees(*task_, agreement);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(source == 0 ? theme().text : same ? theme().good : theme().bad);
    paintPair(painter, takeLine(area, painter), capitalized(Words::source(task_->sources[source])),
              source == 0 ? QString() : (same ? "✓ " : "✖ ") + TaskText::count(*task_, agreement));
    painter.setFont(font());
    if (task_->task.kind != TaskKind::Classification) {
        // The list goes wherever it leaves the picture larger.
        const int listWidth = kLeastListWidth * fontMetrics().averageCharWidth(),
                  listHeight = 3 * fontMetrics().height();
        const QSize beside = image_.size().scaled(area.width() - listWidth, area.height(), Qt::KeepAspectRatio);
        const QSize above = image_.size().scaled(area.width(), area.height() - listHeight, Qt::KeepAspectRatio);
        const QRect place(area.topLeft(), beside.expandedTo(above));
        paintImage(painter, place, picture.answers[source]);
        area.setTopLeft(place.size() == beside ? place.topRight() + QPoint(kGap, 0)
                                               : place.bottomLeft() + QPoint(0, 2));
    }
    // Or the figures would stand nearer to the next source than to their names.
    area.setWidth(std::min(area.width(), kWidestList * fontMetrics().averageCharWidth()));
    paintEntries(painter, area, picture.answers[source]);
}

void AnswerPicture::paintImage(QPainter& painter, const QRect& area, const Answer& answer) const {
    painter.save();
    painter.setClipRect(area);
    painter.drawImage(
        area, image_.scaled(area.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    if (!answer.map.classes.empty())
        painter.drawImage(area, overlayOf(answer.map));
    painter.setFont(pixelFont(10));
    for (const Detection& box : countedBoxes(*task_, answer)) {
        const auto at = [&](float x, float y) {
            return area.topLeft() +
                   QPointF(std::clamp(x, 0.0F, 1.0F) * area.width(), std::clamp(y, 0.0F, 1.0F) * area.height());
        };
        const QRectF frame(at(box.left, box.top), at(box.right, box.bottom));
        painter.setPen(QPen(classColour(box.label), 2));
        const QPointF centre = frame.center();
        painter.drawPolygon(QTransform::fromTranslate(centre.x(), centre.y())
                                .rotate(qRadiansToDegrees(box.angle))
                                .map(QPolygonF(frame.translated(-centre))));
        for (std::size_t point = 0; point + 1 < box.points.size(); point += 2)
            painter.drawEllipse(at(box.points[point], box.points[point + 1]), 1, 1);
        const QString name = TaskText::className(*task_, box.label);
        const QRectF tag(frame.topLeft(), painter.fontMetrics().size(0, name) + QSize(4, 0));
        if (tag.width() > frame.width())
            continue;
        painter.fillRect(tag, classColour(box.label));
        painter.setPen(Qt::black);
        painter.drawText(tag, Qt::AlignCenter, name);
    }
    painter.restore();
}

void AnswerPicture::paintEntries(QPainter& painter, QRect area, const Answer& answer) const {
    const std::vector<TaskText::Entry> entries = TaskText::entries(*task_, answer);
    const int lineHeight = painter.fontMetrics().height() + 1;
    painter.setPen(answer.finite ? theme().text : theme().bad);
    if (entries.empty())
        painter.drawText(area, Qt::TextWordWrap, capitalized(TaskText::nothing(answer)));
    for (std::size_t index = 0; index < entries.size(); ++index) {
        QRect line = takeLine(area, painter);
        if (const auto rest = static_cast<int>(entries.size() - index); rest > 1 && area.height() < lineHeight)
            return painter.drawText(line, Qt::AlignVCenter, tr("%n more", nullptr, rest));
        const TaskText::Entry& entry = entries[index];
        if (entry.label != 0 || answer.map.classes.empty())
            painter.fillRect(line.left(), line.center().y() - kGap / 2, kGap, kGap, classColour(entry.label));
        line.setLeft(line.left() + kGap + kGap / 2);
        paintPair(painter, line, entry.name, entry.figure);
    }
}

} // namespace stagescope::gui
