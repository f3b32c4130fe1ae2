#include "gui/window/main_window.h"

#include "analysis/ranges.h"
#include "common/inputs.h"
#include "common/messages.h"
#include "gui/panels/graph_panel.h"
#include "gui/panels/panel_table.h"
#include "gui/session/wording.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/theme.h"
#include "gui/window/menus.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QImageReader>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

/// Saved docks of another version are ignored. Raise it when the panels change.
constexpr int kDocksVersion = 1;

QDockWidget* dockOf(const Panel& panel) {
    return qobject_cast<QDockWidget*>(panel.parentWidget());
}

bool isInputFile(const QFileInfo& file) {
    const QByteArray suffix = file.suffix().toLower().toUtf8();
    return file.isDir() || suffix == "npy" || suffix == "npz" || QImageReader::supportedImageFormats().contains(suffix);
}

} // namespace

MainWindow::MainWindow() : commands_(*this), notice_(new Notice), graph_(new GraphPanel(workspace_)) {
    setWindowIcon(icon("stagescope"));
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notice_);
    column->addWidget(graph_, 1);
    setMinimumSize(960, 600);
    resize(1366, 740);
    addPanels();
    addMenus(*this);
    defaultDocks_ = saveState(kDocksVersion);

    Session& session = workspace_.session;
    connect(&workspace_.activity, &Activity::failed, this, &MainWindow::report);
    connect(&session, &Session::opened, this, &MainWindow::announceModel);
    connect(&session, &Session::passChanged, this, &MainWindow::selectPending);
    connect(&session, &Session::compiled, this, [this, &session] {
        selectPending();
        if (session.finished() && session.snapshots().back()->failure && !panel("compare").visibleRegion().isEmpty())
            showPanel("findings");
    });
    connect(&workspace_.comparer, &Comparer::finished, this, [this, &session] {
        if (isNothing(session.selection()))
            commands_["compare.culprit"]->trigger();
    });
}

MainWindow::~MainWindow() {
    // The widgets use the workspace, which as a member would go before them.
    workspace_.activity.cancelAll();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

QStringList MainWindow::panelIds() {
    QStringList ids{"graph"};
    for (const PanelEntry& entry : panelTable())
        ids << entry.id;
    return ids;
}

Launch MainWindow::sample() {
    const QString file = QApplication::applicationDirPath() + "/../share/stagescope/samples/overflow.xml";
    return {.model = {.file = toPath(file).lexically_normal()}, .compare = Launch::Compare::OnSimulator};
}

void MainWindow::addPanels() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    panels_["graph"] = graph_;
    QDockWidget* firstBelow = nullptr;
    for (const PanelEntry& entry : panelTable()) {
        auto* dock = new QDockWidget(entry.title);
        dock->setObjectName(entry.id);
        dock->setWidget(panels_[entry.id] = entry.make(workspace_));
        addDockWidget(entry.area, dock);
        // Height is what a small screen lacks.
        if (entry.area == Qt::BottomDockWidgetArea)
            dock->setFeatures(dock->features() | QDockWidget::DockWidgetVerticalTitleBar);
        if (entry.area == Qt::BottomDockWidgetArea && firstBelow != nullptr)
            tabifyDockWidget(firstBelow, dock);
        else if (entry.area == Qt::BottomDockWidgetArea)
            firstBelow = dock;
    }
    for (const auto& entry : panels_) {
        connect(entry.second, &Panel::commandRequested, this, [this](const QString& id) { commands_[id]->trigger(); });
        connect(entry.second, &Panel::reopenRequested, this, &MainWindow::reopen);
    }
    firstBelow->raise();
    resizeDocks({dockOf(panel("passes")), dockOf(panel("inspector"))}, {290, 320}, Qt::Horizontal);
    resizeDocks({firstBelow}, {240}, Qt::Vertical);
}

void MainWindow::showPanel(const QString& id) {
    if (QDockWidget* dock = dockOf(panel(id))) {
        if (hiddenDocks_.contains(dock))
            commands_["view.enlarge"]->trigger();
        dock->show();
        dock->raise();
    }
    panel(id).setFocus();
}

