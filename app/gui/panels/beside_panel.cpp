#include "gui/panels/beside_panel.h"

#include "analysis/divergence.h"
#include "gui/session/wording.h"
#include "gui/widgets/sheet.h"
#include "gui/widgets/table.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace stagescope::gui {
namespace {

QString nameIn(const Snapshot& snapshot, StageId stage) {
    return stage != StageId::None ? qs(snapshot.graph.stage(stage)->name) : QString();
}

Cell differencesCell(const StagePair& pair) {
    QStringList lines;
    for (const Difference& difference : pair.differences)
        lines << sentence(difference.text);
    return {.text = lines.join("; "), .tip = lines.join('\n')};
}

} // namespace

BesidePanel::BesidePanel(Workspace& workspace)
    : Panel(workspace), beside_(workspace.beside), summary_(new SheetView(session_, tr("Summary of the difference"))),
      bar_(new QWidget), count_(plainLabel()), table_(new Table(tr("Stages that differ"))) {
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    table_->setTextElideMode(Qt::ElideRight);
    auto* bar = new QHBoxLayout(bar_);
    bar->setContentsMargins(6, 4, 6, 4);
    bar->addWidget(count_, 1);
    bar->addWidget(commandButton(tr("Other options…"), "beside.options"));
    bar->addWidget(commandButton(tr("Another file…"), "beside.file"));
    bar->addWidget(commandButton(tr("Swap"), "beside.swap"));
    bar->addWidget(commandButton(tr("Close"), "beside.close"));
    content()->addWidget(bar_);
    content()->addWidget(sideBySide(table_, summary_, 420), 1);
    setFocusProxy(summary_);

    refreshOn(beside_, &Beside::changed);
    connect(&beside_, &Beside::changed, this, [this] { rows_ = nullptr; });
    connect(&session_, &Session::selected, this, &BesidePanel::showSelection);
    connect(summary_, &SheetView::commandRequested, this, &Panel::commandRequested);
    connect(table_, &Table::rowChosen, this, [this](int row) {
        if (rows_)
            beside_.select((*rows_)[row]);
    });
}

void BesidePanel::refresh() {
    count_->clear();
    bar_->setVisible(beside_.isOpen());
    table_->setVisible(beside_.isOpen());
    setFocusProxy(beside_.isOpen() ? static_cast<QWidget*>(table_) : summary_);
    if (!beside_.isOpen())
        return invite();
    summarise();
    listStages();
    showSelection();
}

void BesidePanel::invite() {
    table_->setContent({}, 0);
    Sheet sheet;
    sheet.paragraph(tr("Put a second compilation beside this one, to see where the two part:"));
    sheet.paragraph(Rich::commandLink(tr("The same model with other options…"), "beside.options"));
    sheet.paragraph(Rich::commandLink(tr("Another version of the model, or a blob…"), "beside.file"));
    sheet.paragraph(Rich::commandLink(tr("A folder of Intel's dumps…"), "beside.folder"));
    sheet.paragraph(Rich::commandLink(tr("This compilation as it is now, while I change it"), "beside.keep"));
    summary_->setSheet(sheet);
}

void BesidePanel::summarise() {
    Sheet sheet;
    if (const auto& divergence = beside_.divergence()) {
        for (const Message& line : divergence->summary)
            sheet.paragraph(&line == divergence->summary.data() ? Rich::bold(sentence(line)) : Rich(sentence(line)));
        if (divergence->parting)
            sheet.paragraph(Rich::commandLink(tr("Show where they part"), "beside.parting"));
    } else if (!beside_.problem().isEmpty()) {
        sheet.paragraph(beside_.problem());
    } else {
        sheet.paragraph(Rich::faint(tr("The summary follows once both have run all their passes.")));
    }
    summary_->setSheet(sheet);
}

void BesidePanel::listStages() {
    const auto& difference = beside_.difference();
    std::vector<StagePair> rows;
    if (difference) {
        std::copy_if(difference->stages.begin(), difference->stages.end(), std::back_inserter(rows),
                     [](const StagePair& pair) { return !pair.differences.empty(); });
        count_->setText(tr("Stages that differ after %1: %L2 of %L3")
                            .arg(qs(session_.snapshot()->pass))
                            .arg(rows.size())
                            .arg(difference->stages.size()));
    }
    rows_ = std::make_shared<std::vector<StagePair>>(std::move(rows));
    const auto of = cellsOf(rows_);
    const auto name = [left = session_.snapshot(), right = beside_.session().snapshot()](const StagePair& pair) {
        QStringList names{nameIn(*left, pair.left), nameIn(*right, pair.right)};
        names.removeAll(QString());
        names.removeDuplicates();
        return names.join(" ↔ ");
    };
    table_->setContent({{tr("Stage"), 28, of(name)}, {tr("Difference"), 0, of(differencesCell)}},
                       static_cast<int>(rows_->size()));
}

void BesidePanel::showSelection() {
    if (!rows_ || !beside_.isOpen())
        return;
    const auto found =
        std::find_if(rows_->begin(), rows_->end(), [&](const StagePair& pair) { return beside_.isSelected(pair); });
    table_->showRow(found != rows_->end() ? static_cast<int>(found - rows_->begin()) : -1);
}

} // namespace stagescope::gui
