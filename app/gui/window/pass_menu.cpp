#include "gui/session/breakpoints.h"
#include "gui/session/history.h"
#include "gui/session/switches.h"
#include "gui/session/wording.h"
#include "gui/window/main_window.h"
#include "gui/window/menus.h"
#include "gui/window/opener.h"
#include "gui/window/options_dialog.h"
#include "gui/window/search_box.h"

#include <QInputDialog>
#include <QMenu>

namespace stagescope::gui {
namespace {

/// Stepping, breakpoints, and compiling again with a change.
class PassMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(PassMenu)
public:
    explicit PassMenu(MainWindow& window)
        : QMenu(tr("&Passes"), &window), window_(window), commands_(window.commands()),
          session_(window.workspace().session), annotations_(window.workspace().annotations) {
        addSteps();
        addSeparator();
        addBreakpoints();
        addSeparator();
        addSwitches();
        for (const auto change : {&Session::compiled, &Session::passChanged, &Session::selected})
            connect(&session_, change, this, &PassMenu::followSelection);
        followSelection();
    }

private:
    bool canGoOn() const {
        return session_.isOpen() && !(session_.finished() && session_.pass() + 1 == std::ssize(session_.snapshots()));
    }

    /// Empty if nothing is selected.
    std::string selectedLayer() const { return layerOf(session_.selection(), session_.graph()); }

    void addSteps() {
        const auto back = [this] { return session_.pass() > 0; };
        const auto on = [this] { return canGoOn(); };
        const auto stepping = [this](int steps) { return [this, steps] { session_.goTo(session_.pass() + steps); }; };
        const auto toStart = [this] { session_.goTo(0); };
        const auto toEnd = [this] { session_.goTo(session_.passCount() - 1); };
        const auto toLastChange = [this] { session_.backToChange(); };
        const auto toNextChange = [this] {
            session_.runUntil([](const Graph&, const Snapshot& after) { return !after.changes.empty(); });
        };
        addActions(
            {commands_.add("passes.first", tr("First pass"), "Shift+F5", toStart, back),
             commands_.add("passes.previousChange", tr("Back to the last pass that did something"), "F7", toLastChange,
                           back),
             commands_.add("passes.previous", tr("Previous pass"), "Shift+F7", stepping(-1), back),
             commands_.add("passes.next", tr("Next pass"), "Shift+F8", stepping(1), on),
             commands_.add("passes.nextChange", tr("On to the next pass that does something"), "F8", toNextChange, on),
             commands_.add("passes.last", tr("Run to the end"), "F5", toEnd, on),
             commands_.add("passes.cancel", tr("Cancel"), "Ctrl+.",
                           [this] { window_.workspace().activity.cancelAll(); })});
    }

    void addBreakpoints() {
        const auto hasLayer = [this] { return !selectedLayer().empty(); };
        const auto hasBreakpoints = [this] { return session_.isOpen() && annotations_.breakpoints() != Breakpoints(); };
        const auto toNext = [this] { runUntil(onAnyOf(annotations_.breakpoints())); };
        const auto toLayer = [this] { runUntilLayerChanges(); };
        const auto toMatch = [this] { askForMatch(); };
        const auto toggle = [this] { toggleBreakpoint(); };
        addActions({commands_.add("passes.continue", tr("Run to the next breakpoint"), "F4", toNext, hasBreakpoints),
                    commands_.add("passes.untilSelection", tr("Run until the selected layer changes"), "F9", toLayer,
                                  hasLayer),
                    commands_.add("passes.untilMatch", tr("Run until a new stage matches…"), "Shift+F9", toMatch,
                                  [this] { return session_.isOpen(); }),
                    commands_.add("passes.breakpoint", tr("Set or remove a breakpoint on the selected layer"),
                                  "Ctrl+F9", toggle, hasLayer)});
    }

    /// A model opens at its last pass, so from there the run starts over.
    void runUntil(const Session::Breakpoint& breakpoint) {
        if (!canGoOn())
            session_.goTo(0);
        session_.runUntil(breakpoint);
    }

    void runUntilLayerChanges() {
        const std::string layer = selectedLayer();
        Breakpoints breakpoints = annotations_.breakpoints();
        breakpoints.layers[layer] = true;
        annotations_.setBreakpoints(breakpoints);
        runUntil(onLayerChange(layer));
    }

    void toggleBreakpoint() {
        Breakpoints breakpoints = annotations_.breakpoints();
        if (breakpoints.layers.erase(selectedLayer()) == 0)
            breakpoints.layers[selectedLayer()] = true;
        annotations_.setBreakpoints(breakpoints);
    }

