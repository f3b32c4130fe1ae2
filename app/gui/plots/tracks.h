#pragma once

#include "gui/session/item.h"

#include <QColor>
#include <QString>

#include <functional>

namespace stagescope::gui {

/// A stretch of time, in milliseconds.
struct TimeRange {
    double start = 0;
    double end = 0;

    double length() const { return end - start; }
    bool operator==(const TimeRange&) const = default;
};

/// One row of a timeline.
struct Track {
    struct Slice {
        TimeRange time;
        QColor colour;
        Item item;
        QString label;
        /// How much of the row's height it fills.
        double level = 1;
    };

    QString name;
    /// Its share of the height, against the other rows.
    double weight = 1;
    /// By their starts. They do not overlap.
    std::vector<Slice> slices;
    /// Whether labels are figures, which are written at the cursor and not on the slices.
    bool isCounter = false;

    /// Null if there is none then.
    const Slice* at(double time) const;
};

/// A stretch of time on some neighbouring tracks.
struct Highlight {
    TimeRange time;
    std::size_t firstTrack = 0;
    std::size_t lastTrack = 0;
};

} // namespace stagescope::gui
