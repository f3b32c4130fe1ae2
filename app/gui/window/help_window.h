#pragma once

#include <QDialog>
#include <QDir>
#include <QTextBrowser>

class QListWidget;

namespace stagescope::gui {

/// Shows the manual's Markdown pages, with anchors on their headings as GitHub makes them.
class HelpBrowser : public QTextBrowser {
    Q_OBJECT
public:
    HelpBrowser();

    /// The anchors of the page that is shown.
    QStringList anchors() const { return anchors_; }

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void follow(const QUrl& link);
    void dress();

    QStringList anchors_;
};

/// The manual: a list of its pages beside the one that is shown.
class HelpWindow : public QDialog {
    Q_OBJECT
public:
    explicit HelpWindow(QWidget* parent);

    static QDir folder();
    /// Such as "guide/window.md#search". False if the page is not installed.
    bool showPage(const QString& page);
    HelpBrowser& browser() const { return *browser_; }

private:
    void listPages();
    void findNext(const QString& words);

    QListWidget* pages_;
    HelpBrowser* browser_;
};

} // namespace stagescope::gui
