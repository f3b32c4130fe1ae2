#include "stages/cost/schedule.h"

#include <cmath>

namespace stagescope::timing {
namespace {

/// How well things overlap. The parts of a pipeline hardly wait for each other, DDR's latency varies, and the host has
/// only a few requests under way.
constexpr double kInPipeline = 8, kWithDdr = 3, kWhenInjected = 4, kWithHost = 2;

/// Things that run at once take as long as the slowest, and a little longer if another comes close, since then they
/// sometimes wait for each other.
double overlapped(double order, std::initializer_list<double> times) {
    double sum = 0;
    for (const double time : times)
        sum += std::pow(time, order);
    return std::pow(sum, 1 / order);
}

} // namespace

double Lanes::duration() const {
    const Lanes& lanes = *this;
    const double onChip =
        overlapped(kInPipeline, {lanes[Lane::Arithmetic], lanes[Lane::CmxRead], lanes[Lane::CmxWrite]});
    return lanes[Lane::Start] + lanes[Lane::Load] + overlapped(kWithDdr, {onChip, lanes[Lane::Ddr]});
}

Lanes lanesOf(const Work& work, const Prices& prices) {
    Lanes lanes;
    for (const UnitFacts& facts : allUnits())
        lanes[facts.lane] += work[facts.unit] * prices[facts.unit];
    return lanes;
}

Lanes onBothEngines(Lanes lanes, double descriptors) {
    if (descriptors > 1)
        for (const Lane lane : {Lane::Arithmetic, Lane::CmxRead, Lane::CmxWrite})
            lanes[lane] *= std::ceil(descriptors / kEngines) / descriptors;
    return lanes;
}

Lanes contended(Lanes lanes, int others, double ddrShare, const Prices& prices) {
    lanes[Lane::Start] *= 1 + others * prices.startContention;
    for (const Lane lane : {Lane::Load, Lane::Ddr})
        lanes[lane] *= 1 + others * ddrShare * prices.ddrContention;
    return lanes;
}

double pairDuration(const Lanes& host, const Lanes& guest, const Prices& prices) {
    return overlapped(kWhenInjected, {host.duration(), guest.duration(), host.inDdr() + guest.inDdr()}) +
           prices.injection;
}

double period(double device, double host) {
    return overlapped(kWithHost, {device, host});
}

} // namespace stagescope::timing
