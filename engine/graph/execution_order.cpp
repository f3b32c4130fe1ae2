#include "graph/execution_order.h"

#include <algorithm>
#include <utility>

namespace stagescope {
namespace {

/// A host and the stage injected into it take one place in the order.
const Stage& unitOf(StageRef stage) {
    return *(stage->host != StageId::None ? stage.host() : stage).operator->();
}

bool waits(StageRef stage) {
    const auto isComputed = [&](DataId input) { return stage.graph().data(input)->producer != StageId::None; };
    return std::ranges::any_of(stage->inputs, isComputed) || !stage->awaited.empty() ||
           (stage.injected() && waits(stage.injected()));
}

struct Visit {
    const Stage* unit;
    bool entered = false;
};

void pushReaders(const Graph& graph, const Stage& unit, std::vector<Visit>& stack) {
    const auto first = std::ssize(stack);
    const auto push = [&](const Stage& stage) {
        for (const DataId output : stage.outputs)
            for (const Data::Reader reader : graph.data(output)->readers)
                stack.push_back({&unitOf(graph.stage(reader.stage))});
        for (const StageId waiting : stage.waiting)
            stack.push_back({&unitOf(graph.stage(waiting))});
    };
    push(unit);
    if (unit.injected != StageId::None)
        push(*graph.stage(unit.injected).operator->());
    std::ranges::sort(stack.begin() + first, stack.end(), {},
                      [](const Visit& visit) { return std::pair(visit.unit->postponed, visit.unit->id); });
}

} // namespace

bool startsOrder(StageRef stage) {
    return !stage.host() && !waits(stage);
}

std::vector<StageId> executionOrder(const Graph& graph) {
    if (!graph.info().pinnedOrder.empty())
        return graph.info().pinnedOrder;
    // The order is built backwards, so the stage that is to run last is on top of the stack.
    std::vector<Visit> stack, sources;
    for (int id = 0; id < graph.stageIdLimit(); ++id)
        if (const StageRef stage = graph.stage(static_cast<StageId>(id)); stage && !stage.host())
            (waits(stage) ? stack : sources).push_back({stage.operator->()});
    stack.insert(stack.end(), sources.begin(), sources.end());
    std::vector<bool> seen(graph.stageIdLimit());
    std::vector<StageId> order;
    while (!stack.empty() && std::ssize(order) < graph.stageCount()) {
        const Stage& unit = *stack.back().unit;
        if (stack.back().entered) {
            if (unit.injected != StageId::None)
                order.push_back(unit.injected);
            order.push_back(unit.id);
            stack.pop_back();
        } else if (seen[static_cast<int>(unit.id)]) {
            stack.pop_back();
        } else {
            seen[static_cast<int>(unit.id)] = true;
            stack.back().entered = true;
            pushReaders(graph, unit, stack);
        }
    }
    std::ranges::reverse(order);
    return order;
}

} // namespace stagescope
