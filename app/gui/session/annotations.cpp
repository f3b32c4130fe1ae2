#include "gui/session/annotations.h"

#include <utility>

namespace stagescope::gui {

using Kind = NoteSubject::Kind;

void Annotations::setNotes(const Notes& notes) {
    if (std::exchange(notes_, notes) != notes)
        emit notesChanged();
}

std::vector<NoteSubject> Annotations::subjects() const {
    std::vector<NoteSubject> subjects;
    if (!notes_.project.isEmpty())
        subjects.emplace_back();
    for (const auto& [layer, text] : notes_.layers)
        subjects.push_back({Kind::Layer, layer});
    for (const auto& [stage, text] : notes_.stages)
        subjects.push_back({Kind::Stage, stage});
    return subjects;
}

QString Annotations::noteOn(const NoteSubject& subject) const {
    if (subject.kind == Kind::Project)
        return notes_.project;
    const auto& named = subject.kind == Kind::Layer ? notes_.layers : notes_.stages;
    return named.contains(subject.name) ? named.at(subject.name) : QString();
}

void Annotations::setNote(const NoteSubject& subject, const QString& text) {
    Notes notes = notes_;
    auto& named = subject.kind == Kind::Layer ? notes.layers : notes.stages;
    if (subject.kind == Kind::Project)
        notes.project = text;
    else if (text.isEmpty())
        named.erase(subject.name);
    else
        named[subject.name] = text;
    setNotes(notes);
}

void Annotations::setBreakpoints(const Breakpoints& breakpoints) {
    if (std::exchange(breakpoints_, breakpoints) != breakpoints)
        emit breakpointsChanged();
}

} // namespace stagescope::gui
