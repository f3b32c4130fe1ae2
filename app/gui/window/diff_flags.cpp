#include "gui/window/diff_flags.h"

#include "common/flags.h"
#include "common/messages.h"
#include "gui/session/wording.h"
#include "gui/window/main_window.h"

#include <QCommandLineParser>

namespace stagescope::gui {
namespace {

class DiffFlags {
    Q_DECLARE_TR_FUNCTIONS(DiffFlags)
};

/// The options of the first, followed by the words of --other, which therefore win.
ModelOptions secondOptions(const ModelOptions& first, const QString& file, const QStringList& other) {
    const ModelOptions start = file.isEmpty() ? first : optionsForOtherFile(first, toPath(file));
    const GivenOptions given = withFurtherOptions(parseArguments(toArguments(start)), other, "--other");
    const Options fresh{{start.file}};
    return (isProject(start.file) ? stagescope::openProject(start.file, given).project.options
                                  : overridden(fresh, given))
        .model;
}

} // namespace

void addDiffFlags(QCommandLineParser& parser) {
    parser.addOptions(
        {{"against", DiffFlags::tr("Draw the difference between this pass and the current one."), "PASS"},
         {"beside", DiffFlags::tr("Show this model, blob or folder of dumps beside FILE."), "FILE2"},
         {"other", DiffFlags::tr("Show a second compilation, with these further options, beside the first."),
          "OPTIONS"}});
}

void applyDiffFlags(const QCommandLineParser& parser, const ModelOptions& first, MainWindow& window) {
    const QString base = parser.value("against");
    const QString file = parser.value("beside");
    const QStringList other = parser.values("other");
    const bool hasSecond = !file.isEmpty() || !other.isEmpty();
    // A wrong value is refused at once, though a project's options are known only later.
    if (hasSecond)
        secondOptions(first, file, other);
    const auto apply = [=, &window, choosesPanel = !parser.optionNames().contains("panel")] {
        Workspace& workspace = window.workspace();
        if (!base.isEmpty()) {
            workspace.diff.setBase(base.toStdString());
            workspace.diff.setDrawn(true);
        }
        try {
            if (hasSecond)
                workspace.beside.open(secondOptions(workspace.session.options(), file, other));
        } catch (const Error& error) {
            window.report(sentence(error.message()));
        }
        if (choosesPanel)
            window.showPanel(hasSecond ? "beside" : "changes");
    };
    if (hasSecond || !base.isEmpty())
        QObject::connect(&window.workspace().session, &Session::opened, &window, apply,
                         static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace stagescope::gui
