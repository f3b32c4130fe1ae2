#pragma once

#include "gui/view/overlay.h"

#include <QImage>
#include <QTransform>
#include <QWidget>

namespace stagescope::gui {

/// The whole diagram squeezed into a strip, with the visible part marked. It takes the place of scroll bars.
class Minimap : public QWidget {
    Q_OBJECT
public:
    explicit Minimap(QWidget* parent);

    /// Both must last until the next call.
    void setContent(const Diagram* diagram, const Overlay* overlay);
    void setVisibleArea(const QRectF& area);
    QSize sizeHint() const override;

signals:
    void centreRequested(QPointF point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QTransform toStrip() const;
    void drawPicture();

    const Diagram* diagram_ = nullptr;
    const Overlay* overlay_ = nullptr;
    QRectF area_;
    QImage picture_;
};

} // namespace stagescope::gui
