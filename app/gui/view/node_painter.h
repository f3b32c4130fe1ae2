#pragma once

#include "gui/view/brushwork.h"
#include "gui/view/overlay.h"

namespace stagescope::gui {

class NodePainter {
public:
    NodePainter(const Brushwork& brush, const Node* selectedNode, DataId selectedData)
        : brush_(brush), painter_(brush.painter), colours_(brush.colours), selectedNode_(selectedNode),
          selectedData_(selectedData) {}

    /// It lies beneath the edges, and all else above them.
    void paintFrameBody(const Node& node) const;
    /// `area` is what is in view.
    void paint(const Node& node, const Mark& mark, const QRectF& area) const;
    /// A name next to a node that has no room for it.
    void paintCaption(const Node& node, const QString& name, bool horizontal) const;

private:
    void paintHalo(const Node& node, const QPainterPath& outline) const;
    void paintFrameHeader(const Node& node, const QRectF& area) const;
    void paintToggle(const Node& node, const QColor& colour) const;
    void paintTerminal(const Node& node) const;
    void paintCard(const Node& node, const Mark& mark) const;
    void paintText(const Node& node, const QColor& headerInk) const;
    void paintChip(const Chip& chip, const QRectF& box) const;
    void paintPill(const Node& node, const QString& text, const QColor& colour, bool atRight) const;

    const Brushwork& brush_;
    QPainter& painter_;
    const Theme& colours_;
    const Node* selectedNode_;
    DataId selectedData_;
};

} // namespace stagescope::gui
