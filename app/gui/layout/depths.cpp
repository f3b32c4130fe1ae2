#include "gui/layout/depths.h"

#include "gui/layout/groups.h"

#include <algorithm>
#include <climits>

namespace stagescope::gui {

std::vector<int> depthsOf(const LayoutProblem& problem) {
    const int count = static_cast<int>(problem.boxes.size());
    const Groups outgoing(count, static_cast<int>(problem.arrows.size()),
                          [&](int arrow) { return problem.arrows[arrow].tail; });
    std::vector<int> incoming(count);
    for (const auto arrow : problem.arrows)
        ++incoming[arrow.head];
    std::vector<int> ready;
    for (int box = 0; box < count; ++box)
        if (incoming[box] == 0)
            ready.push_back(box);
    std::vector<int> waiting = incoming;
    std::vector<int> depth(count);
    int deepest = 0;
    for (std::size_t next = 0; next < ready.size(); ++next)
        for (const int arrow : outgoing.of(ready[next])) {
            const int head = problem.arrows[arrow].head;
            depth[head] = std::max(depth[head], depth[ready[next]] + 1);
            deepest = std::max(deepest, depth[head]);
            if (--waiting[head] == 0)
                ready.push_back(head);
        }
    for (auto box = ready.rbegin(); box != ready.rend(); ++box) {
        const LayoutProblem::Pin pin = problem.boxes[*box].pin;
        int nearest = INT_MAX;
        for (const int arrow : outgoing.of(*box))
            nearest = std::min(nearest, depth[problem.arrows[arrow].head]);
        if (pin == LayoutProblem::Pin::Free && nearest != INT_MAX && std::ssize(outgoing.of(*box)) >= incoming[*box])
            depth[*box] = nearest - 1;
    }
    for (int box = 0; box < count; ++box)
        if (problem.boxes[box].pin == LayoutProblem::Pin::Bottom)
            depth[box] = deepest;
    return depth;
}

} // namespace stagescope::gui
