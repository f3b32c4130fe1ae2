#pragma once

#include "gui/diagram/diagram.h"
#include "gui/view/brushwork.h"

namespace stagescope::gui {

/// CMX and DDR differ in pattern as well as in colour.
QPen memoryPen(bool inCmx, double width);

class EdgePainter {
public:
    EdgePainter(const Brushwork& brush, const Diagram& diagram, DataId selected)
        : brush_(brush), diagram_(diagram), selected_(selected) {}

    void paintLine(const Edge& edge) const;
    /// On a patch of the background, since other edges may pass beneath it.
    void paintLabel(const Edge& edge) const;

private:
    QColor colourOf(const Edge& edge) const;

    const Brushwork& brush_;
    const Diagram& diagram_;
    DataId selected_;
};

} // namespace stagescope::gui
