#pragma once

#include "compiler/optimize/schedule/packing.h"
#include "compiler/optimize/schedule/problem.h"

namespace stagescope::scheduling {

/// When each task runs and which buffers are in CMX, with the time and the room that this takes.
///
/// At first task i has step i to itself, and only tiles are in CMX. A change is made only if the sum of the buffers in
/// CMX stays within the limit of each step.
class Timetable {
public:
    /// A change that CMX had no room for.
    struct Miss {
        /// Where most bytes were lacking, and how many.
        int step = 0, bytes = 0;
        double microseconds = 0;
    };

    Timetable(const Problem& problem, const std::vector<int>& limits);

    /// The microseconds that a buffer would save in CMX, for each byte and step. It ignores the limits.
    double worthOf(int buffer);
    /// Puts the buffer in CMX if there is room, and time is saved.
    void tryToKeep(int buffer);
    /// What running the two at once would save.
    double gainOfPair(int host, int guest) const;
    /// Lets a later task run in the step of an earlier one.
    bool tryToPair(int earlier, int later, double gain);

    bool isInCmx(int buffer) const { return inCmx_[buffer]; }
    /// A special stage, or a flush that is not needed.
    bool isFree(int task) const;
    int stepOf(int task) const { return steps_[task]; }
    int partnerOf(int task) const { return partners_[task]; }
    /// What its pair saves.
    double hiddenOf(int task) const;
    int bytesAt(int step) const { return bytes_[step]; }
    /// Its first and its last step.
    std::pair<int, int> lifeOf(int buffer) const;
    Stay stayOf(int buffer) const;
    double timeAt(int step) const;
    const std::vector<Miss>& misses() const { return misses_; }

private:
    void count(int buffer, int sign);
    void setInCmx(int buffer, bool inCmx);
    int ceilingAt(int step) const;
    /// If not, it notes what is missed.
    bool fits(int first, int last, double gain);
    bool takesMoreAt(int step) const;
    timing::Lanes lanesOf(int task) const;
    /// The steps whose time depends on where the buffer is.
    std::vector<int> stepsTouchedBy(int buffer) const;
    double timeAt(const std::vector<int>& steps) const;

    const Problem& problem_;
    const std::vector<int>& limits_;
    std::vector<bool> inCmx_;
    std::vector<int> steps_, partners_, bytes_;
    std::vector<Miss> misses_;
};

} // namespace stagescope::scheduling
