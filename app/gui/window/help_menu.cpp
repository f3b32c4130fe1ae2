#include "gui/panels/panel_table.h"
#include "gui/window/help_window.h"
#include "gui/window/main_window.h"
#include "gui/window/menus.h"
#include "gui/window/search_box.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>

namespace stagescope::gui {
namespace {

class HelpMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
public:
    explicit HelpMenu(MainWindow& window) : QMenu(tr("&Help"), &window), window_(window) {
        Commands& commands = window.commands();
        const auto showing = [this](const QString& page) { return [this, page] { showPage(page); }; };
        addActions({commands.add("help.panel", tr("Help on this panel"), "F1", [this] { showPage(pageForFocus()); }),
                    commands.add("help.tutorial", tr("Tutorial"), {}, showing("guide/tutorial.md")),
                    commands.add("help.recipes", tr("It does not compile, is wrong or is slow"), {},
                                 showing("guide/recipes.md")),
                    commands.add("help.window", tr("The window and its keys"), {}, showing("guide/window.md")),
                    commands.add("help.passes", tr("What each pass does"), {}, showing("reference/passes.md")),
                    commands.add("help.cli", tr("The command line"), {}, showing("reference/cli.md"))});
        addSeparator();
        addAction(commands.add("help.about", tr("About Stagescope"), {}, [this] { showAbout(); }));
    }

private:
    QString pageForFocus() const {
        const QWidget* focus = QApplication::focusWidget();
        if (focus == &window_.searchBox())
            return "guide/window.md#search";
        for (const PanelEntry& entry : panelTable())
            if (const Panel& panel = window_.panel(entry.id); &panel == focus || panel.isAncestorOf(focus))
                return entry.help;
        return "guide/window.md#the-graph";
    }

    void showPage(const QString& page) {
        if (manual_ == nullptr)
            manual_ = new HelpWindow(&window_);
        if (!manual_->showPage(page))
            window_.report(tr("The manual's page %1 is not installed in %2.").arg(page, HelpWindow::folder().path()));
    }

    void showAbout() {
        QMessageBox::about(
            &window_, tr("About Stagescope"),
            tr("Stagescope %1\nA debugger for the Myriad X graph compiler, under the Apache License 2.0.")
                .arg(QApplication::applicationVersion()));
    }

    MainWindow& window_;
    HelpWindow* manual_ = nullptr;
};

} // namespace

QMenu* makeHelpMenu(MainWindow& window) {
    return new HelpMenu(window);
}

} // namespace stagescope::gui
