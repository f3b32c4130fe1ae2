#include "gui/plots/chart.h"

#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr double kLargestZoom = 5000;
constexpr int kLineHeight = 12;

/// However small a bar is, it can be seen and clicked.
QRectF onScreen(const QTransform& transform, const ChartData::Bar& bar) {
    const QRectF box = transform.mapRect(bar.area);
    return {box.topLeft(), box.size().expandedTo({1.5, 1.5})};
}

} // namespace

Chart::Chart(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::setContent(ChartData data) {
    if (data.extent != data_.extent)
        window_ = {{}, data.extent};
    data_ = std::move(data);
    setAccessibleDescription(data_.title);
    update();
}

void Chart::setHighlighted(std::vector<Item> items) {
    highlighted_ = std::move(items);
    update();
}

QRectF Chart::plotArea() const {
    return QRectF(rect()).adjusted(68, 22, -10, -18);
}

QTransform Chart::toScreen() const {
    const QRectF plot = plotArea();
    return QTransform::fromTranslate(plot.left(), plot.bottom())
        .scale(plot.width() / window_.width(), -plot.height() / window_.height())
        .translate(-window_.left(), -window_.top());
}

const ChartData::Bar* Chart::barAt(QPointF point) const {
    if (window_.isEmpty() || !plotArea().contains(point))
        return nullptr;
    const QTransform transform = toScreen();
    for (const double slack : {0.0, 3.0})
        for (auto bar = data_.bars.rbegin(); bar != data_.bars.rend(); ++bar)
            if (onScreen(transform, *bar).adjusted(-slack, -slack, slack, slack).contains(point))
                return &*bar;
    return nullptr;
}

void Chart::look(QRectF window) {
    window.setSize(window.size().boundedTo(data_.extent).expandedTo(data_.extent / kLargestZoom));
    window.moveTo(std::max(0.0, std::min(window.left(), data_.extent.width() - window.width())),
                  std::max(0.0, std::min(window.top(), data_.extent.height() - window.height())));
    window_ = window;
    update();
}

bool Chart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const ChartData::Bar* bar = barAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTip(bar != nullptr ? bar->tip : tr("The wheel zooms; with Ctrl, vertically.")), this);
    return true;
}

void Chart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setFont(pixelFont(11));
    painter.setPen(theme().text);
    painter.drawText(QRect(8, 0, width() - 16, 22), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(data_.title, Qt::ElideRight, width() - 16));
    if (window_.isEmpty())
        return;
    painter.setFont(pixelFont(10));
    paintAxes(painter);
    painter.setClipRect(plotArea().adjusted(-1, -1, 1, 1));
    paintBars(painter);
    if (data_.marker) {
        const double x = toScreen().map(QPointF(data_.marker->position, 0)).x();
        painter.setPen(QPen(theme().bad, 1, Qt::DashLine));
        painter.drawLine(QPointF(x, plotArea().top()), QPointF(x, plotArea().bottom()));
        painter.setClipping(false);
        if (x >= plotArea().left() && x <= plotArea().right())
            painter.drawText(QPointF(x - 3, height() - 5), "▲ " + data_.marker->label);
    }
}

void Chart::paintAxes(QPainter& painter) const {
    const QRectF plot = plotArea();
    const QTransform transform = toScreen();
    double lastLabel = std::numeric_limits<double>::infinity();
    for (const ChartData::Tick& tick : data_.ticks) {
        const double y = transform.map(QPointF(0, tick.position)).y();
        if (y < plot.top() - 1 || y > plot.bottom() + 1)
            continue;
        painter.setPen(blended(theme().card, theme().border, 0.4));
        if (tick.line)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme().faint);
        if (!tick.label.isEmpty() && std::abs(lastLabel - y) >= kLineHeight - 1) {
            painter.drawText(QRectF(0, y - 8, plot.left() - 5, 16), Qt::AlignRight | Qt::AlignVCenter, tick.label);
            lastLabel = y;
        }
    }
    // The axis is named at the end that is further from the marker.
    const bool markerAtRight = data_.marker && data_.marker->position > window_.center().x();
    painter.setPen(theme().faint);
    painter.drawText(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 18)),
                     Qt::AlignVCenter | (markerAtRight ? Qt::AlignLeft : Qt::AlignRight), data_.horizontalAxis + " →");
    painter.setPen(theme().border);
    painter.drawRect(plot);
}

void Chart::paintBars(QPainter& painter) const {
    const QTransform transform = toScreen();
    const QRectF plot = plotArea();
    QList<QRectF> lit;
    for (const ChartData::Bar& bar : data_.bars) {
        QRectF box = onScreen(transform, bar) & plot;
        if (box.isEmpty())
            continue;
        box.adjust(0, box.height() > 4 ? 1 : 0, box.width() > 4 ? -1 : 0, 0);
        painter.fillRect(box, QBrush(bar.colour, bar.hatched ? Qt::BDiagPattern : Qt::SolidPattern));
        if (box.width() > 40 && box.height() > kLineHeight - 2 && !bar.label.isEmpty()) {
            painter.setPen(textColourOn(bar.colour));
            painter.drawText(box, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(bar.label, Qt::ElideMiddle, qRound(box.width()) - 4));
        }
        if (!bar.hatched && std::find(highlighted_.begin(), highlighted_.end(), bar.item) != highlighted_.end())
            lit << box.adjusted(-1, -1, 1, 1);
    }
    for (const QPen& pen : {QPen(theme().card, 4), QPen(theme().selection, 2)}) {
        painter.setPen(pen);
        painter.drawRects(lit);
    }
}

void Chart::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    dragging_ = false;
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    dragging_ |= (event->position() - grip_).manhattanLength() >= QApplication::startDragDistance();
    if (!dragging_ || window_.isEmpty())
        return;
    const QTransform back = toScreen().inverted();
    look(window_.translated(back.map(std::exchange(grip_, event->position())) - back.map(event->position())));
}

void Chart::mouseReleaseEvent(QMouseEvent* event) {
    if (const ChartData::Bar* bar = barAt(event->position()); !dragging_ && bar != nullptr && !isNothing(bar->item))
        emit itemClicked(Item(bar->item));
}

void Chart::mouseDoubleClickEvent(QMouseEvent*) {
    dragging_ = true;
    look({{}, data_.extent});
}

void Chart::wheelEvent(QWheelEvent* event) {
    if (window_.isEmpty())
        return;
    const QPointF fixed = toScreen().inverted().map(event->position());
    const double factor = std::pow(1.002, -event->angleDelta().y());
    const bool vertically = event->modifiers() & Qt::ControlModifier;
    look(QTransform::fromTranslate(fixed.x(), fixed.y())
             .scale(vertically ? 1 : factor, vertically ? factor : 1)
             .translate(-fixed.x(), -fixed.y())
             .mapRect(window_));
}

} // namespace stagescope::gui
