#pragma once

#include "core/error.h"
#include "graph/graph.h"

#include <cstdint>

namespace stagescope {

/// No blob may hold more. A pass that multiplies stages stays below it, as a short file could ask for billions.
constexpr std::int64_t kMostStagesToMake = 200'000;

inline bool hasRoomFor(const Graph& graph, std::int64_t newStages) {
    return graph.stageCount() + newStages <= kMostStagesToMake;
}

/// Call it before making the parts of the stage of that name.
inline void expectRoomFor(const Graph& graph, std::int64_t parts, const std::string& stage) {
    require(parts <= 1 || hasRoomFor(graph, parts), "splitting stage {0} would pass the limit of {1} stages", stage,
            kMostStagesToMake);
}

} // namespace stagescope
