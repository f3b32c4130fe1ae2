#include "gui/window/document.h"

#include "common/messages.h"
#include "common/project/digest.h"
#include "driver/optimizing.h"
#include "gui/session/sample.h"
#include "gui/widgets/saving.h"
#include "gui/window/drafts.h"
#include "gui/window/main_window.h"
#include "gui/window/view_state.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>

namespace stagescope::gui {
namespace fs = std::filesystem;
namespace {

constexpr int kTypingPauseMilliseconds = 1000;

QDateTime timeOf(const fs::path& file) {
    return QFileInfo(fromPath(file)).lastModified();
}

fs::path modelFileOf(const Session& session) {
    return absolute(session.options().file).lexically_normal();
}

/// Looking around, or comparing, is no change that is worth a question.
QByteArray essenceOf(Project project) {
    project.view = {};
    project.options.model.savedChoices.clear();
    project.comparisonShown = false;
    project.digest = project.otherDigest = {};
    return serializeProject(std::move(project), "/");
}

/// `answered` gets the button.
void ask(QWidget& window, const QString& question, QMessageBox::StandardButtons buttons,
         const std::function<void(int)>& answered) {
    auto* box = new QMessageBox(QMessageBox::Warning, {}, question, buttons | QMessageBox::Cancel, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, &window, answered, Qt::QueuedConnection);
    box->open();
}

} // namespace

Document::Document(MainWindow& window) : window_(window), workspace_(window.workspace()), writer_(workspace_.activity) {
    typing_.setSingleShot(true);
    typing_.setInterval(kTypingPauseMilliseconds);
    typing_.callOnTimeout(this, &Document::keepUnsaved);
    for (const auto change : {&Annotations::notesChanged, &Annotations::breakpointsChanged})
        connect(&workspace_.annotations, change, this, [this] {
            if (!typing_.isActive())
                typing_.start();
            updateTitle();
        });
    connect(&workspace_.beside, &Beside::toggled, this, [this] { other_ = workspace_.beside.options(); });
    connect(&workspace_.beside, &Beside::changed, this, &Document::updateTitle, Qt::QueuedConnection);
    // The comparer also says so when the model is compiled again.
    connect(&workspace_.comparer, &Comparer::changed, this, &Document::updateTitle, Qt::QueuedConnection);
}

Document::~Document() {
    keepUnsaved();
}

Project Document::content() const {
    const Comparer::Settings& settings = workspace_.comparer.settings;
    Project project = saved_;
    project.options = {workspace_.session.options(), settings.inputs, settings.device, settings};
    project.comparisonShown = workspace_.comparer.result() || workspace_.comparer.running();
    project.stick = workspace_.comparer.stickRecord();
    project.other = workspace_.beside.isOpen() ? workspace_.beside.options() : other_;
    project.breakpoints = workspace_.annotations.breakpoints();
    project.notes = workspace_.annotations.notes();
    return project;
}

bool Document::modified() const {
    if (workspace_.annotations.notes() != saved_.notes)
        return true;
    return isProject(file_) && (outdated_ || essenceOf(content()) != essenceOf(saved_));
}

void Document::adopt(const OpenedProject* opened) {
    keepUnsaved();
    Comparer::Settings& settings = workspace_.comparer.settings;
    const fs::path file = opened != nullptr ? opened->file : modelFileOf(workspace_.session);
    saved_ = opened != nullptr ? opened->project : Project();
    if (opened != nullptr) {
        settings = Comparer::Settings::of(saved_.options);
    } else if (!file_.empty() && file != file_) {
        // Inputs are chosen for one model.
        settings.inputs.sources.clear();
        settings.files = {};
    }
    if (opened != nullptr || file != file_) {
        workspace_.beside.close();
        workspace_.comparer.setStickRecord(saved_.stick);
    }
    if (other_ = saved_.other; other_)
        workspace_.beside.open(*other_);
    file_ = file;
    savedAt_ = timeOf(file_);
    outdated_ = opened != nullptr && opened->outdated;
    discarded_.reset();

    const Draft draft = draftFor(file_);
    workspace_.annotations.setNotes(withNotesWritten(saved_.notes, draft.notes));
    workspace_.annotations.setBreakpoints(opened != nullptr ? saved_.breakpoints : draft.breakpoints);
    if (workspace_.annotations.notes() != saved_.notes)
        window_.remark(tr("Notes that were not saved last time are back. Ctrl+S saves them."));
    updateTitle();
    emit renamed();
}

void Document::keepUnsaved() const {
    const Annotations& annotations = workspace_.annotations;
    if (!file_.empty())
        keepDraft(file_,
                  {annotations.notes() == discarded_ ? Notes() : notesWrittenSince(saved_.notes, annotations.notes()),
                   isProject(file_) ? Breakpoints() : annotations.breakpoints()});
}

void Document::save(const Continuation& then) {
    if (!isProject(file_))
        return saveAs(then);
    if (const QDateTime now = timeOf(file_); !now.isValid() || now == savedAt_)
        return saveTo(file_, then);
    ask(window_,
        tr("%1 has been changed by something else since it was opened. Replace it?").arg(fromPath(file_.filename())),
        QMessageBox::Yes | QMessageBox::No, [this, then](int answer) {
            if (answer == QMessageBox::Yes)
                saveTo(file_, then);
            else if (answer == QMessageBox::No)
                saveAs(then);
        });
}

void Document::saveAs(const Continuation& then) {
    const bool isSample = file_ == samplePath();
    const QString suggestion = fromPath((isSample ? toPath(QDir::homePath()) : file_.parent_path()) / file_.stem());
    const QString path = askWhereToSave(&window_, suggestion + '.' + kProjectSuffix,
                                        {tr("Stagescope project (*.%1)").arg(kProjectSuffix)});
    if (path.isEmpty())
        return;
    const QString full = isProject(toPath(path)) ? path : path + '.' + kProjectSuffix;
    // The dialog has asked about replacing only the name that was typed.
    if (full == path || !QFileInfo::exists(full))
        return saveTo(toPath(full), then);
    ask(window_, tr("%1 exists already. Replace it?").arg(QFileInfo(full).fileName()), QMessageBox::Yes,
        [this, full, then](int answer) {
            if (answer == QMessageBox::Yes)
                saveTo(toPath(full), then);
        });
}

void Document::saveTo(const fs::path& file, const Continuation& then) {
    Project project = content();
    project.options.model.savedChoices = choicesOf(workspace_.session.snapshots());
    project.view = window_.viewState().current();
    const auto write = [this, project, file, then, from = file_](const Progress& progress) mutable {
        project.digest = digestOf(project.options.model, progress);
        project.otherDigest = project.other ? digestOf(*project.other, progress) : ModelDigest();
        writeProject(project, file);
        return [this, project, file, then, from] {
            if (from != file_)
                return;
            keepDraft(std::exchange(file_, absolute(file).lexically_normal()), {});
            saved_ = project;
            savedAt_ = timeOf(file_);
            outdated_ = false;
            keepUnsaved();
            updateTitle();
            emit renamed();
            if (then)
                then();
        };
    };
    writer_.run(tr("Saving the project"), write);
}

void Document::leave(const Continuation& then) {
    if (!modified())
        return then();
    ask(window_,
        isProject(file_) ? tr("Save the changes to %1?").arg(fromPath(file_.filename()))
                         : tr("Save your notes on %1 in a project?").arg(fromPath(file_.filename())),
        QMessageBox::Save | QMessageBox::Discard, [this, then](int answer) {
            if (answer == QMessageBox::Save) {
                save(then);
            } else if (answer == QMessageBox::Discard) {
                discarded_ = workspace_.annotations.notes();
                then();
            }
        });
}

void Document::updateTitle() {
    if (file_.empty())
        return;
    // Swapping two compilations changes the model, and keeps the document.
    const fs::path shown = isProject(file_) ? file_ : modelFileOf(workspace_.session);
    // Qt puts a star at [*] while the window is modified.
    window_.setWindowTitle(fromPath(shown.parent_path().filename() / shown.filename()) + "[*]");
    window_.setWindowModified(modified());
}

} // namespace stagescope::gui
