#include "gui/panels/timeline_panel.h"

#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace stagescope::gui {

TimelinePanel::TimelinePanel(Workspace& workspace) : Panel(workspace), table_(new Table(tr("Passes"))) {
    table_->setSortingEnabled(false);
    table_->setAlternatingRowColors(false);
    table_->setTextElideMode(Qt::ElideRight);
    table_->header()->setMinimumSectionSize(20);
    content()->addWidget(table_);
    setFocusProxy(table_);

    refreshOn(session_, &Session::compiled);
    connect(&session_, &Session::opened, this, [this] {
        const auto count = [this](ChangeKind kind) { return [this, kind](int pass) { return countCell(pass, kind); }; };
        table_->setContent({{tr("Pass"), 0, [this](int pass) { return nameCell(pass); }},
                            {"+", 3, count(ChangeKind::Added), tr("Stages added")},
                            {"−", 3, count(ChangeKind::Removed), tr("Stages removed")},
                            {"~", 4, count(ChangeKind::Changed), tr("Stages changed; in brackets, tensors")}},
                           session_.passCount());
    });
    const auto showCurrent = [this] { table_->showRow(session_.pass()); };
    connect(&session_, &Session::passChanged, this, showCurrent);
    connect(&session_, &Session::compilingCancelled, this, showCurrent);
    connect(table_, &Table::rowChosen, this, [this, showCurrent](int pass) {
        session_.goTo(pass);
        // The passes after one that failed cannot be reached.
        if (session_.finished() && session_.pass() != pass)
            QMetaObject::invokeMethod(this, showCurrent, Qt::QueuedConnection);
    });
}

void TimelinePanel::refresh() {
    if (!session_.isOpen())
        return showHint(tr("The compiler's passes appear here once a model is open."));
    table_->cellsChanged();
}

const Snapshot* TimelinePanel::snapshotOf(int pass) const {
    return pass < std::ssize(session_.snapshots()) ? session_.snapshots()[pass].get() : nullptr;
}

Cell TimelinePanel::nameCell(int index) const {
    if (index >= session_.passCount())
        return {};
    const Pass& pass = session_.passes()[index];
    const Snapshot* snapshot = snapshotOf(index);
    Cell cell{.text = qs(pass.name), .tip = qs(pass.name) + '\n' + sentence(msg(pass.description)) + '\n'};
    if (snapshot == nullptr) {
        cell.italic = true;
        cell.colour = theme().faint;
        cell.tip += session_.finished() ? tr("Not reached.") : tr("Not run yet: click to run to here.");
    } else if (snapshot->failure) {
        cell = {"✖ " + cell.text, {}, theme().bad, cell.tip + sentence(*snapshot->failure), true};
    } else if (snapshot->changes.empty()) {
        cell.colour = blended(theme().faint, theme().card, 0.3);
        cell.tip += tr("It changed nothing.");
    } else {
        cell.tip += tr("Stages after it: %L1. It took %2.")
                        .arg(snapshot->graph.stageCount())
                        .arg(Wording::milliseconds(snapshot->seconds * 1000));
    }
    return cell;
}

Cell TimelinePanel::countCell(int pass, ChangeKind kind) const {
    const Snapshot* snapshot = snapshotOf(pass);
    if (snapshot == nullptr)
        return {};
    const int stages = snapshot->changes.stageCount(kind);
    const int tensors = snapshot->changes.dataCount(kind);
    const QString tip = tr("Stages %1: %2\nTensors %1: %3").arg(Wording::change(kind)).arg(stages).arg(tensors);
    if (stages == 0 && tensors > 0 && kind == ChangeKind::Changed)
        return {QString("(%1)").arg(tensors), tensors, theme().faint, tip};
    return {stages > 0 ? QString::number(stages) : QString(), stages, theme().of(kind), tip};
}

} // namespace stagescope::gui