void MainWindow::setGraphEnlarged(bool enlarged) {
    for (QDockWidget* dock : std::exchange(hiddenDocks_, {}))
        dock->show();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        if (enlarged && !dock->isHidden() && !dock->isFloating() && dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
            hiddenDocks_ << dock;
    for (QDockWidget* dock : hiddenDocks_)
        dock->hide();
}

void MainWindow::resetDocks() {
    commands_["view.enlarge"]->setChecked(false);
    hiddenDocks_.clear();
    restoreState(defaultDocks_, kDocksVersion);
}

void MainWindow::rememberLayout() {
    remembersLayout_ = true;
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/docks").toByteArray(), kDocksVersion);
}

void MainWindow::closeEvent(QCloseEvent*) {
    if (!remembersLayout_)
        return;
    setGraphEnlarged(false);
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState(kDocksVersion));
}

void MainWindow::launch(const Launch& launch) {
    notice_->setText({});
    const auto open = [this](const Launch& ready) {
        requested_ = ready;
        workspace_.session.open(ready.model, {ready.pass, !commands_["passes.automatic"]->isChecked()});
    };
    ranger_.cancel();
    if (!launch.model.compile.rescale)
        return open(launch);
    const auto measure = [open, launch, inputs = workspace_.comparer.settings.inputs](const Progress& progress) {
        const Model model = openModel(launch.model);
        require<InputError>(model.network != nullptr, "a blob is compiled already, and cannot be rescaled");
        Launch ready = launch;
        ready.model.compile.rescale = measureRanges(model.network, makeSamples(model, inputs), progress);
        return [open, ready] { open(ready); };
    };
    ranger_.run(tr("Measuring ranges"), measure);
}

void MainWindow::openFile(const QString& path) {
    // Options that name ports or layers belong to the model that they were set for.
    const CompileOptions& old = workspace_.session.options().compile;
    launch({{.file = toPath(QFileInfo(path).absoluteFilePath()),
             .compile = {.shaves = old.shaves, .cmxSlices = old.cmxSlices, .streams = old.streams}}});
}

void MainWindow::reopen(const ModelOptions& options) {
    const Session& session = workspace_.session;
    Launch again{.model = options, .selectIfThere = true};
    const std::vector<Pass> passes = standardPipeline(options.compile);
    if (const auto now = session.snapshot(); now && !now->failure)
        if (std::any_of(passes.begin(), passes.end(), [&](const Pass& pass) { return pass.name == now->pass; }))
            again.pass = now->pass;
    if (const auto stages = stagesOf(session.selection(), session.graph()); !stages.empty())
        again.select = stages.front().layer();
    if (workspace_.comparer.result())
        again.compare = Launch::Compare::OnSimulator;
    launch(again);
}

void MainWindow::announceModel() {
    const std::filesystem::path& file = workspace_.session.options().file;
    const std::filesystem::path shown = std::filesystem::absolute(file).parent_path().filename() / file.filename();
    setWindowTitle(fromPath(shown));
    if (openFile_.empty())
        graph_->setFocus();
    // Inputs are chosen for one model.
    if (const auto before = std::exchange(openFile_, file); !before.empty() && before != file)
        workspace_.comparer.settings.inputs.sources.clear();
    pending_ = std::exchange(requested_, {});
    if (pending_.compare != Launch::Compare::No)
        workspace_.comparer.compare(pending_.compare == Launch::Compare::OnStick);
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

void MainWindow::compareWith(const QStringList& inputs) {
    workspace_.comparer.settings.inputs.sources = inputs;
    commands_["compare.simulator"]->trigger();
}

void MainWindow::report(const QString& problem) {
    notice_->setText(problem);
}

QString MainWindow::problem() const {
    return notice_->text();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList inputs;
    for (const QUrl& url : event->mimeData()->urls()) {
        const QFileInfo file(url.toLocalFile());
        if (isInputFile(file) && workspace_.session.isOpen())
            inputs << file.filePath();
        else if (file.suffix().toLower() != "bin" || event->mimeData()->urls().size() == 1)
            return openFile(file.filePath());
    }
    if (!inputs.isEmpty())
        compareWith(inputs);
}

} // namespace stagescope::gui
