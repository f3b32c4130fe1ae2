#include "compiler/optimize/less_work/affine.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "stages/eltwise.h"
#include "stages/post_ops.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// The longest way from a rectifier's input to its result.
constexpr int kMostSteps = 5;

/// For one channel, a function that is x times one slope above zero, and times another below.
struct Slopes {
    float above = 1, below = 1;
};
using Ramp = std::vector<Slopes>;

/// A slope that is not known makes nothing of zero either.
float times(float left, float right) {
    return left == 0 || right == 0 ? 0 : left * right;
}

/// Works out what stages make of one tensor.
class RampReader {
public:
    explicit RampReader(DataRef x) : x_(x), channels_(runOf(x, Dim::C)) {}

    std::optional<Ramp> of(DataRef data, int steps = kMostSteps) {
        if (data == x_)
            return Ramp(channels_.size);
        if (data.is(DataUsage::Const)) {
            const bool isZero = data->desc.elementCount() == 1 && data->content.values().floats()[0] == 0;
            return isZero ? std::optional(Ramp(channels_.size, {0, 0})) : std::nullopt;
        }
        const StageRef stage = data.producer();
        if (steps == 0 || !isFixed(stage) || data->desc != x_->desc)
            return std::nullopt;
        stages_.insert(stage);
        if (const std::optional<AffineStage> affine = affineOf(stage))
            return scaled(*affine, steps - 1);
        if (isOneOf(stage, {&Sum, &Max, &Min}))
            return combined(stage, steps - 1);
        return isOneOf(stage, {&Relu, &LeakyRelu, &Clamp}) ? rectified(stage, steps - 1) : std::nullopt;
    }

    /// Whether there are several stages, and nothing else needs what they compute on the way.
    bool areAlone(StageRef last) const {
        return stages_.size() > 1 && std::ranges::all_of(stages_, [&](StageRef stage) {
                   return stage == last || (stage.output().is(DataUsage::Intermediate) &&
                                            std::ranges::includes(stages_, stage.successors()));
               });
    }
    const std::set<StageRef>& stages() const { return stages_; }

private:
    std::optional<Ramp> scaled(const AffineStage& affine, int steps) {
        const std::optional<Affine> map = affine.map.spreadOver(channels_);
        std::optional<Ramp> ramp = map && !map->hasTerms() ? of(affine.input, steps) : std::nullopt;
        for (std::size_t channel = 0; ramp && channel < ramp->size(); ++channel) {
            Slopes& slopes = (*ramp)[channel];
            slopes = {times(slopes.above, map->factors[channel]), times(slopes.below, map->factors[channel])};
        }
        return ramp;
    }

    std::optional<Ramp> rectified(StageRef stage, int steps) {
        // What the stage does to positive and to negative values.
        Slopes own{1, stage.is(Clamp) ? 0 : stage.params<ReluParams>().negativeSlope};
        if (stage.is(Clamp)) {
            constexpr float kUnlimited = std::numeric_limits<float>::max();
            const auto [low, high] = stage.params<ClampParams>();
            if ((low != 0 && !(low <= -kUnlimited)) || (high != 0 && !(high >= kUnlimited)))
                return std::nullopt;
            own = {high == 0 ? 0.0F : 1.0F, low == 0 ? 0.0F : 1.0F};
        }
        std::optional<Ramp> ramp = of(stage.input(), steps);
        for (std::size_t channel = 0; ramp && channel < ramp->size(); ++channel) {
            auto& [above, below] = (*ramp)[channel];
            if (std::isnan(above) || std::isnan(below))
                return std::nullopt;
            above = times(above, above > 0 ? own.above : own.below);
            below = times(below, below > 0 ? own.below : own.above);
        }
        return ramp;
    }

    std::optional<Ramp> combined(StageRef stage, int steps) {
        const auto& params = stage.params<EltwiseParams>();
        std::optional<Ramp> ramp = of(stage.input(0), steps);
        const std::optional<Ramp> other = ramp ? of(stage.input(1), steps) : std::nullopt;
        if (!other || params.postOperation != EltwiseParams::PostOperation::None)
            return std::nullopt;
        for (std::size_t channel = 0; channel < ramp->size(); ++channel) {
            const Slopes a = (*ramp)[channel], b = (*other)[channel];
            if (stage.is(Sum))
                (*ramp)[channel] = {params.coeff1 * a.above + params.coeff2 * b.above,
                                    params.coeff1 * a.below + params.coeff2 * b.below};
            else if (std::isnan(a.above + a.below + b.above + b.below))
                return std::nullopt;
            else if (stage.is(Max))
                (*ramp)[channel] = {std::max(a.above, b.above), std::min(a.below, b.below)};
            else
                (*ramp)[channel] = {std::min(a.above, b.above), std::max(a.below, b.below)};
        }
        return ramp;
    }

    DataRef x_;
    Run channels_;
    std::set<StageRef> stages_;
};

/// Empty unless positive values stay as they are.
std::vector<float> slopesOf(const Ramp& ramp) {
    std::vector<float> slopes;
    for (const auto [above, below] : ramp) {
        if (!(std::fabs(above - 1) < 1e-6F))
            return {};
        slopes.push_back(below);
    }
    return slopes;
}

/// The engine applies one small slope for all channels itself.
StageRef addRectifier(Rewriter& edit, const std::string& name, DataRef x, DataRef output,
                      const std::vector<float>& slopes) {
    if (allAre(slopes, slopes[0]) && slopes[0] >= 0 && slopes[0] < 1)
        return addRelu(edit, name, x, output, slopes[0]);
    return edit.addStage(PRelu, name, {x, addList(edit, name + "@slopes", slopes)}, {output});
}

DataRef firstVariable(StageRef stage) {
    return stage.input(stage.input().is(DataUsage::Const) && stage.inputCount() > 1 ? 1 : 0);
}

void fuse(PassContext& context, StageRef last) {
    DataRef x = last.output();
    for (int step = 0; step < kMostSteps && x.producer() && x.producer().inputCount() > 0; ++step) {
        x = firstVariable(x.producer());
        if (x->desc != last.output()->desc || x.is(DataUsage::Const))
            return;
        RampReader reader(x);
        const std::optional<Ramp> ramp = reader.of(last.output());
        const std::vector<float> slopes = ramp ? slopesOf(*ramp) : std::vector<float>();
        if (slopes.empty() || !reader.areAlone(last))
            continue;
        context.edit.because(
            msg("{0} and the stages before it only give the negative values of {1} another slope", last->name, x->name),
            {reader.stages().rbegin(), reader.stages().rend()});
        const DataRef output = last.output();
        context.edit.setOutput(last, 0, context.edit.duplicate(output, "@spelt-out"));
        const StageRef rectifier = addRectifier(context.edit, last->name, x, output, slopes);
        context.decisions.record(rectifier.layer(), prune(context, last) - timeOf(rectifier, context.resources));
        return;
    }
}

void run(PassContext& context) {
    // From the end, so that the whole of a rectifier is met before its parts.
    const std::vector<StageRef> stages = context.graph.stages();
    for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage)
        if (isOneOf(*stage, {&Sum, &Max, &Min}) && stage->output()->desc.type == Precision::FP16)
            fuse(context, *stage);
}

} // namespace

const Pass fuseRectifiers{"fuseRectifiers", msg("Makes one stage of a PReLU or leaky ReLU that is spelt out.").id(),
                          run, whenOptimizing};

} // namespace stagescope::passes
