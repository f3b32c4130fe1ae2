#pragma once

#include "gui/view/graph_choices.h"
#include "gui/widgets/panel.h"

namespace stagescope::gui {

class GraphView;
class Notice;

/// The current pass's graph. It has diagrams made, and keeps the user's place when one replaces another.
class GraphPanel : public Panel {
    Q_OBJECT
public:
    using Focus = GraphFocus;

    explicit GraphPanel(Workspace& workspace);

    GraphView& view() const { return *view_; }
    void setOverlay(OverlayKind kind);
    void setFocusMode(Focus focus);
    void setHorizontal(bool horizontal);
    void setNamesShown(bool shown);
    void setAllOpen(bool open);

    /// These two and view().visibleArea() serve to save the view and bring it back.
    GraphChoices choices() const { return {style_, overlay_, focus_}; }
    void setChoices(const GraphChoices& choices);
    /// Puts this point of the current pass's diagram in the middle, as soon as that is drawn.
    void lookAt(QPointF point, double zoom);

protected:
    void refresh() override;

private:
    /// What to look at once the next diagram has arrived.
    enum class Aim { SamePlace, Start, Selection };

    void describePass();
    void rebuild();
    void present(const std::shared_ptr<const Diagram>& diagram);
    void keepPlace(const Diagram& before, const Diagram& after);
    Overlay overlayFor(const Diagram& diagram) const;
    void showSelection();
    void selectInView(const Item& item);
    void toggle(const Node& node);
    /// Opens the layer that hides the selected stage or tensor, and says whether there was one.
    bool openSelection();
    int passOf(const Diagram& diagram) const;

    QLabel* heading_;
    Notice* failure_;
    GraphView* view_;
    DiagramStyle style_;
    OverlayKind overlay_ = OverlayKind::Engine;
    Focus focus_ = Focus::Everything;
    Aim aim_ = Aim::Start;
    std::optional<std::pair<QPointF, double>> outlook_;
    /// The selection as the diagram on screen has it, and the layer that was last opened or closed.
    Item shownSelection_;
    std::optional<Item> toggled_;
    /// What is clicked in the view is in view already.
    bool selectingInView_ = false;
    /// Only the worker's thread may use it.
    std::shared_ptr<LayoutCache> layouts_;
    Worker worker_;
};

} // namespace stagescope::gui
