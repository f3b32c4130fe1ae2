#include "stages/answers.h"

#include "core/require_counted.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

void expectType(DataRef data, const Accepted& accepted, const char* complaint) {
    if (data.is(DataUsage::Fake) || std::find(accepted.begin(), accepted.end(), data->desc.type) != accepted.end())
        return;
    std::vector<std::string> names;
    for (const Precision type : accepted)
        names.emplace_back(deviceTypeName(type));
    throw CompileError(
        Message(complaint, {Message::literal(data->name), detail::argument(deviceTypeName(data->desc.type)),
                            Message::literal(joined(names))}));
}

} // namespace

void expectPorts(StageRef stage, const std::vector<Accepted>& inputs, const std::vector<Accepted>& outputs) {
    requireCounted(stage.inputCount() == std::ssize(inputs), "it has {0} input, but takes {1}",
                   "it has {0} inputs, but takes {1}", stage.inputCount(), inputs.size());
    requireCounted(stage.outputCount() == std::ssize(outputs), "it has {0} output, but gives {1}",
                   "it has {0} outputs, but gives {1}", stage.outputCount(), outputs.size());
    for (int port = 0; port < stage.inputCount(); ++port)
        expectType(stage.input(port), inputs[port], msg("its input {0} is {1}, but it accepts only {2}").id());
    for (int port = 0; port < stage.outputCount(); ++port)
        expectType(stage.output(port), outputs[port], msg("its output {0} is {1}, but it gives only {2}").id());
}

void expectAllPorts(StageRef stage, Precision type) {
    expectPorts(stage, std::vector<Accepted>(std::max(stage.inputCount(), 1), {type}),
                std::vector<Accepted>(std::max(stage.outputCount(), 1), {type}));
}

void allFp16(StageRef stage) {
    expectAllPorts(stage, Precision::FP16);
}

void allLikeInput(StageRef stage) {
    expectAllPorts(stage, stage.input()->desc.type);
}

void oneToOne(StageRef stage) {
    expectPorts(stage, {{stage.input()->desc.type}}, {{stage.input()->desc.type}});
}

void outputsFollowInput(StageRef stage, PortValues<DimsOrder>& orders) {
    std::fill(orders.outputs.begin(), orders.outputs.end(), stage.input().order());
}

void allInIrOrder(StageRef stage, PortValues<DimsOrder>& orders) {
    for (int port = 0; port < stage.inputCount(); ++port)
        orders.inputs[port] = DimsOrder::forRank(stage.input(port).rank());
    for (int port = 0; port < stage.outputCount(); ++port)
        orders.outputs[port] = DimsOrder::forRank(stage.output(port).rank());
}

void allCompact(StageRef /*stage*/, PortValues<StrideRules>& strides) {
    std::fill(strides.inputs.begin(), strides.inputs.end(), StrideRules::compact());
    std::fill(strides.outputs.begin(), strides.outputs.end(), StrideRules::compact());
}

void splitBatch(StageRef /*stage*/, PortValues<BatchSupport>& batch) {
    batch.inputs.at(0) = BatchSupport::Split;
    batch.outputs.at(0) = BatchSupport::Split;
}

} // namespace stagescope::stages
