#include "gui/panels/graph_panel.h"

#include "gui/layout/layout_cache.h"
#include "gui/session/wording.h"
#include "gui/view/graph_view.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/sheet.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>

#include <algorithm>

namespace stagescope::gui {
namespace {

/// Where the flow enters a node. It is the point that stays put when the node changes its size.
QPointF gripOf(const Node& node, bool horizontal) {
    return horizontal ? QPointF(node.box.left(), node.box.center().y())
                      : QPointF(node.box.center().x(), node.box.top());
}

} // namespace

GraphPanel::GraphPanel(Workspace& workspace)
    : Panel(workspace), heading_(new QLabel), failure_(new Notice), view_(new GraphView),
      layouts_(std::make_shared<LayoutCache>()), worker_(workspace.activity) {
    // A fixed height, or the graph would jump with the length of each pass's description.
    heading_->setTextFormat(Qt::RichText);
    heading_->setWordWrap(true);
    heading_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    heading_->setContentsMargins(8, 0, 8, 0);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading_->setFixedHeight(2 * fontMetrics().lineSpacing() + 8);
    content()->addWidget(heading_);
    content()->addWidget(view_, 1);
    content()->addWidget(failure_);
    setFocusProxy(view_);

    refreshOn(session_, &Session::passChanged, &Session::searchChanged);
    refreshOn(comparer_, &Comparer::changed);
    connect(&session_, &Session::opened, this, [this] {
        worker_.cancel();
        view_->setContent(nullptr, {});
        style_.exceptions.clear();
        aim_ = Aim::Start;
    });
    connect(&session_, &Session::passChanged, this, [this] {
        const auto snapshot = session_.snapshot();
        failure_->setText(snapshot && snapshot->failure ? sentence(*snapshot->failure) : QString());
        if (std::holds_alternative<StageId>(session_.selection()))
            openSelection();
        rebuild();
    });
    connect(&session_, &Session::selected, this, &GraphPanel::showSelection);
    connect(view_, &GraphView::selectionRequested, this, &GraphPanel::selectInView);
    connect(view_, &GraphView::toggleRequested, this, &GraphPanel::toggle);
}

void GraphPanel::setOverlay(OverlayKind kind) {
    overlay_ = kind;
    invalidate();
}

void GraphPanel::setFocusMode(Focus focus) {
    focus_ = focus;
    rebuild();
}

void GraphPanel::setHorizontal(bool horizontal) {
    style_.horizontal = horizontal;
    aim_ = isNothing(session_.selection()) ? Aim::Start : Aim::Selection;
    rebuild();
}

void GraphPanel::setNamesShown(bool shown) {
    style_.names = shown;
    rebuild();
}

void GraphPanel::setAllOpen(bool open) {
    style_.allOpen = open;
    style_.exceptions.clear();
    rebuild();
}

void GraphPanel::setChoices(const GraphChoices& choices) {
    style_ = choices.style;
    overlay_ = choices.overlay;
    focus_ = choices.focus;
    rebuild();
}

void GraphPanel::lookAt(QPointF point, double zoom) {
    outlook_.emplace(point, zoom);
    rebuild();
}

void GraphPanel::refresh() {
    if (!session_.isOpen())
        return showHint(tr("Open a model with Ctrl+O, or drop one here."));
    describePass();
    if (const auto diagram = view_->diagram(); diagram && !worker_.busy())
        view_->setContent(diagram, overlayFor(*diagram));
}

void GraphPanel::describePass() {
    if (session_.pass() < 0)
        return heading_->clear();
    const Pass& pass = session_.passes()[session_.pass()];
    const QString description = sentence(msg(pass.description));
    Rich text = Rich::bold(qs(pass.name)) + QString(" · ") + tr("stages: %L1").arg(session_.graph().stageCount()) +
                QString(" · ") + Rich::faint(description);
    if (view_->diagram() && view_->diagram()->plain)
        text = text + QString(" ") + tr("Graphviz could not lay this out in time, so it is drawn in plain rows.");
    heading_->setText(text.html());
    heading_->setToolTip(plainTip(description));
}

void GraphPanel::rebuild() {
    const int pass = session_.pass();
    if (pass < 0)
        return;
    style_.centre = focus_ == Focus::Neighbours ? session_.selection() : Item();
    const auto previous = pass > 0 ? session_.snapshots()[pass - 1] : nullptr;
    worker_.run(tr("Laying out the graph"), [this, snapshot = session_.snapshot(), previous, style = style_,
                                             layouts = layouts_](const Progress& progress) {
        auto diagram = std::make_shared<Diagram>(buildDiagram(snapshot, previous.get(), style, *layouts, progress));
        return [this, diagram] { present(diagram); };
    });
}

void GraphPanel::present(const std::shared_ptr<const Diagram>& diagram) {
    const bool isFirst = !view_->diagram();
    if (aim_ != Aim::Start && !isFirst)
        keepPlace(*view_->diagram(), *diagram);
    view_->setContent(diagram, overlayFor(*diagram));
    view_->setSelection(shownSelection_ = session_.selection());
    if (aim_ == Aim::Start || isFirst)
        view_->showStart();
    if (const auto place = diagram->placeOf(shownSelection_); place && aim_ == Aim::Selection)
        view_->reveal(*place);
    if (const auto outlook = std::exchange(outlook_, {})) {
        view_->zoomBy(outlook->second / view_->zoom());
        view_->pin(outlook->first, QRectF(view_->rect()).center());
    }
    aim_ = Aim::SamePlace;
    toggled_.reset();
    describePass();
}

void GraphPanel::keepPlace(const Diagram& before, const Diagram& after) {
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
    // With no selection in view, an input stays put, or else what is nearest to the middle.
    std::vector<std::pair<double, const Node*>> candidates;
    for (const Node& node : before.nodes)
        if (node.box.intersects(visible))
            candidates.emplace_back(
                node.kind == Node::Kind::Terminal ? -1 : (node.box.center() - visible.center()).manhattanLength(),
                &node);
    std::sort(candidates.begin(), candidates.end());
    for (const auto& [distance, node] : candidates)
        if (hold(node, follow(node->item, session_.snapshots(), passOf(before), passOf(after))))
            return;
    if (!after.bounds.intersects(visible) && aim_ == Aim::SamePlace)
        aim_ = Aim::Start;
}

int GraphPanel::passOf(const Diagram& diagram) const {
    const Snapshots& snapshots = session_.snapshots();
    return static_cast<int>(std::find(snapshots.begin(), snapshots.end(), diagram.snapshot) - snapshots.begin());
}

Overlay GraphPanel::overlayFor(const Diagram& diagram) const {
    const Graph& graph = diagram.snapshot->graph;
    Overlay overlay = makeOverlay(overlay_, diagram, comparer_);
    if (!session_.search().empty())
        dimAllBut(session_.search().find(graph), diagram, overlay);
    if ((focus_ == Focus::Upstream || focus_ == Focus::Downstream) && !isNothing(session_.selection()))
        dimAllBut(traceFrom(session_.selection(), graph, focus_ == Focus::Upstream), diagram, overlay);
    return overlay;
}

bool GraphPanel::openSelection() {
    const std::vector<StageRef> stages = stagesOf(session_.selection(), session_.graph());
    if (stages.empty() || std::holds_alternative<SourceLayer>(session_.selection()))
        return false;
    const std::string& layer = stages.front().layer();
    const DataRef data = dataOf(session_.selection(), session_.graph());
    const bool showsWhenFolded =
        data && (data.is(DataUsage::Input) || data.is(DataUsage::Output) ||
                 std::any_of(stages.begin(), stages.end(), [&](StageRef stage) { return stage.layer() != layer; }));
    if (showsWhenFolded || style_.isOpen(layer) || stagesOf(SourceLayer{layer}, session_.graph()).size() < 2)
        return false;
    style_.setOpen(layer, true);
    return true;
}

void GraphPanel::showSelection() {
    const auto diagram = view_->diagram();
    shownSelection_ = session_.selection();
    if (openSelection() || focus_ == Focus::Neighbours || !diagram || diagram->snapshot != session_.snapshot() ||
        worker_.busy()) {
        aim_ = Aim::Selection;
        return rebuild();
    }
    view_->setSelection(shownSelection_);
    if (const auto place = diagram->placeOf(shownSelection_); place && !selectingInView_)
        view_->reveal(*place);
    if (focus_ != Focus::Everything)
        invalidate();
}

void GraphPanel::selectInView(const Item& item) {
    const QScopedValueRollback inView(selectingInView_, true);
    session_.select(item, passOf(*view_->diagram()));
}

void GraphPanel::toggle(const Node& node) {
    if (node.kind == Node::Kind::Terminal)
        return;
    const std::string layer = node.layer;
    const bool open = node.kind == Node::Kind::Folded;
    toggled_ = SourceLayer{layer};
    // A stage that stayed selected would open its layer again at the next step.
    if (const StageRef stage = stageOf(session_.selection(), session_.graph());
        !open && stage && stage.layer() == layer && stagesOf(*toggled_, session_.graph()).size() > 1)
        selectInView(*toggled_);
    style_.setOpen(layer, open);
    rebuild();
}

} // namespace stagescope::gui
