#include "gui/plots/tensor_plot.h"

#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QImage>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr int kLine = 17;
constexpr int kGap = 8;
constexpr QRgb kInfinityColour = 0xffff2a1a;

struct Range {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();
    int infinities = 0;

    void add(std::span<const float> values) {
        for (const float value : values) {
            infinities += std::isinf(value) ? 1 : 0;
            if (std::isfinite(value)) {
                low = std::min(low, value);
                high = std::max(high, value);
            }
        }
    }

    QString text() const {
        const QString finite = low <= high ? Wording::number(low) + " … " + Wording::number(high) : QString();
        return infinities > 0 ? TensorPlot::tr("%1  red: ∞").arg(finite) : finite;
    }
};

/// NaN stays transparent.
QImage heatMap(const Planes& planes, int plane, const Range& scale) {
    std::array<QRgb, 256> colours{};
    for (std::size_t level = 0; level < colours.size(); ++level)
        colours[level] = heatColour(static_cast<double>(level) / 255).rgb();
    QImage image(planes.columns, planes.rows, QImage::Format_ARGB32);
    if (image.isNull())
        return image;
    const double factor = scale.high > scale.low ? 255 / (double{scale.high} - scale.low) : 0;
    const std::span<const float> values = planes.plane(plane);
    std::transform(values.begin(), values.end(), reinterpret_cast<QRgb*>(image.bits()), [&](float value) {
        return std::isnan(value)   ? 0
               : std::isinf(value) ? kInfinityColour
                                   : colours[qRound((double{value} - scale.low) * factor)];
    });
    return image;
}

} // namespace

HeatMaps::HeatMaps(std::shared_ptr<const TensorViews> shown, int index) : views(std::move(shown)), plane(index) {
    const std::vector<Planes>& sources = views->sources;
    std::vector<Range> ranges(sources.size());
    for (std::size_t source = 0; source < sources.size(); ++source)
        ranges[source].add(sources[source].plane(plane));
    // The sources share one scale, so that they can be compared by eye. The difference has its own.
    const std::size_t compared = sources.size() - (views->endsInDifference ? 1 : 0);
    Range shared;
    for (const Range& range : std::span(ranges).first(compared))
        shared.add(std::array{range.low, range.high});
    for (std::size_t source = 0; source < sources.size(); ++source)
        maps.push_back(
            {heatMap(sources[source], plane, source < compared ? shared : ranges[source]), ranges[source].text()});
}

TensorPlot::TensorPlot() {
    setAccessibleName(tr("Heat maps and histogram"));
    setMouseTracking(true);
    setMinimumHeight(100);
}

void TensorPlot::setContent(HeatMaps content) {
    content_ = std::move(content);
    update();
}

QRectF TensorPlot::slot(int index) const {
    const int count = static_cast<int>(content_.maps.size());
    const double each = width() / (count + 1.6);
    const QRectF box(index * each, 0, index < count ? each : width() - count * each, height());
    return box.adjusted(kGap, kLine + 3, -kGap, -kLine - 1);
}

QRectF TensorPlot::mapBox(int index) const {
    const QRectF room = slot(index);
    const QSizeF size = QSizeF(content_.maps[index].image.size()).scaled(room.size(), Qt::KeepAspectRatio);
    return {room.topLeft(), size.expandedTo(room.size() / 4)};
}

void TensorPlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!content_.views)
        return;
    for (int index = 0; index < std::ssize(content_.maps); ++index) {
        const QRectF room = slot(index);
        painter.fillRect(mapBox(index), QBrush(theme().border, Qt::DiagCrossPattern));
        painter.drawImage(mapBox(index), content_.maps[index].image);
        painter.setFont(pixelFont(11, true));
        painter.setPen(theme().text);
        painter.drawText(room.topLeft() - QPointF(0, 5), content_.views->sources[index].source);
        painter.setFont(pixelFont(10));
        painter.setPen(theme().faint);
        painter.drawText(mapBox(index).bottomLeft() + QPointF(0, 13), content_.maps[index].range);
    }
    paintHistogram(painter, slot(static_cast<int>(content_.maps.size())));
}

void TensorPlot::paintHistogram(QPainter& painter, const QRectF& box) const {
    const Planes& source = content_.views->sources.front();
    const auto xOf = [&](int exponent) {
        return box.left() + box.width() * (exponent - Planes::kLowestExponent) / Planes::kBins;
    };
    struct Zone {
        int from, to;
        QString name;
        QColor colour;
        QString limit;
    };
    for (const Zone& zone :
         {Zone{Planes::kLowestExponent, -24, tr("zero"), theme().bad, "6e-8"},
          Zone{-24, -14, tr("subnormal"), theme().warning, "6e-5"}, Zone{-14, 16, tr("FP16"), theme().good, "65504"},
          Zone{16, Planes::kLowestExponent + Planes::kBins, "∞", theme().bad, {}}}) {
        const QRectF band(QPointF(xOf(zone.from), box.top()), QPointF(xOf(zone.to), box.bottom()));
        painter.fillRect(band, blended(theme().card, zone.colour, 0.12));
        painter.setPen(zone.colour);
        painter.drawText(band.adjusted(-20, 1, 20, 0), Qt::AlignHCenter | Qt::AlignTop, zone.name);
        painter.setPen(theme().faint);
        painter.drawText(QRectF(band.right() - 30, box.bottom(), 60, kLine), Qt::AlignCenter, zone.limit);
    }
    // Counts are on a logarithmic scale, or the few values that overflow would not show.
    const double tallest = std::log1p(*std::max_element(source.histogram.begin(), source.histogram.end()));
    for (int bin = 0; bin < Planes::kBins && tallest > 0; ++bin) {
        const double height = (box.height() - kLine) * std::log1p(source.histogram[bin]) / tallest;
        painter.fillRect(
            QRectF(xOf(bin + Planes::kLowestExponent), box.bottom() - height, box.width() / Planes::kBins - 1, height),
            theme().faint);
    }
    painter.setFont(pixelFont(11, true));
    painter.setPen(theme().text);
    painter.drawText(box.topLeft() - QPointF(0, 5), tr("%1: all magnitudes").arg(source.source));
}

void TensorPlot::mouseMoveEvent(QMouseEvent* event) {
    QStringList parts;
    for (int index = 0; index < std::ssize(content_.maps); ++index) {
        const QRectF box = mapBox(index);
        if (!box.contains(event->position()))
            continue;
        const Planes& shape = content_.views->sources[index];
        const QPointF inside = event->position() - box.topLeft();
        const int column = std::min(shape.columns - 1, qFloor(inside.x() / box.width() * shape.columns));
        const int row = std::min(shape.rows - 1, qFloor(inside.y() / box.height() * shape.rows));
        parts << tr("Row %1, column %2").arg(row).arg(column);
        for (const Planes& source : content_.views->sources)
            parts << source.source + ' ' + Wording::number(source.plane(content_.plane)[row * shape.columns + column]);
    }
    emit pointed(parts.join(" · "));
}

} // namespace stagescope::gui
