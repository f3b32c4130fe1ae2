#pragma once

#include "gui/diagram/placer.h"
#include "gui/diagram/wiring.h"

#include <map>

namespace stagescope::gui {

/// An opened layer, laid out on its own. Positions are relative to its top left corner.
class Frame {
public:
    /// `wires` are those with an end at one of the `stages`.
    Frame(std::vector<Node> stages, const std::vector<Wire>& wires, Placer& placer);

    QSizeF size() const { return size_; }
    /// Where a tensor crosses the border, if it does.
    FixedEnd gate(DataId data, bool leaving) const;
    /// How far that is from the middle, across the flow.
    double offsetOfGate(DataId data, bool leaving) const;
    /// Swaps its sides.
    void mirror();
    /// Hands the stages and edges to a diagram whose last node is this frame.
    void moveInto(Diagram& diagram);

private:
    /// Each tensor that crosses the border gets a small box there, after those of the stages.
    std::vector<Link> linkStages(const std::vector<Wire>& wires, std::vector<LayoutProblem::Box>& boxes) const;
    void addEdges(const Placed& placed, const Placer& placer);

    bool horizontal_;
    QSizeF size_;
    QPointF middle_;
    std::vector<Node> stages_;
    /// They count the frame as node 0, and its stages from 1.
    std::vector<Edge> edges_;
    /// By tensor, and whether it leaves.
    std::map<std::pair<DataId, bool>, QPointF> gates_;
};

} // namespace stagescope::gui
