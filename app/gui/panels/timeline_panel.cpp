#include "gui/panels/timeline_panel.h"

#include "gui/session/breakpoints.h"
#include "gui/session/switches.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <algorithm>

namespace stagescope::gui {

TimelinePanel::TimelinePanel(Workspace& workspace)
    : Panel(workspace), annotations_(workspace.annotations), table_(new Table(tr("Passes"))) {
    table_->setSortingEnabled(false);
    table_->setAlternatingRowColors(false);
    table_->setTextElideMode(Qt::ElideRight);
    table_->header()->setMinimumSectionSize(20);
    content()->addWidget(table_);
    setFocusProxy(table_);

    refreshOn(session_, &Session::compiled);
    connect(&annotations_, &Annotations::breakpointsChanged, this, [this] {
        stops_.clear();
        invalidate();
    });
    connect(&session_, &Session::opened, this, &TimelinePanel::listPasses);
    connect(&session_, &Session::passChanged, this, &TimelinePanel::showCurrent);
    connect(&session_, &Session::compilingCancelled, this, &TimelinePanel::showCurrent);
    connect(table_, &Table::rowChosen, this, &TimelinePanel::choose);
    connect(table_, &Table::rowToggled, this, &TimelinePanel::toggle);
}

void TimelinePanel::refresh() {
    if (!session_.isOpen())
        return showHint(tr("The compiler's passes appear here once a model is open."));
    const Session::Breakpoint any = onAnyOf(annotations_.breakpoints());
    // The first pass makes every stage, and a run starts after it.
    for (int pass = static_cast<int>(stops_.size()); pass < std::ssize(session_.snapshots()); ++pass)
        stops_.push_back(pass > 0 && stopsAt(any, session_.snapshots(), pass));
    table_->cellsChanged();
}

void TimelinePanel::listPasses() {
    table_->setContent({}, 0);
    counts_.clear();
    rows_ = passesWithSkipped(session_);
    stops_.clear();
    const auto count = [this](ChangeKind kind) { return [this, kind](int row) { return countCell(row, kind); }; };
    table_->setContent({{tr("Pass"), 0, [this](int row) { return nameCell(row); }},
                        {"+", 3, count(ChangeKind::Added), tr("Stages added")},
                        {"−", 3, count(ChangeKind::Removed), tr("Stages removed")},
                        {"~", 4, count(ChangeKind::Changed), tr("Stages changed; in brackets, tensors")},
                        {"✓", 2, [this](int row) { return switchCell(row); }, tr("Whether an optional pass is on")}},
                       static_cast<int>(rows_.size()));
}

void TimelinePanel::showCurrent() {
    const auto snapshot = session_.snapshot();
    table_->showRow(snapshot ? static_cast<int>(std::ranges::find(rows_, snapshot->pass, &Pass::name) - rows_.begin())
                             : -1);
}

void TimelinePanel::choose(int row) {
    const int pass = session_.passIndex(rows_[row].name);
    if (pass < 0)
        return;
    session_.goTo(pass);
    // The passes after one that failed cannot be reached.
    if (session_.finished() && session_.pass() != pass && !rows_[row].optional)
        QMetaObject::invokeMethod(this, &TimelinePanel::showCurrent, Qt::QueuedConnection);
}

void TimelinePanel::toggle(int row) {
    emit reopenRequested(withPassSwitched(session_.options(), rows_[row].name));
}

const Snapshot* TimelinePanel::snapshotOf(int row) const {
    const int pass = session_.passIndex(rows_[row].name);
    return pass >= 0 && pass < std::ssize(session_.snapshots()) ? session_.snapshots()[pass].get() : nullptr;
}

Cell TimelinePanel::nameCell(int row) const {
    const Pass& pass = rows_[row];
    const Snapshot* snapshot = snapshotOf(row);
    Cell cell{.text = qs(pass.name), .tip = qs(pass.name) + '\n' + sentence(msg(pass.description)) + '\n'};
    if (isOff(row)) {
        cell.struckOut = true;
        cell.colour = theme().warning;
        cell.tip += tr("It is switched off.");
    } else if (snapshot == nullptr) {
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
    if (const int index = session_.passIndex(pass.name); index >= 0 && index < std::ssize(stops_) && stops_[index]) {
        cell.text.prepend("● ");
        cell.tip += '\n' + tr("A breakpoint stops here.");
    }
    return cell;
}

Cell TimelinePanel::countCell(int row, ChangeKind kind) const {
    const Snapshot* snapshot = snapshotOf(row);
    if (snapshot == nullptr)
        return {};
    const auto [known, isNew] = counts_.try_emplace({row, kind});
    if (isNew)
        known->second = {snapshot->changes.stageCount(kind), snapshot->changes.dataCount(kind)};
    const auto [stages, tensors] = known->second;
    const QString tip = tr("Stages %1: %2\nTensors %1: %3").arg(Wording::change(kind)).arg(stages).arg(tensors);
    if (stages == 0 && tensors > 0 && kind == ChangeKind::Changed)
        return {QString("(%1)").arg(tensors), tensors, theme().faint, tip};
    return {stages > 0 ? QString::number(stages) : QString(), stages, theme().of(kind), tip};
}

Cell TimelinePanel::switchCell(int row) const {
    // Switching off a pass that changed nothing would change nothing.
    const Snapshot* snapshot = snapshotOf(row);
    if (!rows_[row].optional || (snapshot != nullptr && snapshot->changes.empty() && !snapshot->failure))
        return {};
    return {.tip = isOff(row) ? tr("Switch it on, and compile again from here.")
                              : tr("Switch it off, and compile again from here."),
            .checked = !isOff(row)};
}

} // namespace stagescope::gui
