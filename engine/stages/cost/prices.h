#pragma once

#include "stages/cost/work.h"

#include <set>

namespace stagescope {

/// The constants of the prediction. Times are in microseconds.
struct Prices {
    std::array<double, kUnitCount> units{};
    /// Handing an injected stage to its unit, and waiting for both.
    double injection = 0;
    /// How much slower DDR gets, for each other stream that uses it all the time.
    double ddrContention = 0;
    /// How much longer a stage takes to start for each other stream, since one core starts the stages of all.
    double startContention = 0;
    /// A stream's pause between two inferences.
    double streamPause = 0;
    /// What the host and the link take for each inference while others are under way, and for a lone one.
    double hostTurn = 0, roundTrip = 0;
    double usbByte = 0;
    /// Nine in ten networks were within this factor of their measured FPS, with their family left out of the fit.
    double spread = 1;
    /// The stage types that take enough of some measured time for their price to be tested by it.
    std::set<std::string_view> supportedTypes;

    double operator[](Unit unit) const { return units[static_cast<int>(unit)]; }
};

/// Fitted to published measurements by tools/fit-time; see docs/reference/timing.md.
const Prices& fittedPrices();

} // namespace stagescope
