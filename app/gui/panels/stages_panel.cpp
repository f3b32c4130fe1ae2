#include "gui/panels/stages_panel.h"

#include "gui/session/wording.h"
#include "gui/widgets/table.h"

#include <QBoxLayout>

#include <algorithm>

namespace stagescope::gui {
namespace {

Cell countCell(int count) {
    return {QString::number(count), count};
}

/// A cell about a stage's first output.
template <typename Describe>
auto ofOutput(Describe describe) {
    return [describe](StageRef stage) { return stage.outputCount() > 0 ? Cell{describe(stage.output())} : Cell(); };
}

} // namespace

StagesPanel::StagesPanel(Workspace& workspace) : Panel(workspace), table_(new Table(tr("Stages"))) {
    content()->addWidget(table_);
    setFocusProxy(table_);
    refreshOn(session_, &Session::passChanged, &Session::searchChanged);
    connect(&session_, &Session::selected, this, &StagesPanel::showSelection);
    connect(table_, &Table::rowChosen, this, [this](int row) { session_.select((*stages_)[row].id()); });
}

void StagesPanel::refresh() {
    if (session_.pass() < 0)
        return showHint(tr("Open a model to list its stages."));
    // The handles point into the snapshot, so the list keeps it alive.
    const auto found = std::make_shared<std::pair<std::shared_ptr<const Snapshot>, std::vector<StageRef>>>(
        session_.snapshot(), session_.search().find(session_.graph()));
    stages_ = {found, &found->second};
    const auto of = cellsOf(stages_);
    table_->setContent(
        {{"#", 4, of([](StageRef stage) { return countCell(stage.index()); }), tr("The order of execution")},
         {tr("Name"), 0, of([](StageRef stage) { return qs(stage->name); })},
         {tr("Type"), 14, of([](StageRef stage) { return qs(stage.typeName()); })},
         {tr("Engine"), 10, of([](StageRef stage) { return Wording::engine(stage.category()); })},
         {tr("SHAVEs"), 5, of([](StageRef stage) { return countCell(stage->shaves); })},
         {tr("Output"), 20, of(ofOutput([](DataRef data) { return Wording::tensor(data->desc); }))},
         {tr("Size"), 9, of(ofOutput([](DataRef data) {
              const qint64 bytes = qint64{data->desc.elementCount()} * data->desc.elementSize();
              return Cell{Wording::bytes(bytes), bytes};
          }))},
         {tr("Location"), 10, of(ofOutput([](DataRef data) { return Wording::location(data->placement.location); }))},
         {tr("Made by"), 18, of([](StageRef stage) {
              return Cell{.text = qs(stage->created->pass), .tip = sentence(stage->created->reason)};
          })}},
        static_cast<int>(stages_->size()));
    showSelection();
    if (stages_->empty())
        showHint(tr("No stage matches the search."));
}

void StagesPanel::showSelection() {
    if (!stages_)
        return;
    const auto found = std::find(stages_->begin(), stages_->end(), stageOf(session_.selection(), session_.graph()));
    table_->showRow(found != stages_->end() ? static_cast<int>(found - stages_->begin()) : -1);
}

} // namespace stagescope::gui
