#include "gui/panels/panel_table.h"
#include "gui/widgets/theme.h"
#include "gui/window/drawer.h"
#include "gui/window/language_menu.h"
#include "gui/window/main_window.h"
#include "gui/window/menus.h"

#include <QMenu>

#include <map>
#include <vector>

namespace stagescope::gui {
namespace {

/// Which panels are shown, and in which colours.
class WindowMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(WindowMenu)
public:
    explicit WindowMenu(MainWindow& window) : QMenu(tr("&Window"), &window) {
        constexpr int kDigitKeys = 9;
        Commands& commands = window.commands();
        const std::map<QString, QString> letters{
            {"graph", "Alt+0"}, {"passes", "Ctrl+T"}, {"profile", "Ctrl+P"}, {"inspector", "Ctrl+Return"}};
        std::vector<PanelEntry> entries = panelTable();
        entries.insert(entries.begin(),
                       {{"graph", tr("Graph")}, {"problems", tr("Problems")}, {"profile", tr("Profile")}});
        int below = 0;
        for (const PanelEntry& entry : entries) {
            QString keys = letters.contains(entry.id) ? letters.at(entry.id) : QString();
            if (entry.place == PanelEntry::Place::Drawer && ++below <= kDigitKeys)
                keys = QString("Alt+%1").arg(below);
            addAction(commands.add("panel." + entry.id, tr("%1 panel").arg(entry.title), keys,
                                   [&window, id = entry.id] { window.showPanel(id); }));
        }
        addSeparator();
        addActions({commands.addSwitch("view.enlarge", tr("Hide the panels below"), "Ctrl+J", true,
                                       [&window](bool on) { window.drawer().setOpen(!on); }),
                    commands.add("view.resetDocks", tr("Reset the panels"), {}, [&window] { window.resetDocks(); }),
                    commands.addSetting("view.dark", tr("Dark theme"), {}, isDarkTheme(), setDarkTheme)});
        connect(&window.drawer(), &Drawer::toggled, this,
                [&commands](bool open) { commands["view.enlarge"]->setChecked(!open); });
        addMenu(new LanguageMenu(&window));
    }
};

} // namespace

QMenu* makeWindowMenu(MainWindow& window) {
    return new WindowMenu(window);
}

} // namespace stagescope::gui
