#pragma once

#include "common/project/project.h"

#include <QObject>

namespace stagescope::gui {

/// What a note is on.
struct NoteSubject {
    enum class Kind { Project, Layer, Stage } kind = Kind::Project;
    std::string name;
    bool operator==(const NoteSubject&) const = default;
};

/// The user's notes and breakpoints. They last while the model is compiled again, and a project saves them.
class Annotations : public QObject {
    Q_OBJECT
public:
    const Notes& notes() const { return notes_; }
    void setNotes(const Notes& notes);
    /// All that have a note, the project first.
    std::vector<NoteSubject> subjects() const;
    QString noteOn(const NoteSubject& subject) const;
    /// Empty text removes the note.
    void setNote(const NoteSubject& subject, const QString& text);

    const Breakpoints& breakpoints() const { return breakpoints_; }
    void setBreakpoints(const Breakpoints& breakpoints);

signals:
    void notesChanged();
    void breakpointsChanged();

private:
    Notes notes_;
    Breakpoints breakpoints_;
};

} // namespace stagescope::gui
