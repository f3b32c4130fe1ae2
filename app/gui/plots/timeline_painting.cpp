#include "gui/plots/chart_painter.h"
#include "gui/plots/timeline.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace stagescope::gui {
namespace {

constexpr double kPixelsPerNumber = 80;
constexpr double kNarrowestLabel = 48;
constexpr double kLineHeight = 11;

QColor seenThrough(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

void Timeline::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (length_ <= 0)
        return;
    painter.setFont(pixelFont(10));
    paintAxis(painter);
    double named = 0;
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
        const QRectF row = rowOf(track);
        painter.fillRect(QRectF(row.left(), row.bottom() - 1, row.width(), 1), seenThrough(theme().border, 70));
        if (row.center().y() - named >= kLineHeight - 1) {
            named = row.center().y();
            painter.setPen(theme().faint);
            painter.drawText(QRectF(0, named - 8, row.left() - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                             tracks_[track].name);
        }
        paintTrack(painter, tracks_[track], row.adjusted(0, 0, 0, -1));
    }
    const QRectF plot = plotArea();
    const auto boxOf = [&](TimeRange time) {
        return QRectF(xOf(time.start), plot.top(), std::max(2.0, xOf(time.end) - xOf(time.start)), plot.height()) &
               plot;
    };
    painter.setPen(theme().selection);
    for (const auto& [time, first, last] : highlighted_)
        painter.drawRect(boxOf(time) & (rowOf(first) | rowOf(last)));
    if (range_)
        painter.fillRect(boxOf(*range_), seenThrough(theme().selection, 60));
    paintCursor(painter);
}

void Timeline::paintAxis(QPainter& painter) const {
    const QRectF plot = plotArea();
    const double step = roundStep(kPixelsPerNumber * window_.length() / plot.width());
    painter.setPen(hasFocus() ? theme().selection : theme().faint);
    painter.drawText(QRectF(0, 0, plot.left() - 5, plot.top()), Qt::AlignRight | Qt::AlignVCenter, tr("predicted"));
    painter.setPen(theme().faint);
    for (auto count = static_cast<qint64>(std::ceil(window_.start / step));
         static_cast<double>(count) * step < window_.end; ++count) {
        const double time = static_cast<double>(count) * step;
        painter.fillRect(QRectF(xOf(time), 3, 1, plot.bottom() - 3), seenThrough(theme().border, 70));
        painter.drawText(QRectF(xOf(time) + 3, 0, kPixelsPerNumber, plot.top()), Qt::AlignVCenter,
                         Wording::tr("%1 ms").arg(time, 0, 'g', 8));
    }
}

void Timeline::paintTrack(QPainter& painter, const Track& track, const QRectF& row) const {
    const double scale = row.width() / window_.length();
    // Of the slices that share a pixel, only those that reach higher are drawn.
    double covered = -1;
    double coveredLevel = 0;
    for (auto slice = std::partition_point(track.slices.begin(), track.slices.end(),
                                           [&](const Track::Slice& s) { return s.time.end < window_.start; });
         slice != track.slices.end() && slice->time.start < window_.end; ++slice) {
        const double left = std::floor(row.left() + std::max(0.0, slice->time.start - window_.start) * scale);
        const double right = std::max(
            left + 1, std::floor(row.left() + (std::min(slice->time.end, window_.end) - window_.start) * scale));
        if (right <= covered && slice->level <= coveredLevel)
            continue;
        covered = right;
        coveredLevel = slice->level;
        const double height = row.height() * std::min(slice->level, 1.0);
        const QRectF box(left, row.bottom() - height, right - left - (!track.isCounter && right - left > 4 ? 1 : 0),
                         height);
        painter.fillRect(box, slice->colour);
        if (!track.isCounter && box.width() > kNarrowestLabel && box.height() >= kLineHeight) {
            painter.setPen(textColourOn(slice->colour));
            painter.drawText(box, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(slice->label, Qt::ElideMiddle, qRound(box.width()) - 4));
        }
    }
}

/// With the time, and the figure of each counter.
void Timeline::paintCursor(QPainter& painter) const {
    if (!cursor_ || *cursor_ < window_.start || *cursor_ > window_.end)
        return;
    const double x = xOf(*cursor_);
    painter.fillRect(QRectF(x, 0, 1, height()), theme().text);
    const auto write = [&](const QString& text, double middle) {
        const double width = painter.fontMetrics().horizontalAdvance(text) + 6;
        const QRectF box(x + width + 2 < plotArea().right() ? x + 2 : x - width - 1, middle - 7, width, 14);
        painter.fillRect(box, palette().base());
        painter.setPen(theme().text);
        painter.drawText(box, Qt::AlignCenter, text);
    };
    write(Wording::milliseconds(*cursor_), plotArea().top() / 2);
    for (std::size_t track = 0; track < tracks_.size(); ++track)
        if (const Track::Slice* slice = tracks_[track].at(*cursor_); slice != nullptr && tracks_[track].isCounter)
            write(slice->label, rowOf(track).center().y());
}

} // namespace stagescope::gui
