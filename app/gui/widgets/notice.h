#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace stagescope::gui {

/// A strip that reports a problem, or makes a remark, without interrupting. It is hidden while it has nothing to say.
class Notice : public QFrame {
    Q_OBJECT
public:
    enum class Tone { Problem, Remark, Success };

    Notice() : Notice(Tone::Problem) {}
    explicit Notice(Tone tone);
    void setText(const QString& text);
    /// Adds a line, unless it is there already.
    void addLine(const QString& line);
    /// A button beside the text, until setText() is called.
    void offer(const QString& label, std::function<void()> remedy);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
    QLabel* label_;
    QPushButton* button_;
    std::function<void()> remedy_;
};

} // namespace stagescope::gui
