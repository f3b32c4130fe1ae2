#include "gui/view/graph_pane.h"

#include "gui/diagram/pass_diff.h"
#include "gui/layout/layout_cache.h"
#include "gui/session/wording.h"
#include "gui/view/graph_view.h"
#include "gui/view/landmarks.h"
#include "gui/view/legend_painter.h"
#include "gui/view/minimap.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace stagescope::gui {

GraphPane::GraphPane(Session& session, const Comparer& comparer, const Predictor& predictor, const Workspace* workspace,
                     Activity& activity)
    : session_(session), sources_{session, comparer, predictor, workspace}, caption_(plainLabel()),
      failure_(new Notice), view_(new GraphView), layouts_(std::make_shared<LayoutCache>()), worker_(activity),
      blockFinder_(activity) {
    caption_->setContentsMargins(8, 2, 8, 2);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(caption_);
    column->addWidget(view_, 1);
    column->addWidget(failure_);
    column->addWidget(new Minimap(*view_));
    column->addWidget(new LegendStrip(*view_));
    setFocusProxy(view_);

    connect(&session_, &Session::opened, this, &GraphPane::reset);
    connect(&session_, &Session::passChanged, this, &GraphPane::followPass);
    connect(&session_, &Session::selected, this, &GraphPane::showSelection);
    if (sources_.workspace != nullptr)
        connect(&sources_.workspace->diff, &DiffChoice::changed, this, &GraphPane::rebuild);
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
    const GraphChoices old = std::exchange(choices_, choices);
    applyFolding();
    if (old.style.horizontal != choices.style.horizontal || old.style.wraps != choices.style.wraps)
        aim_ = isNothing(session_.selection()) ? Aim::Start : Aim::Selection;
    rebuild();
}

void GraphPane::setLayerOpen(const std::string& layer, bool open) {
    const int block = blocks_ ? blocks_->find(layer) : -1;
    toggled_ = block >= 0 ? Item(blocks_->all()[block].item) : SourceLayer{layer};
    choices_.style.setOpen(layer, open);
    rebuild();
}

void GraphPane::applyFolding() {
    choices_.style.blocks = choices_.folds ? blocks_ : nullptr;
    choices_.style.lanes = choices_.folds;
}

void GraphPane::foldTo(const Item& item) {
    if (!view_->diagram() || std::holds_alternative<StageId>(item))
        return;
    selectInView(item);
    if (isNothing(item)) {
        choices_.style.allOpen = false;
        choices_.style.exceptions.clear();
        aim_ = Aim::Start;
        return rebuild();
    }
    const auto* block = std::get_if<LayerBlock>(&item);
    const std::string key = block != nullptr ? block->key : std::get<SourceLayer>(item).name;
    aim_ = Aim::Selection;
    setLayerOpen(key, false);
    emit layerToggled(key, false);
}

void GraphPane::lookAt(QPointF point, double zoom) {
    viewport_.emplace(point, zoom);
    rebuild();
}

void GraphPane::recolour() {
    if (const auto diagram = view_->diagram(); diagram && !worker_.busy())
        view_->setContent(diagram, overlayFor(*diagram));
}

void GraphPane::reset() {
    worker_.cancel();
    prefetcher_.clear();
    view_->setContent(nullptr, {});
    choices_.style.exceptions.clear();
    choices_.style.closed.clear();
    choices_.style.picked.clear();
    blockFinder_.cancel();
    blocks_ = nullptr;
    applyFolding();
    viewport_.reset();
    aim_ = Aim::Start;
}

void GraphPane::followPass() {
    const auto snapshot = session_.snapshot();
    failure_->setText(snapshot && snapshot->failure ? sentence(*snapshot->failure) : QString());
    if (std::holds_alternative<StageId>(session_.selection()))
        unfolder().openSelection();
    rebuild();
}

void GraphPane::findBlocks() {
    if (!blockFinder_.busy())
        blockFinder_.run(tr("Laying out the graph"), [this, first = session_.snapshots().front()](const Progress&) {
            return [this, blocks = std::make_shared<Blocks>(first->graph)] {
                blocks_ = blocks;
                applyFolding();
                unfolder().openSelection();
                rebuild();
            };
        });
}

