#pragma once

#include "stages/cost/schedule.h"

namespace stagescope {

/// An injected stage gets no more, and a post-op stage may hang on more.
constexpr int kShavesOfGuest = 2;
/// An element-wise stage by itself gets about so many times the SHAVEs of a guest.
constexpr double kSpeedAlone = 2;

/// The channels in a group of a depthwise convolution that fill the engine's lanes best for the usual kernels.
constexpr int kDepthwiseGroup = 32;

/// Fewer copies are a goal too: among choices, each copied byte counts for this much. No prediction includes it.
constexpr double kMicrosecondsOfByte = 1e-4;

/// The arithmetic of a stage that has no SHAVEs yet, on one. If nobody measured its type, it is the least that may be.
inline double cautiousArithmeticOf(StageRef stage) {
    constexpr double kMostError = 3;
    const Prices& prices = fittedPrices();
    return timing::lanesOf(workOf(stage), prices)[Lane::Arithmetic] /
           (prices.supportedTypes.contains(stage.typeName()) ? 1 : kMostError);
}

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
