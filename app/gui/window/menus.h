#pragma once

class QMenu;

namespace stagescope::gui {

class MainWindow;

/// Registers all commands, and puts them in the menus and the tool bar.
void addMenus(MainWindow& window);

/// Each registers its own commands, and belongs to the window.
QMenu* makePassMenu(MainWindow& window);
QMenu* makeCompareMenu(MainWindow& window);
QMenu* makeDiffMenu(MainWindow& window);
QMenu* makeGoMenu(MainWindow& window);
QMenu* makeViewMenu(MainWindow& window);
QMenu* makeWindowMenu(MainWindow& window);
QMenu* makeHelpMenu(MainWindow& window);
/// It shows commands that the menus have registered.
void addToolBar(MainWindow& window);

} // namespace stagescope::gui
