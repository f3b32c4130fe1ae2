#include "common/allocator.h"
#include "common/flags.h"
#include "common/language.h"
#include "common/messages.h"
#include "common/terminal.h"
#include "core/input_guard.h"
#include "driver/option_effects.h"
#include "driver/targets.h"
#include "gui/widgets/saving.h"
#include "gui/widgets/style.h"
#include "gui/window/diff_flags.h"
#include "gui/window/main_window.h"
#include "gui/window/opener.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFontInfo>
#include <QMap>
#include <QTextStream>

#include <algorithm>
#include <cstdlib>

using namespace stagescope;
using namespace stagescope::gui;

namespace {

constexpr int kWrongUsage = 2;
/// The quality at which Qt still compresses, but least.
constexpr int kQuickestPng = 89;

class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

int complain(const QString& problem) {
    QTextStream(stderr) << "stagescope: " << printable(problem) << '\n';
    return kWrongUsage;
}

int complainOfNoDisplay() {
    return complain(Program::tr("There is no display. Use stagescope-cli, or save the window with --screenshot."));
}

/// Chinese and Japanese draw the same characters differently, and the system picks a font by its own language only.
void preferFontFor(const QString& language) {
    const QMap<QString, QString> families{{"ja", "Noto Sans CJK JP"}, {"zh_CN", "Noto Sans CJK SC"}};
    if (!families.contains(language))
        return;
    QFont font = QApplication::font();
    font.setFamilies({QFontInfo(font).family(), families[language]});
    QApplication::setFont(font);
}

void describe(QCommandLineParser& parser) {
    parser.setApplicationDescription(Program::tr("A debugger for the Myriad X graph compiler."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", Program::tr("A model, a blob, a folder of dumps or a project; by default the bundled sample."),
        "[FILE]");
    addOptions(parser);
    addLanguageOption(parser);
    addDiffFlags(parser);
    parser.addOptions(
        {{"pass", Program::tr("Run the passes only as far as this one."), "PASS"},
         {"select", Program::tr("Select this stage, layer or tensor."), "NAME"},
         {"panel", Program::tr("Show this panel: %1.").arg(MainWindow::panelIds().join(", ")), "ID"},
         {"screenshot", Program::tr("Wait until all work is drawn, save the window, and exit."), "OUT.png"}});
}

void start(MainWindow& window, const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    require<InputError>(files.size() <= 1, "only one file can be opened");
    const GivenOptions given = givenOptions(parser);
    const Options options =
        overridden({{files.isEmpty() ? MainWindow::sample().model.file : toPath(files.front())}}, given);
    // A second side may be a network.
    if (isBlob(options.model.file) && !parser.isSet("beside"))
        expectEffectOnCompiled(given, options);
    if (!isProject(options.model.file))
        expectEffectOfOptimizing(given, options);
    expectTargetExists(options.target);
    const QString panel = parser.value("panel");
    require<InputError>(panel.isEmpty() || MainWindow::panelIds().contains(panel),
                        "there is no panel {0}; the panels are {1}", panel.toStdString(),
                        MainWindow::panelIds().join(", ").toStdString());
    window.workspace().comparer.settings = Comparer::Settings::of(options);
    Launch launch{options.model, parser.value("pass").toStdString(), parser.value("select").toStdString()};
    if (files.isEmpty() || parser.isSet("input") || parser.isSet("on") || parser.isSet("expected") ||
        parser.isSet("observed") || parser.isSet("captured") || panel == "compare")
        launch.compare = isDevice(options.target) ? Launch::Compare::OnStick : Launch::Compare::OnSimulator;
    launch.panel = panel;
    applyDiffFlags(parser, options.model, window);
    if (isProject(options.model.file))
        window.opener().openProject(options.model.file, launch, given);
    else
        window.opener().launch(launch);
}

/// The window is saved even if it reports a problem, which then also decides the exit status.
int saveScreenshot(MainWindow& window, const QString& path) {
    // Nobody looks at what comes before the last picture.
    window.setUpdatesEnabled(false);
    window.workspace().activity.waitUntilIdle();
    window.setUpdatesEnabled(true);
    QBuffer picture;
    window.grab().save(&picture, "PNG", kQuickestPng);
    saveBytes(path, picture.data());
    // A network that does not compile or match is an answer, and the picture shows it.
    const Comparer& comparer = window.workspace().comparer;
    const bool compiled =
        window.workspace().session.finished() && !window.workspace().session.snapshots().back()->failure;
    const QString problem = window.problem().isEmpty() && compiled ? comparer.problem() : window.problem();
    return problem.isEmpty() ? 0 : complain(problem);
}

} // namespace

int main(int argc, char** argv) {
    keepFreedBlocks();
    // Without a display Qt would abort, but the help and a screenshot need none.
    const bool hasDisplay = !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty() ||
                            std::any_of(argv, argv + argc, [](const char* argument) {
                                return QByteArrayView(argument).endsWith("-platform");
                            });
    if (!hasDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("stagescope");
    QApplication::setApplicationName("stagescope");
    QApplication::setApplicationDisplayName("Stagescope");
    QApplication::setApplicationVersion(STAGESCOPE_VERSION);
    QApplication::setStyle(makeStyle());

    try {
        const QStringList arguments = applyLanguageOption(argumentsOf(argc, argv));
        preferFontFor(currentLanguage());
        QCommandLineParser parser;
        describe(parser);
        if (!parser.parse(arguments))
            return complain(parser.errorText());
        if (parser.isSet("help"))
            parser.showHelp();
        if (parser.isSet("version"))
            parser.showVersion();
        if (!hasDisplay && !parser.isSet("screenshot"))
            return complainOfNoDisplay();
        // In a window that stays open, the user may well save over what was read.
        std::optional<InputGuard> guard;
        if (parser.isSet("screenshot"))
            guard.emplace();
        auto window = std::make_unique<MainWindow>();
        start(*window, parser);
        if (!parser.isSet("screenshot"))
            window->rememberLayout();
        window->show();
        if (parser.isSet("panel"))
            window->showPanel(parser.value("panel"));
        if (!parser.isSet("screenshot"))
            return QApplication::exec();
        const int status = saveScreenshot(*window, parser.value("screenshot"));
        // The window ends its helpers, but the compilation is left to the system, which frees it at once.
        const Job unfreed = window->workspace().session.job();
        window.reset();
        std::quick_exit(status);
    } catch (const Error& error) {
        return complain(toQString(error.message()));
    }
}
