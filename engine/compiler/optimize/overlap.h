#pragma once

#include "stages/cost/schedule.h"

namespace stagescope {

/// The stages of one part of some work, which runs for several parts in turn. Those for the SHAVEs and the copies can
/// hide beside the engine's stages of the next part.
class Overlap {
public:
    void addHost(const timing::Lanes& lanes, int count = 1);
    /// By itself it may get more SHAVEs, and be so many times as fast.
    void addGuest(const timing::Lanes& lanes, int count = 1, double speedAlone = 1);

    /// With nothing hidden.
    double inTurn(int parts) const { return parts * inTurn_; }
    /// The longest guests are paired with the longest hosts.
    double hidden(int parts) const;

private:
    struct Entry {
        timing::Lanes lanes;
        double alone;
        int count;
    };

    void add(std::vector<Entry>& entries, const Entry& entry);

    std::vector<Entry> hosts_, guests_;
    double inTurn_ = 0;
};

} // namespace stagescope
