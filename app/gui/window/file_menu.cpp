#include "gui/window/file_menu.h"

#include "common/messages.h"
#include "common/project/digest.h"
#include "common/report.h"
#include "core/error.h"
#include "core/files.h"
#include "driver/arguments.h"
#include "driver/checking.h"
#include "driver/writing.h"
#include "gui/panels/graph_panel.h"
#include "gui/session/sample.h"
#include "gui/session/wording.h"
#include "gui/view/graph_view.h"
#include "gui/view/picture_export.h"
#include "gui/widgets/saving.h"
#include "gui/widgets/table.h"
#include "gui/window/document.h"
#include "gui/window/file_types.h"
#include "gui/window/main_window.h"
#include "gui/window/opener.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>

namespace stagescope::gui {
namespace {

constexpr int kRecentFiles = 10;
constexpr int kMostFindings = 4;
constexpr int kQuietMilliseconds = 700;
const QString kRecentKey = "window/recentFiles";

QStringList recentFiles() {
    return QSettings().value(kRecentKey).toStringList();
}

} // namespace

FileMenu::FileMenu(MainWindow& window)
    : QMenu(tr("&File"), &window), window_(window), session_(window.workspace().session),
      worker_(window.workspace().activity) {
    addOpenCommands();
    addSeparator();
    addSaveCommands();
    addSeparator();
    addExportCommands();
    addSeparator();
    addAction(window.commands().add("file.quit", tr("Quit"), "Ctrl+Q", [&window] { window.close(); }));

    quiet_.setSingleShot(true);
    quiet_.setInterval(kQuietMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&quiet_, &QTimer::timeout, window.commands()["file.reload"], &QAction::trigger);
    connect(&session_, &Session::opened, this, &FileMenu::watch);
    connect(&window.document(), &Document::renamed, this, &FileMenu::remember);
}

void FileMenu::addOpenCommands() {
    Commands& commands = window_.commands();
    addAction(commands.add("file.open", tr("Open…"), "Ctrl+O", [this] { askToOpen(); }));
    addAction(commands.add("file.openFolder", tr("Open a folder of dumps…"), {}, [this] { askForFolder(); }));
    addAction(commands.add(
        "file.openIr", tr("Open the blob's IR…"), {}, [this] { askForIr(); },
        [this] { return session_.model().blob != nullptr; }));
    recent_ = addMenu(tr("Open recent"));
    listRecent();
    const auto openSample = [this] {
        window_.document().leave([this] { window_.opener().launch(MainWindow::sample()); });
    };
    addAction(commands.add("file.sample", tr("Open the sample"), {}, openSample));
    const auto reload = [this] {
        watch();
        window_.opener().reload();
    };
    addAction(commands.add("file.reload", tr("Reload"), "Ctrl+R", reload, [this] { return session_.isOpen(); }));
}

void FileMenu::addSaveCommands() {
    Commands& commands = window_.commands();
    Document& document = window_.document();
    const auto isOpen = [this] { return session_.isOpen(); };
    addActions(
        {commands.add(
             "file.save", tr("Save the project"), "Ctrl+S", [&document] { document.save(); }, isOpen),
         commands.add(
             "file.saveAs", tr("Save the project as…"), "Ctrl+Shift+S", [&document] { document.saveAs(); }, isOpen)});
}

void FileMenu::addExportCommands() {
    Commands& commands = window_.commands();
    const auto savingAs = [this](const QStringList& filters, void (FileMenu::*save)(const QString&)) {
        return [this, filters, save] {
            if (const QString path = askWhereToSave(&window_, fromPath(session_.options().file.stem()), filters);
                !path.isEmpty())
                (this->*save)(path);
        };
    };
    const auto isShown = [this] { return session_.pass() >= 0; };
    addAction(commands.add(
        "file.exportPicture", tr("Export the graph…"), "Ctrl+E",
        savingAs({tr("SVG picture (*.svg)"), tr("PNG picture (*.png)"), tr("PDF (*.pdf)")}, &FileMenu::exportPicture),
        isShown));
    addAction(commands.add("file.exportTable", tr("Export the table in view…"), {},
                           savingAs({tr("Comma-separated values (*.csv)")}, &FileMenu::exportTable),
                           [this] { return tableInView() != nullptr; }));
    addAction(
        commands.add("file.exportBlob", tr("Save the blob…"), {},
                     savingAs({tr("Myriad blob (*.blob)"), tr("Superblob (*.superblob)"), tr("NN Archive (*.tar.xz)")},
                              &FileMenu::exportBlob),
                     [this] { return session_.finished() && !session_.snapshots().back()->failure; }));
    addAction(commands.add("file.exportReport", tr("Save the report…"), {},
                           savingAs({tr("Web page (*.html)")}, &FileMenu::exportReport),
                           [this] { return window_.workspace().comparer.result() != nullptr; }));
    connect(this, &QMenu::aboutToShow, this, [&commands] { commands.updateAvailability(); });
}

void FileMenu::askToOpen() {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open a model or a project"), recentFiles().value(0),
                                                      FileTypes::filters(true));
    if (!path.isEmpty())
        window_.opener().openFile(path);
}

