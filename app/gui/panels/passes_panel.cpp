#include "gui/panels/passes_panel.h"

#include "common/messages.h"
#include "driver/gains.h"
#include "gui/session/breakpoints.h"
#include "gui/session/significance.h"
#include "gui/session/switches.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <QScrollBar>
#include <QShortcut>
#include <algorithm>
#include <utility>

namespace stagescope::gui {

PassesPanel::PassesPanel(Workspace& workspace)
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
    connect(&session_, &Session::opened, this, &PassesPanel::listPasses);
    refreshOn(session_, &Session::passChanged, &Session::compilingCancelled);
    connect(table_, &Table::clicked, this, [this](const QModelIndex& index) { unfold(index.row()); });
    new QShortcut(
        Qt::Key_Return, table_, [this] { unfold(std::max(table_->currentRow(), 0)); }, Qt::WidgetShortcut);
    connect(table_, &Table::rowChosen, this, &PassesPanel::choose);
    connect(table_, &Table::rowToggled, this, &PassesPanel::toggle);
}

void PassesPanel::refresh() {
    if (!session_.isOpen())
        return showHint(tr("The compiler's passes appear here once a model is open."));
    const Session::Breakpoint any = onAnyOf(annotations_.breakpoints());
    // The first pass makes every stage, and a run starts after it.
    for (int pass = static_cast<int>(stops_.size()); pass < std::ssize(session_.snapshots()); ++pass)
        stops_.push_back(pass > 0 && stopsAt(any, session_.snapshots(), pass));
    listRows();
    table_->cellsChanged();
}

void PassesPanel::listPasses() {
    table_->setContent({}, 0);
    counts_.clear();
    passes_ = passesWithSkipped(session_);
    phases_ = phasesOf(passes_);
    rows_.clear();
    stops_.clear();
    listRows();
}

bool PassesPanel::isIdle(int pass) const {
    const Snapshot* snapshot = snapshotOf(pass);
    return snapshot != nullptr && snapshot->changes.empty() && gainOf(*snapshot).layers == 0 && !snapshot->failure;
}

void PassesPanel::listRows() {
    std::vector<Row> rows;
    auto phase = phases_.begin();
    for (int pass = 0, within = -1; pass < std::ssize(passes_); ++pass) {
        if (phase != phases_.end() && phase->first == pass)
            rows.push_back({.phase = within = static_cast<int>(phase++ - phases_.begin())});
        if (within < 0 || unfolded_.contains(within) || !isIdle(pass) || snapshotOf(pass) == session_.snapshot().get())
            rows.push_back({pass});
        if (const Snapshot* snapshot = snapshotOf(pass); snapshot != nullptr && gainOf(*snapshot).layers > 0)
            rows.push_back({.pass = pass, .isGain = true});
    }
    if (std::exchange(rows_, rows) != rows) {
        const auto ofPass = [this](auto cell) {
            return [this, cell](int row) {
                return rows_[row].pass >= 0 && !rows_[row].isGain ? cell(rows_[row].pass) : Cell();
            };
        };
        const auto count = [&](ChangeKind kind) {
            return ofPass([this, kind](int pass) { return countCell(pass, kind); });
        };
        const int scrolled = table_->verticalScrollBar()->value();
        table_->setContent(
            {{tr("Pass"), 0, [this](int row) { return leadingCell(rows_[row]); }},
             {"+", 4, count(ChangeKind::Added), tr("Stages added")},
             {"−", 4, count(ChangeKind::Removed), tr("Stages removed")},
             {"~", 4, count(ChangeKind::Changed), tr("Stages changed; in brackets, tensors")},
             {"✓", 2, ofPass([this](int pass) { return switchCell(pass); }), tr("Whether an optional pass is on")}},
            static_cast<int>(rows_.size()));
        for (int row = 0; row < std::ssize(rows_); ++row)
            table_->setFirstColumnSpanned(row, {}, rows_[row].pass < 0 || rows_[row].isGain);
        table_->doItemsLayout();
        table_->verticalScrollBar()->setValue(scrolled);
    }
    const auto isCurrent = [&](const Row& row) {
        return row.pass >= 0 && session_.pass() >= 0 && passes_[row.pass].name == session_.snapshot()->pass;
    };
    // The keyboard must be able to go on from the row of a gain.
    if (const int chosen = table_->currentRow(); chosen >= 0 && rows_[chosen].isGain && isCurrent(rows_[chosen]))
        return;
    const auto current = std::ranges::find_if(rows_, isCurrent);
    table_->showRow(current != rows_.end() ? static_cast<int>(current - rows_.begin()) : -1);
}

