#include "gui/view/pane_link.h"

#include "analysis/graph_difference.h"
#include "gui/session/beside.h"
#include "gui/session/wording.h"
#include "gui/view/graph_pane.h"
#include "gui/view/graph_view.h"
#include "gui/view/landmarks.h"

namespace stagescope::gui {
namespace {

QStringList differencesOf(const Item& item, const GraphDifference& difference, bool isFirst) {
    QStringList lines;
    for (const StagePair& pair : difference.stages)
        if (item == Item(isFirst ? pair.left : pair.right))
            for (const Difference& each : pair.differences)
                lines << sentence(each.text);
    return lines;
}

} // namespace

PaneLink::PaneLink(const Beside& beside, GraphPane& first, GraphPane& second)
    : beside_(beside), first_(first), second_(second) {
    attach(true);
    attach(false);
    connect(&beside_, &Beside::changed, this, [this] {
        if (beside_.difference())
            align();
    });
}

PaneLink::~PaneLink() {
    first_.decorateWith({});
    first_.view().extendTips({});
}

void PaneLink::attach(bool isFirst) {
    GraphPane& pane = isFirst ? first_ : second_;
    const Session& session = isFirst ? beside_.first() : beside_.session();
    pane.decorateWith([this, &session, isFirst](const Diagram& diagram, Overlay& overlay) {
        if (beside_.difference() && diagram.snapshot == session.snapshot())
            tagDifferences(*beside_.difference(), isFirst, diagram, overlay);
        if (const Query& search = beside_.first().search(); !isFirst && !search.empty())
            dimAllBut(search.find(diagram.snapshot->graph), diagram, overlay);
    });
    pane.view().extendTips([this, isFirst](const Item& item) {
        return beside_.difference() ? differencesOf(item, *beside_.difference(), isFirst) : QStringList();
    });
    const auto lead = [this, isFirst] {
        firstLeads_ = isFirst;
        align();
    };
    connect(&pane.view(), &GraphView::navigated, this, lead);
    connect(&pane.view(), &GraphView::selectionRequested, this, lead);
    connect(&pane, &GraphPane::presented, this, &PaneLink::align);
    connect(&pane, &GraphPane::layerToggled, isFirst ? &second_ : &first_, &GraphPane::setLayerOpen);
}

void PaneLink::align() {
    if (!first_.isCurrent() || !second_.isCurrent())
        return;
    const GraphView& leader = (firstLeads_ ? first_ : second_).view();
    GraphView& follower = (firstLeads_ ? second_ : first_).view();
    const Diagram& own = *leader.diagram();
    const Diagram& other = *follower.diagram();
    std::vector<const Node*> landmarks = landmarksIn(own, leader.visibleArea());
    const Node* selected = own.nodeOf((firstLeads_ ? beside_.first() : beside_.session()).selection());
    if (selected != nullptr && selected->box.intersects(leader.visibleArea()))
        landmarks.insert(landmarks.begin(), selected);
    const QPointF widerBy(follower.width() - leader.width(), 0);
    for (const Node* node : landmarks)
        if (const Node* twin = other.nodeOf(beside_.counterpartOf(node->item, firstLeads_)))
            return follower.pin(gripOf(*twin, other.horizontal),
                                leader.toScreen(gripOf(*node, own.horizontal)) + widerBy / 2, leader.zoom());
}

} // namespace stagescope::gui
