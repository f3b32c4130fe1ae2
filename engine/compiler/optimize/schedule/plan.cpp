#include "compiler/optimize/schedule/plan.h"

#include "compiler/optimize/schedule/pairing.h"
#include "core/arithmetic.h"

#include <algorithm>
#include <numeric>

namespace stagescope::scheduling {
namespace {

/// Each round that cannot be packed gives up this share more of the crowded steps' room than the round before.
constexpr int kRoundsToEmpty = 32;

class Planner {
public:
    Planner(const Problem& problem, bool injects) : problem_(problem), injects_(injects) {
        const std::vector<int> limits(problem.tasks.size());
        Timetable table(problem, limits);
        std::vector<double> worths(problem.buffers.size());
        for (int buffer = 0; buffer < std::ssize(problem.buffers); ++buffer)
            if (!problem.buffers[buffer].isTile && (worths[buffer] = table.worthOf(buffer)) > 0)
                ranking_.push_back(buffer);
        std::ranges::stable_sort(ranking_, std::greater(), [&](int buffer) { return worths[buffer]; });
    }

    /// Buffers that spare a flush get their room first. The others come before the pairs, or after them.
    Plan plan(bool pairsFirst, const Progress& progress) const {
        std::vector<int> limits(problem_.tasks.size(), problem_.resources.cmxSlices * kCmxSliceBytes);
        for (int round = 0;; ++round) {
            progress.checkpoint();
            Timetable table(problem_, limits);
            const auto sparesFlush = [&](int buffer) { return !problem_.buffers[buffer].tiles.empty(); };
            for (const int buffer : ranking_)
                if (sparesFlush(buffer))
                    table.tryToKeep(buffer);
            const auto keepOthers = [&] {
                for (const int buffer : ranking_)
                    if (!sparesFlush(buffer) && !table.isInCmx(buffer))
                        table.tryToKeep(buffer);
            };
            if (!pairsFirst)
                keepOthers();
            std::vector<int> order(problem_.tasks.size());
            std::iota(order.begin(), order.end(), 0);
            if (injects_)
                order = pairTasks(problem_, table);
            keepOthers();
            if (auto plan = packed(table, order, round, limits))
                return std::move(*plan);
        }
    }

private:
    /// If the buffers' sum fits but their places do not, it lowers the limits of the steps where that is so.
    std::optional<Plan> packed(const Timetable& table, const std::vector<int>& order, int round,
                               std::vector<int>& limits) const {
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
                    limits[step] = table.bytesAt(step) - 1 - table.bytesAt(step) / kRoundsToEmpty * round;
            // With no room at all only the tiles are left, one at a time.
            if (round >= kRoundsToEmpty)
                std::ranges::fill(limits, 0);
            return std::nullopt;
        }

        Plan plan{.offsets = std::vector(problem_.buffers.size(), kNone), .microseconds = table.microseconds()};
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
    const bool injects_;
    /// The buffers that gain from CMX, by what they gain for their room.
    std::vector<int> ranking_;
};

} // namespace

Plan planFor(const Problem& problem, bool injects, const Progress& progress) {
    const Planner planner(problem, injects);
    Plan best = planner.plan(false, progress);
    if (injects)
        if (Plan other = planner.plan(true, progress); other.microseconds < best.microseconds)
            best = std::move(other);
    return best;
}

} // namespace stagescope::scheduling
