#include "gui/plots/chart_painter.h"

#include "gui/widgets/theme.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace stagescope::gui {
namespace {

constexpr int kLineHeight = 12;
constexpr int kHeadingHeight = 22;
constexpr double kPixelsPerNumber = 70;

} // namespace

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

QRectF ChartPainter::onScreen(const QTransform& transform, const ChartData::Bar& bar) {
    const QRectF box = transform.mapRect(bar.area);
    return {box.topLeft(), box.size().expandedTo({1.5, 1.5})};
}

void ChartPainter::paintHeading() const {
    painter_.setFont(pixelFont(10));
    double right = plot_.right();
    for (auto entry = data_.legend.rbegin(); entry != data_.legend.rend(); ++entry) {
        right -= painter_.fontMetrics().horizontalAdvance(entry->label);
        painter_.setPen(theme().faint);
        painter_.drawText(QRectF(right, 0, whole_.width(), kHeadingHeight), Qt::AlignVCenter, entry->label);
        const QRectF swatch(right - 14, 6, 11, 11);
        paintBar({.colour = entry->colour, .hatched = entry->hatched},
                 entry->tiedTo ? swatch.adjusted(0, 7, 0, 1) : swatch);
        if (entry->tiedTo)
            paintTie({swatch.center().x(), swatch.bottom() - 3}, swatch.top());
        right -= 24;
    }
    painter_.setFont(pixelFont(11));
    painter_.setPen(theme().text);
    painter_.drawText(QRectF(8, 0, whole_.width(), kHeadingHeight), Qt::AlignVCenter,
                      painter_.fontMetrics().elidedText(data_.title, Qt::ElideRight, qRound(right) - 8));
}

void ChartPainter::paintPlot(const QTransform& transform, const std::vector<bool>& lit, bool focused) const {
    painter_.setFont(pixelFont(10));
    painter_.setClipRect(plot_.adjusted(-1, -1, 1, 1));
    QList<QRectF> outlines;
    // Of thousands of bars, most lie on the same pixels as one of the last few.
    std::array<std::pair<QRect, const ChartData::Bar*>, 8> recent;
    std::size_t painted = 0;
    for (std::size_t index = 0; index < data_.bars.size(); ++index)
        if (const QRectF box = onScreen(transform, data_.bars[index]) & plot_; !box.isEmpty()) {
            const ChartData::Bar& bar = data_.bars[index];
            const auto hides = [&, pixels = box.toRect()](const auto& other) {
                return other.first == pixels && other.second != nullptr && other.second->colour == bar.colour &&
                       other.second->hatched == bar.hatched;
            };
            if (box.width() > 2 || std::ranges::none_of(recent, hides)) {
                paintBar(bar, box);
                recent[painted++ % recent.size()] = {box.toRect(), &bar};
            }
            if (lit[index])
                outlines << box.adjusted(-1, 0, 0, 1);
        }
    for (const ChartData::Bar& bar : data_.bars)
        if (const QRectF box = onScreen(transform, bar); bar.tiedTo) {
            // Between narrow bars, lines would hide everything, so only the dot is drawn.
            const double y = transform.map(QPointF(0, *bar.tiedTo)).y();
            paintTie({box.center().x(), box.width() >= 5 ? box.top() + 2 : y}, y);
        }
    painter_.setClipping(false);
    paintTicks(transform);
    paintFoot(transform);
    painter_.setPen(focused ? theme().selection : theme().border);
    painter_.drawRect(plot_);
    for (const QPen& pen : {QPen(theme().card, 4), QPen(theme().selection, 2)}) {
        painter_.setPen(pen);
        painter_.drawRects(outlines);
    }
}

void ChartPainter::paintBar(const ChartData::Bar& bar, QRectF box) const {
    if (!bar.backdrop)
        box.adjust(0, box.height() > 4 ? 1 : 0, box.width() > 4 ? -1 : 0, 0);
    painter_.fillRect(box, QBrush(bar.colour, bar.hatched ? Qt::BDiagPattern : Qt::SolidPattern));
    if (box.width() > 40 && box.height() > kLineHeight - 2 && !bar.label.isEmpty()) {
        painter_.setPen(textColourOn(bar.colour));
        painter_.drawText(box, Qt::AlignCenter,
                          painter_.fontMetrics().elidedText(bar.label, Qt::ElideMiddle, qRound(box.width()) - 4));
    }
}

void ChartPainter::paintTie(QPointF from, double toY) const {
    painter_.setPen(theme().text);
    painter_.drawLine(from, QPointF(from.x(), toY));
    painter_.setBrush(theme().card);
    painter_.drawEllipse(QPointF(from.x(), toY), 2, 2);
    painter_.setBrush(Qt::NoBrush);
}

/// The lines lie over the bars, so that a bar's slices or lanes can be counted.
void ChartPainter::paintTicks(const QTransform& transform) const {
    QColor line = theme().border;
    line.setAlpha(110);
    double lastLabel = std::numeric_limits<double>::infinity();
    for (const ChartData::Tick& tick : data_.ticks) {
        const double y = transform.map(QPointF(0, tick.position)).y();
        if (y < plot_.top() - 1 || y > plot_.bottom() + 1)
            continue;
        painter_.setPen(line);
        if (tick.line)
            painter_.drawLine(QPointF(plot_.left(), y), QPointF(plot_.right(), y));
        painter_.setPen(theme().faint);
        if (!tick.label.isEmpty() && std::abs(lastLabel - y) >= kLineHeight - 1) {
            painter_.drawText(QRectF(0, y - 8, plot_.left() - 5, 16), Qt::AlignRight | Qt::AlignVCenter, tick.label);
            lastLabel = y;
        }
    }
}

/// The marker, the axis's name, and numbers wherever those leave room.
void ChartPainter::paintFoot(const QTransform& transform) const {
    QList<QRectF> taken;
    const auto write = [&](const QString& text, double left, const QColor& colour) {
        const double width = painter_.fontMetrics().horizontalAdvance(text);
        const QRectF box(std::min(left, plot_.right() - width), plot_.bottom(), width + 1, 18);
        if (std::any_of(taken.begin(), taken.end(), [&](const QRectF& other) { return other.intersects(box); }))
            return false;
        taken << box.adjusted(-8, 0, 8, 0);
        painter_.setPen(colour);
        painter_.drawText(box, Qt::AlignVCenter, text);
        return true;
    };
    const auto screenX = [&](double position) { return transform.map(QPointF(position, 0)).x(); };
    if (const double x = data_.marker ? screenX(data_.marker->position) : -1; x >= plot_.left() && x <= plot_.right()) {
        painter_.setPen(QPen(theme().bad, 1, Qt::DashLine));
        painter_.drawLine(QPointF(x, plot_.top()), QPointF(x, plot_.bottom()));
        write("▲ " + data_.marker->label, x - 3, theme().bad);
    }
    if (const QString name = data_.horizontalAxis + " →"; !write(name, plot_.right(), theme().faint))
        write(name, plot_.left(), theme().faint);
    const QRectF window = transform.inverted().mapRect(plot_);
    const double step =
        std::max(roundStep(kPixelsPerNumber / transform.m11()), data_.horizontalUnit.isEmpty() ? 1.0 : 0.0);
    for (auto count = static_cast<qint64>(std::ceil(window.left() / step));
         static_cast<double>(count) * step < window.right(); ++count) {
        const double position = static_cast<double>(count) * step;
        write(QLocale().toString(position) + ' ' + data_.horizontalUnit, screenX(position) - 2, theme().faint);
    }
}

} // namespace stagescope::gui
