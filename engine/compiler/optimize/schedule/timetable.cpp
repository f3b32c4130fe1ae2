#include "compiler/optimize/schedule/timetable.h"

#include "compiler/optimize/cmx.h"
#include "compiler/optimize/pace.h"
#include "core/arithmetic.h"

#include <algorithm>
#include <numeric>

namespace stagescope::scheduling {

Timetable::Timetable(const Problem& problem, const std::vector<int>& limits)
    : problem_(problem), limits_(limits), inCmx_(problem.buffers.size()), steps_(problem.tasks.size()),
      partners_(problem.tasks.size(), kNone), bytes_(problem.tasks.size()) {
    std::iota(steps_.begin(), steps_.end(), 0);
    for (int buffer = 0; buffer < std::ssize(inCmx_); ++buffer)
        if (problem.buffers[buffer].isTile) {
            inCmx_[buffer] = true;
            count(buffer, 1);
        }
}

bool Timetable::isFree(int task) const {
    const Task& own = problem_.tasks[task];
    return own.role == Task::Role::Free || (own.flushed != kNone && !inCmx_[own.flushed]);
}

std::pair<int, int> Timetable::lifeOf(int buffer) const {
    int first = static_cast<int>(steps_.size()), last = 0;
    for (const int user : problem_.buffers[buffer].users)
        if (!isFree(user)) {
            first = std::min(first, steps_[user]);
            last = std::max(last, steps_[user]);
        }
    return {first, last};
}

void Timetable::count(int buffer, int sign) {
    const auto [first, last] = lifeOf(buffer);
    const int bytes = sign * problem_.buffers[buffer].size;
    for (int step = first; step <= last; ++step)
        bytes_[step] += bytes;
}

void Timetable::setInCmx(int buffer, bool inCmx) {
    if (!inCmx)
        count(buffer, -1);
    inCmx_[buffer] = inCmx;
    for (const int tile : problem_.buffers[buffer].tiles)
        setInCmx(tile, !inCmx);
    if (inCmx)
        count(buffer, 1);
}

int Timetable::ceilingAt(int step) const {
    const int partner = partners_[step];
    const int shaves = steps_[step] != step ? 0
                                            : std::max(problem_.tasks[step].shaves,
                                                       partner != kNone ? problem_.tasks[partner].shaves : 0);
    return optimize::roomBeside(shaves, problem_.resources);
}

bool Timetable::fits(int first, int last, double gain) {
    Miss miss{.microseconds = gain};
    for (int step = first; step <= last; ++step)
        if (const int lacking = bytes_[step] - std::min(limits_[step], ceilingAt(step)); lacking > miss.bytes)
            miss = {step, lacking, gain};
    if (miss.bytes > 0)
        misses_.push_back(miss);
    return miss.bytes == 0;
}

bool Timetable::takesMoreAt(int step) const {
    return problem_.tasks[step].takesMore && partners_[step] == kNone;
}

timing::Lanes Timetable::lanesOf(int task) const {
    timing::Lanes lanes = problem_.tasks[task].lanes;
    for (const Task::Port& port : problem_.tasks[task].ports)
        if (!inCmx_[port.buffer])
            for (int lane = 0; lane < kLaneCount; ++lane)
                lanes.times[lane] += port.inDdr.times[lane];
    return lanes;
}

double Timetable::timeAt(int step) const {
    if (steps_[step] != step || isFree(step))
        return 0;
    timing::Lanes lanes = lanesOf(step);
    if (partners_[step] != kNone)
        return Pace::timeOfPair(lanes, lanesOf(partners_[step]));
    if (takesMoreAt(step)) {
        const Resources& share = problem_.resources;
        const int least = problem_.tasks[step].shaves;
        const int free = share.cmxSlices - divideUp(bytes_[step], kCmxSliceBytes);
        lanes[Lane::Arithmetic] *= static_cast<double>(least) / std::clamp(free, least, share.shaves);
    }
    return lanes.duration();
}

double Timetable::timeAt(const std::vector<int>& steps) const {
    double sum = 0;
    for (const int step : steps)
        sum += timeAt(step);
    return sum;
}

std::vector<int> Timetable::stepsTouchedBy(int buffer) const {
    std::vector<int> touched;
    for (const int user : problem_.buffers[buffer].users)
        touched.push_back(steps_[user]);
    const auto [first, last] = lifeOf(buffer);
    for (int step = first; step <= last; ++step)
        if (takesMoreAt(step))
            touched.push_back(step);
    std::ranges::sort(touched);
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
    return touched;
}

double Timetable::worthOf(int buffer) {
    const std::vector<int> touched = stepsTouchedBy(buffer);
    const double before = timeAt(touched);
    setInCmx(buffer, true);
    const double saved = before - timeAt(touched);
    setInCmx(buffer, false);
    const auto [first, last] = lifeOf(buffer);
    // Special stages would make some lives seem longer than others.
    int steps = 0;
    for (int step = first; step <= last; ++step)
        steps += problem_.tasks[step].role != Task::Role::Free && problem_.tasks[step].flushed == kNone ? 1 : 0;
    return saved / problem_.buffers[buffer].size / std::max(steps, 1);
}

void Timetable::tryToKeep(int buffer) {
    const std::vector<int> touched = stepsTouchedBy(buffer);
    const double before = timeAt(touched);
    setInCmx(buffer, true);
    const double gain = before - timeAt(touched);
    if (const auto [first, last] = lifeOf(buffer); gain <= 0 || !fits(first, last, gain))
        setInCmx(buffer, false);
}

double Timetable::gainOfPair(int host, int guest) const {
    return timeAt(host) + timeAt(guest) - Pace::timeOfPair(lanesOf(host), lanesOf(guest));
}

double Timetable::hiddenOf(int task) const {
    return lanesOf(task).duration() + lanesOf(partners_[task]).duration() - timeAt(steps_[task]);
}

bool Timetable::tryToPair(int earlier, int later, double gain) {
    std::vector<int> moved;
    for (const Task::Port& port : problem_.tasks[later].ports)
        if (inCmx_[port.buffer] && std::ranges::count(moved, port.buffer) == 0)
            moved.push_back(port.buffer);
    const auto move = [&](int step) {
        for (const int buffer : moved)
            count(buffer, -1);
        steps_[later] = step;
        partners_[earlier] = step == earlier ? later : kNone;
        partners_[later] = step == earlier ? earlier : kNone;
        for (const int buffer : moved)
            count(buffer, 1);
    };
    move(earlier);
    if (fits(earlier, later - 1, gain))
        return true;
    move(later);
    return false;
}

Stay Timetable::stayOf(int buffer) const {
    const auto [first, last] = lifeOf(buffer);
    Stay stay{first, last, problem_.buffers[buffer].size, ceilingAt(first)};
    for (int step = first; step <= last; ++step) {
        stay.ceiling = std::min(stay.ceiling, ceilingAt(step));
        stay.keepsLow = stay.keepsLow || takesMoreAt(step);
    }
    return stay;
}

} // namespace stagescope::scheduling
