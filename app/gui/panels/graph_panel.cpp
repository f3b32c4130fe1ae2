#include "gui/panels/graph_panel.h"

#include "gui/diagram/pass_diff.h"
#include "gui/session/wording.h"
#include "gui/view/breadcrumb.h"
#include "gui/view/graph_pane.h"
#include "gui/view/graph_view.h"
#include "gui/view/pane_link.h"
#include "gui/widgets/elided_label.h"
#include "gui/widgets/sheet.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

#include <utility>

namespace stagescope::gui {
namespace {

const QString kDot = QStringLiteral(" · ");

Rich describeDiff(const PassDiff& diff, const Session& session) {
    const Changes& changes = diff.changes();
    const auto count = [&](ChangeKind kind, const QString& text) {
        const int stages = changes.stageCount(kind);
        return stages > 0 ? kDot + Rich::coloured(text.arg(stages), theme().of(kind)) : Rich();
    };
    Rich text = Rich::bold(qs(session.snapshots()[diff.first()]->pass) + " → " + qs(diff.after()->pass)) +
                count(ChangeKind::Added, GraphPanel::tr("stages added: %L1")) +
                count(ChangeKind::Removed, GraphPanel::tr("stages removed: %L1")) +
                count(ChangeKind::Changed, GraphPanel::tr("stages changed: %L1"));
    if (const int tensors = changes.dataCount(ChangeKind::Changed); tensors > 0)
        text = text + kDot + GraphPanel::tr("tensors changed: %L1").arg(tensors);
    return text;
}

} // namespace

GraphPanel::GraphPanel(Workspace& workspace)
    : Panel(workspace), workspace_(workspace), heading_(new QLabel), description_(new ElidedLabel),
      breadcrumb_(new Breadcrumb), panes_(new QSplitter),
      first_(new GraphPane(session_, comparer_, workspace.predictor, &workspace, workspace.activity)) {
    heading_->setTextFormat(Qt::RichText);
    heading_->setMinimumWidth(1);
    description_->setForegroundRole(QPalette::PlaceholderText);
    description_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QWidget;
    // Or the graph would jump with what the line holds.
    top->setFixedHeight(fontMetrics().lineSpacing() + 9);
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(8, 0, 2, 0);
    row->setSpacing(8);
    row->addWidget(heading_);
    row->addWidget(description_, 1);
    row->addWidget(breadcrumb_);
    panes_->setChildrenCollapsible(false);
    panes_->addWidget(first_);
    content()->addWidget(top);
    content()->addWidget(panes_, 1);
    setFocusProxy(first_);

    refreshOn(session_, &Session::passChanged, &Session::searchChanged);
    refreshOn(comparer_, &Comparer::changed);
    refreshOn(workspace.beside, &Beside::changed);
    refreshOn(workspace.errors, &PassErrors::changed);
    refreshOn(workspace.predictor, &Predictor::changed);
    refreshOn(workspace.annotations, &Annotations::notesChanged, &Annotations::breakpointsChanged);
    connect(&session_, &Session::selected, this, &GraphPanel::showWay);
    connect(first_, &GraphPane::presented, this, &GraphPanel::showWay);
    connect(breadcrumb_, &Breadcrumb::chosen, first_, &GraphPane::foldTo);
    connect(&workspace.beside, &Beside::toggled, this, &GraphPanel::toggleSecond);
    connect(first_, &GraphPane::presented, this, &GraphPanel::describePass);
    connect(&view(), &GraphView::valuesRequested, this, [this] {
        emit commandRequested("panel.tensor");
        view().setFocus();
    });
}

GraphPanel::~GraphPanel() = default;

GraphView& GraphPanel::view() const {
    return first_->view();
}

GraphView* GraphPanel::secondView() const {
    return second_ != nullptr ? &second_->view() : nullptr;
}

void GraphPanel::setOverlay(OverlayKind kind) {
    change([&](GraphChoices& choices) { choices.overlay = kind; });
}

void GraphPanel::setFocusMode(Focus focus) {
    change([&](GraphChoices& choices) { choices.focus = focus; });
}

void GraphPanel::setHorizontal(bool horizontal) {
    change([&](GraphChoices& choices) { choices.style.horizontal = horizontal; });
}

void GraphPanel::setNamesShown(bool shown) {
    change([&](GraphChoices& choices) { choices.style.names = shown; });
}

void GraphPanel::setAllOpen(bool open) {
    change([&](GraphChoices& choices) {
        choices.style.allOpen = choices.style.opensChanges = open;
        choices.style.exceptions.clear();
    });
}

void GraphPanel::setFolding(bool folds) {
    change([&](GraphChoices& choices) { choices.folds = folds; });
}

void GraphPanel::setWrapping(bool wraps) {
    change([&](GraphChoices& choices) { choices.style.wraps = wraps; });
}

void GraphPanel::foldUp() {
    breadcrumb_->goUp();
}

void GraphPanel::showWay() {
    breadcrumb_->showWayTo(session_.selection(), session_.graph(), choices().style.blocks.get());
}

void GraphPanel::setChoices(const GraphChoices& choices) {
    change([&](GraphChoices& own) { own = choices; });
}

void GraphPanel::lookAt(QPointF point, double zoom) {
    first_->lookAt(point, zoom);
}

const GraphChoices& GraphPanel::choices() const {
    return first_->choices();
}

void GraphPanel::change(const std::function<void(GraphChoices&)>& edit) {
    for (GraphPane* pane : {first_, second_})
        if (pane != nullptr) {
            GraphChoices choices = pane->choices();
            edit(choices);
            pane->setChoices(choices);
        }
    arrangePanes();
}

void GraphPanel::toggleSecond() {
    link_.reset();
    delete std::exchange(second_, nullptr);
    if (const Beside& beside = workspace_.beside; beside.isOpen()) {
        auto* predictor = new Predictor(beside.session(), workspace_.activity);
        second_ = new GraphPane(beside.session(), beside.comparer(), *predictor, nullptr, workspace_.activity);
        predictor->setParent(second_);
        refreshOn(*predictor, &Predictor::changed);
        second_->view().setAccessibleName(tr("Graph of the second compilation"));
        second_->setChoices(choices());
        link_ = std::make_unique<PaneLink>(beside, *first_, *second_);
        panes_->addWidget(second_);
        panes_->setSizes({width(), width()});
    }
    arrangePanes();
}

/// Each graph keeps its full length along the flow.
void GraphPanel::arrangePanes() {
    panes_->setOrientation(choices().style.horizontal ? Qt::Vertical : Qt::Horizontal);
}

void GraphPanel::refresh() {
    if (!session_.isOpen())
        return showHint(tr("Open a model with Ctrl+O, or drop one here."));
    describePass();
    captionPanes();
    first_->recolour();
    if (second_ != nullptr)
        second_->recolour();
}

void GraphPanel::describePass() {
    if (session_.pass() < 0)
        return heading_->clear();
    const Pass& pass = session_.passes()[session_.pass()];
    const auto& diagram = view().diagram();
    Rich text = Rich::bold(qs(pass.name)) + kDot + tr("stages: %L1").arg(session_.graph().stageCount());
    if (const QString gain = describeGain(*session_.snapshot()); !gain.isEmpty())
        text = text + kDot + Rich::coloured(gain, theme().good);
    QString description = sentence(msg(pass.description));
    if (diagram && diagram->diff) {
        text = describeDiff(*diagram->diff, session_);
        description = diagram->diff->changes().empty() ? tr("Nothing changed, or only addresses did.")
                                                       : tr("F2 goes to the next change.");
    } else if (diagram && workspace_.diff.shown() == DiffChoice::Shown::Before &&
               diagram->snapshot != session_.snapshot()) {
        text = Rich::bold(qs(diagram->snapshot->pass)) + kDot +
               tr("stages: %L1").arg(diagram->snapshot->graph.stageCount());
        description = tr("This is the graph before %1.").arg(qs(pass.name));
    }
    heading_->setText(text.html());
    description_->setLine(diagram && diagram->plain
                              ? tr("Graphviz could not lay this out in time, so it is drawn in plain rows.")
                              : description);
}

void GraphPanel::captionPanes() {
    if (second_ == nullptr)
        return first_->setCaption({});
    const Beside& beside = workspace_.beside;
    first_->setCaption(tr("First: %1").arg(beside.labelOf(true)));
    const auto own = beside.session().snapshot();
    second_->setCaption(own && session_.snapshot() && own->pass != session_.snapshot()->pass
                            ? tr("Second, after %1: %2").arg(qs(own->pass), beside.labelOf(false))
                            : tr("Second: %1").arg(beside.labelOf(false)));
}

} // namespace stagescope::gui