void PassesPanel::choose(int row) {
    if (rows_[row].pass < 0)
        return;
    const Pass chosen = passes_[rows_[row].pass];
    const int pass = session_.passIndex(chosen.name);
    if (pass < 0)
        return;
    session_.goTo(pass);
    // The passes after one that failed cannot be reached.
    if (session_.finished() && session_.pass() != pass && !chosen.optional)
        invalidate();
}

void PassesPanel::toggle(int row) {
    emit reopenRequested(withPassSwitched(session_.options(), passes_[rows_[row].pass].name));
}

void PassesPanel::unfold(int row) {
    if (const int phase = rows_[row].phase; phase >= 0) {
        if (unfolded_.erase(phase) == 0)
            unfolded_.insert(phase);
        invalidate();
    }
}

Cell PassesPanel::phaseCell(int phase) const {
    int idle = 0;
    for (int pass = phases_[phase].first; pass < phases_[phase].end; ++pass)
        idle += isIdle(pass) ? 1 : 0;
    const QString& title = phases_[phase].title;
    if (idle == 0)
        return {.text = title, .colour = theme().faint, .bold = true};
    return {.text = (unfolded_.contains(phase) ? "▾ " : "▸ ") + tr("%1 (%n did nothing)", nullptr, idle).arg(title),
            .colour = theme().faint,
            .tip = tr("Click to show or hide the passes that did nothing."),
            .bold = true};
}

const Snapshot* PassesPanel::snapshotOf(int index) const {
    const int pass = session_.passIndex(passes_[index].name);
    return pass >= 0 && pass < std::ssize(session_.snapshots()) ? session_.snapshots()[pass].get() : nullptr;
}

bool PassesPanel::isWithheld(int index) const {
    return session_.options().compile.withheldPasses.contains(std::string(passes_[index].name));
}

Cell PassesPanel::leadingCell(const Row& row) const {
    if (!row.isGain)
        return row.pass >= 0 ? nameCell(row.pass) : phaseCell(row.phase);
    return {.text = "  ↳ " + describeGain(*snapshotOf(row.pass)),
            .colour = theme().good,
            .tip = tr("What this optimisation predicts that it saves in each inference.")};
}

Cell PassesPanel::nameCell(int index) const {
    const Pass& pass = passes_[index];
    const Snapshot* snapshot = snapshotOf(index);
    Cell cell{.text = qs(pass.name), .tip = qs(pass.name) + '\n' + sentence(msg(pass.description)) + '\n'};
    if (isOff(index)) {
        cell.struckOut = true;
        cell.colour = theme().warning;
        cell.tip +=
            isWithheld(index)
                ? tr("It is left out. With all optimisations, %1.").arg(toQString(session_.job().optimization.drawback))
                : tr("It is switched off.");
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
    if (const int run = session_.passIndex(pass.name); run >= 0 && run < std::ssize(stops_) && stops_[run]) {
        cell.text.prepend("● ");
        cell.tip += '\n' + tr("A breakpoint stops here.");
    }
    return cell;
}

Cell PassesPanel::countCell(int index, ChangeKind kind) const {
    const Snapshot* snapshot = snapshotOf(index);
    if (snapshot == nullptr)
        return {};
    const auto [known, isNew] = counts_.try_emplace({index, kind});
    if (isNew)
        known->second = {snapshot->changes.stageCount(kind), snapshot->changes.dataCount(kind)};
    // Most changes of tensors are notes that passes leave for each other.
    if (const int pass = session_.passIndex(snapshot->pass); isNew && kind == ChangeKind::Changed && pass > 0)
        known->second.second = static_cast<int>(std::ranges::count_if(snapshot->changes.data, [&](const auto& change) {
            return change.kind == kind &&
                   isWorthShowing(change, session_.snapshots()[pass - 1]->graph, snapshot->graph);
        }));
    const auto [stages, tensors] = known->second;
    const QString tip = tr("Stages %1: %2\nTensors %1: %3").arg(Wording::change(kind)).arg(stages).arg(tensors);
    if (stages == 0 && tensors > 0 && kind == ChangeKind::Changed)
        return {QString("(%1)").arg(tensors), tensors, theme().faint, tip};
    return {stages > 0 ? QString::number(stages) : QString(), stages, theme().of(kind), tip};
}

Cell PassesPanel::switchCell(int index) const {
    // Switching off a pass that changed nothing would change nothing.
    if (!passes_[index].optional || isIdle(index) || isWithheld(index))
        return {};
    return {.tip = isOff(index) ? tr("Switch it on, and compile again from here.")
                                : tr("Switch it off, and compile again from here."),
            .checked = !isOff(index)};
}

} // namespace stagescope::gui
