#pragma once

#include "gui/diagram/diagram.h"
#include "gui/view/paint_context.h"

namespace stagescope::gui {

/// CMX and DDR differ in pattern as well as in colour.
QPen memoryPen(bool inCmx, double width);
QPen shapePen();

class EdgePainter {
public:
    EdgePainter(const PaintContext& context, const Diagram& diagram, DataId selected)
        : context_(context), diagram_(diagram), selected_(selected) {}

    void paintLine(const Edge& edge) const;
    void paintArrow(const Edge& edge) const;
    /// On a patch of the background, since other edges may pass beneath it.
    void paintLabel(const Edge& edge) const;

    QColor colourOf(const Edge& edge) const;

private:
    const PaintContext& context_;
    const Diagram& diagram_;
    DataId selected_;
};

} // namespace stagescope::gui
