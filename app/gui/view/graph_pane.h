#pragma once

#include "gui/session/comparer.h"
#include "gui/session/diff_choice.h"
#include "gui/view/diagram_stock.h"
#include "gui/view/graph_choices.h"

#include <QWidget>

class QLabel;

namespace stagescope::gui {

class GraphView;
class Notice;

/// One session's graph. It has diagrams made, and keeps the user's place when one replaces another.
class GraphPane : public QWidget {
    Q_OBJECT
public:
    /// `choice` may be null, for a pane that never draws a difference between passes.
    GraphPane(Session& session, const Comparer& comparer, const DiffChoice* choice, Activity& activity);

    GraphView& view() const { return *view_; }
    /// Whether the diagram on screen is of the session's current snapshot.
    bool isCurrent() const;
    const DiagramStock& stock() const { return stock_; }
    /// A line above the graph; none if it is empty.
    void setCaption(const QString& text);

    const GraphChoices& choices() const { return choices_; }
    void setChoices(const GraphChoices& choices);
    void setLayerOpen(const std::string& layer, bool open);
    /// Once the next diagram has arrived, this point of it goes to the middle.
    void lookAt(QPointF point, double zoom);
    /// `decorate` has the last word on each overlay.
    void decorateWith(std::function<void(const Diagram&, Overlay&)> decorate) { decorate_ = std::move(decorate); }
    /// Makes the overlay again.
    void recolour();

signals:
    void presented();
    void layerToggled(const std::string& layer, bool open);

private:
    /// What to look at once the next diagram has arrived.
    enum class Aim { SamePlace, Start, Selection };

    void reset();
    void followPass();
    std::optional<DiffChoice::Range> diffRange() const;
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

    Session& session_;
    const Comparer& comparer_;
    const DiffChoice* choice_;
    QLabel* caption_;
    Notice* failure_;
    GraphView* view_;
    GraphChoices choices_;
    std::function<void(const Diagram&, Overlay&)> decorate_;
    Aim aim_ = Aim::Start;
    /// What lookAt() was given.
    std::optional<std::pair<QPointF, double>> outlook_;
    /// The selection as the diagram on screen has it, and the layer that was last opened or closed.
    Item shownSelection_;
    std::optional<Item> toggled_;
    /// What is clicked in the view is in view already.
    bool selectingInView_ = false;
    /// Only the worker's thread may use it.
    std::shared_ptr<LayoutCache> layouts_;
    DiagramStock stock_;
    Worker worker_;
};

} // namespace stagescope::gui
