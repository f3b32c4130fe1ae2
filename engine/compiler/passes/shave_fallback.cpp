#include "compiler/passes/shave_fallback.h"

#include "stages/post_ops.h"

namespace stagescope::passes {
namespace {

/// Gives the producer of `output` new data to write, so that another stage can follow it.
DataRef divert(Rewriter& edit, DataRef output, std::string_view suffix) {
    const DataRef earlier = edit.duplicate(output, suffix);
    edit.setOutput(output.producer(), 0, earlier);
    return earlier;
}

} // namespace

Message explainFallback(Rewriter& edit, StageRef stub, const Message& limit) {
    Message cause = limit.empty() ? msg("the hardware engine has no way to run it") : limit;
    edit.because(msg("it runs on the SHAVEs: {0}", cause), {stub});
    return cause;
}

void moveToShaves(Rewriter& edit, StageRef stub, const StageType& type, std::optional<DataDesc> weightsDesc) {
    const auto& params = stub.params<stages::WeightedParams>();
    const std::string name = stub->name;
    const std::vector<DataRef> inputs = stub.inputs();
    const DataRef output = stub.output();

    const Message limit = explainFallback(edit, stub, params.softwareReason);
    edit.remove(stub);
    const DataRef weights = weightsDesc ? edit.duplicate(inputs[1], "@fc", weightsDesc) : inputs[1];
    stages::addShaveWeighted(edit, type, name, inputs[0], weights, output,
                             {.window = params.window, .softwareReason = limit});
    if (!inputs[2].is(DataUsage::Fake)) {
        edit.because(msg("on the SHAVEs, biases are added by a stage of their own"), {stub});
        stages::addBias(edit, name + "@biases", divert(edit, output, "@pre-bias"), inputs[2], output);
    }
    if (!inputs[3].is(DataUsage::Fake)) {
        edit.because(msg("on the SHAVEs, scales are applied by a stage of their own"), {stub});
        stages::addScale(edit, name + "@scales", divert(edit, output, "@pre-scaled"), inputs[3], output);
    }
}

} // namespace stagescope::passes
