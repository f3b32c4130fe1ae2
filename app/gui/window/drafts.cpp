#include "gui/window/drafts.h"

#include "common/project/project_file.h"
#include "core/error.h"

#include <QCryptographicHash>
#include <QSettings>

namespace stagescope::gui {
namespace {

QString keyOf(const std::filesystem::path& file) {
    return "drafts/" + QCryptographicHash::hash(file.c_str(), QCryptographicHash::Sha1).toHex();
}

void dropSaved(std::map<std::string, QString>& notes, const std::map<std::string, QString>& saved) {
    std::erase_if(notes,
                  [&](const auto& note) { return saved.contains(note.first) && saved.at(note.first) == note.second; });
}

} // namespace

Draft draftFor(const std::filesystem::path& file) {
    try {
        const Project project = parseProject(QSettings().value(keyOf(file)).toString().toUtf8(), "/");
        return {project.notes, project.breakpoints};
    } catch (const InputError&) {
        return {};
    }
}

void keepDraft(const std::filesystem::path& file, const Draft& draft) {
    if (draft == draftFor(file))
        return;
    const Project project{.options = {.model = {.file = file}}, .breakpoints = draft.breakpoints, .notes = draft.notes};
    if (draft == Draft())
        QSettings().remove(keyOf(file));
    else
        QSettings().setValue(keyOf(file), QString::fromUtf8(serializeProject(project, "/")));
}

Notes notesWrittenSince(const Notes& saved, Notes notes) {
    if (notes.project == saved.project)
        notes.project.clear();
    dropSaved(notes.layers, saved.layers);
    dropSaved(notes.stages, saved.stages);
    return notes;
}

Notes withNotesWritten(const Notes& saved, Notes written) {
    if (written.project.isEmpty())
        written.project = saved.project;
    written.layers.insert(saved.layers.begin(), saved.layers.end());
    written.stages.insert(saved.stages.begin(), saved.stages.end());
    return written;
}

} // namespace stagescope::gui
