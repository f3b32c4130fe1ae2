#include "compiler/scaling/crossing.h"

#include "compiler/passes/editing.h"
#include "stages/eltwise.h"
#include "stages/normalization.h"
#include "stages/post_ops.h"
#include "stages/reductions.h"

#include <algorithm>

namespace stagescope::scaling {

using namespace stages;
using passes::isOneOf;

bool isActivation(DataRef data) {
    return data->desc.type == Precision::FP16 && !data.is(DataUsage::Const) && !data.is(DataUsage::Fake);
}

bool carriesValues(StageRef stage, int port) {
    const DataRef input = stage.input(port);
    if (input->desc.type != Precision::FP16 || input.is(DataUsage::Fake))
        return false;
    return port == 0 ? !stage.is(Select) : !isOneOf(stage, {&PRelu, &Normalize});
}

Crossing crossingOf(StageRef stage) {
    if (stage.inputCount() == 0 || stage.outputCount() == 0)
        return Crossing::Blocks;
    if (isOneOf(stage, {&Equal, &NotEqual, &Greater, &GreaterEqual, &Less, &LessEqual}))
        return Crossing::Cancels;
    if (stage.is(TopK))
        return stage.params<TopKParams>().withValues && stage.output()->desc.type == Precision::FP16
                   ? Crossing::Passes
                   : Crossing::Cancels;
    if (stage.output()->desc.type != Precision::FP16)
        return Crossing::Blocks;
    if (stage.is(MVN))
        return stage.params<MvnParams>().normalizeVariance ? Crossing::Cancels : Crossing::Passes;
    if (isOneOf(stage, {&Normalize, &GRN, &Log}))
        return Crossing::Cancels;
    if (isOneOf(stage, {&Select, &FloorMod, &Swish}))
        return Crossing::Passes;
    if (stage.is(Div))
        return Crossing::Divides;
    if (stage.is(SquaredDiff))
        return Crossing::Squares;

    const std::vector<DataRef> inputs = stage.inputs();
    const bool hasLiveCoefficients = std::any_of(inputs.begin() + 1, inputs.end(), isActivation);
    switch (typeOf(stage).scaling) {
    case Scaling::Blocks:
        break;
    case Scaling::Passes:
    case Scaling::PassesWithConstants:
        return Crossing::Passes;
    case Scaling::Absorbs:
        return hasLiveCoefficients || (stage.is(Power) && stage.params<PowerParams>().power == 0) ? Crossing::Blocks
                                                                                                  : Crossing::Absorbs;
    case Scaling::Multiplies:
        return Crossing::Multiplies;
    }
    return Crossing::Blocks;
}

} // namespace stagescope::scaling
