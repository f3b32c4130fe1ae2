#include "gui/view/minimap.h"

#include "gui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace stagescope::gui {
namespace {

constexpr double kLargestScale = 0.15;

} // namespace

Minimap::Minimap(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
}

void Minimap::setContent(const Diagram* diagram, const Overlay* overlay) {
    diagram_ = diagram;
    overlay_ = overlay;
    picture_ = {};
    update();
}

void Minimap::setVisibleArea(const QRectF& area) {
    area_ = area;
    update();
}

QSize Minimap::sizeHint() const {
    return diagram_ != nullptr ? (diagram_->bounds.size() * kLargestScale).toSize() + QSize(10, 10) : QSize();
}

QTransform Minimap::toStrip() const {
    const QRectF& bounds = diagram_->bounds;
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(std::min(kLargestScale, (width() - 10) / std::max(bounds.width(), 1.0)),
               std::min(kLargestScale, (height() - 10) / std::max(bounds.height(), 1.0)))
        .translate(-bounds.center().x(), -bounds.center().y());
}

void Minimap::drawPicture() {
    picture_ = QPixmap(size() * devicePixelRatio());
    picture_.setDevicePixelRatio(devicePixelRatio());
    picture_.fill(theme().card);
    QPainter painter(&picture_);
    const QTransform transform = toStrip();
    // Trouble is drawn last, so that it shows however small it is.
    for (const bool trouble : {false, true})
        for (std::size_t index = 0; index < diagram_->nodes.size(); ++index) {
            const Mark& mark = overlay_->marks[index];
            if (diagram_->nodes[index].kind == Node::Kind::Frame || mark.tagColour.isValid() != trouble)
                continue;
            QRectF box = transform.mapRect(diagram_->nodes[index].box);
            box.setSize(box.size().expandedTo(trouble ? QSizeF(3, 3) : QSizeF(1, 1)));
            const QColor colour = trouble ? mark.tagColour : mark.colour.isValid() ? mark.colour : theme().border;
            painter.fillRect(box, blended(colour, theme().card, mark.dimmed ? 0.85 : trouble ? 0 : 0.25));
        }
    painter.setPen(theme().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Minimap::paintEvent(QPaintEvent*) {
    if (diagram_ == nullptr)
        return;
    if (picture_.isNull())
        drawPicture();
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    QColor tint = theme().selection;
    painter.setPen(tint);
    tint.setAlpha(30);
    painter.setBrush(tint);
    painter.drawRect(toStrip().mapRect(area_).toAlignedRect() & rect().adjusted(0, 0, -1, -1));
}

void Minimap::resizeEvent(QResizeEvent*) {
    picture_ = {};
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (diagram_ != nullptr && event->buttons() == Qt::LeftButton)
        emit centreRequested(toStrip().inverted().map(event->position()));
}

void Minimap::mouseReleaseEvent(QMouseEvent* event) {
    // Or the view beneath would take it for a click.
    event->accept();
}

} // namespace stagescope::gui
