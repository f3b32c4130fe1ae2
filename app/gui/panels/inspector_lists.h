#pragma once

#include "gui/widgets/sheet.h"

// The lists of the inspector and of other sheets, one entry on each line.
namespace stagescope::gui {

/// A concatenation of tiles can have a thousand inputs, and a page that long is slow and of no use.
constexpr int kLongestList = 60;

/// Empty unless `count` is positive.
Rich andMore(int count);

template <typename Range, typename Describe>
Rich listOf(const Range& range, Describe describe) {
    Rich lines;
    int count = 0;
    for (const auto& element : range)
        if (++count <= kLongestList)
            lines << describe(element);
    return lines << andMore(count - kLongestList);
}

Rich tensorList(const std::vector<DataRef>& tensors);
Rich stageList(const std::vector<StageRef>& stages);

} // namespace stagescope::gui
