#include "compiler/scaling/plan.h"

#include "compiler/hw/stubs.h"
#include "compiler/scaling/crossing.h"
#include "core/half.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stagescope::scaling {
namespace {

constexpr std::string_view kSumsSuffix = "@sums";

// A tensor is left alone while its largest value is between these. Otherwise it is brought just below a target, with a
// margin for partial sums and for inputs that were not measured.
constexpr float kTooLarge = 0x1p15F;
constexpr float kTooSmall = 0x1p-10F;
constexpr int kLargeTarget = 12;
constexpr int kSmallTarget = 6;
/// The engine loses 2^-12 of whatever it adds, which shows in tensors below this. None is shrunk so far.
constexpr float kDrifts = 0x1p2F;
/// Below this an average loses so much that it is worth further stages.
constexpr float kDriftsBadly = 0x1p-4F;

bool isOfSums(const TensorRanges::value_type& range) {
    return range.first.ends_with(kSumsSuffix);
}

int exponentTo(int target, float peak) {
    return target - std::ilogb(peak) - 1;
}

/// The sets of tensors that share one factor, because stages between them pass it on.
std::vector<std::vector<DataRef>> regionsOf(const Graph& graph) {
    std::vector<int> leaders(graph.dataIdLimit());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](DataRef data) {
        int id = static_cast<int>(data.id());
        while (leaders[id] != id)
            id = leaders[id] = leaders[leaders[id]];
        return id;
    };
    for (const StageRef stage : graph.stages()) {
        if (crossingOf(stage) != Crossing::Passes)
            continue;
        const int leader = leaderOf(stage.output());
        for (int port = 0; port < stage.inputCount(); ++port)
            if (carriesValues(stage, port) && isActivation(stage.input(port)))
                leaders[leaderOf(stage.input(port))] = leader;
        for (const DataRef output : stage.outputs())
            leaders[leaderOf(output)] = leader;
    }
    std::vector<std::vector<DataRef>> regions(leaders.size());
    for (const DataRef data : graph.allData())
        if (isActivation(data))
            regions[leaderOf(data)].push_back(data);
    std::erase_if(regions, [](const auto& region) { return region.empty(); });
    return regions;
}

bool givesTrueValues(StageRef stage) {
    return crossingOf(stage) == Crossing::Blocks || crossingOf(stage) == Crossing::Cancels;
}

/// A stage that needs the true values of `data`; null if there is none. The network's ports are such a need too.
StageRef blockerOf(DataRef data) {
    const std::vector<StageRef> readers = data.consumers();
    if (const auto reader = std::ranges::find(readers, Crossing::Blocks, crossingOf); reader != readers.end())
        return *reader;
    if (data.producer() && (givesTrueValues(data.producer()) || !data.is(DataUsage::Intermediate)))
        return data.producer();
    return data.producer() || readers.empty() ? StageRef() : readers.back();
}

class Planner {
public:
    Planner(const Graph& graph, const TensorRanges& ranges) : graph_(graph), forTheEngine_(hasSums(ranges)) {
        for (const DataRef data : graph.allData())
            if (const auto range = ranges.find(rangeKeyOf(data));
                isActivation(data) && range != ranges.end() && range->second > 0 && std::isfinite(range->second))
                plan_.peaks[data.id()] = range->second;
    }

