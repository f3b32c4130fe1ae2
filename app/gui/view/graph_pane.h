#pragma once

#include "gui/session/comparer.h"
#include "gui/session/diff_choice.h"
#include "gui/view/diagram_prefetcher.h"
#include "gui/view/pane_overlay.h"
#include "gui/view/unfolder.h"

#include <QWidget>

class QLabel;

namespace stagescope::gui {

class GraphView;
class Notice;

/// One session's graph. It has diagrams made, and keeps the user's place when one replaces another.
class GraphPane : public QWidget {
    Q_OBJECT
public:
    /// Without a `workspace` it draws neither a difference between passes, nor errors, nor signs.
    GraphPane(Session& session, const Comparer& comparer, const Predictor& predictor, const Workspace* workspace,
              Activity& activity);

    GraphView& view() const { return *view_; }
    /// Whether the diagram on screen is of the session's current snapshot.
    bool isCurrent() const;
    const DiagramPrefetcher& prefetcher() const { return prefetcher_; }
    /// A line above the graph; none if it is empty.
    void setCaption(const QString& text);

    const GraphChoices& choices() const { return choices_; }
    void setChoices(const GraphChoices& choices);
    /// It takes the key of a block too.
    void setLayerOpen(const std::string& layer, bool open);
    /// Closes a block or layer and selects it. For nothing, it goes back to the first picture of the whole network.
    void foldTo(const Item& item);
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
    void findBlocks();
    void applyFolding();
    /// Nothing unless this is what the user has chosen to see.
    std::optional<DiffChoice::Range> rangeFor(DiffChoice::Shown shown) const;
    std::optional<DiffChoice::Range> diffRange() const { return rangeFor(DiffChoice::Shown::Difference); }
    Item selectionIn(const Diagram& diagram) const;
    void rebuild();
    void present(const std::shared_ptr<const Diagram>& diagram);
    void keepPlace(const Diagram& before, const Diagram& after);
    Overlay overlayFor(const Diagram& diagram) const;
    void showSelection();
    void selectInView(const Item& item);
    void toggle(const Node& node);
    Unfolder unfolder();
    int passOf(const Diagram& diagram) const;

    Session& session_;
    OverlaySources sources_;
    QLabel* caption_;
    Notice* failure_;
    GraphView* view_;
    GraphChoices choices_;
    /// Null until they have been found in the first graph. Nothing is drawn before that.
    std::shared_ptr<const Blocks> blocks_;
    std::function<void(const Diagram&, Overlay&)> decorate_;
    Aim aim_ = Aim::Start;
    /// What lookAt() was given.
    std::optional<std::pair<QPointF, double>> viewport_;
    /// The selection as the diagram on screen has it, and the layer that was last opened or closed.
    Item shownSelection_;
    std::optional<Item> toggled_;
    /// What is clicked in the view is in view already.
    bool selectingInView_ = false;
    /// Only the worker's thread may use it.
    std::shared_ptr<LayoutCache> layouts_;
    DiagramPrefetcher prefetcher_;
    Worker worker_;
    Worker blockFinder_;
};

} // namespace stagescope::gui
