#include "gui/plots/coverage.h"

#include <algorithm>

namespace stagescope::gui {

Coverage::Coverage(std::vector<double> ends) : ends_(std::move(ends)) {
    std::sort(ends_.begin(), ends_.end());
    ends_.erase(std::unique(ends_.begin(), ends_.end()), ends_.end());
    nodes_.resize(4 * ends_.size() + 2);
}

void Coverage::change(const Change& interval, std::size_t node, std::size_t first, std::size_t last) {
    if (std::min(interval.end, ends_[last]) <= std::max(interval.start, ends_[first]))
        return;
    if (interval.start <= ends_[first] && ends_[last] <= interval.end) {
        nodes_[node].count += interval.count;
    } else {
        change(interval, 2 * node, first, (first + last) / 2);
        change(interval, 2 * node + 1, (first + last) / 2, last);
    }
    nodes_[node].length = nodes_[node].count > 0 ? ends_[last] - ends_[first]
                          : last - first > 1     ? nodes_[2 * node].length + nodes_[2 * node + 1].length
                                                 : 0;
}

} // namespace stagescope::gui