    Plan run() {
        findFreeData();
        for (const std::vector<DataRef>& region : regionsOf(graph_)) {
            if (const std::vector<DataRef> rest = shrink(region); !rest.empty())
                lift(rest);
            for (const DataRef data : region)
                noteObstacle(data);
        }
        return std::move(plan_);
    }

private:
    /// A factor is of no use to a tensor that must have its true values again before it gets any smaller, as a mask
    /// before a SoftMax must.
    void findFreeData() {
        const auto takesAFactor = [&](const Use& use) {
            const Crossing crossing = crossingOf(use.stage);
            return crossing != Crossing::Blocks &&
                   (crossing != Crossing::Passes || free_.contains(use.stage.output().id()) ||
                    plan_.peakOf(use.stage.output()) <= kHalfMax);
        };
        const std::vector<StageRef> stages = graph_.stages();
        for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage)
            for (const DataRef data : stage->outputs())
                if (isActivation(data) && data.is(DataUsage::Intermediate) && !givesTrueValues(*stage) &&
                    std::ranges::any_of(data.uses(), takesAFactor))
                    free_.insert(data.id());
    }

    DataRef largestOf(const std::vector<DataRef>& tensors) const {
        return *std::ranges::max_element(tensors, {}, [&](DataRef data) { return plan_.peakOf(data); });
    }

    std::vector<DataRef> freeOf(std::vector<DataRef> region) const {
        std::erase_if(region, [&](DataRef data) { return !free_.contains(data.id()); });
        return region;
    }

    void give(DataRef data, int exponent, DataRef largest) {
        plan_.factors[data.id()] = {exponent, msg("{0} reaches {1}, so it is stored times 2^{2}", rangeKeyOf(largest),
                                                  plan_.peakOf(largest), exponent)};
    }

    /// Tensors that the region's factor would make too small are left to one of their own. Gives those that
    /// were not shrunk.
    std::vector<DataRef> shrink(std::vector<DataRef> region) {
        std::vector<DataRef> left = freeOf(region);
        while (!left.empty() && plan_.peakOf(largestOf(left)) > kTooLarge) {
            const DataRef largest = largestOf(left);
            const int exponent = exponentTo(kLargeTarget, plan_.peakOf(largest));
            std::erase_if(left, [&](DataRef data) {
                const bool bears = plan_.peakOf(data) == 0 || std::ldexp(plan_.peakOf(data), exponent) >= kDrifts;
                if (bears)
                    give(data, exponent, largest);
                return bears;
            });
        }
        std::erase_if(region, [&](DataRef data) { return plan_.factors.contains(data.id()); });
        return region;
    }

    void lift(const std::vector<DataRef>& region) {
        const DataRef largest = largestOf(region);
        const float peak = plan_.peakOf(largest);
        if (peak == 0)
            return;
        int exponent = exponentTo(kSmallTarget, peak);
        bool wanted = peak < kTooSmall;
        const bool isGratis = std::ranges::all_of(region, [&](DataRef data) { return onlyWeightsChange(data); });
        for (const DataRef data : region) {
            const StageRef stage = data.producer();
            if (!forTheEngine_ || !hw::wantsHardware(stage) || stage.is(stages::StubMaxPool) || plan_.peakOf(data) == 0)
                continue;
            if (!stage.is(stages::StubAvgPool)) {
                wanted |= isGratis && peak < kDriftsBadly;
                continue;
            }
            const stages::Window& window = stage.params<stages::PoolParams>().window;
            const auto area = static_cast<float>(window.kernelX) * static_cast<float>(window.kernelY);
            exponent = std::min(exponent, exponentTo(kLargeTarget, plan_.peakOf(data) * area));
            wanted |= plan_.peakOf(data) < (isGratis ? kDrifts : kDriftsBadly);
        }
        if (!wanted || exponent <= 0)
            return;
        for (const DataRef data : region)
            // An average is lifted even where it has to come down again at once.
            if (free_.contains(data.id()) ||
                (forTheEngine_ && data.is(DataUsage::Intermediate) && data.producer().is(stages::StubAvgPool)))
                give(data, exponent, largest);
    }

    /// Whether a factor on the tensor costs no stage.
    bool onlyWeightsChange(DataRef data) const {
        const auto adapts = [](StageRef stage) {
            return crossingOf(stage) == Crossing::Passes || crossingOf(stage) == Crossing::Absorbs;
        };
        return free_.contains(data.id()) && adapts(data.producer()) && std::ranges::all_of(data.consumers(), adapts);
    }

    void noteObstacle(DataRef data) {
        const float peak = plan_.peakOf(data);
        const StageRef blocker = peak > kHalfMax || (peak > 0 && peak < kHalfMinNormal) ? blockerOf(data) : StageRef();
        if (!blocker)
            return;
        plan_.obstacles.push_back(
            {blocker,
             !data.is(DataUsage::Intermediate)
                 ? msg("{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: it is a port of the network",
                       rangeKeyOf(data), peak)
                 : msg("{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: stage {2} of type {3} needs "
                       "its true values",
                       rangeKeyOf(data), peak, blocker->name, blocker.typeName())});
    }

    const Graph& graph_;
    bool forTheEngine_;
    /// The data that may have a factor.
    std::set<DataId> free_;
    Plan plan_;
};

} // namespace

const std::string& rangeKeyOf(DataRef data) {
    return data->sourceTensor.empty() ? data->name : data->sourceTensor;
}

std::string sumsKeyOf(StageRef stage) {
    return rangeKeyOf(stage.output()) + std::string(kSumsSuffix);
}

bool hasSums(const TensorRanges& ranges) {
    return std::ranges::any_of(ranges, isOfSums);
}

TensorRanges withoutSums(TensorRanges ranges) {
    std::erase_if(ranges, isOfSums);
    return ranges;
}

int Plan::exponentOf(DataRef data) const {
    const auto found = factors.find(data.id());
    return found != factors.end() ? found->second.exponent : 0;
}

float Plan::peakOf(DataRef data) const {
    const auto found = peaks.find(data.id());
    return found != peaks.end() ? found->second : 0;
}

bool Plan::mayOverflowScaled(StageRef stage) const {
    constexpr float kIntelsLargestFactor = 256;
    return stage.is(stages::StubDeconv) && peakOf(stage.output()) * kIntelsLargestFactor > kTooLarge;
}

Plan planRescaling(const Graph& graph, const TensorRanges& ranges) {
    return Planner(graph, ranges).run();
}

} // namespace stagescope::scaling
