#include "gui/window/main_window.h"
#include "gui/window/menus.h"

#include <QFileDialog>
#include <QMenu>

namespace stagescope::gui {
namespace {

class CompareMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(CompareMenu)
public:
    explicit CompareMenu(MainWindow& window)
        : QMenu(tr("&Compare"), &window), window_(window), session_(window.workspace().session),
          comparer_(window.workspace().comparer) {
        Commands& commands = window.commands();
        const auto isOpen = [this] { return session_.isOpen(); };
        const auto comparing = [this](bool onStick) { return [this, onStick] { comparer_.compare(onStick); }; };
        const auto selectCulprit = [this] {
            session_.select(comparer_.result()->firstBad->stage, session_.passCount() - 1);
        };
        addActions({commands.add("compare.simulator", tr("Compare"), "F6", comparing(false), isOpen),
                    commands.add("compare.stick", tr("Compare on the stick"), "Shift+F6", comparing(true), isOpen),
                    commands.add("compare.culprit", tr("Select the first bad stage"), "Ctrl+B", selectCulprit,
                                 [this] { return comparer_.result() && comparer_.result()->firstBad; })});
        GainPredictor& gains = window.workspace().gains;
        addAction(commands.add(
            "compare.times", tr("Time the plain and the optimised blob on the stick"), {},
            [&gains] { gains.measure(); }, [&gains] { return gains.canMeasure(); }));
        addSeparator();
        const auto onFiles = [this] { chooseFiles(); };
        const auto onFolder = [this] { chooseFolder(); };
        const auto onRandom = [this] { window_.compareWith({}); };
        addActions({commands.add("compare.input", tr("Compare on a picture or tensor…"), "Ctrl+I", onFiles, isOpen),
                    commands.add("compare.folder", tr("Compare on a folder of inputs…"), {}, onFolder, isOpen),
                    commands.add("compare.random", tr("Compare on made-up inputs"), {}, onRandom, isOpen)});
    }

private:
    void chooseFiles() {
        const QStringList files = QFileDialog::getOpenFileNames(
            &window_, tr("Choose the input"), {},
            tr("Pictures and tensors (*.png *.jpg *.jpeg *.bmp *.webp *.tif *.tiff *.npy *.npz);;All files (*)"));
        if (!files.isEmpty())
            window_.compareWith(files);
    }

    void chooseFolder() {
        if (const QString folder = QFileDialog::getExistingDirectory(&window_); !folder.isEmpty())
            window_.compareWith({folder});
    }

    MainWindow& window_;
    Session& session_;
    Comparer& comparer_;
};

} // namespace

QMenu* makeCompareMenu(MainWindow& window) {
    return new CompareMenu(window);
}

} // namespace stagescope::gui
