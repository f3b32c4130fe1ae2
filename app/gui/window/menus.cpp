#include "gui/window/menus.h"

#include "core/text.h"
#include "gui/panels/graph_panel.h"
#include "gui/panels/panel_table.h"
#include "gui/session/wording.h"
#include "gui/view/graph_view.h"
#include "gui/widgets/theme.h"
#include "gui/window/command_palette.h"
#include "gui/window/file_menu.h"
#include "gui/window/main_window.h"
#include "gui/window/options_dialog.h"
#include "gui/window/progress_strip.h"
#include "gui/window/search_box.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>

#include <algorithm>

namespace stagescope::gui {
namespace {

/// Lives as long as the window, for the commands that it registers.
class Menus : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Menus)
public:
    explicit Menus(MainWindow& window)
        : QObject(&window), window_(window), commands_(window.commands()), session_(window.workspace().session),
          comparer_(window.workspace().comparer), graph_(window.graph()), search_(new SearchBox(session_)) {
        QMenuBar& bar = *window.menuBar();
        bar.addMenu(new FileMenu(window));
        addPassCommands(*bar.addMenu(tr("&Passes")));
        addCompareCommands(*bar.addMenu(tr("&Compare")));
        addGoCommands(*bar.addMenu(tr("&Go")));
        addViewCommands(*bar.addMenu(tr("&View")));
        addWindowCommands(*bar.addMenu(tr("&Window")));
        addToolBar();
        graph_.view().setContextMenuPolicy(Qt::ActionsContextMenu);
        for (const char* id :
             {"panel.tensor", "panel.layout", "passes.untilSelection", "passes.hardware", "view.focus.0",
              "view.focus.1", "view.focus.2", "view.focus.3", "view.openAll", "view.closeAll"})
            graph_.view().addAction(commands_[id]);

        const auto update = [this] { commands_.updateAvailability(); };
        for (const auto change : {&Session::compiled, &Session::passChanged, &Session::selected})
            connect(&session_, change, this, update);
        connect(&comparer_, &Comparer::changed, this, update);
        update();
    }

private:
    /// A switch that is saved among the user's settings.
    QAction* addSetting(const QString& id, const QString& text, const QString& keys, bool initial,
                        const std::function<void(bool)>& apply) {
        const bool on = QSettings().value("window/" + id, initial).toBool();
        apply(on);
        return commands_.addSwitch(id, text, keys, on, [id, apply](bool chosen) {
            QSettings().setValue("window/" + id, chosen);
            apply(chosen);
        });
    }

    StageRef selectedStage() const { return principalOf(stagesOf(session_.selection(), session_.graph())); }

    void addPassCommands(QMenu& menu) {
        const auto back = [this] { return session_.pass() > 0; };
        const auto on = [this] {
            return session_.isOpen() &&
                   !(session_.finished() && session_.pass() + 1 == std::ssize(session_.snapshots()));
        };
        const auto compiles = [this] { return session_.model().network != nullptr; };
        const auto didSomething = [](const Graph&, const Snapshot& after) { return !after.changes.empty(); };
        menu.addActions(
            {commands_.add(
                 "passes.first", tr("First pass"), "Shift+F5", [this] { session_.goTo(0); }, back),
             commands_.add(
                 "passes.previousChange", tr("Back to the last pass that did something"), "F7",
                 [this] { session_.backToChange(); }, back),
             commands_.add(
                 "passes.previous", tr("Previous pass"), "Shift+F7", [this] { session_.goTo(session_.pass() - 1); },
                 back),
             commands_.add(
                 "passes.next", tr("Next pass"), "Shift+F8", [this] { session_.goTo(session_.pass() + 1); }, on),
             commands_.add(
                 "passes.nextChange", tr("On to the next pass that does something"), "F8",
                 [this, didSomething] { session_.runUntil(didSomething); }, on),
             commands_.add(
                 "passes.last", tr("Run to the end"), "F5", [this] { session_.goTo(session_.passCount() - 1); }, on)});
        menu.addSeparator();
        menu.addActions({commands_.add(
                             "passes.untilSelection", tr("Run until the selected layer changes"), "F9",
                             [this] { runUntilLayerChanges(); }, [this, on] { return on() && selectedStage(); }),
                         commands_.add(
                             "passes.untilMatch", tr("Run until a new stage matches…"), "Shift+F9",
                             [this] { runUntilMatch(); }, on),
                         commands_.add("passes.cancel", tr("Cancel"), "Ctrl+.",
                                       [this] { window_.workspace().activity.cancelAll(); })});
        menu.addSeparator();
        menu.addActions({commands_.add(
                             "passes.options", tr("Options…"), "Ctrl+,", [this] { editOptions(); }, compiles),
                         commands_.add(
                             "passes.hardware", tr("Switch hardware off or on for the selected layer"), {},
                             [this] { switchHardware(); }, [this, compiles] { return compiles() && selectedStage(); }),
                         addSetting("passes.automatic", tr("Run all passes on opening"), {}, true, [](bool) {})});
    }

