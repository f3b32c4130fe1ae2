#include "gui/view/breadcrumb.h"

#include "gui/session/names.h"
#include "gui/session/wording.h"

#include <QBoxLayout>
#include <QToolButton>

#include <utility>

namespace stagescope::gui {
namespace {

constexpr int kWidestCrumb = 130;

} // namespace

Breadcrumb::Breadcrumb() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    setAccessibleName(tr("Way to the selection"));
}

void Breadcrumb::showWayTo(const Item& item, const Graph& graph, const Blocks* blocks) {
    Crumbs crumbs{{tr("Whole network"), {}}};
    const auto* block = std::get_if<LayerBlock>(&item);
    const StageRef stage = block != nullptr ? StageRef() : principalOf(stagesOf(item, graph));
    if (blocks != nullptr && (stage || block != nullptr))
        for (const Block* around : blocks->pathTo(stage ? blocks->innermostOf(stage) : blocks->find(block->key)))
            crumbs.emplace_back(qs(around->item.name), around->item);
    if (stage && !stage.layer().empty()) {
        const QString layer = qs(stage.layer());
        const qsizetype known = layer.lastIndexOf(crumbs.back().first + '/');
        crumbs.emplace_back(known < 0 ? layer : layer.mid(known + crumbs.back().first.size() + 1),
                            SourceLayer{stage.layer()});
    }
    if (stageOf(item, graph) && stage->name != stage.layer())
        crumbs.emplace_back(relativeName(stage->name), item);
    if (std::exchange(crumbs_, crumbs) == crumbs)
        return;
    // The button that was clicked may be among them.
    while (const std::unique_ptr<QLayoutItem> old{layout()->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const auto& [text, target] : crumbs_) {
        auto* button = new QToolButton;
        const QString shown = fontMetrics().elidedText(text, Qt::ElideMiddle, kWidestCrumb).replace('&', "&&");
        button->setText(isNothing(target) ? shown : "› " + shown);
        button->setToolTip(plainTip(text));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumWidth(1);
        connect(button, &QToolButton::clicked, this, [this, chosenItem = target] { emit chosen(chosenItem); });
        layout()->addWidget(button);
    }
}

void Breadcrumb::goUp() {
    if (crumbs_.size() > 1)
        emit chosen(Item(crumbs_[crumbs_.size() - 2].second));
}

} // namespace stagescope::gui
