#include "gui/view/graph_pane.h"

#include "gui/diagram/pass_diff.h"
#include "gui/layout/layout_cache.h"
#include "gui/session/wording.h"
#include "gui/view/graph_view.h"
#include "gui/view/landmarks.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace stagescope::gui {

GraphPane::GraphPane(Session& session, const Comparer& comparer, const DiffChoice* choice, Activity& activity)
    : session_(session), comparer_(comparer), choice_(choice), caption_(plainLabel()), failure_(new Notice),
      view_(new GraphView), layouts_(std::make_shared<LayoutCache>()), worker_(activity) {
    caption_->setContentsMargins(8, 2, 8, 2);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(caption_);
    column->addWidget(view_, 1);
    column->addWidget(failure_);
    setFocusProxy(view_);

    connect(&session_, &Session::opened, this, &GraphPane::reset);
    connect(&session_, &Session::passChanged, this, &GraphPane::followPass);
    connect(&session_, &Session::selected, this, &GraphPane::showSelection);
    if (choice_ != nullptr)
        connect(choice_, &DiffChoice::changed, this, &GraphPane::rebuild);
    connect(view_, &GraphView::selectionRequested, this, &GraphPane::selectInView);
    connect(view_, &GraphView::toggleRequested, this, &GraphPane::toggle);
}

bool GraphPane::isCurrent() const {
    return view_->diagram() && view_->diagram()->snapshot == session_.snapshot();
}

void GraphPane::setCaption(const QString& text) {
    caption_->setText(text);
    caption_->setToolTip(plainTip(text));
    caption_->setVisible(!text.isEmpty());
}

void GraphPane::setChoices(const GraphChoices& choices) {
    if (std::exchange(choices_, choices).style.horizontal != choices.style.horizontal)
        aim_ = isNothing(session_.selection()) ? Aim::Start : Aim::Selection;
    rebuild();
}

void GraphPane::setLayerOpen(const std::string& layer, bool open) {
    toggled_ = SourceLayer{layer};
    choices_.style.setOpen(layer, open);
    rebuild();
}

void GraphPane::lookAt(QPointF point, double zoom) {
    outlook_.emplace(point, zoom);
    rebuild();
}

void GraphPane::recolour() {
    if (const auto diagram = view_->diagram(); diagram && !worker_.busy())
        view_->setContent(diagram, overlayFor(*diagram));
}

void GraphPane::reset() {
    worker_.cancel();
    stock_.clear();
    view_->setContent(nullptr, {});
    choices_.style.exceptions.clear();
    choices_.style.closed.clear();
    outlook_.reset();
    aim_ = Aim::Start;
}

void GraphPane::followPass() {
    const auto snapshot = session_.snapshot();
    failure_->setText(snapshot && snapshot->failure ? sentence(*snapshot->failure) : QString());
    if (std::holds_alternative<StageId>(session_.selection()))
        openSelection();
    rebuild();
}

std::optional<DiffChoice::Range> GraphPane::diffRange() const {
    const auto range = choice_ != nullptr && choice_->drawn() ? choice_->range() : std::nullopt;
    return range && range->first >= 0 ? range : std::nullopt;
}

void GraphPane::rebuild() {
    const int pass = session_.pass();
    if (pass < 0)
        return;
    choices_.style.centre = choices_.focus == GraphFocus::Neighbours ? session_.selection() : Item();
    stock_.pause();
    const auto range = diffRange();
    const auto ready = range ? nullptr : stock_.find(session_.snapshot().get(), choices_.style);
    // Even a ready diagram arrives through the worker, so that many requests in a row lead to one picture.
    worker_.run(tr("Laying out the graph"), [this, snapshots = session_.snapshots(), pass, range, ready,
                                             style = choices_.style, layouts = layouts_](const Progress& progress) {
        const auto build = [&] {
            if (range)
                return buildDiffDiagram(std::make_shared<PassDiff>(snapshots, range->first, range->last), style,
                                        *layouts, progress);
            return buildDiagram(snapshots[pass], pass > 0 ? snapshots[pass - 1].get() : nullptr, style, *layouts,
                                progress);
        };
        return [this, style, diagram = ready ? ready : std::make_shared<const Diagram>(build())] {
            // While passes run, they need the processor more.
            if (!diagram->diff && !session_.seeking())
                stock_.stockAround(diagram, session_.snapshots(), passOf(*diagram), style);
            present(diagram);
        };
    });
}

void GraphPane::present(const std::shared_ptr<const Diagram>& diagram) {
    const auto before = view_->diagram();
    if (aim_ != Aim::Start && before)
        keepPlace(*before, *diagram);
    view_->setContent(diagram, overlayFor(*diagram));
    view_->setSelection(shownSelection_ = session_.selection());
    if (aim_ == Aim::Start || !before)
        view_->showStart();
    const bool isNewDiff = diagram->diff && !(before && before->diff && before->snapshot == diagram->snapshot &&
                                              before->diff->first() == diagram->diff->first());
    std::optional<QRectF> place;
    if (isNewDiff && isNothing(shownSelection_))
        place = nearestChange(*diagram, view_->visibleArea().center());
    else if (aim_ == Aim::Selection)
        place = diagram->placeOf(shownSelection_);
    if (const auto outlook = std::exchange(outlook_, {}))
        view_->pin(outlook->first, QRectF(view_->rect()).center(), outlook->second);
    else if (place)
        view_->reveal(*place);
    aim_ = Aim::SamePlace;
    toggled_.reset();
    emit presented();
}

