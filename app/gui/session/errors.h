#pragma once

#include "analysis/comparison.h"

#include <cmath>

namespace stagescope::gui {

/// The figure to draw a stage with. One that is right on the simulator may still be broken on a device.
inline double errorOf(const StageComparison& row) {
    return row.device ? std::fmax(row.simulator.error, row.device->error) : row.simulator.error;
}

/// From 0 for 0.01% to 1 for 100%, on a logarithmic scale.
inline double errorLevel(double error) {
    return 1 + std::log10(error) / 4;
}

} // namespace stagescope::gui
