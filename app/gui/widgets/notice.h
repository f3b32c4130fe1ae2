#pragma once

#include <QFrame>

class QLabel;

namespace stagescope::gui {

/// A strip that reports a problem without interrupting. It is hidden while it has nothing to say.
class Notice : public QFrame {
    Q_OBJECT
public:
    Notice();
    void setText(const QString& text);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
};

} // namespace stagescope::gui
