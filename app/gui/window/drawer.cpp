#include "gui/window/drawer.h"

#include "gui/panels/panel_table.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr int kEmptyHeight = 84;
constexpr int kLeastHeight = 270;

QToolButton* tabButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAutoRaise(true);
    button->setCheckable(true);
    return button;
}

} // namespace

Drawer::Drawer(QWidget* above, const std::map<QString, gui::Panel*>& panels)
    : QSplitter(Qt::Vertical), below_(new QWidget), stack_(new QStackedWidget) {
    auto* tabRow = new QHBoxLayout;
    auto* pageRow = new QHBoxLayout;
    std::map<QString, QString> titles;
    for (const PanelEntry& entry : panelTable())
        titles[entry.id] = entry.title;
    for (const PanelGroup& group : panelGroups()) {
        Tab& tab = tabs_[group.id] = {group.title, tabButton(group.title), panels.at(group.panels.front())};
        QFont bold = font();
        bold.setBold(true);
        tab.button->setFont(bold);
        tab.button->setObjectName("tab." + group.id);
        tabRow->addWidget(tab.button);
        connect(tab.button, &QToolButton::clicked, this,
                [this, &tab](bool on) { on ? showPanel(*tab.last) : setOpen(false); });
        for (const QString& id : group.panels) {
            gui::Panel* panel = panels.at(id);
            stack_->addWidget(panel);
            connect(panel, &Panel::emptinessChanged, this, &Drawer::arrange);
            Page& page = pages_[panel] = {group.id, group.panels.size() > 1 ? tabButton(titles.at(id)) : nullptr};
            if (page.button == nullptr)
                continue;
            pageRow->addWidget(page.button);
            connect(page.button, &QToolButton::clicked, this, [this, panel] { showPanel(*panel); });
        }
    }
    tabRow->setContentsMargins(4, 0, 4, 1);
    tabRow->setSpacing(4);
    tabRow->addSpacing(28);
    tabRow->addLayout(pageRow);
    tabRow->addStretch();
    auto* column = new QVBoxLayout(below_);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(tabRow);
    column->addWidget(stack_, 1);
    // The widest panel must not decide how narrow the window can be.
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(above);
    addWidget(below_);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    connect(this, &QSplitter::splitterMoved, this, [this] { chosenHeight_ = below_->height(); });
    arrange();
}

void Drawer::showPanel(gui::Panel& panel) {
    stack_->setCurrentWidget(tabs_.at(pages_.at(&panel).group).last = &panel);
    setOpen(true);
}

void Drawer::setOpen(bool open) {
    const bool changes = std::exchange(open_, open) != open;
    arrange();
    if (changes)
        emit toggled(open);
}

void Drawer::setCount(const QString& group, int count) {
    const Tab& tab = tabs_.at(group);
    tab.button->setText(count > 0 ? QString("%1 (%L2)").arg(tab.title).arg(count) : tab.title);
}

void Drawer::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    if (open_ && chosenHeight_ == 0)
        arrange();
}

void Drawer::arrange() {
    const auto* current = static_cast<const gui::Panel*>(stack_->currentWidget());
    const QString shown = open_ ? pages_.at(current).group : QString();
    for (const auto& [id, tab] : tabs_)
        tab.button->setChecked(id == shown);
    for (const auto& [panel, page] : pages_)
        if (page.button != nullptr) {
            page.button->setVisible(page.group == shown);
            page.button->setChecked(panel == current);
        }
    stack_->setVisible(open_);
    const int row = tabs_.begin()->second.button->sizeHint().height() + 1;
    const bool full = open_ && !current->isEmpty();
    const int wanted =
        full ? (chosenHeight_ > 0 ? chosenHeight_ : std::max(kLeastHeight, qRound(height() * current->shareOfHeight())))
             : row + (open_ ? kEmptyHeight : 0);
    below_->setMinimumHeight(full ? row + kEmptyHeight : wanted);
    below_->setMaximumHeight(full ? QWIDGETSIZE_MAX : wanted);
    setSizes({std::max(1, height() - wanted - handleWidth()), wanted});
}

} // namespace stagescope::gui