void GraphPane::keepPlace(const Diagram& before, const Diagram& after) {
    const QRectF visible = view_->visibleArea();
    const auto hold = [&](const Node* old, const Item& successor) {
        const Node* now = old != nullptr && old->box.intersects(visible) ? after.nodeOf(successor) : nullptr;
        if (now != nullptr)
            view_->pin(gripOf(*now, after.horizontal), view_->toScreen(gripOf(*old, before.horizontal)));
        return now != nullptr;
    };
    if ((toggled_ && hold(before.nodeOf(*toggled_), *toggled_)) ||
        hold(before.nodeOf(shownSelection_), session_.selection()))
        return;
    for (const Node* node : landmarksIn(before, visible))
        if (hold(node, follow(node->item, session_.snapshots(), passOf(before), passOf(after))))
            return;
    if (!after.bounds.intersects(visible) && aim_ == Aim::SamePlace)
        aim_ = Aim::Start;
}

int GraphPane::passOf(const Diagram& diagram) const {
    const Snapshots& snapshots = session_.snapshots();
    return static_cast<int>(std::find(snapshots.begin(), snapshots.end(), diagram.snapshot) - snapshots.begin());
}

Overlay GraphPane::overlayFor(const Diagram& diagram) const {
    const Graph& graph = diagram.snapshot->graph;
    const bool showsFigures = choices_.overlay != OverlayKind::Engine && choices_.overlay != OverlayKind::Family;
    Overlay overlay =
        diagram.diff && !showsFigures ? changeOverlay(diagram) : makeOverlay(choices_.overlay, diagram, comparer_);
    if (!session_.search().empty())
        dimAllBut(session_.search().find(graph), diagram, overlay);
    const bool upstream = choices_.focus == GraphFocus::Upstream;
    if ((upstream || choices_.focus == GraphFocus::Downstream) && !isNothing(session_.selection()))
        dimAllBut(traceFrom(session_.selection(), graph, upstream), diagram, overlay);
    if (decorate_)
        decorate_(diagram, overlay);
    return overlay;
}

bool GraphPane::openSelection() {
    const std::vector<StageRef> stages = stagesOf(session_.selection(), session_.graph());
    if (stages.empty() || std::holds_alternative<SourceLayer>(session_.selection()))
        return false;
    const std::string& layer = stages.front().layer();
    const DataRef data = dataOf(session_.selection(), session_.graph());
    const bool showsWhenFolded =
        data && (data.is(DataUsage::Input) || data.is(DataUsage::Output) ||
                 std::any_of(stages.begin(), stages.end(), [&](StageRef stage) { return stage.layer() != layer; }));
    // In the picture of a difference, a layer of one stage may be folded with those that it has lost.
    if (showsWhenFolded || choices_.style.isOpen(layer) ||
        (stagesOf(SourceLayer{layer}, session_.graph()).size() < 2 && !diffRange()))
        return false;
    choices_.style.setOpen(layer, true);
    return true;
}

void GraphPane::showSelection() {
    const auto diagram = view_->diagram();
    shownSelection_ = session_.selection();
    if ((!selectingInView_ && openSelection()) || choices_.focus == GraphFocus::Neighbours ||
        !(isCurrent() || (diagram && diagram->diff)) || worker_.busy()) {
        aim_ = Aim::Selection;
        return rebuild();
    }
    view_->setSelection(shownSelection_);
    if (const auto place = diagram->placeOf(shownSelection_); place && !selectingInView_)
        view_->reveal(*place);
    if (choices_.focus != GraphFocus::Everything)
        recolour();
}

void GraphPane::selectInView(const Item& item) {
    const QScopedValueRollback inView(selectingInView_, true);
    const Diagram& diagram = *view_->diagram();
    const Graph& graph = diagram.snapshot->graph;
    const bool removed = diagram.diff && !stageOf(item, graph) && !dataOf(item, graph);
    session_.select(item, removed ? diagram.diff->first() : passOf(diagram));
}

void GraphPane::toggle(const Node& node) {
    if (node.kind == Node::Kind::Terminal)
        return;
    const std::string layer = node.layer;
    const bool open = node.kind == Node::Kind::Folded;
    // A stage that stayed selected would open its layer again at the next step.
    if (const StageRef stage = stageOf(session_.selection(), session_.graph());
        !open && stage && stage.layer() == layer && stagesOf(SourceLayer{layer}, session_.graph()).size() > 1)
        selectInView(SourceLayer{layer});
    setLayerOpen(layer, open);
    emit layerToggled(layer, open);
}

} // namespace stagescope::gui
