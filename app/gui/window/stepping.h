#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace stagescope::gui {

/// The one `step` places after the first that `isCurrent`, going round; from none, the first or the last.
/// There must be at least one.
template <typename Value, typename IsCurrent>
const Value& stepThrough(const std::vector<Value>& values, int step, IsCurrent isCurrent) {
    const auto count = std::ssize(values);
    const auto current = std::find_if(values.begin(), values.end(), isCurrent) - values.begin();
    return values[current == count && step > 0 ? 0 : (current + step + count) % count];
}

} // namespace stagescope::gui
