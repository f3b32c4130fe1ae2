#include "compiler/optimize/schedule/packing.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace stagescope::scheduling {
namespace {

constexpr int kNoRoom = -1;
/// How often earlier stays are moved for one that finds no room.
constexpr int kMostRetreats = 400;

/// Places the stays as they begin, each at one end of a gap, and goes back on its choices when one finds no room.
class Packer {
public:
    /// Those that last for `longLife` steps or more are placed before all others.
    Packer(const std::vector<Stay>& stays, int longLife)
        : stays_(stays), turns_(stays.size()), neighbours_(stays.size()), untried_(stays.size()),
          offsets_(stays.size(), kNoRoom) {
        std::iota(turns_.begin(), turns_.end(), 0);
        std::ranges::stable_sort(turns_, {}, [&](int stay) { return std::pair(stays[stay].first, -stays[stay].last); });
        const auto isLong = [&](int stay) { return stays[stay].last - stays[stay].first >= longLife; };
        std::vector<int> alive;
        for (const int stay : turns_) {
            std::erase_if(alive, [&](int other) { return stays[other].last < stays[stay].first; });
            for (const int other : alive)
                if (isLong(stay) && !isLong(other))
                    neighbours_[other].push_back(stay);
                else
                    neighbours_[stay].push_back(other);
            alive.push_back(stay);
        }
        std::stable_partition(turns_.begin(), turns_.end(), isLong);
    }

    std::vector<int> run() {
        for (int turn = 0; turn < std::ssize(turns_); ++turn) {
            untried_[turns_[turn]] = placesFor(turns_[turn]);
            if (!takeNext(turns_[turn]))
                retreat(turn);
        }
        return std::move(offsets_);
    }

private:
    /// The best comes last: beside something that stays longer, so that no hole opens there.
    std::vector<int> placesFor(int stay) const {
        const Stay& own = stays_[stay];
        std::vector<int> placed = neighbours_[stay];
        std::erase_if(placed, [&](int other) { return offsets_[other] == kNoRoom; });
        std::ranges::sort(placed, {}, [&](int other) { return offsets_[other]; });
        std::vector<std::pair<int, int>> ranked;
        int floor = 0;
        bool floorLasts = true;
        const auto addGap = [&](int end, int rankOfEnd) {
            if (end - floor >= own.size)
                ranked.emplace_back(floorLasts ? 0 : 2, floor);
            if (end - floor > own.size)
                ranked.emplace_back(rankOfEnd, end - own.size);
        };
        for (const int other : placed) {
            const bool lasts = stays_[other].last >= own.last;
            addGap(std::min(offsets_[other], own.ceiling), lasts ? 1 : 3);
            if (const int end = offsets_[other] + stays_[other].size; end > floor) {
                floor = end;
                floorLasts = lasts;
            }
        }
        addGap(own.ceiling, own.keepsLow ? 3 : 1);
        std::ranges::sort(ranked, std::greater());
        std::vector<int> places;
        for (const auto& [rank, offset] : ranked)
            places.push_back(offset);
        return places;
    }

    bool takeNext(int stay) {
        if (untried_[stay].empty())
            return false;
        offsets_[stay] = untried_[stay].back();
        untried_[stay].pop_back();
        return true;
    }

    void retreat(int stuck) {
        std::vector<std::pair<int, int>> before;
        int turn = stuck;
        for (int retreats = 0; turn <= stuck;) {
            if (takeNext(turns_[turn])) {
                if (++turn <= stuck)
                    untried_[turns_[turn]] = placesFor(turns_[turn]);
            } else if (turn > settled_ && ++retreats <= kMostRetreats) {
                if (--turn < stuck - std::ssize(before))
                    before.emplace_back(turns_[turn], offsets_[turns_[turn]]);
            } else {
                for (const auto& [stay, offset] : before)
                    offsets_[stay] = offset;
                settled_ = stuck + 1;
                return;
            }
        }
    }

    const std::vector<Stay>& stays_;
    std::vector<int> turns_;
    /// For each stay, those of earlier turns that share a step with it.
    std::vector<std::vector<int>> neighbours_;
    std::vector<std::vector<int>> untried_;
    std::vector<int> offsets_;
    /// The turns before this one are final.
    int settled_ = 0;
};

} // namespace

std::vector<int> pack(const std::vector<Stay>& stays) {
    std::vector<int> best;
    for (const int longLife : {std::numeric_limits<int>::max(), 64, 16}) {
        std::vector<int> offsets = Packer(stays, longLife).run();
        if (best.empty() || std::ranges::count(offsets, kNoRoom) < std::ranges::count(best, kNoRoom))
            best = std::move(offsets);
        if (std::ranges::count(best, kNoRoom) == 0)
            break;
    }
    return best;
}

} // namespace stagescope::scheduling
