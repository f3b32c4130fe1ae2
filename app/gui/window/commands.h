#pragma once

#include <QAction>

#include <functional>
#include <map>

namespace stagescope::gui {

/// Everything that the user can ask for, registered once by id. Menus, shortcuts, links and the palette all use these.
class Commands {
public:
    using Condition = std::function<bool()>;

    /// The shortcuts work anywhere in `window`, which owns the actions.
    explicit Commands(QWidget& window) : window_(window) {}

    /// `keys` are separated by "; ". The command can be used only while `available` holds.
    QAction* add(const QString& id, const QString& text, const QString& keys, const std::function<void()>& run,
                 Condition available = {});
    QAction* addSwitch(const QString& id, const QString& text, const QString& keys, bool on,
                       const std::function<void(bool)>& set);
    /// A switch that is saved among the user's settings. `apply` is called at once too.
    QAction* addSetting(const QString& id, const QString& text, const QString& keys, bool initial,
                        const std::function<void(bool)>& apply);
    /// One of several that exclude each other; they are "ID.0", "ID.1" and so on, and the first is chosen.
    QList<QAction*> addChoice(const QString& id, const QStringList& texts, const QStringList& keys,
                              const std::function<void(int)>& choose);

    /// Throws std::out_of_range for an unknown id.
    QAction* operator[](const QString& id) const { return actions_.at(id); }
    const QList<QAction*>& all() const { return inOrder_; }
    void updateAvailability() const;

private:
    QWidget& window_;
    std::map<QString, QAction*> actions_;
    QList<QAction*> inOrder_;
    std::vector<std::pair<QAction*, Condition>> conditions_;
};

} // namespace stagescope::gui
