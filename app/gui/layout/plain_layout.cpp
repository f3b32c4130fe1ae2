#include "gui/layout/layout.h"

#include <algorithm>
#include <map>

namespace stagescope::gui {
namespace {

/// The length of the longest path to each box. A box on a cycle stays at the depth that it had reached.
std::vector<int> depths(const LayoutProblem& problem) {
    const std::size_t count = problem.boxes.size();
    std::vector<std::vector<int>> heads(count);
    std::vector<int> waiting(count);
    for (const auto arrow : problem.arrows) {
        heads[arrow.tail].push_back(arrow.head);
        ++waiting[arrow.head];
    }
    std::vector<int> ready;
    for (std::size_t box = 0; box < count; ++box)
        if (waiting[box] == 0)
            ready.push_back(static_cast<int>(box));
    std::vector<int> depth(count);
    int deepest = 0;
    for (std::size_t next = 0; next < ready.size(); ++next)
        for (const int head : heads[ready[next]]) {
            depth[head] = std::max(depth[head], depth[ready[next]] + 1);
            deepest = std::max(deepest, depth[head]);
            if (--waiting[head] == 0)
                ready.push_back(head);
        }
    for (std::size_t box = 0; box < count; ++box)
        if (problem.boxes[box].pin == LayoutProblem::Pin::Bottom)
            depth[box] = deepest;
    return depth;
}

} // namespace

Layout plainLayout(const LayoutProblem& problem) {
    const std::vector<int> depth = depths(problem);
    std::map<int, std::vector<int>> rows;
    for (int box = 0; box < std::ssize(depth); ++box)
        rows[depth[box]].push_back(box);
    std::vector<std::vector<int>> tails(depth.size());
    for (const auto arrow : problem.arrows)
        tails[arrow.head].push_back(arrow.tail);

    Layout layout{.plain = true};
    layout.centres.resize(depth.size());
    layout.routes.resize(problem.arrows.size());
    std::vector<double> pull(depth.size());
    double top = 0;
    for (auto& [level, row] : rows) {
        double width = -problem.nodeGap;
        double height = 0;
        for (const int box : row) {
            for (const int tail : tails[box])
                pull[box] += layout.centres[tail].x() / static_cast<double>(tails[box].size());
            width += problem.boxes[box].width + problem.nodeGap;
            height = std::max<double>(height, problem.boxes[box].height);
        }
        std::stable_sort(row.begin(), row.end(), [&](int a, int b) { return pull[a] < pull[b]; });
        double left = -width / 2;
        for (const int box : row) {
            layout.centres[box] = {left + problem.boxes[box].width / 2.0, top + height / 2};
            left += problem.boxes[box].width + problem.nodeGap;
        }
        layout.size = {std::max(layout.size.width(), width), top + height};
        top += height + problem.rankGap;
    }
    for (QPointF& centre : layout.centres)
        centre.rx() += layout.size.width() / 2;
    return layout;
}

} // namespace stagescope::gui
