#include "gui/session/switches.h"
#include "gui/session/wording.h"
#include "gui/window/command_palette.h"
#include "gui/window/main_window.h"
#include "gui/window/menus.h"
#include "gui/window/opener.h"
#include "gui/window/search_box.h"

#include <QMenu>

namespace stagescope::gui {
namespace {

class GoMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(GoMenu)
public:
    explicit GoMenu(MainWindow& window)
        : QMenu(tr("&Go"), &window), window_(window), commands_(window.commands()),
          session_(window.workspace().session) {
        SearchBox& search = window.searchBox();
        const auto revisiting = [this](const QString& id, const QString& text, const QString& keys, int steps) {
            return commands_.add(
                id, text, keys, [this, steps] { session_.revisit(steps); },
                [this, steps] { return session_.canRevisit(steps); });
        };
        const auto startSearch = [&search] {
            search.setFocus();
            search.selectAll();
        };
        const auto writeNote = [&window] { window.showPanel("notes"); };
        addActions(
            {commands_.add("go.palette", tr("Command palette…"), "Ctrl+K; Ctrl+Shift+P", [this] { showPalette(); }),
             commands_.add("go.search", tr("Search"), "Ctrl+F", startSearch),
             commands_.add("go.nextMatch", tr("Next match"), "F3", [&search] { search.selectMatch(1); }),
             commands_.add("go.previousMatch", tr("Previous match"), "Shift+F3", [&search] { search.selectMatch(-1); }),
             revisiting("go.back", tr("Back to the last selection"), "Alt+Left", -1),
             revisiting("go.forward", tr("Forward to the next selection"), "Alt+Right", 1),
             commands_.add("go.note", tr("Write a note"), "Ctrl+M", writeNote, [this] { return session_.isOpen(); })});
    }

private:
    void showPalette() {
        commands_.updateAvailability();
        std::vector<CommandPalette::Entry> entries;
        for (QAction* action : commands_.all())
            if (action->isEnabled() && action != commands_["go.palette"])
                entries.push_back({action->text(), action->shortcut().toString(QKeySequence::NativeText),
                                   [action] { action->trigger(); }});
        for (int pass = 0; pass < session_.passCount(); ++pass)
            entries.push_back(
                {tr("Go to pass %1").arg(qs(session_.passes()[pass].name)), {}, [this, pass] { session_.goTo(pass); }});
        for (const Pass& pass : passesWithSkipped(session_))
            if (pass.optional) {
                const QString text = canSwitchOff(session_, pass.name) ? tr("Switch off %1") : tr("Switch on %1");
                entries.push_back({text.arg(qs(pass.name)), {}, [this, name = pass.name] {
                                       window_.opener().reopen(withPassSwitched(session_.options(), name));
                                   }});
            }
        (new CommandPalette(std::move(entries), tr("Type a command or a pass"), &window_))->show();
    }

    MainWindow& window_;
    Commands& commands_;
    Session& session_;
};

} // namespace

QMenu* makeGoMenu(MainWindow& window) {
    return new GoMenu(window);
}

} // namespace stagescope::gui
