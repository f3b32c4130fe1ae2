#pragma once

#include "compiler/optimize/schedule/timetable.h"
#include "core/progress.h"

namespace stagescope::scheduling {

struct Draft {
    Timetable table;
    std::vector<int> order;
};

/// Fills timetables greedily: first the buffers that save most for their room, and then the pairs.
class Drafter {
public:
    /// The limits may be changed between two drafts.
    Drafter(const Problem& problem, const std::vector<int>& limits, bool injects);

    Draft draft() const;
    /// Tries changes in all parts of the order at once, and keeps for later drafts those that pay where they are.
    void improve(const Progress& progress);

private:
    /// For each step, the cost of those before it.
    std::vector<double> costsOf(const Timetable& table) const;
    void chooseHowToPair();
    /// Finds buffers that take the room of something better, and leaves them for last.
    void findBuffersThatYield(const Progress& progress);
    /// Buffers that stood in the way of most, and whose lives lie apart, by their first step.
    std::vector<int> suspectsOf(const Timetable& table) const;

    const Problem& problem_;
    const std::vector<int>& limits_;
    const bool injects_;
    /// The buffers that gain from CMX.
    std::vector<int> ranking_;
    std::vector<bool> yields_, tried_;
    /// By step; see pairTasks().
    std::vector<bool> choosy_;
};

} // namespace stagescope::scheduling
