#include "compiler/rescaling.h"

#include "core/half.h"
#include "stages/eltwise.h"
#include "stages/post_ops.h"
#include "stages/resizing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stagescope {
namespace {

// A tensor is left alone while its largest value is between these. Otherwise it is brought just inside the targets:
// a small shift spares the weights, and the margin allows for partial sums and for inputs that were not measured.
constexpr float kTooLarge = 0x1p15F;
constexpr float kTooSmall = 0x1p-10F;
constexpr int kLargeTarget = 12;
constexpr int kSmallTarget = -2;

bool isActivation(DataRef data) {
    return data->desc.type == Precision::FP16 && !data.is(DataUsage::Const) && !data.is(DataUsage::Fake);
}

/// The sets of tensors that must share one factor, because stages between them pass it on.
class Regions {
public:
    explicit Regions(const Graph& graph) : leaders_(graph.dataIdLimit()) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
        for (const StageRef stage : graph.stages()) {
            if (const Scaling scaling = scalingOf(stage);
                scaling != Scaling::Passes && scaling != Scaling::PassesWithConstants)
                continue;
            for (int port = 0; port < stage.inputCount(); ++port)
                if (carriesValues(stage, port) && isActivation(stage.input(port)))
                    join(stage.input(port), stage.output());
            for (const DataRef output : stage.outputs())
                join(output, stage.output());
        }
    }

    int of(DataRef data) {
        int id = static_cast<int>(data.id());
        while (leaders_[id] != id)
            id = leaders_[id] = leaders_[leaders_[id]];
        return id;
    }

private:
    void join(DataRef one, DataRef other) {
        const int leader = of(other);
        leaders_[of(one)] = leader;
    }

    std::vector<int> leaders_;
};

/// A stage that needs the true values of `data`; null if there is none. The network's ports are such a need too.
StageRef blockerOf(DataRef data) {
    std::vector<StageRef> neighbours = data.consumers();
    if (data.producer())
        neighbours.push_back(data.producer());
    const auto blocker = std::ranges::find(neighbours, Scaling::Blocks, scalingOf);
    if (blocker != neighbours.end())
        return *blocker;
    return data.is(DataUsage::Intermediate) || neighbours.empty() ? StageRef() : neighbours.back();
}

Message obstacle(DataRef data, StageRef blocker, float largest) {
    if (!data.is(DataUsage::Intermediate))
        return msg("{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: it is a port of the network",
                   data->sourceTensor, largest);
    return msg(
        "{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: stage {2} of type {3} needs its true values",
        data->sourceTensor, largest, blocker->name, blocker.typeName());
}

} // namespace

int RescalePlan::exponentOf(DataRef data) const {
    const auto found = factors.find(data.id());
    return found != factors.end() ? found->second.exponent : 0;
}

bool carriesValues(StageRef stage, int port) {
    const DataRef input = stage.input(port);
    return input->desc.type == Precision::FP16 && !input.is(DataUsage::Fake) && (port == 0 || !stage.is(stages::PRelu));
}

Scaling scalingOf(StageRef stage) {
    const Scaling scaling = typeOf(stage).scaling;
    if (stage.output()->desc.type != Precision::FP16)
        return Scaling::Blocks;
    const std::vector<DataRef> inputs = stage.inputs();
    const bool hasLiveCoefficients = !inputs.empty() && std::any_of(inputs.begin() + 1, inputs.end(), isActivation);
    if (hasLiveCoefficients && (scaling == Scaling::Absorbs || stage.is(stages::PRelu)))
        return Scaling::Blocks;
    if (scaling == Scaling::Multiplies && !stage.is(stages::Prod))
        return Scaling::Blocks;
    if (stage.is(stages::Power) && stage.params<stages::PowerParams>().power == 0)
        return Scaling::Blocks;
    return scaling;
}

RescalePlan planRescaling(const Graph& graph, const TensorRanges& ranges) {
    struct Peak {
        float largest = 0;
        std::string tensor;
        bool canBeHelped = false;
    };
    RescalePlan plan;
    Regions regions(graph);
    std::map<int, Peak> peaks;
    for (const DataRef data : graph.allData()) {
        const auto range = ranges.find(data->sourceTensor);
        if (!isActivation(data) || range == ranges.end() || range->second == 0 || !std::isfinite(range->second))
            continue;
        const float largest = range->second;
        const StageRef blocker = blockerOf(data);
        if (blocker && (largest > kHalfMax || largest < kHalfMinNormal))
            plan.obstacles.push_back({blocker, obstacle(data, blocker, largest)});
        Peak& peak = peaks[regions.of(data)];
        peak.canBeHelped |= !blocker && (largest > kTooLarge || largest < kTooSmall);
        if (largest > peak.largest)
            peak = {largest, data->sourceTensor, peak.canBeHelped};
    }
    for (const DataRef data : graph.dataOf(DataUsage::Intermediate)) {
        const Peak& peak = peaks[regions.of(data)];
        if (!peak.canBeHelped || (peak.largest <= kTooLarge && peak.largest >= kTooSmall))
            continue;
        const int exponent = (peak.largest > kTooLarge ? kLargeTarget : kSmallTarget) - std::ilogb(peak.largest) - 1;
        plan.factors[data.id()] = {
            exponent, msg("{0} reaches {1}, so it is stored times 2^{2}", peak.tensor, peak.largest, exponent)};
    }
    return plan;
}

} // namespace stagescope
