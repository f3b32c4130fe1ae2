#include "compiler/optimize/schedule/drafting.h"

#include "compiler/optimize/pace.h"
#include "compiler/optimize/schedule/pairing.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace stagescope::scheduling {
namespace {

constexpr int kRounds = 6;
/// In microseconds. Less may be the rounding of the sums.
constexpr double kLeastGain = 1e-3;

} // namespace

Drafter::Drafter(const Problem& problem, const std::vector<int>& limits, bool injects)
    : problem_(problem), limits_(limits), injects_(injects), yields_(problem.buffers.size()),
      tried_(problem.buffers.size()), choosy_(problem.tasks.size()) {
    Timetable table(problem, limits);
    std::vector<double> worths(problem.buffers.size());
    for (int buffer = 0; buffer < std::ssize(problem.buffers); ++buffer)
        if (!problem.buffers[buffer].isTile && (worths[buffer] = table.worthOf(buffer)) > 0)
            ranking_.push_back(buffer);
    std::ranges::stable_sort(ranking_, std::greater(), [&](int buffer) {
        return std::pair(!problem.buffers[buffer].tiles.empty(), worths[buffer]);
    });
}

Draft Drafter::draft() const {
    Draft draft{Timetable(problem_, limits_), std::vector<int>(problem_.tasks.size())};
    for (const int buffer : ranking_)
        if (!yields_[buffer])
            draft.table.tryToKeep(buffer);
    std::iota(draft.order.begin(), draft.order.end(), 0);
    if (injects_)
        draft.order = pairTasks(problem_, draft.table, choosy_);
    // A flush has its partner by now, and cannot be dropped.
    for (const int buffer : ranking_)
        if (!draft.table.isInCmx(buffer) && problem_.buffers[buffer].tiles.empty())
            draft.table.tryToKeep(buffer);
    return draft;
}

std::vector<int> Drafter::suspectsOf(const Timetable& table) const {
    std::vector<Timetable::Miss> misses = table.misses();
    std::ranges::stable_sort(misses, {}, &Timetable::Miss::step);
    std::vector<std::pair<double, int>> blamed;
    for (const int buffer : ranking_) {
        if (tried_[buffer] || !table.isInCmx(buffer))
            continue;
        const auto [first, last] = table.lifeOf(buffer);
        double blame = 0;
        for (auto miss = std::ranges::lower_bound(misses, first, {}, &Timetable::Miss::step);
             miss != misses.end() && miss->step <= last; ++miss)
            blame += miss->bytes <= problem_.buffers[buffer].size ? miss->microseconds : 0;
        if (blame > 0)
            blamed.emplace_back(blame, buffer);
    }
    std::ranges::sort(blamed, std::greater());
    std::map<int, int> byLastStep;
    for (const auto& [blame, buffer] : blamed) {
        const auto [first, last] = table.lifeOf(buffer);
        if (const auto next = byLastStep.lower_bound(first);
            next == byLastStep.end() || table.lifeOf(next->second).first > last)
            byLastStep[last] = buffer;
    }
    std::vector<int> suspects;
    for (const auto& [last, buffer] : byLastStep)
        suspects.push_back(buffer);
    return suspects;
}

std::vector<double> Drafter::costsOf(const Timetable& table) const {
    std::vector<double> sums(problem_.tasks.size() + 1);
    for (int step = 0; step < std::ssize(problem_.tasks); ++step) {
        const int tile = problem_.tasks[step].flushed;
        const int flushed = tile != kNone && table.isInCmx(tile) ? problem_.buffers[tile].size : 0;
        sums[step + 1] = sums[step] + table.timeAt(step) + kMicrosecondsOfByte * flushed;
    }
    return sums;
}

void Drafter::improve(const Progress& progress) {
    findBuffersThatYield(progress);
    chooseHowToPair();
}

void Drafter::chooseHowToPair() {
    const Timetable usual = draft().table;
    choosy_.flip();
    const Timetable other = draft().table;
    const std::vector<double> before = costsOf(usual), after = costsOf(other);
    // Where nothing has been brought forward past a step in either, what follows does not depend on the choice.
    for (int step = 0, from = 0, reach = 0; step < std::ssize(problem_.tasks); ++step) {
        reach = std::max({reach, usual.partnerOf(step), other.partnerOf(step)});
        if (reach > step)
            continue;
        if (after[step + 1] - after[from] > before[step + 1] - before[from] - kLeastGain)
            for (int each = from; each <= step; ++each)
                choosy_[each].flip();
        from = step + 1;
    }
}

void Drafter::findBuffersThatYield(const Progress& progress) {
    const int steps = static_cast<int>(problem_.tasks.size());
    std::vector<bool> best = yields_;
    double least = std::numeric_limits<double>::infinity();
    for (int round = 0;; ++round) {
        progress.checkpoint();
        const Timetable table = draft().table;
        const std::vector<double> before = costsOf(table);
        if (before.back() < least) {
            least = before.back();
            best = yields_;
        }
        const std::vector<int> suspects = round < kRounds ? suspectsOf(table) : std::vector<int>();
        if (suspects.empty())
            break;
        // All are tried at once, and each is judged by the steps that are nearest to it.
        for (const int buffer : suspects)
            yields_[buffer] = tried_[buffer] = true;
        const std::vector<double> after = costsOf(draft().table);
        for (std::size_t index = 0, from = 0; index < suspects.size(); ++index) {
            const int to =
                index + 1 < suspects.size()
                    ? (table.lifeOf(suspects[index]).second + table.lifeOf(suspects[index + 1]).first) / 2 + 1
                    : steps;
            yields_[suspects[index]] = after[to] - after[from] < before[to] - before[from] - kLeastGain;
            from = to;
        }
    }
    yields_ = std::move(best);
}

} // namespace stagescope::scheduling
