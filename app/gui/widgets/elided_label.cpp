#include "gui/widgets/elided_label.h"

#include "gui/session/wording.h"

#include <QPainter>

namespace stagescope::gui {

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
}

void ElidedLabel::setLine(const QString& text) {
    setText(text.simplified());
    setToolTip(plainTip(text));
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    const QRect room = contentsRect();
    const bool fits = fontMetrics().horizontalAdvance(text()) <= room.width();
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

} // namespace stagescope::gui
