#pragma once

#include "gui/plots/plot.h"
#include "gui/plots/tracks.h"

namespace stagescope::gui {

/// Tracks on one axis of time, with one cursor and one zoom. Dragging selects a range, and with Shift or the middle
/// button pans. Left and Right go through the first track, with Shift selecting a range; Escape drops the range.
class Timeline : public Plot {
    Q_OBJECT
public:
    /// Without ranges, dragging pans.
    explicit Timeline(bool selectsRanges = true);

    const std::vector<Track>& tracks() const { return tracks_; }
    /// The zoom and the range are kept if the length is the same.
    void setContent(std::vector<Track> tracks, double length);
    /// Outlines the time of the selection, and pans to it if it is out of view.
    void setHighlighted(std::vector<Highlight> highlights);
    /// All of the time unless the user has selected a part.
    TimeRange range() const { return range_.value_or(TimeRange{0, length_}); }
    bool hasRange() const { return range_.has_value(); }
    double xOf(double time) const;
    QRectF rowOf(std::size_t track) const;

signals:
    void rangeChanged();

protected:
    QString tipAt(QPointF point) const override;
    void clickAt(QPointF point) override;
    void zoom(double factor, std::optional<QPointF> pointer, bool withControl) override;
    void showAll() override { look(0, length_); }
    void step(int direction, bool withShift) override;

    void leaveEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    double timeAt(double x) const;
    const Track::Slice* sliceAt(QPointF point) const;
    void look(double start, double length);
    void setRange(std::optional<TimeRange> range);
    void paintAxis(QPainter& painter) const;
    void paintTrack(QPainter& painter, const Track& track, const QRectF& row) const;
    void paintCursor(QPainter& painter) const;

    bool selectsRanges_;
    std::vector<Track> tracks_;
    double length_ = 0;
    TimeRange window_;
    std::optional<TimeRange> range_;
    std::vector<Highlight> highlighted_;
    std::optional<double> cursor_;
};

} // namespace stagescope::gui
