#include "gui/panels/notes_panel.h"

#include "gui/session/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>

#include <algorithm>

namespace stagescope::gui {

using Kind = NoteSubject::Kind;

NotesPanel::NotesPanel(Workspace& workspace)
    : Panel(workspace), annotations_(workspace.annotations), choice_(new QComboBox), editor_(new QPlainTextEdit),
      table_(new Table(tr("All notes"))) {
    choice_->setAccessibleName(tr("What the note is on"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    editor_->setAccessibleName(tr("Note"));
    editor_->setPlaceholderText(tr("Write a note. Ctrl+S saves it in a project."));
    editor_->setTabChangesFocus(true);
    table_->setTextElideMode(Qt::ElideRight);
    content()->setSpacing(4);
    content()->addWidget(choice_);
    content()->addWidget(editor_, 1);
    content()->addWidget(table_, 1);
    setFocusProxy(editor_);

    refreshOn(session_, &Session::passChanged, &Session::selected);
    refreshOn(annotations_, &Annotations::notesChanged);
    for (const auto change : {&Session::opened, &Session::selected})
        connect(&session_, change, this, [this] { chosen_.reset(); });
    connect(choice_, &QComboBox::activated, this, [this](int index) {
        chosen_ = offered_[index];
        invalidate();
    });
    connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
        chosen_ = edited_;
        annotations_.setNote(edited_, editor_->toPlainText());
    });
    connect(table_, &Table::rowChosen, this, &NotesPanel::choose);
}

std::vector<NoteSubject> NotesPanel::subjectsOf(const Item& item, const Graph& graph) {
    std::vector<NoteSubject> subjects;
    const std::vector<StageRef> stages = stagesOf(item, graph);
    if (const auto* layer = std::get_if<SourceLayer>(&item))
        subjects.push_back({Kind::Layer, layer->name});
    else if (!stages.empty() && !stages.front().layer().empty())
        subjects.push_back({Kind::Layer, stages.front().layer()});
    if (const StageRef stage = stageOf(item, graph))
        subjects.push_back({Kind::Stage, stage->name});
    subjects.emplace_back();
    return subjects;
}

QString NotesPanel::titleOf(const NoteSubject& subject) {
    if (subject.kind == Kind::Project)
        return tr("The project");
    return (subject.kind == Kind::Layer ? tr("Layer %1") : tr("Stage %1")).arg(qs(subject.name));
}

void NotesPanel::refresh() {
    if (!session_.isOpen())
        return showHint(tr("Open a model to write notes on it."));
    offerSubjects();
    if (const QString text = annotations_.noteOn(edited_); editor_->toPlainText() != text) {
        const QSignalBlocker quiet(editor_);
        editor_->setPlainText(text);
        editor_->moveCursor(QTextCursor::End);
    }
    listNotes();
}

void NotesPanel::offerSubjects() {
    offered_ = subjectsOf(session_.selection(), session_.graph());
    if (chosen_ && std::ranges::count(offered_, *chosen_) == 0)
        offered_.insert(offered_.begin(), *chosen_);
    const auto noted = std::find_if(offered_.begin(), offered_.end() - 1, [this](const NoteSubject& subject) {
        return !annotations_.noteOn(subject).isEmpty();
    });
    edited_ = chosen_.value_or(noted != offered_.end() - 1 ? *noted : offered_.front());
    choice_->clear();
    for (const NoteSubject& subject : offered_)
        choice_->addItem(titleOf(subject));
    choice_->setCurrentIndex(static_cast<int>(std::ranges::find(offered_, edited_) - offered_.begin()));
}

void NotesPanel::listNotes() {
    listed_ = std::make_shared<std::vector<NoteSubject>>(annotations_.subjects());
    const auto of = cellsOf(listed_);
    table_->setContent({{tr("On"), 17, of(titleOf)}, {tr("Note"), 0, of([this](const NoteSubject& subject) {
                                                          const QString text = annotations_.noteOn(subject);
                                                          return Cell{.text = text.simplified(), .tip = text};
                                                      })}},
                       static_cast<int>(listed_->size()));
    table_->showRow(static_cast<int>(std::ranges::find(*listed_, edited_) - listed_->begin()));
    table_->setVisible(!listed_->empty());
}

void NotesPanel::choose(int row) {
    const NoteSubject subject = listed_->at(row);
    if (subject.kind == Kind::Layer)
        session_.select(SourceLayer{subject.name});
    // A stage may have that name only at other passes.
    for (int pass = static_cast<int>(session_.snapshots().size()) - 1; subject.kind == Kind::Stage && pass >= 0; --pass)
        if (const Item item = itemNamed(subject.name, session_.snapshots()[pass]->graph);
            std::holds_alternative<StageId>(item)) {
            session_.select(item, pass);
            break;
        }
    chosen_ = subject;
    invalidate();
}

} // namespace stagescope::gui