    void askForMatch() {
        auto* dialog = new QInputDialog(&window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Run until a new stage matches"));
        dialog->setLabelText(tr("A search, such as type:Copy"));
        dialog->setTextValue(window_.searchBox().text());
        connect(dialog, &QInputDialog::textValueSelected, this, &PassMenu::runUntilMatch);
        dialog->open();
    }

    void runUntilMatch(const QString& text) {
        window_.searchBox().setText(text);
        if (const Query query(text); query.empty() || !query.problem().isEmpty())
            return;
        Breakpoints breakpoints = annotations_.breakpoints();
        breakpoints.searches[text.trimmed().toStdString()] = true;
        annotations_.setBreakpoints(breakpoints);
        runUntil(onNewMatch(text.toStdString()));
    }

    void addSwitches() {
        const auto compiles = [this] { return session_.model().network != nullptr; };
        const auto switchHardware = [this] {
            window_.opener().reopen(withHardwareSwitched(session_.options(), hardwareName_));
        };
        const auto switchOff = [this] { window_.opener().reopen(withPassSwitched(session_.options(), optionalPass_)); };
        addActions(
            {commands_.add(
                 "passes.options", tr("Options…"), "Ctrl+,", [this] { editOptions(); }, compiles),
             commands_.add("passes.hardware", {}, "Ctrl+H", switchHardware, [this] { return !hardwareName_.empty(); }),
             commands_.add("passes.switchOff", {}, {}, switchOff, [this] { return !optionalPass_.empty(); })});
        const auto optimize = [this] {
            const bool on = !isOptimizing(session_.options());
            window_.opener().reopen(withOptimizing(session_.options(), on));
            if (on)
                window_.showPanel("gains");
        };
        const auto asIntel = [this] {
            ModelOptions options = withOptimizing(session_.options(), false);
            options.compile.asIntel = !options.compile.asIntel;
            window_.opener().reopen(options);
        };
        addMode(commands_.add("passes.optimize", tr("Optimise"), "Ctrl+G", optimize, compiles),
                [this] { return isOptimizing(session_.options()); });
        addMode(commands_.add("passes.asIntel", tr("Compile as Intel does"), {}, asIntel, compiles),
                [this] { return session_.options().compile.asIntel; });
        QMenu* optional = addMenu(tr("Optional passes"));
        connect(this, &QMenu::aboutToShow, optional, [this, optional] { listOptionalPasses(*optional); });
        addAction(commands_.addSetting("passes.automatic", tr("Run all passes on opening"), {}, true, [](bool) {}));
    }

    /// Its check mark follows the compilation that is open, also if compiling again is cancelled or fails.
    void addMode(QAction* action, const std::function<bool()>& isOn) {
        action->setCheckable(true);
        const auto show = [action, isOn] { action->setChecked(isOn()); };
        connect(&session_, &Session::opened, this, show);
        connect(action, &QAction::triggered, this, show);
        addAction(action);
    }

    void listOptionalPasses(QMenu& menu) {
        menu.clear();
        for (const Pass& pass : passesWithSkipped(session_))
            if (pass.optional && !session_.options().compile.withheldPasses.contains(std::string(pass.name))) {
                QAction* action = menu.addAction(qs(pass.name), this, [this, name = pass.name] {
                    window_.opener().reopen(withPassSwitched(session_.options(), name));
                });
                action->setCheckable(true);
                action->setChecked(session_.passIndex(pass.name) >= 0);
            }
        menu.setEnabled(!menu.isEmpty());
    }

    /// The switches say what they would do to the selection.
    void followSelection() {
        hardwareName_ = hardwareNameOf(session_.selection(), session_);
        commands_["passes.hardware"]->setText(hardwareName_.empty() ||
                                                      session_.options().compile.listsAllowHardware(hardwareName_)
                                                  ? tr("Switch hardware off for the selected layer")
                                                  : tr("Switch hardware on again for the selected layer"));
        optionalPass_ = {};
        for (const History::Event& event : History(session_.snapshots()).of(session_.selection(), session_.pass()))
            if (event.pass <= session_.pass() && session_.passes()[event.pass].optional)
                optionalPass_ = session_.passes()[event.pass].name;
        commands_["passes.switchOff"]->setText(
            optionalPass_.empty() ? tr("Switch off the last optional pass that changed the selection")
                                  : tr("Switch off %1, which changed the selection").arg(qs(optionalPass_)));
    }

    void editOptions() {
        auto* dialog = new OptionsDialog(session_.options(), window_.workspace().comparer.settings.inputs, &window_);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { window_.opener().reopen(dialog->options()); });
        dialog->open();
    }

    MainWindow& window_;
    Commands& commands_;
    Session& session_;
    Annotations& annotations_;
    std::string hardwareName_;
    std::string optionalPass_;
};

} // namespace

QMenu* makePassMenu(MainWindow& window) {
    return new PassMenu(window);
}

} // namespace stagescope::gui
