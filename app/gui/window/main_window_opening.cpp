// The part of MainWindow that opens models and projects.
#include "analysis/assumptions.h"
#include "common/messages.h"
#include "driver/diffing.h"
#include "gui/panels/graph_panel.h"
#include "gui/session/wording.h"
#include "gui/widgets/notice.h"
#include "gui/window/document.h"
#include "gui/window/find_model_dialog.h"
#include "gui/window/main_window.h"
#include "gui/window/view_keeper.h"
#include "network/ir/weights.h"
#include "network/network.h"

#include <QFileDialog>

#include <algorithm>
#include <utility>

namespace stagescope::gui {

void MainWindow::launch(const Launch& launch) {
    notice_->setText({});
    preparer_.cancel();
    if (!launch.model.ir.empty() && launch.matchRemarks.empty())
        return matchThenLaunch(launch);
    requested_ = launch;
    const bool stepwise = !commands_["passes.automatic"]->isChecked() && !launch.again;
    workspace_.session.open(
        launch.model, {launch.pass, stepwise, launch.view && launch.view->pass == launch.pass, !launch.kept.empty(),
                       launch.project ? launch.project->project.options.inputs : workspace_.comparer.settings.inputs});
}

void MainWindow::openFile(const QString& path) {
    document_->leave([this, file = toPath(QDir::cleanPath(QFileInfo(path).absoluteFilePath()))] {
        if (isProject(file))
            return openProject(file);
        // Options that name ports or layers belong to the model that they were set for.
        const CompileOptions& old = workspace_.session.options().compile;
        launch({{.file = file, .compile = {.shaves = old.shaves, .cmxSlices = old.cmxSlices, .streams = old.streams}}});
    });
}

void MainWindow::openProject(const std::filesystem::path& file, const Launch& wishes, const Overrides& overrides) {
    preparer_.run(tr("Reading %1").arg(fromPath(file.filename())),
                  [this, file, wishes, overrides](const Progress& progress) {
                      return [this, wishes, opened = stagescope::openProject(file, overrides, progress)] {
                          if (opened.modelFound)
                              launchProject(opened, wishes);
                          else
                              askForModel(opened, wishes);
                      };
                  });
}

void MainWindow::launchProject(OpenedProject opened, Launch wishes) {
    ProjectView view = opened.project.view;
    if (!wishes.pass.empty() || !wishes.select.empty() || opened.outdated)
        view.zoom = 0;
    if (!wishes.select.empty())
        view.stage = view.layer = view.tensor = {};
    if (wishes.pass.empty())
        wishes.pass = view.pass;
    if (wishes.panel.isEmpty() && panelIds().contains(view.panel))
        wishes.panel = view.panel;
    if (wishes.compare == Launch::Compare::No && opened.project.comparisonShown)
        wishes.compare = Launch::Compare::OnSimulator;
    wishes.view = view;
    wishes.model = opened.project.options.model;
    wishes.project = std::make_shared<OpenedProject>(std::move(opened));
    launch(wishes);
}

void MainWindow::askForModel(const OpenedProject& opened, const Launch& wishes) {
    const std::filesystem::path lost = opened.project.options.model.file;
    report(tr("The model of the project %1 is no longer at %2.").arg(fromPath(opened.file.filename()), fromPath(lost)));
    notice_->offer(tr("Find it…"), [this, opened, wishes] { askForModel(opened, wishes); });
    auto* dialog = new FindModelDialog(opened.project, workspace_.activity, this);
    connect(dialog, &FindModelDialog::found, this, [this, opened, wishes, lost](const ModelOptions& model, bool same) {
        OpenedProject mended = opened;
        mended.project.options.model = model;
        if (!same)
            forgetRanges(mended.project.options.model);
        if (auto& other = mended.project.other; other && other->file == lost)
            other = movedTo(*other, model.file);
        launchProject(mended, wishes);
    });
    dialog->open();
}

Launch MainWindow::relaunchOf(const ModelOptions& options) const {
    const Session& session = workspace_.session;
    Launch again{.model = options, .view = viewKeeper_->current(), .again = true};
    // A pass that is being switched off gives way to the next.
    int pass = session.passIndex(again.view->pass);
    while (pass >= 0 && pass + 1 < session.passCount() && options.compile.skippedPasses.contains(again.view->pass))
        again.view->pass = session.passes()[++pass].name;
    again.pass = again.view->pass;
    // The graph will change, and the selection is then a better guide than the place.
    if (!isNothing(session.selection()) || !sameNetwork(options, session.options()))
        again.view->zoom = 0;
    if (workspace_.comparer.result() || workspace_.comparer.running())
        again.compare = Launch::Compare::OnSimulator;
    return again;
}

void MainWindow::reopen(const ModelOptions& options) {
    Launch again = relaunchOf(options);
    if (!sameNetwork(options, workspace_.session.options()))
        forgetRanges(again.model);
    again.kept = workspace_.session.snapshots();
    launch(again);
}

void MainWindow::reload() {
    Launch again = relaunchOf(workspace_.session.options());
    forgetRanges(again.model);
    launch(again);
}

void MainWindow::useWeights(const QString& file) {
    ModelOptions options = workspace_.session.options();
    options.read.weights = toPath(file);
    reopen(options);
}

void MainWindow::announceModel() {
    pending_ = std::exchange(requested_, {});
    pending_.kept.clear();
    // What was said before the first model, such as of plugins, stays with it.
    if (document_->file().empty())
        graph_->setFocus();
    else
        remarks_->setText({});
    remarkOnModel();
    if (!pending_.again)
        document_->adopt(pending_.project.get());
    viewKeeper_->restore(pending_.view);
    if (!pending_.panel.isEmpty())
        showPanel(pending_.panel);
    if (pending_.compare != Launch::Compare::No)
        workspace_.comparer.compare(pending_.compare == Launch::Compare::OnStick);
}

void MainWindow::remarkOnModel() {
    remarkOnBlob();
    if (pending_.project)
        for (const Message& text : pending_.project->remarks)
            remark(sentence(text));
    if (pending_.project && pending_.project->project.savedAsIntel)
        preparer_.run(tr("Compiling as Intel does"), [this, job = workspace_.session.job()](const Progress& progress) {
            return [this, differs = differsAsIntel(job, progress)] {
                if (!differs)
                    return;
                remark(tr("The release that saved this project compiled as Intel does, which gives another graph."));
                remarks_->offer(tr("Compile as Intel does"), [this] {
                    ModelOptions options = workspace_.session.options();
                    options.compile.asIntel = true;
                    reopen(options);
                });
            };
        });
    const auto& network = workspace_.session.model().network;
    if (!network || (pending_.again && !ir::wantsOtherWeights(*network)))
        return;
    for (const Finding& assumption : assumptionsOf(*network))
        remark(sentence(assumption.message));
    if (ir::wantsOtherWeights(*network))
        remarks_->offer(tr("Choose the weights…"), [this] {
            const QString folder = fromPath(workspace_.session.options().file.parent_path());
            if (const QString file = QFileDialog::getOpenFileName(this, tr("Choose the weights"), folder,
                                                                  tr("Weights (*.bin *.BIN);;All files (*)"));
                !file.isEmpty())
                useWeights(file);
        });
}

void MainWindow::selectPending() {
    Session& session = workspace_.session;
    if (pending_.select.empty() || session.pass() < 0 || session.seeking())
        return;
    const std::string name = std::exchange(pending_.select, {});
    if (const Item item = itemNamed(name, session.graph()); !isNothing(item))
        session.select(item);
    else if (!pending_.selectIfThere)
        report(tr("No stage, layer or tensor is called %1 after this pass.").arg(qs(name)));
}

} // namespace stagescope::gui
