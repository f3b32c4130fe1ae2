#include "gui/window/main_window.h"

#include "common/flags.h"
#include "common/messages.h"
#include "common/plugins.h"
#include "gui/panels/graph_panel.h"
#include "gui/panels/panel_table.h"
#include "gui/session/sample.h"
#include "gui/session/wording.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/theme.h"
#include "gui/window/document.h"
#include "gui/window/drawer.h"
#include "gui/window/menus.h"
#include "gui/window/opener.h"
#include "gui/window/option_chips.h"
#include "gui/window/search_box.h"
#include "gui/window/sizes_prompt.h"
#include "gui/window/verdict_bar.h"
#include "gui/window/view_state.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

#include <QScreen>
#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

/// Saved docks of another version are ignored. Raise it when the panels change.
constexpr int kDocksVersion = 3;
constexpr int kSideWidth = 300;

QDockWidget* dockOf(const Panel& panel) {
    return qobject_cast<QDockWidget*>(panel.parentWidget());
}

} // namespace

MainWindow::MainWindow()
    : commands_(*this), notice_(new Notice), remarks_(new Notice(Notice::Tone::Remark)),
      receipt_(new Notice(Notice::Tone::Success)), graph_(new GraphPanel(workspace_)),
      search_(new SearchBox(workspace_.session)), viewState_(std::make_unique<ViewState>(*this)),
      document_(std::make_unique<Document>(*this)) {
    setWindowIcon(icon("stagescope"));
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* prompt = new SizesPrompt;
    auto* chips = new OptionChips(*this);
    opener_ = std::make_unique<Opener>(*this, *notice_, *remarks_, *prompt);
    verdict_ = new VerdictBar(workspace_, chips);
    for (QWidget* part : std::initializer_list<QWidget*>{notice_, prompt, remarks_, receipt_, verdict_})
        column->addWidget(part);
    setMinimumSize(640, 400);
    resize(1366, 768);
    addPanels();
    column->addWidget(drawer_, 1);
    addMenus(*this);
    chips->follow();
    defaultDocks_ = saveState(kDocksVersion);
    connectSession();
    for (const Message& problem : Plugins::installed().problems())
        remark(sentence(problem));
}

void MainWindow::connectSession() {
    Session& session = workspace_.session;
    connect(&workspace_.activity, &Activity::failed, this, &MainWindow::report);
    connect(&session, &Session::opened, this, [this] { confirm({}); });
    connect(&workspace_.diagnosis, &Diagnosis::changed, this,
            [this] { drawer_->setCount("problems", workspace_.diagnosis.problemCount()); });
    connect(&session, &Session::compiled, this, [this, &session] {
        if (session.finished() && session.snapshots().back()->failure && panel("compare").isVisible())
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
    opener_.reset();
    document_.reset();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

QStringList MainWindow::panelIds() {
    QStringList ids{"graph", "problems", "profile"};
    for (const PanelEntry& entry : panelTable())
        ids << entry.id;
    return ids;
}

Launch MainWindow::sample() {
    return {.model = {.file = samplePath()}, .compare = Launch::Compare::OnSimulator};
}

void MainWindow::addPanels() {
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    panels_["graph"] = graph_;
    std::map<PanelEntry::Place, QDockWidget*> first;
    for (const PanelEntry& entry : panelTable()) {
        panels_[entry.id] = entry.make(workspace_);
        if (entry.place == PanelEntry::Place::Drawer)
            continue;
        auto* dock = new QDockWidget(entry.title);
        dock->setObjectName(entry.id);
        dock->setWidget(panels_[entry.id]);
        // Its tab has its title, and height is what a small screen lacks.
        dock->setTitleBarWidget(new QWidget);
        (new QHBoxLayout(dock->titleBarWidget()))->setContentsMargins({});
        addDockWidget(Qt::RightDockWidgetArea, dock);
        if (const auto [leader, isFirst] = first.try_emplace(entry.place, dock); !isFirst)
            tabifyDockWidget(leader->second, dock);
    }
    std::vector<const Panel*> all{verdict_};
    for (const auto& entry : panels_)
        all.push_back(entry.second);
    for (const Panel* each : all) {
        connect(each, &Panel::commandRequested, this, [this](const QString& id) { commands_[id]->trigger(); });
        connect(each, &Panel::reopenRequested, opener_.get(), &Opener::reopen);
    }
    drawer_ = new Drawer(graph_, panels_);
    for (const auto& [place, dock] : first)
        dock->raise();
    const QList docks{dockOf(panel("passes")), dockOf(panel("inspector"))};
    resizeDocks(docks, {kSideWidth, kSideWidth}, Qt::Horizontal);
    resizeDocks(docks, {280, 400}, Qt::Vertical);
}

Panel& MainWindow::panel(const QString& id) const {
    if (id == "profile")
        return *panels_.at(workspace_.gains.applies() ? "gains" : "timeline");
    return *panels_.at(id == "problems" ? "findings" : id);
}

void MainWindow::showPanel(const QString& id) {
    if (QDockWidget* dock = dockOf(panel(id))) {
        dock->show();
        dock->raise();
    } else if (drawer_->holds(panel(id))) {
        drawer_->showPanel(panel(id));
    }
    panel(id).setFocus();
    // What would take the keyboard is hidden while the panel has nothing to show.
    for (QWidget* part : panel(id).findChildren<QWidget*>())
        if (const QWidget* focus = focusWidget(); focus == nullptr || !focus->isVisible())
            if (part->isVisible() && part->isEnabled() && part->focusPolicy() != Qt::NoFocus)
                part->setFocus();
}

void MainWindow::resetDocks() {
    drawer_->setOpen(false);
    restoreState(defaultDocks_, kDocksVersion);
}

void MainWindow::rememberLayout() {
    remembersLayout_ = true;
    // The frame is not known yet, and needs room too.
    resize(size().boundedTo(screen()->availableSize() - QSize(16, 48)));
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/docks").toByteArray(), kDocksVersion);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!std::exchange(mayClose_, false) && document_->modified()) {
        event->ignore();
        return document_->leave([this] {
            mayClose_ = true;
            close();
        });
    }
    if (!remembersLayout_)
        return;

    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState(kDocksVersion));
}

void MainWindow::compareWith(const QStringList& inputs) {
    workspace_.comparer.settings.inputs.sources = toArguments(inputs);
    workspace_.comparer.compareAgain();
}

void MainWindow::report(const QString& problem) {
    confirm({});
    notice_->setText(problem);
}

QString MainWindow::problem() const {
    return notice_->text();
}

void MainWindow::remark(const QString& text) {
    remarks_->addLine(text);
}

QString MainWindow::remarks() const {
    return remarks_->text();
}

void MainWindow::confirm(const QString& text) {
    receipt_->setText(text);
}

QString MainWindow::confirmation() const {
    return receipt_->text();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    opener_->openDropped(event->mimeData()->urls());
}

} // namespace stagescope::gui
