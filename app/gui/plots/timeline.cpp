#include "gui/plots/timeline.h"

#include "gui/session/wording.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr double kLargestZoom = 1e5;

} // namespace

Timeline::Timeline(bool selectsRanges) : Plot(tr("Timeline")), selectsRanges_(selectsRanges) {
    setMouseTracking(true);
    setMinimumSize(200, 60);
}

void Timeline::setContent(std::vector<Track> tracks, double length) {
    tracks_ = std::move(tracks);
    highlighted_.clear();
    if (std::exchange(length_, length) != length) {
        window_ = {0, length};
        range_.reset();
        cursor_.reset();
    }
    update();
}

void Timeline::setHighlighted(std::vector<Highlight> highlights) {
    highlighted_ = std::move(highlights);
    const auto inView = [&](const Highlight& h) { return h.time.end >= window_.start && h.time.start <= window_.end; };
    if (!highlighted_.empty() && std::ranges::none_of(highlighted_, inView))
        look(highlighted_.front().time.start - window_.length() / 2, window_.length());
    update();
}

QRectF Timeline::plotArea() const {
    return QRectF(rect()).adjusted(62, 17, -8, -2);
}

double Timeline::xOf(double time) const {
    return plotArea().left() + (time - window_.start) / window_.length() * plotArea().width();
}

double Timeline::timeAt(double x) const {
    return std::clamp(window_.start + (x - plotArea().left()) / plotArea().width() * window_.length(), window_.start,
                      window_.end);
}

QRectF Timeline::rowOf(std::size_t track) const {
    double above = 0;
    double all = 0;
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        all += tracks_[index].weight;
        above += index < track ? tracks_[index].weight : 0;
    }
    const QRectF plot = plotArea();
    const double top = std::round(plot.top() + plot.height() * above / all);
    return {plot.left(), top, plot.width(),
            std::round(plot.top() + plot.height() * (above + tracks_[track].weight) / all) - top};
}

const Track::Slice* Timeline::sliceAt(QPointF point) const {
    for (std::size_t track = 0; track < tracks_.size(); ++track)
        if (rowOf(track).contains(point))
            return tracks_[track].at(timeAt(point.x()));
    return nullptr;
}

void Timeline::look(double start, double length) {
    length = std::clamp(length, length_ / kLargestZoom, length_);
    start = std::clamp(start, 0.0, length_ - length);
    window_ = {start, start + length};
    update();
}

void Timeline::zoom(double factor, std::optional<QPointF> pointer, bool /*withControl*/) {
    const double time = pointer ? timeAt(pointer->x()) : cursor_.value_or((window_.start + window_.end) / 2);
    look(time - (time - window_.start) * factor, window_.length() * factor);
}

void Timeline::setRange(std::optional<TimeRange> range) {
    update();
    if (std::exchange(range_, range) != range)
        emit rangeChanged();
}

void Timeline::leaveEvent(QEvent*) {
    cursor_.reset();
    update();
}

QString Timeline::tipAt(QPointF point) const {
    if (const Track::Slice* slice = sliceAt(point))
        return slice->label + "\n≈" + Wording::milliseconds(slice->time.length());
    return selectsRanges_ ? tr("Drag to select a range, or with Shift to pan. The wheel zooms.")
                          : tr("Drag to pan. The wheel zooms.");
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (length_ <= 0)
        return;
    const double x = event->position().x();
    const bool dragging = drags(*event);
    if (dragging && selectsRanges_ && event->buttons() == Qt::LeftButton &&
        !event->modifiers().testFlag(Qt::ShiftModifier))
        setRange(TimeRange{timeAt(std::min(x, grip_.x())), timeAt(std::max(x, grip_.x()))});
    else if (dragging)
        look(window_.start + (std::exchange(grip_.rx(), x) - x) / plotArea().width() * window_.length(),
             window_.length());
    cursor_ = timeAt(x);
    update();
}

void Timeline::clickAt(QPointF point) {
    setRange({});
    if (const Track::Slice* slice = sliceAt(point); slice != nullptr && !isNothing(slice->item))
        emit itemClicked(Item(slice->item));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        setRange({});
    else
        Plot::keyPressEvent(event);
}

void Timeline::step(int direction, bool withShift) {
    if (tracks_.empty() || tracks_.front().slices.empty())
        return;
    const std::vector<Track::Slice>& slices = tracks_.front().slices;
    const Track::Slice* current = cursor_ ? tracks_.front().at(*cursor_) : nullptr;
    const Track::Slice next =
        slices[current != nullptr ? std::clamp(current - slices.data() + direction, 0L, std::ssize(slices) - 1) : 0];
    const TimeRange held = range_.value_or(current != nullptr ? current->time : next.time);
    setRange(withShift && selectsRanges_
                 ? std::optional(TimeRange{std::min(held.start, next.time.start), std::max(held.end, next.time.end)})
                 : std::nullopt);
    cursor_ = (next.time.start + next.time.end) / 2;
    emit itemClicked(next.item);
}

} // namespace stagescope::gui
