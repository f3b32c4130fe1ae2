#include "compiler/optimize/overlap.h"

#include "compiler/optimize/pace.h"

#include <algorithm>

namespace stagescope {

void Overlap::add(std::vector<Entry>& entries, const Entry& entry) {
    if (entry.count == 0)
        return;
    entries.insert(std::ranges::upper_bound(entries, entry.alone, std::greater(), &Entry::alone), entry);
    inTurn_ += entry.count * entry.alone;
}

void Overlap::addHost(const timing::Lanes& lanes, int count) {
    add(hosts_, {lanes, lanes.duration(), count});
}

void Overlap::addGuest(const timing::Lanes& lanes, int count, double speedAlone) {
    timing::Lanes alone = lanes;
    alone[Lane::Arithmetic] /= speedAlone;
    add(guests_, {lanes, alone.duration(), count});
}

double Overlap::hidden(int parts) const {
    double saved = 0, most = 0;
    int hostsUsed = 0, guestsUsed = 0;
    for (auto host = hosts_.begin(), guest = guests_.begin(); host != hosts_.end() && guest != guests_.end();) {
        const int count = std::min(host->count - hostsUsed, guest->count - guestsUsed);
        const double gain = std::max(host->alone + guest->alone - Pace::timeOfPair(host->lanes, guest->lanes), 0.0);
        saved += count * gain;
        most = std::max(most, gain);
        if ((hostsUsed += count) == host->count) {
            ++host;
            hostsUsed = 0;
        }
        if ((guestsUsed += count) == guest->count) {
            ++guest;
            guestsUsed = 0;
        }
    }
    // The first host has no guest yet, and the last guest no host.
    return saved * parts - most;
}

} // namespace stagescope
