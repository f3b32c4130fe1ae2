#include "compiler/passes/passes.h"

#include "core/require_counted.h"
#include "stages/stride_wishes.h"

namespace stagescope::passes {
namespace {

/// Runs `check` on every stage, and reports the faults together.
void checkAll(const Graph& graph, const std::function<void(StageRef)>& check) {
    constexpr int kMostListed = 10;
    Message faults;
    int count = 0;
    for (const StageRef stage : graph.stages()) {
        try {
            check(stage);
        } catch (const CompileError& error) {
            const Message fault = msg("layer {0} (stage {1} of type {2}): {3}", stage.layer(), stage->name,
                                      stage.typeName(), error.message());
            if (++count <= kMostListed)
                faults = faults.empty() ? fault : msg("{0}; {1}", faults, fault);
        }
    }
    if (count > 0)
        throw CompileError(count > kMostListed ? msg("{0}; and {1} more", faults, count - kMostListed) : faults);
}

void checkPort(DataRef data, const std::optional<DimsOrder>& order, const std::optional<StrideRules>& rules,
               bool singleItem) {
    if (order && data.order() != *order)
        throw CompileError(
            msg("it needs {0} in order {1}, not {2}", data->name, toString(*order), toString(data.order())));
    if (rules && !data.meets(*rules))
        throw CompileError(msg("it needs {0} with strides {1}, not {2}", data->name, toString(*rules, data.order()),
                               toString(data.strides())));
    require(!singleItem || data.dim(Dim::N, 1) == 1, "it cannot take the batch of {0}", data->name);
    require(data->memory == data.root()->memory, "{0} is not in the same memory as {1}, of which it is a view",
            data->name, data.root()->name);
}

void checkFinished(StageRef stage, stages::StrideWishes& wishes) {
    const auto orders = requiredOrders(stage);
    const auto strides = wishes.of(stage);
    const auto batch = batchSupport(stage);
    for (int port = 0; port < stage.inputCount(); ++port)
        checkPort(stage.input(port), orders.inputs[port], strides.inputs[port],
                  batch.inputs[port] == BatchSupport::Split);
    for (int port = 0; port < stage.outputCount(); ++port)
        checkPort(stage.output(port), orders.outputs[port], strides.outputs[port],
                  batch.outputs[port] == BatchSupport::Split);
    requireCounted((stage->shaves > 0) == (shaveNeed(stage) != ShaveNeed::NotNeeded),
                   "it has {0} SHAVE, but its need is {1}", "it has {0} SHAVEs, but its need is {1}", stage->shaves,
                   toString(shaveNeed(stage)));
    if (typeOf(stage).finalCheck != nullptr)
        typeOf(stage).finalCheck(stage);
}

void checkFresh(StageRef stage) {
    if (typeOf(stage).initialCheck != nullptr)
        typeOf(stage).initialCheck(stage);
}

} // namespace

const Pass initialCheck{"initialCheck", "Checks that every stage has the ports and element types that it accepts.",
                        [](PassContext& context) { checkAll(context.graph, checkFresh); }};
const Pass finalCheck{"finalCheck",
                      "Checks that every stage got the dims orders, strides and SHAVEs that it asked for.",
                      [](PassContext& context) {
                          stages::StrideWishes wishes;
                          checkAll(context.graph, [&](StageRef stage) { checkFinished(stage, wishes); });
                      }};

} // namespace stagescope::passes