void FileMenu::askForFolder() {
    const QString path =
        QFileDialog::getExistingDirectory(&window_, tr("Open a folder of dumps"), recentFiles().value(0));
    if (!path.isEmpty())
        window_.opener().openFile(path);
}

void FileMenu::askForIr() {
    const std::filesystem::path blob = session_.options().file;
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open the network that the blob was compiled from"),
                                                      fromPath(blob.parent_path()), FileTypes::filters(false));
    const CompileOptions compile{.addedPasses = session_.options().compile.addedPasses};
    if (!path.isEmpty())
        window_.document().leave([this, blob, compile, path] {
            window_.opener().launch({{.file = blob, .compile = compile, .ir = toPath(path)}});
        });
}

void FileMenu::exportPicture(const QString& path) {
    const GraphView& view = window_.graph().view();
    if (!view.diagram())
        return;
    worker_.enqueue(tr("Exporting"),
                    [this, path, diagram = view.diagram(), overlay = view.overlay()](const Progress& progress) {
                        const QByteArray picture = renderDiagram(*diagram, overlay, QFileInfo(path).suffix().toLower());
                        progress.checkpoint();
                        saveBytes(path, picture);
                        return confirming(path);
                    });
}

const Table* FileMenu::tableInView() const {
    const Table* found = nullptr;
    for (const QString& id : MainWindow::panelIds())
        for (const Table* table : window_.panel(id).findChildren<Table*>())
            if (!table->visibleRegion().isEmpty() && (found == nullptr || !found->hasFocus()))
                found = table;
    return found;
}

void FileMenu::exportTable(const QString& path) {
    if (const Table* table = tableInView())
        worker_.enqueue(tr("Exporting"), [this, path, csv = table->toCsv()](const Progress&) {
            saveBytes(path, csv.toUtf8());
            return confirming(path);
        });
}

void FileMenu::exportBlob(const QString& path) {
    const Comparer& comparer = window_.workspace().comparer;
    const bool differed = comparer.result() && comparer.result()->verdict == Verdict::Differs;
    const auto write = [this, path, job = comparer.job(), differed](const Progress& progress) -> Worker::Delivery {
        const CompiledBlob blob =
            compileToFile(job, toPath(path), {.caseParent = absolute(toPath(path)).parent_path()}, progress);
        // Given an input, it rescales by itself if it must, and the blob is then not the one on screen.
        const bool isShown = blob.job.options.model.compile.rescale == job.options.model.compile.rescale;
        QStringList lines;
        for (const Finding& finding : blob.findings)
            if (lines.size() < kMostFindings && (finding.severity != Severity::Note || !isShown))
                lines << sentence(finding.message);
        if (!blob.smallCase.empty())
            lines << tr("A small case that shows it is in %1.").arg(fromPath(blob.smallCase));
        if (blob.bytes.empty())
            return [this, lines] { window_.report(tr("No blob was written.") + ' ' + lines.join('\n')); };
        if (differed && isShown)
            lines.prepend(tr("The comparison found that this blob differs from the reference."));
        return [this, lines, written = sentence(describeBlob(blob, path.toStdString()))] {
            window_.report({});
            window_.confirm(written);
            for (const QString& line : lines)
                window_.remark(line);
        };
    };
    worker_.enqueue(tr("Writing the blob"), write);
}

void FileMenu::exportReport(const QString& path) {
    const Workspace& workspace = window_.workspace();
    // The model may have been reloaded while the user chose the path.
    if (!workspace.comparer.result())
        return window_.report(tr("There is no comparison to report on."));
    Comparison comparison = *workspace.comparer.result();
    if (comparison.firstBad)
        comparison.firstBad->remedies = workspace.diagnosis.remedies();
    worker_.enqueue(tr("Exporting"), [this, path, comparison, job = workspace.comparer.comparedJob(),
                                      found = workspace.diagnosis.findings()](const Progress& progress) {
        const Options& options = job.options;
        saveBytes(path,
                  htmlReport(fromPath(options.model.file.filename()), qs(compileCommandLine(options.model)), comparison,
                             found ? *found : checkJob(job, &comparison, progress), options.inputs.rgb)
                      .toUtf8());
        return confirming(path);
    });
}

Worker::Delivery FileMenu::confirming(const QString& path) {
    return [this, path] { window_.confirm(tr("Wrote %1.").arg(path)); };
}

void FileMenu::remember() {
    if (window_.document().file() == samplePath())
        return;
    const QString path = fromPath(window_.document().file());
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(kRecentKey, files.mid(0, kRecentFiles));
    listRecent();
}

void FileMenu::watch() {
    if (!watcher_.files().isEmpty())
        watcher_.removePaths(watcher_.files());
    for (const std::filesystem::path& file : {session_.options().file, weightsFileOf(session_.options())})
        if (QFileInfo(fromPath(file)).isFile())
            watcher_.addPath(fromPath(file));
}

void FileMenu::listRecent() {
    for (QAction* action : recent_->actions())
        action->deleteLater();
    for (const QString& path : recentFiles())
        recent_->addAction(QString(path).replace('&', "&&"), this, [this, path] { window_.opener().openFile(path); });
    recent_->setEnabled(!recentFiles().isEmpty());
}

} // namespace stagescope::gui
