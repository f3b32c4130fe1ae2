#pragma once

namespace stagescope::gui {

class MainWindow;

/// Registers all commands, and puts them in the menus and the tool bar.
void addMenus(MainWindow& window);

} // namespace stagescope::gui
