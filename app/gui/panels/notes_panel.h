#pragma once

#include "gui/widgets/panel.h"
#include "gui/widgets/table.h"

class QComboBox;
class QPlainTextEdit;

namespace stagescope::gui {

/// An editor for the note on the selection or the project, above a list of all notes.
class NotesPanel : public Panel {
    Q_OBJECT
public:
    explicit NotesPanel(Workspace& workspace);

    /// What a note can be on while this is selected: its layer, the stage itself, and the project.
    static std::vector<NoteSubject> subjectsOf(const Item& item, const Graph& graph);

protected:
    void refresh() override;

private:
    static QString titleOf(const NoteSubject& subject);
    void offerSubjects();
    void listNotes();
    void choose(int row);

    Annotations& annotations_;
    QComboBox* choice_;
    QPlainTextEdit* editor_;
    Table* table_;
    std::vector<NoteSubject> offered_;
    std::shared_ptr<const std::vector<NoteSubject>> listed_;
    /// What the editor's text is on.
    NoteSubject edited_;
    /// What the user chose for the present selection, if anything.
    std::optional<NoteSubject> chosen_;
};

} // namespace stagescope::gui
