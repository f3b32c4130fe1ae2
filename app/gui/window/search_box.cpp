#include "gui/window/search_box.h"

#include "gui/session/session.h"
#include "gui/session/wording.h"
#include "gui/window/stepping.h"

#include <QKeyEvent>

#include <algorithm>

namespace stagescope::gui {

SearchBox::SearchBox(Session& session) : session_(session) {
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Search: conv1, type:Copy loc:DDR, /regex/"));
    setToolTip(plainTip(
        tr("Every word must match; put - before one that must not.\nKeys: %1.").arg(Query::keys().join(", "))));
    setClearButtonEnabled(true);
    connect(this, &QLineEdit::textChanged, &session, &Session::setSearch);
    for (const auto change : {&Session::searchChanged, &Session::passChanged, &Session::selected})
        connect(&session, change, this, &SearchBox::summarize);
}

void SearchBox::selectMatch(int direction) {
    if (session_.search().empty())
        return;
    const std::vector<StageRef> matches = session_.search().find(session_.graph());
    if (matches.empty()) {
        if (const Item tensor = itemNamed(text().trimmed().toStdString(), session_.graph()); !isNothing(tensor))
            session_.select(tensor);
        return;
    }
    const StageRef selected = stageOf(session_.selection(), session_.graph());
    session_.select(stepThrough(matches, direction, [&](StageRef match) { return match == selected; }).id());
}

void SearchBox::summarize() {
    const Query& search = session_.search();
    if (search.empty() || !search.problem().isEmpty()) {
        emit summaryChanged(search.problem());
        return;
    }
    const std::vector<StageRef> matches = search.find(session_.graph());
    const auto current = std::find(matches.begin(), matches.end(), stageOf(session_.selection(), session_.graph()));
    emit summaryChanged(current != matches.end()
                            ? tr("%L1 of %L2").arg(current - matches.begin() + 1).arg(matches.size())
                            : tr("%L1 found").arg(matches.size()));
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        selectMatch(event->modifiers() & Qt::ShiftModifier ? -1 : 1);
    else if (event->key() == Qt::Key_Escape)
        clear();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace stagescope::gui
