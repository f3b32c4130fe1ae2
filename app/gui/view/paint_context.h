#pragma once

#include "graph/nodes.h"
#include "gui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace stagescope::gui {

/// Hardware has cut corners, like a chip; DMA is pointed, like an arrow; the rest are rounded.
QPainterPath outlineOf(StageCategory engine, const QRectF& box);

/// A list loses its last entries, a path such as "/blocks.0/attn/Softmax" its first parts, and all else its middle.
QString shortened(const QString& text, const QFontMetricsF& metrics, double width);

/// A painter with the colours, fonts and strokes that all parts of a diagram share.
struct PaintContext {
    explicit PaintContext(QPainter& target);

    /// On one line, shortened if it must be.
    void write(const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft) const;
    void fill(const QRectF& box, double radius, const QColor& colour, const QPen& pen = Qt::NoPen) const;
    QColor frameColour() const { return blended(colours.canvas, colours.text, 0.045); }

    QPainter& painter;
    const Theme& colours;
    QFont title;
    QFont small;
    QFont strong;
    QFont tiny;
};

} // namespace stagescope::gui
