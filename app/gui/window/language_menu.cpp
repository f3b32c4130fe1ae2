#include "gui/window/language_menu.h"

#include "common/language.h"

#include <QActionGroup>
#include <QMessageBox>

namespace stagescope::gui {

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("Language"), parent) {
    // Each name takes loading a translation.
    connect(this, &QMenu::aboutToShow, this, &LanguageMenu::listLanguages, Qt::SingleShotConnection);
}

void LanguageMenu::listLanguages() {
    auto* choices = new QActionGroup(this);
    const auto add = [&](const QString& code, const QString& text) {
        QAction* action = choices->addAction(text);
        action->setCheckable(true);
        action->setChecked(code == savedLanguage());
        connect(action, &QAction::triggered, this, [this, code] { choose(code); });
        addAction(action);
    };
    add({}, tr("As the system"));
    addSeparator();
    for (const QString& code : availableLanguages())
        add(code, languageName(code));
}

void LanguageMenu::choose(const QString& code) {
    saveLanguage(code);
    auto* box =
        new QMessageBox(QMessageBox::Information, title(), tr("The language changes when Stagescope next starts."),
                        QMessageBox::Ok, parentWidget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace stagescope::gui
