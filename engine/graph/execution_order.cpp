#include "graph/execution_order.h"

#include <algorithm>

namespace stagescope {
namespace {

/// A host and the stage injected into it take one place in the order.
int unitOf(StageRef stage) {
    return static_cast<int>(stage->host != StageId::None ? stage->host : stage.id());
}

} // namespace

std::vector<StageId> executionOrder(const Graph& graph) {
    if (!graph.info().pinnedOrder.empty())
        return graph.info().pinnedOrder;
    const int limit = graph.stageIdLimit();
    std::vector<int> units;
    std::vector<std::pair<int, int>> edges;
    std::vector<char> waits(limit, 0);
    std::vector<char> postponed(limit, 0);
    for (int id = 0; id < limit; ++id) {
        const StageRef stage = graph.stage(static_cast<StageId>(id));
        if (!stage)
            continue;
        const int unit = unitOf(stage);
        postponed[id] = stage->postponed ? 1 : 0;
        if (unit == id)
            units.push_back(id);
        for (const DataId input : stage->inputs)
            if (const StageRef producer = graph.data(input).producer()) {
                edges.emplace_back(unitOf(producer), unit);
                waits[unit] = 1;
            }
    }
    std::ranges::sort(edges, {},
                      [&](const auto& edge) { return std::tuple(edge.first, postponed[edge.second], edge.second); });
    std::vector<int> firstEdge(limit + 1, 0);
    for (const auto& edge : edges)
        ++firstEdge[edge.first + 1];
    for (int id = 0; id < limit; ++id)
        firstEdge[id + 1] += firstEdge[id];

    // The order is built backwards, so newer stages are visited first.
    std::vector<StageId> order;
    std::vector<char> seen(limit, 0);
    std::vector<std::pair<int, int>> path;
    const auto enter = [&](int unit) {
        if (seen[unit] == 0)
            path.emplace_back(unit, firstEdge[unit + 1]);
        seen[unit] = 1;
    };
    std::stable_partition(units.begin(), units.end(), [&](int unit) { return waits[unit] != 0; });
    for (auto start = units.rbegin(); start != units.rend(); ++start) {
        enter(*start);
        while (!path.empty()) {
            auto& [unit, edge] = path.back();
            if (edge > firstEdge[unit]) {
                enter(edges[--edge].second);
                continue;
            }
            const StageRef stage = graph.stage(static_cast<StageId>(unit));
            if (stage.injected())
                order.push_back(stage->injected);
            order.push_back(stage.id());
            path.pop_back();
        }
    }
    std::reverse(order.begin(), order.end());
    return order;
}

} // namespace stagescope
