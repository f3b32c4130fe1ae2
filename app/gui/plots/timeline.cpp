#include "gui/plots/timeline.h"

#include "gui/session/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr double kLargestZoom = 1e5;

} // namespace

Timeline::Timeline(bool selectsRanges) : selectsRanges_(selectsRanges) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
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

void Timeline::zoomAround(double time, double factor) {
    look(time - (time - window_.start) * factor, window_.length() * factor);
}

void Timeline::setRange(std::optional<TimeRange> range) {
    update();
    if (std::exchange(range_, range) != range)
        emit rangeChanged();
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        cursor_.reset();
        update();
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Track::Slice* slice = sliceAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTip(slice != nullptr ? slice->label + "\n≈" + Wording::milliseconds(slice->time.length())
                                : !selectsRanges_
                                    ? tr("Drag to pan. The wheel zooms.")
                                    : tr("Drag to select a range, or with Shift to pan. The wheel zooms.")),
                       this);
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    dragging_ = false;
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (length_ <= 0)
        return;
    const double x = event->position().x();
    dragging_ |= event->buttons() != Qt::NoButton && std::abs(x - grip_.x()) >= QApplication::startDragDistance();
    if (dragging_ && selectsRanges_ && event->buttons() == Qt::LeftButton &&
        !event->modifiers().testFlag(Qt::ShiftModifier))
        setRange(TimeRange{timeAt(std::min(x, grip_.x())), timeAt(std::max(x, grip_.x()))});
    else if (dragging_ && event->buttons() != Qt::NoButton)
        look(window_.start + (std::exchange(grip_.rx(), x) - x) / plotArea().width() * window_.length(),
             window_.length());
    cursor_ = timeAt(x);
    update();
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (dragging_ || event->button() != Qt::LeftButton)
        return;
    setRange({});
    if (const Track::Slice* slice = sliceAt(event->position()); slice != nullptr && !isNothing(slice->item))
        emit itemClicked(Item(slice->item));
}

void Timeline::mouseDoubleClickEvent(QMouseEvent*) {
    dragging_ = true;
    look(0, length_);
}

void Timeline::wheelEvent(QWheelEvent* event) {
    zoomAround(timeAt(event->position().x()), std::pow(1.002, -event->angleDelta().y()));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        step(key == Qt::Key_Left ? -1 : 1, selectsRanges_ && event->modifiers().testFlag(Qt::ShiftModifier));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomAround(cursor_.value_or((window_.start + window_.end) / 2), key == Qt::Key_Minus ? 2 : 0.5);
    else if (key == Qt::Key_Home)
        look(0, length_);
    else if (key == Qt::Key_Escape)
        setRange({});
    else
        QWidget::keyPressEvent(event);
}

void Timeline::step(int direction, bool extends) {
    if (tracks_.empty() || tracks_.front().slices.empty())
        return;
    const std::vector<Track::Slice>& slices = tracks_.front().slices;
    const Track::Slice* current = cursor_ ? tracks_.front().at(*cursor_) : nullptr;
    const Track::Slice next =
        slices[current != nullptr ? std::clamp(current - slices.data() + direction, 0L, std::ssize(slices) - 1) : 0];
    const TimeRange held = range_.value_or(current != nullptr ? current->time : next.time);
    setRange(extends
                 ? std::optional(TimeRange{std::min(held.start, next.time.start), std::max(held.end, next.time.end)})
                 : std::nullopt);
    cursor_ = (next.time.start + next.time.end) / 2;
    emit itemClicked(next.item);
}

} // namespace stagescope::gui
