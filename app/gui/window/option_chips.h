#pragma once

#include <QWidget>

#include <functional>

namespace stagescope::gui {

class MainWindow;

/// A chip for each option and filter that is in force, which a click removes. It is hidden while there is none.
class OptionChips : public QWidget {
    Q_OBJECT
public:
    explicit OptionChips(MainWindow& window);
    /// Follows the options and the commands, once the window has them all.
    void follow();

private:
    struct Chip {
        QString text;
        QString tip;
        std::function<void()> remove;
    };

    std::vector<Chip> chips() const;
    void refresh();
    void remove(const std::vector<std::string>& removed) const;

    MainWindow& window_;
    QStringList shown_;
};

} // namespace stagescope::gui
