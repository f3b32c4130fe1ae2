#pragma once

#include "gui/session/workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace stagescope::gui {

/// A part of the window that brings itself up to date only while it can be seen.
class Panel : public QWidget {
    Q_OBJECT
public:
    /// What it says in place of its content; empty while it has content.
    QString hint() const;
    /// Whether it has nothing to show, and is not waiting for anything either.
    bool isEmpty() const { return empty_; }
    /// What it takes of the room that it shares with the graph, until the user says otherwise.
    virtual double shareOfHeight() const { return 0.4; }

signals:
    void emptinessChanged();
    /// Asks the window to run the command with this id.
    void commandRequested(const QString& id);
    /// Asks the window to compile the model again under these options.
    void reopenRequested(const stagescope::ModelOptions& options);

protected:
    explicit Panel(Workspace& workspace);

    /// Many signals in a row lead to one refresh().
    template <typename Sender, typename... Signals>
    void refreshOn(const Sender& sender, Signals... changes) {
        (connect(&sender, changes, this, &Panel::invalidate), ...);
    }
    void invalidate();
    /// The content is shown unless this calls showHint().
    virtual void refresh() = 0;
    /// Says, in place of the content, why there is none and what to do next.
    void showHint(const QString& text);
    /// The same while the content is on its way, so that the panel keeps its room.
    void showWaiting(const QString& text);

    /// A row for controls, which stays in view above a hint.
    QBoxLayout* addBar();
    QBoxLayout* content() const { return content_; }
    /// Puts a button below the hint. It is for refresh() to show and hide it.
    void offerWithHint(QWidget* button);
    /// A button that requests a command.
    QWidget* commandButton(const QString& text, const QString& id);

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

    Session& session_;
    Comparer& comparer_;

private:
    void catchUp();

    QBoxLayout* column_;
    QWidget* body_;
    QBoxLayout* content_;
    QLabel* hint_;
    QString nextHint_;
    bool waiting_ = false;
    bool empty_ = false;
    bool stale_ = true;
};

/// A label that never takes its text for mark-up, and does not force its window to be wider.
QLabel* plainLabel(const QString& text = {});
/// Two widgets with a handle between them. The second starts at `secondWidth`, and the first takes the rest.
QWidget* sideBySide(QWidget* first, QWidget* second, int secondWidth);

} // namespace stagescope::gui
