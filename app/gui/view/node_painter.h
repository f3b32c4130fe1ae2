#pragma once

#include "gui/view/overlay.h"
#include "gui/view/paint_context.h"

namespace stagescope::gui {

class NodePainter {
public:
    NodePainter(const PaintContext& context, const Node* selectedNode, DataId selectedData)
        : context_(context), painter_(context.painter), colours_(context.colours), selectedNode_(selectedNode),
          selectedData_(selectedData) {}

    /// It lies beneath the edges, and all else above them.
    void paintFrameBody(const Node& node) const;
    /// `area` is what is in view.
    void paint(const Node& node, const Mark& mark, const QRectF& area) const;
    /// From afar: only its name, in letters that can be read at this zoom.
    void paintLabel(const Node& node, const Mark& mark, double zoom) const;
    /// A name next to a node that has no room for it.
    void paintCaption(const Node& node, const QString& name, bool horizontal) const;

private:
    void paintHalo(const Node& node, const QPainterPath& outline) const;
    void paintFrameHeader(const Node& node, const Mark& mark, const QRectF& area) const;
    void paintToggle(const Node& node, const QColor& colour) const;
    void paintTerminal(const Node& node) const;
    void paintCard(const Node& node, const Mark& mark) const;
    void paintText(const Node& node, const QColor& headerInk) const;
    void paintDetails(const Node& node) const;
    void paintFoot(const Node& node, const Mark& mark) const;
    void paintChip(const Chip& chip, const Node& node) const;
    /// These draw at one end of `room`, if it is wide enough, and take that much off it.
    void paintWord(QRectF& room, const QString& text, const QColor& colour, bool atRight) const;
    void paintPill(QRectF& room, const QString& text, const QColor& colour, bool atRight) const;
    void paintPips(QRectF& room, int count) const;

    const PaintContext& context_;
    QPainter& painter_;
    const Theme& colours_;
    const Node* selectedNode_;
    DataId selectedData_;
};

} // namespace stagescope::gui
