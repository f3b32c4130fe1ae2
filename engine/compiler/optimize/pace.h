#pragma once

#include "stages/cost/schedule.h"

namespace stagescope {

/// Predicts the microseconds of stages in one stream, while the others are busy too.
class Pace {
public:
    explicit Pace(const Resources& resources) : streams_(resources.streams) {}

    timing::Lanes lanesOf(const Work& work) const {
        // How much of its time another stream spends in DDR is known only once all is placed. This is typical.
        constexpr double kDdrShare = 0.25;
        const timing::Lanes lanes = timing::lanesOf(work, fittedPrices());
        return streams_ == 1 ? timing::onBothEngines(lanes, work[Unit::Descriptor])
                             : timing::contended(lanes, streams_ - 1, kDdrShare, fittedPrices());
    }
    double timeOf(const Work& work) const { return lanesOf(work).duration(); }

    static double timeOfPair(const timing::Lanes& host, const timing::Lanes& guest) {
        return timing::pairDuration(host, guest, fittedPrices());
    }

private:
    int streams_;
};

} // namespace stagescope
