#include "analysis/divergence.h"
#include "common/messages.h"
#include "driver/gains.h"
#include "gui/session/diff_text.h"
#include "gui/session/history.h"
#include "gui/session/wording.h"
#include "gui/window/main_window.h"
#include "gui/window/menus.h"
#include "gui/window/opener.h"
#include "gui/window/options_dialog.h"
#include "gui/window/stepping.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

/// The difference between two passes, and between two compilations.
class DiffMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(DiffMenu)
public:
    explicit DiffMenu(MainWindow& window)
        : QMenu(tr("&Diff"), &window), window_(window), commands_(window.commands()),
          session_(window.workspace().session), choice_(window.workspace().diff), beside_(window.workspace().beside),
          worker_(window.workspace().activity) {
        addPassCommands();
        addSeparator();
        addOpeningCommands();
        addSeparator();
        addBesideCommands();
        connect(&beside_, &Beside::changed, this, [this] { commands_.updateAvailability(); });
        connect(&beside_, &Beside::toggled, this, [this] {
            if (beside_.isOpen() && std::exchange(asked_, false))
                window_.showPanel("beside");
        });
        const auto showChoice = [this] {
            commands_["diff.draw"]->setChecked(choice_.drawn());
            commands_["diff.shown." + QString::number(static_cast<int>(choice_.shown()))]->setChecked(true);
        };
        connect(&choice_, &DiffChoice::changed, this, showChoice);
        showChoice();
    }

