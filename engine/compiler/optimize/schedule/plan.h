#pragma once

#include "compiler/optimize/schedule/problem.h"
#include "core/progress.h"

namespace stagescope::scheduling {

struct Plan {
    struct Entry {
        int task = 0;
        /// It is injected into the task before it.
        bool injected = false;
        int shaves = 0;
        /// For an injected one, the microseconds that this saves.
        double hidden = 0;
    };

    /// Without the flushes that are not needed.
    std::vector<Entry> order;
    /// For each buffer, the bytes between it and the end of CMX; kNone if it is not in CMX.
    std::vector<int> offsets;
};

Plan planFor(const Problem& problem, bool injects, const Progress& progress);

} // namespace stagescope::scheduling
