#pragma once

#include <QLabel>

namespace stagescope::gui {

/// One line of plain text. It asks for the room that it needs, and ends in an ellipsis if it gets less.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();
    /// The tool tip has all of it.
    void setLine(const QString& text);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace stagescope::gui
