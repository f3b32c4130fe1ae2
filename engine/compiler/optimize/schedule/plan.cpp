#include "compiler/optimize/schedule/plan.h"

#include "compiler/optimize/cmx.h"
#include "compiler/optimize/schedule/drafting.h"
#include "core/arithmetic.h"

#include <algorithm>

namespace stagescope::scheduling {
namespace {

/// Each round that cannot be packed gives up this share more of the crowded steps' room than the round before.
constexpr int kRoundsToEmpty = 32;

class Planner {
public:
    Planner(const Problem& problem, bool injects)
        : problem_(problem), limits_(problem.tasks.size(), optimize::roomInCmx(problem.resources)),
          drafter_(problem, limits_, injects) {}

    Plan run(const Progress& progress) {
        drafter_.improve(progress);
        for (int round = 0;; ++round) {
            progress.checkpoint();
            const Draft draft = drafter_.draft();
            if (auto plan = packed(draft.table, draft.order, round))
                return std::move(*plan);
        }
    }

private:
    /// If the buffers' sum fits but their places do not, it lowers the limits of the steps where that is so.
    std::optional<Plan> packed(const Timetable& table, const std::vector<int>& order, int round) {
        std::vector<int> residents;
        std::vector<Stay> stays;
        for (int buffer = 0; buffer < std::ssize(problem_.buffers); ++buffer)
            if (table.isInCmx(buffer)) {
                residents.push_back(buffer);
                stays.push_back(table.stayOf(buffer));
            }
        const std::vector<int> offsets = pack(stays);
        if (std::ranges::count(offsets, kNone) > 0) {
            for (std::size_t index = 0; index < stays.size(); ++index)
                if (const int step = stays[index].first; offsets[index] == kNone)
                    limits_[step] = table.bytesAt(step) - 1 - table.bytesAt(step) / kRoundsToEmpty * round;
            // With no room at all only the tiles are left, one at a time.
            if (round >= kRoundsToEmpty)
                std::ranges::fill(limits_, 0);
            return std::nullopt;
        }

        Plan plan{.offsets = std::vector(problem_.buffers.size(), kNone)};
        std::vector<int> tops(problem_.tasks.size());
        for (std::size_t index = 0; index < stays.size(); ++index) {
            plan.offsets[residents[index]] = offsets[index];
            for (int step = stays[index].first; step <= stays[index].last; ++step)
                tops[step] = std::max(tops[step], offsets[index] + stays[index].size);
        }
        for (const int task : order)
            if (problem_.tasks[task].flushed == kNone || !table.isFree(task))
                plan.order.push_back(entryOf(table, task, tops[table.stepOf(task)]));
        return plan;
    }

    Plan::Entry entryOf(const Timetable& table, int index, int top) const {
        const Task& task = problem_.tasks[index];
        const Resources& share = problem_.resources;
        if (const int partner = table.partnerOf(index); partner != kNone)
            return {index, task.role == Task::Role::Guest, std::max(task.shaves, problem_.tasks[partner].shaves),
                    table.hiddenOf(index)};
        const int free = std::min(share.shaves, share.cmxSlices - divideUp(top, kCmxSliceBytes));
        return {.task = index, .shaves = task.takesMore ? free : task.shaves};
    }

    const Problem& problem_;
    std::vector<int> limits_;
    Drafter drafter_;
};

} // namespace

Plan planFor(const Problem& problem, bool injects, const Progress& progress) {
    return Planner(problem, injects).run(progress);
}

} // namespace stagescope::scheduling
