#include "gui/view/paint_context.h"

#include "gui/diagram/diagram.h"

#include <algorithm>

namespace stagescope::gui {

QPainterPath outlineOf(StageCategory engine, const QRectF& box) {
    const double cut = std::min(6.0, box.height() / 3);
    const double left = box.left(), right = box.right(), top = box.top(), bottom = box.bottom();
    QPainterPath path;
    if (engine == StageCategory::Hardware) {
        path.addPolygon(QPolygonF({{left + cut, top},
                                   {right - cut, top},
                                   {right, top + cut},
                                   {right, bottom - cut},
                                   {right - cut, bottom},
                                   {left + cut, bottom},
                                   {left, bottom - cut},
                                   {left, top + cut}}));
    } else if (engine == StageCategory::Dma) {
        const double middle = box.center().y();
        path.addPolygon(QPolygonF({{left - cut / 2, top},
                                   {right - cut / 2, top},
                                   {right + cut, middle},
                                   {right - cut / 2, bottom},
                                   {left - cut / 2, bottom},
                                   {left + cut / 2, middle}}));
    } else {
        path.addRoundedRect(box, cut, cut);
    }
    path.closeSubpath();
    return path;
}

QString shortened(const QString& text, const QFontMetricsF& metrics, double width) {
    QString elided = metrics.elidedText(text, Qt::ElideMiddle, width);
    if (elided == text)
        return elided;
    const auto fits = [&](const QString& shorter) { return metrics.horizontalAdvance(shorter) <= width; };
    if (text.startsWith('/')) {
        QString tail = text;
        while (tail.contains('/') && !fits(tail = tail.section('/', 1))) {
        }
        return tail.isEmpty() ? elided : metrics.elidedText(tail, Qt::ElideRight, width);
    }
    if (text.front().isDigit())
        for (qsizetype end = text.lastIndexOf(", "); end > 0; end = text.lastIndexOf(", ", end - 1))
            if (QString head = text.left(end) + ", …"; fits(head))
                return head;
    return elided;
}

PaintContext::PaintContext(QPainter& target)
    : painter(target), colours(theme()), title(pixelFont(11, true)), small(pixelFont(kSmallFontPixels)),
      strong(pixelFont(kSmallFontPixels, true)), tiny(pixelFont(9)) {}

void PaintContext::write(const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
                         Qt::Alignment alignment) const {
    if (text.isEmpty())
        return;
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shortened(text, QFontMetricsF(font), box.width()));
}

void PaintContext::fill(const QRectF& box, double radius, const QColor& colour, const QPen& pen) const {
    painter.setPen(pen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
    painter.setBrush(Qt::NoBrush);
}

} // namespace stagescope::gui
