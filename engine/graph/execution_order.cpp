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

} // namespace

std::vector<StageId> OrderFinder::from(const std::vector<StageId>& starts, StageId last) {
    seenIn_.resize(graph_.stageIdLimit());
    ++search_;
    // The order is built backwards, so the stage that is to run last is on top of the stack.
    std::vector<StageId> order;
    std::vector<Visit> stack;
    for (const StageId start : starts)
        stack.push_back({graph_.stage(start).operator->()});
    while (!stack.empty()) {
        const Stage& unit = *stack.back().unit;
        if (stack.back().entered) {
            if (unit.injected != StageId::None)
                order.push_back(unit.injected);
            order.push_back(unit.id);
            stack.pop_back();
        } else if (std::exchange(seenIn_[static_cast<int>(unit.id)], search_) == search_) {
            stack.pop_back();
        } else {
            stack.back().entered = true;
            if (unit.id != last)
                pushReaders(unit, stack);
        }
    }
    std::ranges::reverse(order);
    return order;
}

void OrderFinder::pushReaders(const Stage& unit, std::vector<Visit>& stack) const {
    const auto first = std::ssize(stack);
    const auto push = [&](const Stage& stage) {
        for (const DataId output : stage.outputs)
            for (const Data::Reader reader : graph_.data(output)->readers)
                stack.push_back({&unitOf(graph_.stage(reader.stage))});
        for (const StageId waiting : stage.waiting)
            stack.push_back({&unitOf(graph_.stage(waiting))});
    };
    push(unit);
    if (unit.injected != StageId::None)
        push(*graph_.stage(unit.injected).operator->());
    std::ranges::sort(stack.begin() + first, stack.end(), {},
                      [](const Visit& visit) { return std::pair(visit.unit->postponed, visit.unit->id); });
}

bool startsOrder(StageRef stage) {
    return !stage.host() && !waits(stage);
}

std::vector<StageId> executionOrder(const Graph& graph) {
    if (!graph.info().pinnedOrder.empty())
        return graph.info().pinnedOrder;
    std::vector<StageId> units;
    for (int id = 0; id < graph.stageIdLimit(); ++id)
        if (const StageRef stage = graph.stage(static_cast<StageId>(id)); stage && !stage.host())
            units.push_back(stage.id());
    std::stable_partition(units.begin(), units.end(), [&](StageId unit) { return waits(graph.stage(unit)); });
    return OrderFinder(graph).from(units);
}

} // namespace stagescope
