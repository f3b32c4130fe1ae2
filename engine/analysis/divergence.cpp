#include "analysis/divergence.h"

#include "analysis/stage_difference.h"
#include "core/arithmetic.h"
#include "network/missing_weights.h"

#include <algorithm>

namespace stagescope {
namespace {

bool isFinished(const Timeline& timeline) {
    return !timeline.back()->failure && timeline.back()->graph.info().memory;
}

/// For each pass on the left, the place of its partner on the right or -1. The places rise.
std::vector<int> partnersOf(const Timeline& left, const Timeline& right) {
    std::vector<int> partners(left.size(), -1);
    auto next = right.begin();
    for (std::size_t index = 0; index < left.size(); ++index) {
        const auto found =
            std::find_if(next, right.end(), [&](const auto& each) { return each->pass == left[index]->pass; });
        if (found != right.end()) {
            partners[index] = static_cast<int>(found - right.begin());
            next = found + 1;
        }
    }
    // A blob can only be held against the other side's end, whatever that is.
    const bool nothingShared = next == right.begin();
    const bool oneEnds = isFinished(left) || isFinished(right);
    const bool oneFailed = left.back()->failure || right.back()->failure;
    if (partners.back() < 0 && next != right.end() &&
        ((isFinished(left) && isFinished(right)) || (nothingShared && oneEnds && oneFailed)))
        partners.back() = static_cast<int>(right.size()) - 1;
    return partners;
}

/// Intel's compiler does not dump every pass, so one that always runs proves nothing by its absence.
bool alwaysRuns(const std::string& name) {
    static const std::vector<Pass> known = allPasses();
    const auto found = std::ranges::find(known, name, &Pass::name);
    return found != known.end() && found->enabled == nullptr && !found->optional;
}

class Finder {
public:
    Finder(const Timeline& left, const Timeline& right) : left_(left), right_(right) {
        result_.passes = pairPasses(left, right);
    }

    Divergence find(const Progress& progress) {
        const std::vector<PassPair>& passes = result_.passes;
        int lastAlike = -1, compared = -1;
        for (int index = 0; index < std::ssize(passes); ++index) {
            if (!passes[index].shared)
                continue;
            result_.end = index;
            if (result_.parting)
                continue;
            progress.report(static_cast<double>(index) / static_cast<double>(passes.size()),
                            msg("Comparing {0}", passes[index].name));
            if (lastAlike < 0 || changesBetween(lastAlike, index))
                result_.atEnd = differenceAt(index);
            compared = index;
            if (result_.atEnd.likeness == Resemblance::Same && !failureAt(index))
                lastAlike = index;
            else
                part(lastAlike, index);
        }
        require<InputError>(compared >= 0,
                            "the two have no pass in common: the first ends with {0}, and the second with {1}",
                            left_.back()->pass, right_.back()->pass);
        if (changesBetween(compared, result_.end))
            result_.atEnd = differenceAt(result_.end);
        partAtLateFailure();
        summarise();
        return std::move(result_);
    }

private:
    const Graph& leftAt(int index) const { return left_[result_.passes[index].left]->graph; }
    const Graph& rightAt(int index) const { return right_[result_.passes[index].right]->graph; }
    GraphDifference differenceAt(int index) const { return differenceOf(leftAt(index), rightAt(index)); }

    bool failureAt(int index) const {
        const PassPair& pass = result_.passes[index];
        return left_[pass.left]->failure.has_value() != right_[pass.right]->failure.has_value();
    }

    /// Whether a pass after `from`, up to `to`, did anything on either side.
    bool changesBetween(int from, int to) const {
        const auto changes = [&](const Timeline& timeline, int PassPair::*side) {
            for (int place = result_.passes[from].*side + 1; place <= result_.passes[to].*side; ++place)
                if (!timeline[place]->changes.empty())
                    return true;
            return false;
        };
        return changes(left_, &PassPair::left) || changes(right_, &PassPair::right);
    }

    /// The blame goes to a pass that only one side ran, if there is one since the two were last alike.
    void part(int lastAlike, int firstUnlike) {
        for (int index = lastAlike + 1; lastAlike >= 0 && index < firstUnlike; ++index)
            if (!alwaysRuns(result_.passes[index].name) && changesBetween(index - 1, index)) {
                result_.parting = index;
                result_.atParting = differenceAt(index);
                if (result_.atParting.likeness != Resemblance::Same)
                    return;
            }
        result_.parting = firstUnlike;
        result_.atParting = result_.atEnd;
    }

    /// One side may fail in a pass that the other does not have.
    void partAtLateFailure() {
        if (left_.back()->failure && right_.back()->failure)
            return;
        for (int index = result_.end + 1; !result_.parting && index < std::ssize(result_.passes); ++index)
            if (failureAt(index)) {
                result_.parting = index;
                result_.atParting = differenceAt(index);
            }
    }

