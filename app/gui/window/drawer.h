#pragma once

#include <QSplitter>

#include <map>

class QStackedWidget;
class QToolButton;

namespace stagescope::gui {

class Panel;

/// The graph, and below it a row of tabs that opens into one of the panels. It takes little room while that is empty.
class Drawer : public QSplitter {
    Q_OBJECT
public:
    /// It takes the panels of panelGroups(), which it finds by their ids.
    Drawer(QWidget* above, const std::map<QString, gui::Panel*>& panels);

    bool holds(const gui::Panel& panel) const { return pages_.contains(&panel); }
    void showPanel(gui::Panel& panel);
    bool isOpen() const { return open_; }
    void setOpen(bool open);
    /// It follows the title of the tab with this id, unless it is 0.
    void setCount(const QString& group, int count);

signals:
    void toggled(bool open);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tab {
        QString title;
        QToolButton* button;
        /// The one that it opens into.
        gui::Panel* last;
    };
    struct Page {
        QString group;
        /// Null for the only panel of its tab.
        QToolButton* button;
    };

    void arrange();

    QWidget* below_;
    QStackedWidget* stack_;
    std::map<QString, Tab> tabs_;
    std::map<const gui::Panel*, Page> pages_;
    bool open_ = false;
    /// What the user last dragged it to; until then 0.
    int chosenHeight_ = 0;
};

} // namespace stagescope::gui
