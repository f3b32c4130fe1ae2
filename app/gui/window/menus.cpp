#include "gui/window/menus.h"

#include "gui/panels/graph_panel.h"
#include "gui/view/graph_view.h"
#include "gui/window/file_menu.h"
#include "gui/window/main_window.h"

#include <QMenuBar>

namespace stagescope::gui {
namespace {

/// An empty id is a separator.
constexpr std::string_view kGraphCommands[] = {
    "panel.tensor",      "panel.layout",    "go.note",          "", "passes.untilSelection",
    "passes.breakpoint", "passes.hardware", "passes.switchOff", "", "view.focus.0",
    "view.focus.1",      "view.focus.2",    "view.focus.3",     "", "view.foldUp",
    "view.openAll",      "view.closeAll"};

void addContextMenu(GraphView& view, const Commands& commands) {
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const std::string_view id : kGraphCommands) {
        QAction* action = id.empty() ? new QAction(&view) : commands[id.data()];
        action->setSeparator(id.empty());
        view.addAction(action);
    }
}

} // namespace

void addMenus(MainWindow& window) {
    window.menuBar()->addMenu(new FileMenu(window));
    for (const auto make :
         {makePassMenu, makeCompareMenu, makeDiffMenu, makeGoMenu, makeViewMenu, makeWindowMenu, makeHelpMenu})
        window.menuBar()->addMenu(make(window));
    addToolBar(window);
    addContextMenu(window.graph().view(), window.commands());

    const Workspace& workspace = window.workspace();
    const auto update = [&window] { window.commands().updateAvailability(); };
    for (const auto change : {&Session::compiled, &Session::passChanged, &Session::selected})
        QObject::connect(&workspace.session, change, &window, update);
    QObject::connect(&workspace.comparer, &Comparer::changed, &window, update);
    QObject::connect(&workspace.gains, &GainPredictor::changed, &window, update);
    QObject::connect(&workspace.annotations, &Annotations::breakpointsChanged, &window, update);
    update();
}

} // namespace stagescope::gui