    void say(Message sentence) { result_.summary.push_back(std::move(sentence)); }

    void summarise() {
        const auto shared = std::ranges::count(result_.passes, true, &PassPair::shared);
        if (const std::optional<int> parting = result_.parting) {
            if (shared > 1)
                say(msg("They part at pass {0}.", result_.passes[*parting].name));
            if (const StagePair* first = result_.atParting.first())
                say(describe(*first, leftAt(*parting), rightAt(*parting)));
            else if (*parting != result_.end)
                std::ranges::copy(result_.atParting.general, std::back_inserter(result_.summary));
        } else if (shared > 1) {
            say(counted("They are the same after the {0} pass that both have.",
                        "They are the same after each of the {0} passes that both have.", shared));
        }
        if (left_.back()->graph.info().marks.has(kNoWeightsMark) ||
            right_.back()->graph.info().marks.has(kNoWeightsMark))
            say(msg("The weights were not compared, since one side lacks them."));
        if (const auto& failure = left_.back()->failure)
            say(msg("The first does not compile: {0}", *failure));
        if (const auto& failure = right_.back()->failure)
            say(msg("The second does not compile: {0}", *failure));
        if (!left_.back()->failure && !right_.back()->failure && (result_.parting || shared == 1))
            summariseEnd();
    }

    void summariseEnd() {
        const GraphDifference& end = result_.atEnd;
        const std::string error = percentOf(end.weightError);
        switch (end.likeness) {
        case Resemblance::Same:
            return say(result_.parting ? msg("In the end they are the same again.") : msg("They are the same."));
        case Resemblance::CloseWeights:
            if (end.weightError == 0)
                return say(msg("It is the same program, with the same weights scaled by other powers of two."));
            return say(msg("It is the same program, with slightly different weights: up to {0}% apart.", error));
        case Resemblance::OtherWeights:
            return say(msg("It is the same program, with other weights: up to {0}% apart.", error));
        case Resemblance::OtherProgram:
            break;
        }
        const auto differing =
            std::ranges::count_if(end.stages, [](const StagePair& pair) { return !pair.differences.empty(); });
        say(counted("They are different programs: {0} of {1} stages differs.",
                    "They are different programs: {0} of {1} stages differ.", differing, end.stages.size()));
        std::ranges::copy(end.general, std::back_inserter(result_.summary));
        if (isFinished(left_) && isFinished(right_))
            summariseCost(left_.back()->graph, right_.back()->graph);
    }

    void summariseCost(const Graph& left, const Graph& right) {
        const auto count = [](const Graph& graph, StageCategory category) {
            return std::ranges::count(graph.stages(), category, &StageRef::category);
        };
        for (const auto& [category, text] :
             {std::pair(StageCategory::Hardware,
                        msg("Stages on the hardware engine: {0} in the first, {1} in the second.").id()),
              std::pair(StageCategory::Shave, msg("Stages on SHAVEs: {0} in the first, {1} in the second.").id()),
              std::pair(StageCategory::Dma, msg("Copies: {0} in the first, {1} in the second.").id())})
            if (count(left, category) != count(right, category))
                say(msg(text, count(left, category), count(right, category)));
        const auto ddrKib = [](const Graph& graph) {
            return divideUp(graph.info().memory.value_or(MemoryUse()).bss, 1024);
        };
        if (ddrKib(left) != ddrKib(right))
            say(msg("Tensors in DDR: {0} KiB in the first, {1} KiB in the second.", ddrKib(left), ddrKib(right)));
    }

    const Timeline& left_;
    const Timeline& right_;
    Divergence result_;
};

} // namespace

std::vector<PassPair> pairPasses(const Timeline& left, const Timeline& right) {
    std::vector<PassPair> pairs;
    const std::vector<int> partners =
        left.empty() || right.empty() ? std::vector(left.size(), -1) : partnersOf(left, right);
    int onRight = -1;
    const auto addRightBefore = [&](int end, int onLeft) {
        while (onRight + 1 < end) {
            ++onRight;
            pairs.push_back({right[onRight]->pass, onLeft, onRight});
        }
    };
    for (int onLeft = 0; onLeft < std::ssize(left); ++onLeft) {
        const int partner = partners[onLeft];
        addRightBefore(partner, onLeft - 1);
        onRight = std::max(onRight, partner);
        pairs.push_back({left[onLeft]->pass, onLeft, onRight, partner >= 0});
    }
    addRightBefore(static_cast<int>(right.size()), static_cast<int>(left.size()) - 1);
    return pairs;
}

Divergence divergenceOf(const Timeline& left, const Timeline& right, const Progress& progress) {
    require<InputError>(!left.empty() && !right.empty(), "there is nothing to compare yet");
    return Finder(left, right).find(progress);
}

} // namespace stagescope