    void runUntilLayerChanges() {
        session_.runUntil([layer = selectedStage().layer()](const Graph& before, const Snapshot& after) {
            return std::any_of(after.changes.stages.begin(), after.changes.stages.end(), [&](const auto& change) {
                return (change.kind == ChangeKind::Removed ? before : after.graph).stage(change.id).layer() == layer;
            });
        });
    }

    void runUntilMatch() {
        const QString text =
            QInputDialog::getText(&window_, tr("Run until a new stage matches"), tr("A search, such as type:Copy"),
                                  QLineEdit::Normal, search_->text());
        search_->setText(text);
        if (const Query query(text); !query.empty() && query.problem().isEmpty())
            session_.runUntil([query](const Graph& before, const Snapshot& after) {
                return std::any_of(after.changes.stages.begin(), after.changes.stages.end(), [&](const auto& change) {
                    const StageRef old = before.stage(change.id);
                    const StageRef now = after.graph.stage(change.id);
                    return now && query.matches(now) && !(old && query.matches(old));
                });
            });
    }

    void editOptions() {
        auto* dialog = new OptionsDialog(session_.options(), &window_);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { window_.reopen(dialog->options()); });
        dialog->open();
    }

    void switchHardware() {
        const StageRef stage = selectedStage();
        const std::string& lowered = stage->origin->loweredName;
        const std::string name = lowercase(lowered.empty() ? stage.layer() : lowered);
        ModelOptions options = session_.options();
        CompileOptions& compile = options.compile;
        auto& list = compile.hardwareWhiteList.empty() ? compile.hardwareBlackList : compile.hardwareWhiteList;
        if (list.erase(name) == 0)
            list.insert(name);
        window_.reopen(options);
    }

    void addCompareCommands(QMenu& menu) {
        const auto isOpen = [this] { return session_.isOpen(); };
        const auto comparing = [this](bool onStick) {
            return [this, onStick] {
                comparer_.compare(onStick);
                if (!onStick || window_.panel("device").visibleRegion().isEmpty())
                    window_.showPanel("compare");
            };
        };
        const auto choosePictures = [this] {
            if (const QStringList files = QFileDialog::getOpenFileNames(
                    &window_, tr("Choose the input"), {},
                    tr("Pictures and tensors (*.png *.jpg *.jpeg *.bmp *.npy *.npz);;All files (*)"));
                !files.isEmpty())
                window_.compareWith(files);
        };
        const auto chooseFolder = [this] {
            if (const QString folder = QFileDialog::getExistingDirectory(&window_); !folder.isEmpty())
                window_.compareWith({folder});
        };
        menu.addActions(
            {commands_.add("compare.simulator", tr("Compare"), "F6", comparing(false), isOpen),
             commands_.add("compare.stick", tr("Compare on the stick"), "Shift+F6", comparing(true), isOpen),
             commands_.add(
                 "compare.culprit", tr("Select the first bad stage"), "Ctrl+B",
                 [this] { session_.select(comparer_.result()->firstBad->stage, session_.passCount() - 1); },
                 [this] { return comparer_.result() && comparer_.result()->firstBad; })});
        menu.addSeparator();
        menu.addActions(
            {commands_.add("compare.input", tr("Compare on a picture or tensor…"), "Ctrl+I", choosePictures, isOpen),
             commands_.add("compare.folder", tr("Compare on a folder of inputs…"), {}, chooseFolder, isOpen),
             commands_.add(
                 "compare.random", tr("Compare on seeded random values"), {}, [this] { window_.compareWith({}); },
                 isOpen)});
    }

    void addGoCommands(QMenu& menu) {
        const auto revisiting = [&](const QString& id, const QString& text, const QString& keys, int steps) {
            return commands_.add(
                id, text, keys, [this, steps] { session_.revisit(steps); },
                [this, steps] { return session_.canRevisit(steps); });
        };
        const auto startSearch = [this] {
            search_->setFocus();
            search_->selectAll();
        };
        menu.addActions(
            {commands_.add("go.palette", tr("Command palette…"), "Ctrl+K; Ctrl+Shift+P", [this] { showPalette(); }),
             commands_.add("go.search", tr("Search"), "Ctrl+F", startSearch),
             commands_.add("go.nextMatch", tr("Next match"), "F3", [this] { search_->selectMatch(1); }),
             commands_.add("go.previousMatch", tr("Previous match"), "Shift+F3", [this] { search_->selectMatch(-1); }),
             revisiting("go.back", tr("Back to the last selection"), "Alt+Left", -1),
             revisiting("go.forward", tr("Forward to the next selection"), "Alt+Right", 1)});
    }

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
        (new CommandPalette(std::move(entries), tr("Type a command or a pass"), &window_))->show();
    }

    void addViewCommands(QMenu& menu) {
        GraphView& view = graph_.view();
        menu.addActions(
            {commands_.add("view.zoomIn", tr("Zoom in"), "Ctrl++; Ctrl+=", [&view] { view.zoomBy(1.25); }),
             commands_.add("view.zoomOut", tr("Zoom out"), "Ctrl+-", [&view] { view.zoomBy(0.8); }),
             commands_.add("view.fullSize", tr("Full size"), "Ctrl+0", [&view] { view.zoomBy(1 / view.zoom()); }),
             commands_.add("view.fit", tr("Fit the whole graph"), "Ctrl+9", [&view] { view.fit(); })});
        menu.addSeparator();
        menu.addActions(
            {commands_.add("view.openAll", tr("Open all layers"), "Ctrl+]", [this] { graph_.setAllOpen(true); }),
             commands_.add("view.closeAll", tr("Close all layers"), "Ctrl+[", [this] { graph_.setAllOpen(false); }),
             addSetting("view.names", tr("Show names"), "Ctrl+U", true, [this](bool on) { graph_.setNamesShown(on); }),
             addSetting("view.horizontal", tr("Lay out from left to right"), "Ctrl+L", false,
                        [this](bool on) { graph_.setHorizontal(on); })});
        menu.addSeparator();
        menu.addActions(commands_.addChoice(
            "view.focus",
            {tr("Show everything"), tr("Trace upstream"), tr("Trace downstream"), tr("Show only the neighbours")},
            {"Ctrl+Shift+A", "Ctrl+Up", "Ctrl+Down", "Ctrl+N"},
            [this](int focus) { graph_.setFocusMode(static_cast<GraphPanel::Focus>(focus)); }));
        menu.addSeparator();
        QStringList texts;
        QStringList keys;
        for (const QString& name : overlayNames()) {
            texts << tr("Colour: %1").arg(name);
            keys << QString("Ctrl+%1").arg(texts.size());
        }
        overlays_->addItems(texts);
        overlays_->setAccessibleName(tr("Overlay"));
        const QList<QAction*> choices = commands_.addChoice("view.overlay", texts, keys, [this](int overlay) {
            graph_.setOverlay(static_cast<OverlayKind>(overlay));
            overlays_->setCurrentIndex(overlay);
        });
        connect(overlays_, &QComboBox::activated, this, [choices](int overlay) { choices[overlay]->trigger(); });
        menu.addActions(choices);
    }

    void addWindowCommands(QMenu& menu) {
        std::vector<PanelEntry> entries = panelTable();
        entries.insert(entries.begin(), {"graph", tr("Graph")});
        int below = 0;
        for (const PanelEntry& entry : entries) {
            const QString keys = entry.area == Qt::BottomDockWidgetArea ? QString("Alt+%1").arg(++below)
                                 : entry.id == "graph"                  ? "Alt+0"
                                                                        : "";
            menu.addAction(commands_.add("panel." + entry.id, tr("%1 panel").arg(entry.title), keys,
                                         [this, id = entry.id] { window_.showPanel(id); }));
        }
        menu.addSeparator();
        menu.addActions(
            {commands_.addSwitch("view.enlarge", tr("Hide the panels below"), "Ctrl+J", false,
                                 [this](bool on) { window_.setGraphEnlarged(on); }),
             commands_.add("view.resetDocks", tr("Reset the panels"), {}, [this] { window_.resetDocks(); }),
             addSetting("view.dark", tr("Dark theme"), {}, isDarkTheme(), [this](bool on) { setTheme(on); })});
    }

    void setTheme(bool dark) {
        setDarkTheme(dark);
        for (const auto& [id, name] : kTools)
            commands_[id]->setIcon(icon(name));
    }

    void addToolBar() {
        QToolBar& bar = *window_.addToolBar(tr("Tools"));
        bar.setObjectName("tools");
        bar.setMovable(false);
        bar.setIconSize({18, 18});
        bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        commands_["passes.first"]->setPriority(QAction::LowPriority);
        commands_["passes.previousChange"]->setPriority(QAction::LowPriority);
        commands_["passes.nextChange"]->setIconText(tr("Step"));
        commands_["passes.last"]->setIconText(tr("Run"));
        commands_["view.fit"]->setIconText(tr("Fit"));
        for (const auto& [id, name] : kTools)
            bar.addAction(commands_[id]);
        for (const char* id : {"passes.first", "compare.simulator", "view.fit"})
            bar.insertSeparator(commands_[id]);
        bar.addWidget(overlays_);
        bar.addSeparator();
        search_->setFixedWidth(290);
        bar.addWidget(search_);
        QLabel* summary = plainLabel();
        summary->setIndent(6);
        summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        connect(search_, &SearchBox::summaryChanged, summary, &QLabel::setText);
        bar.addWidget(summary);
        bar.addWidget(makeProgressStrip(window_.workspace().activity, commands_["passes.cancel"]));
    }

    /// The tool bar's commands, and their icons.
    static constexpr std::pair<const char*, const char*> kTools[] = {{"file.open", "open"},
                                                                     {"passes.options", "options"},
                                                                     {"passes.first", "first"},
                                                                     {"passes.previousChange", "previous"},
                                                                     {"passes.nextChange", "next"},
                                                                     {"passes.last", "last"},
                                                                     {"compare.simulator", "compare"},
                                                                     {"view.fit", "fit"}};

    MainWindow& window_;
    Commands& commands_;
    Session& session_;
    Comparer& comparer_;
    GraphPanel& graph_;
    SearchBox* search_;
    QComboBox* overlays_ = new QComboBox;
};

} // namespace

void addMenus(MainWindow& window) {
    new Menus(window);
}

} // namespace stagescope::gui
