#include "gui/window/commands.h"

#include <QActionGroup>
#include <QSettings>
#include <QWidget>

namespace stagescope::gui {

QAction* Commands::add(const QString& id, const QString& text, const QString& keys, const std::function<void()>& run,
                       Condition available) {
    auto* action = new QAction(text, &window_);
    if (!keys.isEmpty()) {
        action->setShortcuts(QKeySequence::listFromString(keys));
        action->setToolTip(action->toolTip() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    }
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, &window_, run);
    window_.addAction(action);
    inOrder_ << (actions_[id] = action);
    if (available)
        conditions_.emplace_back(action, std::move(available));
    return action;
}

QAction* Commands::addSwitch(const QString& id, const QString& text, const QString& keys, bool on,
                             const std::function<void(bool)>& set) {
    QAction* action = add(id, text, keys, [this, id, set] { set(actions_.at(id)->isChecked()); });
    action->setCheckable(true);
    action->setChecked(on);
    return action;
}

QAction* Commands::addSetting(const QString& id, const QString& text, const QString& keys, bool initial,
                              const std::function<void(bool)>& apply) {
    const bool on = QSettings().value("window/" + id, initial).toBool();
    apply(on);
    return addSwitch(id, text, keys, on, [id, apply](bool chosen) {
        QSettings().setValue("window/" + id, chosen);
        apply(chosen);
    });
}

QList<QAction*> Commands::addChoice(const QString& id, const QStringList& texts, const QStringList& keys,
                                    const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(&window_);
    for (int index = 0; index < texts.size(); ++index)
        group->addAction(addSwitch(id + '.' + QString::number(index), texts[index], keys.value(index), index == 0,
                                   [choose, index](bool) { choose(index); }));
    return group->actions();
}

void Commands::updateAvailability() const {
    for (const auto& [action, available] : conditions_)
        action->setEnabled(available());
}

} // namespace stagescope::gui
