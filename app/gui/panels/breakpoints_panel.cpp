#include "gui/panels/breakpoints_panel.h"

#include "gui/session/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

#include <algorithm>

namespace stagescope::gui {

BreakpointsPanel::BreakpointsPanel(Workspace& workspace)
    : Panel(workspace), annotations_(workspace.annotations), search_(new QLineEdit), advice_(plainLabel()),
      table_(new Table(tr("Breakpoints"))) {
    search_->setAccessibleName(tr("New breakpoint"));
    search_->setPlaceholderText(tr("Add a search, such as type:Copy"));
    advice_->setWordWrap(true);
    advice_->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout* bar = addBar();
    bar->setDirection(QBoxLayout::TopToBottom);
    bar->addWidget(search_);
    bar->addWidget(advice_);
    setFocusProxy(search_);

    table_->header()->setMinimumSectionSize(20);
    table_->setSortingEnabled(false);
    new QShortcut(
        QKeySequence::Delete, table_, [this] { removeCurrent(); }, Qt::WidgetShortcut);
    auto* remove = new QPushButton(tr("Remove"));
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(6, 4, 6, 4);
    buttons->setSpacing(6);
    buttons->addWidget(commandButton(tr("Run to the next (F4)"), "passes.continue"), 1);
    buttons->addWidget(remove);
    content()->addWidget(table_);
    content()->addLayout(buttons);

    refreshOn(session_, &Session::opened);
    refreshOn(annotations_, &Annotations::breakpointsChanged);
    connect(search_, &QLineEdit::returnPressed, this, &BreakpointsPanel::addSearch);
    connect(table_, &Table::rowToggled, this, &BreakpointsPanel::toggle);
    connect(remove, &QPushButton::clicked, this, &BreakpointsPanel::removeCurrent);
}

void BreakpointsPanel::refresh() {
    search_->setEnabled(session_.isOpen());
    advice_->hide();
    if (!session_.isOpen())
        return showHint(tr("Open a model to stop its passes where they change a layer."));
    std::vector<Row> rows;
    for (const auto list : {&Breakpoints::layers, &Breakpoints::searches})
        for (const auto& [key, on] : annotations_.breakpoints().*list)
            rows.push_back({list, key, on});
    const int count = static_cast<int>(rows.size());
    const int current = std::min(std::max(table_->currentRow(), 0), count - 1);
    rows_ = std::make_shared<std::vector<Row>>(std::move(rows));
    const auto of = cellsOf(rows_);
    table_->setContent(
        {{"✓", 2, of([](const Row& row) { return Cell{.checked = row.on}; }), tr("Whether it is on")},
         {tr("Stop when"), 0, of([](const Row& row) {
              return (row.list == &Breakpoints::layers ? tr("%1 changes") : tr("%1 appears")).arg(qs(row.key));
          })}},
        count);
    table_->showRow(current);
    advice_->setText(tr("Add a search to stop where such a stage appears, or select a layer and press Ctrl+F9 to stop "
                        "where a pass changes it."));
    advice_->setVisible(count == 0);
}

void BreakpointsPanel::addSearch() {
    const Query query(search_->text());
    if (query.empty())
        return;
    if (!query.problem().isEmpty()) {
        advice_->setText(query.problem());
        return advice_->show();
    }
    Breakpoints breakpoints = annotations_.breakpoints();
    breakpoints.searches[search_->text().trimmed().toStdString()] = true;
    annotations_.setBreakpoints(breakpoints);
    search_->clear();
}

void BreakpointsPanel::toggle(int row) {
    const Row& chosen = rows_->at(row);
    Breakpoints breakpoints = annotations_.breakpoints();
    (breakpoints.*chosen.list)[chosen.key] = !chosen.on;
    annotations_.setBreakpoints(breakpoints);
}

void BreakpointsPanel::removeCurrent() {
    if (table_->currentRow() < 0)
        return;
    const Row& chosen = rows_->at(table_->currentRow());
    Breakpoints breakpoints = annotations_.breakpoints();
    (breakpoints.*chosen.list).erase(chosen.key);
    annotations_.setBreakpoints(breakpoints);
}

} // namespace stagescope::gui
