#include "compiler/optimize/schedule/pairing.h"

#include <algorithm>
#include <set>

namespace stagescope::scheduling {
namespace {

/// What is brought forward keeps its result in CMX until its old turn, so only the next few are candidates.
constexpr std::size_t kMostCandidates = 4;
constexpr int kFurthestCandidate = 400, kLookAhead = 48;
/// A later candidate, or another guest for the same host, must gain this many times as much to be preferred.
constexpr double kClearlyMore = 1.3;

class Pairing {
public:
    Pairing(const Problem& problem, Timetable& table, const std::vector<bool>& choosy)
        : tasks_(problem.tasks), table_(table), choosy_(choosy) {
        for (const Task& task : tasks_)
            awaited_.push_back(task.awaited);
    }

    std::vector<int> run() {
        for (int task = 0; task < std::ssize(tasks_); ++task)
            if (tasks_[task].awaited == 0)
                becomeReady(task);
        releaseAll();
        for (int task = 0; task < std::ssize(tasks_); ++task) {
            if (table_.isFree(task) || table_.stepOf(task) != task)
                continue;
            readyLike(task).erase(task);
            const int partner = tasks_[task].role == Task::Role::Alone ? kNone : findPartner(task);
            if (partner != kNone)
                readyLike(partner).erase(partner);
            for (const int each : isHost(task) ? std::array{task, partner} : std::array{partner, task})
                if (each != kNone)
                    order_.push_back(each);
            releaseAll();
        }
        return std::move(order_);
    }

private:
    bool isHost(int task) const { return tasks_[task].role == Task::Role::Host; }
    std::set<int>& readyLike(int task) { return isHost(task) ? hosts_ : guests_; }

    void becomeReady(int task) {
        if (table_.isFree(task))
            order_.push_back(task);
        else if (tasks_[task].role != Task::Role::Alone)
            readyLike(task).insert(task);
    }

    void releaseAll() {
        for (; released_ < order_.size(); ++released_)
            for (const int next : tasks_[order_[released_]].next)
                if (--awaited_[next] == 0)
                    becomeReady(next);
    }

    struct Candidate {
        int task;
        double gain;
    };

    /// The best first.
    std::vector<Candidate> candidatesFor(int task) const {
        std::vector<Candidate> found;
        for (const int other : isHost(task) ? guests_ : hosts_) {
            if (found.size() == kMostCandidates || other > task + kFurthestCandidate)
                break;
            const double gain = table_.gainOfPair(task, other);
            if (gain > 0)
                found.insert(!found.empty() && gain > kClearlyMore * found.front().gain ? found.begin() : found.end(),
                             {other, gain});
        }
        return found;
    }

    /// Whether a host that comes before the guest's own turn would hide clearly more of it.
    bool hasBetterHostAhead(int host, Candidate guest) const {
        for (int other = host + 1; other < std::min(guest.task, host + kLookAhead); ++other)
            if (isHost(other) && table_.stepOf(other) == other &&
                table_.gainOfPair(other, guest.task) > kClearlyMore * guest.gain)
                return true;
        return false;
    }

    int findPartner(int task) {
        for (const Candidate candidate : candidatesFor(task)) {
            // A short guest does not take the host that could hide a long one.
            if (!isHost(task) || choosy_[task])
                if (const auto rivals = candidatesFor(candidate.task);
                    !rivals.empty() && rivals.front().gain > kClearlyMore * candidate.gain)
                    continue;
            if (isHost(task) && choosy_[task] && hasBetterHostAhead(task, candidate))
                continue;
            if (table_.tryToPair(task, candidate.task, candidate.gain))
                return candidate.task;
        }
        return kNone;
    }

    const std::vector<Task>& tasks_;
    Timetable& table_;
    const std::vector<bool>& choosy_;
    std::vector<int> awaited_, order_;
    std::size_t released_ = 0;
    /// Those that could run now.
    std::set<int> hosts_, guests_;
};

} // namespace

std::vector<int> pairTasks(const Problem& problem, Timetable& table, const std::vector<bool>& choosy) {
    return Pairing(problem, table, choosy).run();
}

} // namespace stagescope::scheduling
