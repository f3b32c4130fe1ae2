#include "gui/panels/inspector_panel.h"

#include "blob/blob_map.h"
#include "gui/panels/choices_dialog.h"
#include "gui/panels/history_sheet.h"
#include "gui/panels/notes_panel.h"
#include "gui/session/switches.h"
#include "gui/session/wording.h"

#include <QBoxLayout>

namespace stagescope::gui {
namespace {

/// The id of a link, which the name of a layer follows.
const QString kSwitchHardware = "hardware:";

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace)
    : Panel(workspace), annotations_(workspace.annotations), errors_(workspace.errors), predictor_(workspace.predictor),
      view_(new SheetView(session_, tr("Inspector"))), worker_(workspace.activity) {
    content()->addWidget(view_);
    setFocusProxy(view_);
    refreshOn(session_, &Session::passChanged, &Session::selected);
    refreshOn(comparer_, &Comparer::changed);
    refreshOn(errors_, &PassErrors::changed);
    refreshOn(predictor_, &Predictor::changed);
    refreshOn(annotations_, &Annotations::notesChanged);
    connect(&session_, &Session::compiled, this, [this] {
        if (session_.finished())
            invalidate();
    });
    connect(&session_, &Session::opened, this, [this] {
        worker_.cancel();
        blobMap_ = nullptr;
    });
    connect(view_, &SheetView::commandRequested, this, &InspectorPanel::followLink);
}

void InspectorPanel::followLink(const QString& id) {
    if (id.startsWith(HistorySheet::kSwitchPass))
        emit reopenRequested(
            withPassSwitched(session_.options(), id.mid(HistorySheet::kSwitchPass.size()).toStdString()));
    else if (id.startsWith(kSwitchHardware))
        emit reopenRequested(withHardwareSwitched(session_.options(), id.mid(kSwitchHardware.size()).toStdString()));
    else if (id == HistorySheet::kChoose)
        editChoices();
    else if (id != HistorySheet::kMapBlob)
        emit commandRequested(id);
    else
        worker_.run(tr("Writing the blob"), [this, last = session_.snapshots().back()](const Progress&) {
            return [this, map = std::make_shared<BlobMap>(mapBlob(last->graph))] {
                blobMap_ = map;
                invalidate();
            };
        });
}

void InspectorPanel::editChoices() {
    auto* dialog = new ChoicesDialog(session_, layerOf(session_.selection(), session_.graph()), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { emit reopenRequested(dialog->options()); });
    dialog->open();
}

void InspectorPanel::refresh() {
    if (session_.pass() < 0)
        return showHint(tr("Select a stage or a tensor in the graph to see it here."));
    Sheet sheet;
    const Item& item = session_.selection();
    if (const StageRef stage = stageOf(item, session_.graph()))
        describeStage(sheet, stage);
    else if (const DataRef data = dataOf(item, session_.graph()))
        describeTensor(sheet, data);
    else if (const auto* layer = std::get_if<SourceLayer>(&item))
        describeLayer(sheet, *layer);
    else if (const auto* block = std::get_if<LayerBlock>(&item))
        describeBlock(sheet, *block);
    else
        describeModel(sheet);
    view_->setSheet(sheet);
}

void InspectorPanel::addHistory(Sheet& sheet) const {
    HistorySheet history(sheet, session_);
    history.addEvents();
    history.addPlaceInBlob(blobMap_.get());
}

void InspectorPanel::addNotes(Sheet& sheet) const {
    sheet.section(tr("Your notes"));
    for (const NoteSubject& subject : NotesPanel::subjectsOf(session_.selection(), session_.graph()))
        if (subject.kind != NoteSubject::Kind::Project || isNothing(session_.selection()))
            sheet.paragraph(annotations_.noteOn(subject));
}

void InspectorPanel::addSwitches(Sheet& sheet) const {
    const CompileOptions& options = session_.options().compile;
    const auto line = [](const QString& what, const QString& link) {
        return Rich(what + " (") + Rich::commandLink(tr("switch on"), link) + QString(")");
    };
    sheet.section(tr("Switched off"));
    for (const std::string& pass : options.skippedPasses)
        sheet.paragraph(line(qs(pass), HistorySheet::kSwitchPass + qs(pass)));
    if (options.hardwareWhiteList.empty())
        for (const std::string& layer : options.hardwareBlackList)
            sheet.paragraph(line(tr("Hardware for %1").arg(qs(layer)), kSwitchHardware + qs(layer)));
}

Rich InspectorPanel::hardwareLink() const {
    const std::string name = hardwareNameOf(session_.selection(), session_);
    if (name.empty())
        return {};
    const bool on = session_.options().compile.listsAllowHardware(name);
    return Rich::commandLink(on ? tr("Switch hardware off for this layer")
                                : tr("Switch hardware on again for this layer"),
                             kSwitchHardware + qs(name));
}

} // namespace stagescope::gui
