#include "gui/view/minimap.h"

#include "gui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace stagescope::gui {
namespace {

constexpr double kLargestScale = 0.15;

/// Many times faster than a QPainter, which matters for ten thousand nodes on each step.
void fillBox(QImage& image, QRect box, QRgb colour) {
    box &= image.rect();
    for (int row = box.top(); row <= box.bottom(); ++row)
        std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(row)) + box.left(), box.width(), colour);
}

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
    const double ratio = devicePixelRatio();
    const Theme& colours = theme();
    picture_ = QImage(size() * ratio, QImage::Format_RGB32);
    picture_.fill(colours.card);
    const QTransform transform = toStrip() * QTransform::fromScale(ratio, ratio);
    // Trouble is drawn last, so that it shows however small it is.
    for (const bool trouble : {false, true})
        for (std::size_t index = 0; index < diagram_->nodes.size(); ++index) {
            const Mark& mark = overlay_->marks[index];
            if (mark.tagColour.isValid() != trouble || diagram_->nodes[index].kind == Node::Kind::Frame)
                continue;
            QRect box = transform.mapRect(diagram_->nodes[index].box).toRect();
            box.setSize(box.size().expandedTo(QSize(1, 1) * (trouble ? 3 * ratio : 1)));
            const QColor& colour = trouble ? mark.tagColour : mark.colour.isValid() ? mark.colour : colours.border;
            fillBox(picture_, box, blended(colour, colours.card, mark.dimmed ? 0.85 : trouble ? 0 : 0.25).rgb());
        }
    picture_.setDevicePixelRatio(ratio);
}

void Minimap::paintEvent(QPaintEvent*) {
    if (diagram_ == nullptr)
        return;
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio())
        drawPicture();
    QPainter painter(this);
    painter.drawImage(0, 0, picture_);
    painter.setPen(theme().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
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
