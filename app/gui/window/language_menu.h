#pragma once

#include <QMenu>

namespace stagescope::gui {

/// Chooses the language that both programs use from their next start.
class LanguageMenu : public QMenu {
    Q_OBJECT
public:
    explicit LanguageMenu(QWidget* parent);

private:
    void listLanguages();
    void choose(const QString& code);
};

} // namespace stagescope::gui
