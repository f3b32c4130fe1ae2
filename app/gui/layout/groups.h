#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace stagescope::gui {

/// The numbers below `count`, sorted into numbered groups, in two allocations however many groups there are.
class Groups {
public:
    template <typename GroupOf>
    Groups(int groups, int count, GroupOf groupOf) : starts_(groups + 1), members_(count) {
        for (int member = 0; member < count; ++member)
            ++starts_[groupOf(member)];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (int member = count - 1; member >= 0; --member)
            members_[--starts_[groupOf(member)]] = member;
    }

    std::span<const int> of(int group) const { return in(group, group + 1); }
    /// Those of the groups from `first` up to, but without, `end`.
    std::span<const int> in(int first, int end) const {
        return std::span(members_).subspan(starts_[first], starts_[end] - starts_[first]);
    }

private:
    std::vector<int> starts_;
    std::vector<int> members_;
};

} // namespace stagescope::gui
