#pragma once

#include "gui/view/overlay.h"

#include <QWidget>

namespace stagescope::gui {

/// Shows a diagram, and turns the mouse and the keyboard into requests. It decides nothing itself but where to look.
class GraphView : public QWidget {
    Q_OBJECT
public:
    GraphView();

    const std::shared_ptr<const Diagram>& diagram() const { return diagram_; }
    const Overlay& overlay() const { return overlay_; }
    /// The view does not move. The diagram may be null.
    void setContent(std::shared_ptr<const Diagram> diagram, Overlay overlay);
    void setSelection(const Item& selection);

    /// `more` gives further lines for the tool tip of an item.
    void extendTips(std::function<QStringList(const Item&)> more) { moreTip_ = std::move(more); }
    QString tipAt(QPointF onScreen) const;

    double zoom() const { return zoom_; }
    QPointF toScreen(QPointF point) const { return point * zoom_ + offset_; }
    QRectF visibleArea() const { return {-offset_ / zoom_, QSizeF(size()) / zoom_}; }
    /// Moves the view so that a point of the diagram is at a point of the screen.
    void pin(QPointF point, QPointF onScreen);
    void pin(QPointF point, QPointF onScreen, double zoom);
    /// All of it if its names can be read then, and else the input at full size.
    void showStart();
    /// Keeps the point in the middle, while bars come and go above the view, until something else moves it.
    void hold(QPointF point, double zoom);
    bool isFitted() const { return kept_ == Kept::Whole; }
    /// Centres the area unless it is in view.
    void reveal(const QRectF& area);
    void fit();
    void centreOn(QPointF point) { panBy(middle() - toScreen(point)); }
    void zoomBy(double factor);

signals:
    void selectionRequested(const stagescope::gui::Item& item);
    void toggleRequested(const stagescope::gui::Node& layer);
    /// A constant's chip was clicked, and has been selected.
    void valuesRequested();
    /// It was panned or zoomed, or went to show something. pin() and showStart() do not send this.
    void navigated();
    /// The diagram or the overlay is another.
    void contentChanged();
    /// Anything at all has moved or changed.
    void viewportChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF toDiagram(QPointF point) const { return (point - offset_) / zoom_; }
    QPointF middle() const { return QRectF(rect()).center(); }
    Item itemAt(QPointF onScreen) const;
    void nameSelection();
    double fittingZoom() const;
    void showAll();
    void zoomAround(QPointF onScreen, double zoom);
    /// Keeps some of the diagram in view.
    void panBy(QPointF pixels);
    void goHome();
    void moved();
    void walk(QPointF direction);

    std::shared_ptr<const Diagram> diagram_;
    Overlay overlay_;
    Item selection_;

    double zoom_ = 1;
    QPointF offset_;
    QPointF grip_;
    bool dragging_ = false;
    /// What stays in view when its size changes.
    enum class Kept { Top, Middle, Whole } kept_ = Kept::Top;
    std::function<QStringList(const Item&)> moreTip_;
};

} // namespace stagescope::gui