private:
    void addPassCommands() {
        const auto isShown = [this] { return session_.pass() >= 0; };
        const auto holdOn = [this] {
            choice_.setBase(session_.snapshot()->pass);
            choice_.setDrawn(true);
        };
        addActions(commands_.addChoice("diff.shown", {tr("Before"), tr("Diff"), tr("After")}, {},
                                       [this](int shown) { choice_.setShown(static_cast<DiffChoice::Shown>(shown)); }));
        addActions(
            {commands_.addSwitch("diff.draw", tr("Draw the difference between passes"), "Ctrl+D", false,
                                 [this](bool on) { choice_.setDrawn(on); }),
             commands_.add("diff.hold", tr("Hold other passes against this one"), "Ctrl+Shift+D", holdOn, isShown),
             commands_.add("diff.release", tr("Hold each pass against the one before"), {},
                           [this] { choice_.setBase({}); }),
             commands_.add(
                 "diff.next", tr("Next difference"), "F2", [this] { selectDifference(1); }, isShown),
             commands_.add(
                 "diff.previous", tr("Previous difference"), "Shift+F2", [this] { selectDifference(-1); }, isShown),
             commands_.add(
                 "diff.copy", tr("Copy the difference between passes as text"), {}, [this] { copyText(); }, isShown)});
    }

    void addOpeningCommands() {
        const auto isOpen = [this] { return session_.isOpen(); };
        const auto chooseFile = [this] {
            openBeside(QFileDialog::getOpenFileName(&window_, tr("Open a model or a blob beside this one"), folder()));
        };
        const auto chooseFolder = [this] {
            openBeside(QFileDialog::getExistingDirectory(&window_, tr("Open a folder of Intel's dumps"), folder()));
        };
        addActions(
            {commands_.add(
                 "beside.options", tr("Side by side: other options…"), {}, [this] { chooseOptions(); },
                 [this] { return editable().has_value(); }),
             commands_.add("beside.file", tr("Side by side: another model or a blob…"), "Ctrl+Shift+O", chooseFile,
                           isOpen),
             commands_.add("beside.folder", tr("Side by side: a folder of Intel's dumps…"), {}, chooseFolder, isOpen),
             commands_.add(
                 "beside.earlier", tr("Side by side: before the last change of options"), {},
                 [this] { openBeside(window_.workspace().diagnosis.earlier()->options); },
                 [this] { return window_.workspace().diagnosis.earlier().has_value(); }),
             commands_.add(
                 "beside.plain", tr("Side by side: without optimising"), {},
                 [this] { beside_.open(window_.workspace().gains.gains()->plainJob.options.model); },
                 [this] { return window_.workspace().gains.gains() != nullptr; }),
             commands_.add(
                 "beside.keep", tr("Side by side: keep this compilation while I change it"), {},
                 [this] { openBeside(session_.options()); }, isOpen)});
    }

    void addBesideCommands() {
        const auto isOpen = [this] { return beside_.isOpen(); };
        const auto swap = [this] {
            const ModelOptions first = session_.options();
            window_.opener().reopen(*beside_.options());
            beside_.open(first);
        };
        addActions(
            {commands_.add(
                 "beside.parting", tr("Go to where the two compilations part"), {}, [this] { beside_.showParting(); },
                 [this] { return beside_.divergence() && beside_.divergence()->parting; }),
             commands_.add("beside.swap", tr("Swap the two compilations"), {}, swap, isOpen),
             commands_.add(
                 "beside.close", tr("Close the second compilation"), {}, [this] { beside_.close(); }, isOpen)});
    }

    QString folder() const { return fromPath(session_.options().file.parent_path()); }

    void openBeside(const ModelOptions& options) {
        asked_ = true;
        beside_.open(options);
    }

    void openBeside(const QString& path) {
        if (!path.isEmpty())
            openBeside(optionsForOtherFile(session_.options(), toPath(path)));
    }

    /// The options of the second if it is compiled here, or else those of the first.
    std::optional<ModelOptions> editable() const {
        if (beside_.isOpen() && beside_.session().model().network)
            return beside_.options();
        return session_.model().network ? std::optional(session_.options()) : std::nullopt;
    }

    void chooseOptions() {
        auto* dialog = new OptionsDialog(*editable(), window_.workspace().comparer.settings.inputs, &window_);
        dialog->setWindowTitle(tr("Options of the second compilation"));
        connect(dialog, &QDialog::accepted, this, [this, dialog] { openBeside(dialog->options()); });
        dialog->open();
    }

    void copyText() {
        if (const auto range = choice_.range())
            worker_.run(tr("Writing the difference"), [snapshots = session_.snapshots(), range](const Progress&) {
                return [text = diffText(snapshots, *range)] { QGuiApplication::clipboard()->setText(text); };
            });
    }

    void selectDifference(int step) {
        if (beside_.difference() && !choice_.drawn())
            selectDifferingPair(step);
        else if (const auto range = choice_.range())
            selectChange(*range, step);
    }

    void selectDifferingPair(int step) {
        std::vector<StagePair> pairs = beside_.difference()->stages;
        std::erase_if(pairs, [](const StagePair& pair) { return pair.differences.empty(); });
        if (!pairs.empty())
            beside_.select(stepThrough(pairs, step, [&](const StagePair& pair) { return beside_.isSelected(pair); }));
    }

    /// Goes through the changed stages of the current graph in execution order, or if there are none its tensors.
    /// A removed stage counts as what took its place.
    void selectChange(DiffChoice::Range range, int step) {
        std::vector<StageRef> stages;
        std::vector<Item> items;
        for (const History::Event& event : History(session_.snapshots()).between(range.first, range.last)) {
            if (event.significance == Significance::Address)
                continue;
            if (std::holds_alternative<DataId>(event.item)) {
                if (dataOf(event.item, session_.graph()))
                    items.push_back(event.item);
                continue;
            }
            const int pass = event.kind == ChangeKind::Removed ? range.first : range.last;
            if (const StageRef stage =
                    stageOf(follow(event.item, session_.snapshots(), pass, session_.pass()), session_.graph()))
                stages.push_back(stage);
        }
        std::sort(stages.begin(), stages.end(), [](StageRef a, StageRef b) { return a.index() < b.index(); });
        stages.erase(std::unique(stages.begin(), stages.end()), stages.end());
        if (!stages.empty())
            session_.select(stepThrough(stages, step, [&](StageRef stage) {
                                return session_.selection() == Item(stage.id());
                            }).id());
        else if (!items.empty())
            session_.select(stepThrough(items, step, [&](const Item& item) { return session_.selection() == item; }));
    }

    MainWindow& window_;
    Commands& commands_;
    Session& session_;
    DiffChoice& choice_;
    Beside& beside_;
    /// Whether the second compilation that is being opened was asked for here.
    bool asked_ = false;
    Worker worker_;
};

} // namespace

QMenu* makeDiffMenu(MainWindow& window) {
    return new DiffMenu(window);
}

} // namespace stagescope::gui
