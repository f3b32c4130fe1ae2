#pragma once

#include "gui/view/graph_choices.h"
#include "gui/widgets/panel.h"

class QSplitter;

namespace stagescope::gui {

class Breadcrumb;
class ElidedLabel;
class GraphPane;
class GraphView;
class PaneLink;

/// The current pass's graph under a line about the pass, and beside it that of the second compilation, if there is one.
class GraphPanel : public Panel {
    Q_OBJECT
public:
    using Focus = GraphFocus;

    explicit GraphPanel(Workspace& workspace);
    ~GraphPanel() override;

    GraphView& view() const;
    /// Null unless a second compilation is open.
    GraphView* secondView() const;

    void setOverlay(OverlayKind kind);
    void setFocusMode(Focus focus);
    void setHorizontal(bool horizontal);
    void setNamesShown(bool shown);
    void setAllOpen(bool open);
    void setFolding(bool folds);
    void setWrapping(bool wraps);
    /// Closes the layer or block around the selection.
    void foldUp();

    /// These two and view().visibleArea() serve to save the view and bring it back.
    const GraphChoices& choices() const;
    void setChoices(const GraphChoices& choices);
    /// Puts this point of the current pass's diagram in the middle, as soon as that is drawn.
    void lookAt(QPointF point, double zoom);

protected:
    void refresh() override;

private:
    void change(const std::function<void(GraphChoices&)>& edit);
    void toggleSecond();
    void arrangePanes();
    void describePass();
    void captionPanes();
    void showWay();

    Workspace& workspace_;
    QLabel* heading_;
    ElidedLabel* description_;
    Breadcrumb* breadcrumb_;
    QSplitter* panes_;
    GraphPane* first_;
    GraphPane* second_ = nullptr;
    std::unique_ptr<PaneLink> link_;
};

} // namespace stagescope::gui
