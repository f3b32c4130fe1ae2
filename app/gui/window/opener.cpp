#include "gui/window/opener.h"

#include "common/messages.h"
#include "driver/blob_match.h"
#include "gui/panels/graph_panel.h"
#include "gui/session/wording.h"
#include "gui/view/graph_view.h"
#include "gui/widgets/notice.h"
#include "gui/window/document.h"
#include "gui/window/file_types.h"
#include "gui/window/find_model_dialog.h"
#include "gui/window/main_window.h"
#include "gui/window/sizes_prompt.h"
#include "gui/window/view_state.h"
#include "network/ir/weights.h"
#include "network/network.h"

#include <QDir>
#include <algorithm>
#include <utility>

namespace stagescope::gui {

Opener::Opener(MainWindow& window, Notice& problems, Notice& remarks, SizesPrompt& prompt)
    : window_(window), workspace_(window.workspace()), problems_(problems), remarks_(remarks), prompt_(prompt),
      preparer_(workspace_.activity) {
    const Session& session = workspace_.session;
    connect(&session, &Session::opened, this, &Opener::announceModel);
    connect(&session, &Session::passChanged, this, &Opener::selectPending);
    connect(&session, &Session::compiled, this, &Opener::selectPending);
    connect(&session, &Session::sizesWanted, this, [this](const SizesPrompt::Shapes& inputs) {
        prompt_.ask(fromPath(requested_.model.file.filename()), inputs);
    });
    connect(&prompt, &SizesPrompt::answered, this, &Opener::launchWithSizes);
    connect(&workspace_.comparer, &Comparer::recordRefused, this, [this] {
        window_.remark(
            tr("The project's results from a stick are of another compilation or input, and are not shown."));
    });
}

void Opener::launchWithSizes(const std::map<std::string, Shape>& shapes) {
    Launch sized = requested_;
    for (const auto& [input, shape] : shapes)
        sized.model.read.shapes[input] = shape;
    launch(sized);
    // It stays until the model has opened, so that sizes which do not fit can be corrected.
    prompt_.show();
}

void Opener::openDropped(const QList<QUrl>& files) {
    QStringList inputs;
    for (const QUrl& url : files) {
        const QFileInfo file(url.toLocalFile());
        const auto& network = workspace_.session.model().network;
        const bool isWeights = file.suffix().toLower() == "bin";
        const bool alone = files.size() == 1;
        if (FileTypes::isInput(file) && workspace_.session.isOpen())
            inputs << file.filePath();
        else if (isWeights && alone && network && ir::wantsOtherWeights(*network))
            return useWeights(file.filePath());
        else if (!isWeights || alone)
            return openFile(file.filePath());
    }
    if (!inputs.isEmpty())
        window_.compareWith(inputs);
}

void Opener::launch(const Launch& launch) {
    prompt_.hide();
    problems_.setText({});
    preparer_.cancel();
    if (!launch.model.ir.empty() && launch.matchRemarks.empty())
        return matchThenLaunch(launch);
    requested_ = launch;
    const bool stepwise = !window_.commands()["passes.automatic"]->isChecked() && !launch.again;
    workspace_.session.open(
        launch.model, {launch.pass, stepwise, launch.view && launch.view->pass == launch.pass, launch.reuses,
                       launch.project ? launch.project->project.options.inputs : workspace_.comparer.settings.inputs});
}

void Opener::matchThenLaunch(const Launch& launch) {
    preparer_.run(tr("Looking for the blob's options"), [this, launch](const Progress& progress) {
        const BlobMatch match = matchBlob(launch.model, progress);
        Launch matched = launch;
        matched.model = match.toOpen;
        matched.matchRemarks = match.summary;
        if (matched.select.empty() && !matched.view) {
            matched.select = match.firstDifference;
            matched.selectIfThere = true;
        }
        return [this, matched] { this->launch(matched); };
    });
}

void Opener::openFile(const QString& path) {
    window_.document().leave([this, file = toPath(QDir::cleanPath(QFileInfo(path).absoluteFilePath()))] {
        if (isProject(file))
            return openProject(file);
        // Options belong to the model that they were set for.
        launch({{.file = file}});
    });
}

void Opener::openProject(const std::filesystem::path& file, const Launch& wishes, const Overrides& overrides) {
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

void Opener::launchProject(OpenedProject opened, Launch wishes) {
    ProjectView view = opened.project.view;
    if (!wishes.pass.empty() || !wishes.select.empty() || opened.outdated)
        view.zoom = 0;
    if (!wishes.select.empty())
        view.stage = view.layer = view.tensor = {};
    if (wishes.pass.empty())
        wishes.pass = view.pass;
    if (wishes.panel.isEmpty() && MainWindow::panelIds().contains(view.panel))
        wishes.panel = view.panel;
    if (wishes.compare == Launch::Compare::No && opened.project.comparisonShown)
        wishes.compare = Launch::Compare::OnSimulator;
    wishes.view = view;
    wishes.model = opened.project.options.model;
    wishes.project = std::make_shared<OpenedProject>(std::move(opened));
    launch(wishes);
}

void Opener::askForModel(const OpenedProject& opened, const Launch& wishes) {
    const std::filesystem::path lost = opened.project.options.model.file;
    window_.report(
        tr("The model of the project %1 is no longer at %2.").arg(fromPath(opened.file.filename()), fromPath(lost)));
    problems_.offer(tr("Find it…"), [this, opened, wishes] { askForModel(opened, wishes); });
    auto* dialog = new FindModelDialog(opened.project, workspace_.activity, &window_);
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

Launch Opener::relaunchOf(const ModelOptions& options) const {
    const Session& session = workspace_.session;
    Launch again{.model = options, .view = window_.viewState().current(), .again = true};
    // A pass that is being switched off gives way to the next.
    int pass = session.passIndex(again.view->pass);
    while (pass >= 0 && pass + 1 < session.passCount() && options.compile.skippedPasses.contains(again.view->pass))
        again.view->pass = session.passes()[++pass].name;
    again.pass = again.view->pass;
    // The graph will change, and the selection is then a better guide than the place.
    if (!isNothing(session.selection()) || window_.graph().view().isFitted() ||
        !sameNetwork(options, session.options()))
        again.view->zoom = 0;
    // After a stick has failed there is no result, and what the stick says now is just what is wanted.
    if (const Comparer& comparer = workspace_.comparer;
        comparer.result() || comparer.running() || (comparer.usesStick() && !comparer.wasCancelled()))
        again.compare = comparer.usesStick() ? Launch::Compare::OnStick : Launch::Compare::OnSimulator;
    return again;
}

void Opener::reopen(const ModelOptions& options) {
    Launch again = relaunchOf(options);
    if (!sameNetwork(options, workspace_.session.options()))
        forgetRanges(again.model);
    again.reuses = true;
    launch(again);
}

void Opener::reload() {
    Launch again = relaunchOf(workspace_.session.options());
    forgetRanges(again.model);
    launch(again);
}

void Opener::useWeights(const QString& file) {
    ModelOptions options = workspace_.session.options();
    options.read.weights = toPath(file);
    reopen(options);
}

void Opener::announceModel() {
    prompt_.hide();
    pending_ = std::exchange(requested_, {});
    // What was said before the first model, such as of plugins, stays with it.
    if (window_.document().file().empty())
        window_.graph().setFocus();
    else
        remarks_.setText({});
    remarkOnModel();
    if (!pending_.again)
        window_.document().adopt(pending_.project.get());
    window_.viewState().restore(pending_.view);
    if (!pending_.panel.isEmpty())
        window_.showPanel(pending_.panel);
    if (pending_.compare != Launch::Compare::No)
        workspace_.comparer.compare(pending_.compare == Launch::Compare::OnStick);
}

void Opener::selectPending() {
    Session& session = workspace_.session;
    if (pending_.select.empty() || session.pass() < 0 || session.seeking())
        return;
    const std::string name = std::exchange(pending_.select, {});
    if (const Item item = itemNamed(name, session.graph()); !isNothing(item))
        session.select(item);
    else if (!pending_.selectIfThere)
        window_.report(tr("No stage, layer or tensor is called %1 after this pass.").arg(qs(name)));
}

} // namespace stagescope::gui
