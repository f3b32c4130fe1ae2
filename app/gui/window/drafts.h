#pragma once

#include "common/project/project.h"

// What the user has added to a model or project and not saved is kept among the settings, by that file's path.
namespace stagescope::gui {

struct Draft {
    Notes notes;
    Breakpoints breakpoints;
    bool operator==(const Draft&) const = default;
};

Draft draftFor(const std::filesystem::path& file);
/// An empty draft removes the one that was there.
void keepDraft(const std::filesystem::path& file, const Draft& draft);

/// Those of the notes that are new, or have other text than was saved.
Notes notesWrittenSince(const Notes& saved, Notes notes);
/// The reverse: the saved notes with these written over them.
Notes withNotesWritten(const Notes& saved, Notes written);

} // namespace stagescope::gui
