#pragma once

#include <QLineEdit>

namespace stagescope::gui {

class Session;

/// Sets the session's search. Enter selects the next match, and Shift+Enter the one before.
class SearchBox : public QLineEdit {
    Q_OBJECT
public:
    explicit SearchBox(Session& session);
    void selectMatch(int direction);

signals:
    /// How many match, or what is wrong with the search.
    void summaryChanged(const QString& summary);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void summarize();

    Session& session_;
};

} // namespace stagescope::gui
