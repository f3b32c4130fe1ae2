#include "gui/layout/layout_cache.h"

#include "gui/layout/sections.h"

namespace stagescope::gui {
namespace {

/// Boxes and arrows in all cached layouts; each costs about a hundred bytes.
constexpr int kCapacity = 300'000;
/// Graphviz would only use up its time on more boxes than this.
constexpr std::size_t kMostBoxesForDot = 2500;

} // namespace

LayoutCache::LayoutCache(std::chrono::milliseconds patience) : patience_(patience), layouts_(kCapacity) {}

Layout LayoutCache::layOut(const LayoutProblem& problem, DotProcess& dot, const Progress& progress) {
    if (problem.boxes.empty())
        return {.size = {0, 0}};
    return layOutInSections(problem, [&](const LayoutProblem& part) { return layOutSection(part, dot, progress); });
}

Layout LayoutCache::layOutSection(const LayoutProblem& problem, DotProcess& dot, const Progress& progress) {
    const QByteArray key = DotProcess::encode(problem);
    if (const Layout* known = layouts_.object(key))
        return *known;
    ++misses_;
    std::optional<Layout> layout;
    if (problem.boxes.size() <= kMostBoxesForDot)
        layout = dot.layOut(problem, patience_, progress);
    if (!layout)
        layout = plainLayout(problem);
    layouts_.insert(key, new Layout(*layout), std::ssize(problem.boxes) + std::ssize(problem.arrows));
    return *layout;
}

} // namespace stagescope::gui