Item GraphPane::selectionIn(const Diagram& diagram) const {
    return diagram.diff || session_.pass() < 0
               ? session_.selection()
               : follow(session_.selection(), session_.snapshots(), session_.pass(), passOf(diagram));
}

std::optional<DiffChoice::Range> GraphPane::rangeFor(DiffChoice::Shown shown) const {
    const auto range = sources_.workspace != nullptr && sources_.workspace->diff.shown() == shown
                           ? sources_.workspace->diff.range()
                           : std::nullopt;
    return range && range->first >= 0 ? range : std::nullopt;
}

void GraphPane::rebuild() {
    const auto earlier = rangeFor(DiffChoice::Shown::Before);
    const int pass = earlier ? earlier->first : session_.pass();
    if (pass < 0)
        return;
    if (!blocks_)
        return findBlocks();
    choices_.style.centre = choices_.focus == GraphFocus::Neighbours ? session_.selection() : Item();
    prefetcher_.pause();
    const auto range = diffRange();
    const auto ready = range ? nullptr : prefetcher_.find(session_.snapshots()[pass].get(), choices_.style);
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
                prefetcher_.prefetchAround(diagram, session_.snapshots(), passOf(*diagram), style);
            present(diagram);
        };
    });
}

void GraphPane::present(const std::shared_ptr<const Diagram>& diagram) {
    const auto before = view_->diagram();
    if (aim_ != Aim::Start && before)
        keepPlace(*before, *diagram);
    view_->setContent(diagram, overlayFor(*diagram));
    view_->setSelection(shownSelection_ = selectionIn(*diagram));
    if (aim_ == Aim::Start || !before)
        view_->showStart();
    const bool isNewDiff = diagram->diff && !(before && before->diff && before->snapshot == diagram->snapshot &&
                                              before->diff->first() == diagram->diff->first());
    std::optional<QRectF> place;
    if (isNewDiff && isNothing(shownSelection_))
        place = nearestChange(*diagram, view_->visibleArea().center());
    else if (aim_ != Aim::SamePlace)
        place = diagram->placeOf(shownSelection_);
    // A project may have been saved from another layout, in which something stood there.
    if (const auto viewport = std::exchange(viewport_, {});
        viewport && diagram->bounds.adjusted(-500, -500, 500, 500).contains(viewport->first))
        view_->hold(viewport->first, viewport->second);
    else if (place)
        view_->reveal(*place);
    // The picture that is shown while the passes run is not yet the one to hold on to.
    if (aim_ != Aim::Start || !session_.seeking())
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
        hold(before.nodeOf(shownSelection_), selectionIn(after)))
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
    Overlay overlay = overlayOf(diagram, choices_, sources_);
    if (decorate_)
        decorate_(diagram, overlay);
    return overlay;
}

Unfolder GraphPane::unfolder() {
    return {choices_.style, session_, view_->diagram().get(), diffRange().has_value()};
}

void GraphPane::showSelection() {
    const auto diagram = view_->diagram();
    const StageRef stage = stageOf(session_.selection(), session_.graph());
    const bool hidden = selectingInView_ ? stage && unfolder().pickTileOf(stage) : unfolder().openSelection();
    // Another tile takes the place of the one whose map was clicked.
    if (hidden && selectingInView_) {
        toggled_ = SourceLayer{stage.layer()};
        return rebuild();
    }
    shownSelection_ = session_.selection();
    if (hidden || choices_.focus == GraphFocus::Neighbours || !(isCurrent() || (diagram && diagram->diff)) ||
        worker_.busy()) {
        aim_ = aim_ == Aim::Start ? aim_ : Aim::Selection;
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
    const bool open = node.isStack();
    // A stage that stayed selected would open its layer again at the next step.
    if (const StageRef stage = stageOf(session_.selection(), session_.graph());
        !open && stage && stage.layer() == layer && stagesOf(SourceLayer{layer}, session_.graph()).size() > 1)
        selectInView(SourceLayer{layer});
    // Nothing would show that it is selected.
    if (node.kind == Node::Kind::Block && session_.selection() == node.item)
        selectInView({});
    setLayerOpen(layer, open);
    emit layerToggled(layer, open);
}

} // namespace stagescope::gui
