#pragma once

#include "stages/cost/prices.h"

// From work to time. tools/fit-time has these formulas too, and checks that it gets the same results.
namespace stagescope::timing {

constexpr int kEngines = 2;

/// The microseconds that each lane takes by itself.
struct Lanes {
    std::array<double, kLaneCount> times{};

    double& operator[](Lane lane) { return times[static_cast<int>(lane)]; }
    double operator[](Lane lane) const { return times[static_cast<int>(lane)]; }
    double inDdr() const { return (*this)[Lane::Load] + (*this)[Lane::Ddr]; }
    double duration() const;
};

Lanes lanesOf(const Work& work, const Prices& prices);
/// A lone stream has both engines, which take a stage's descriptors in turn.
Lanes onBothEngines(Lanes lanes, double descriptors);
/// With so many other streams, each of which uses DDR for this share of its time.
Lanes contended(Lanes lanes, int others, double ddrShare, const Prices& prices);
/// A hardware stage and the one injected into it, which share DDR.
double pairDuration(const Lanes& host, const Lanes& guest, const Prices& prices);
/// The time between two results, if the device needs the one for each, and the host the other.
double period(double device, double host);

} // namespace stagescope::timing
