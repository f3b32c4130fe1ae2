#include "gui/layout/depths.h"
#include "gui/layout/layout.h"

#include <algorithm>
#include <map>

namespace stagescope::gui {

Layout plainLayout(const LayoutProblem& problem) {
    const std::vector<int> depth = depthsOf(problem);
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
