#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "core/error.h"
#include "stages/movement.h"
#include "stages/stride_wishes.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

/// Settles dims orders, then strides. In both rounds an output is changed in place, as its readers come later; an
/// input that does not suit gets a converted twin, which other readers with the same need share.
class Layout {
public:
    explicit Layout(PassContext& context) : edit_(context.edit), mayReorder_(!context.options.disableReorder) {}

    void settleOrders(StageRef stage) {
        const auto orders = requiredOrders(stage);
        for (int port = 0; port < stage.inputCount(); ++port)
            if (orders.inputs[port] && *orders.inputs[port] != stage.input(port).order())
                reorderInput(stage, port, *orders.inputs[port]);
        for (int port = 0; port < stage.outputCount(); ++port) {
            const DataRef output = stage.output(port);
            const DimsOrder order = orders.outputs[port] ? *orders.outputs[port] : orderWantedBy(output);
            if (order == output.order() || output.is(DataUsage::Fake))
                continue;
            if (output.is(DataUsage::Output)) {
                edit_.because(msg("{0} writes order {1}, but the network's output has order {2}", stage->name,
                                  toString(order), toString(output.order())),
                              {stage});
                const DataRef inner =
                    addTwin(edit_, output, "@order=" + toString(order), output->desc.withOrder(order));
                edit_.setOutput(stage, port, inner);
                addReorder(stage->name + "@reorder-output-data=" + std::to_string(port), inner, output);
            } else {
                edit_.because(msg("{0} writes order {1}", stage->name, toString(order)), {stage});
                edit_.setDesc(output, output->desc.withOrder(order));
                edit_.rename(output, output->name + "@order=" + toString(order));
            }
        }
    }

    void settleStrides(StageRef stage) {
        const auto strides = wishes_.of(stage);
        for (int port = 0; port < stage.inputCount(); ++port)
            restrideInput(stage, port, strides.inputs[port].value_or(StrideRules()));
        for (int port = 0; port < stage.outputCount(); ++port)
            if (!stage.output(port).is(DataUsage::Fake))
                restrideOutput(stage, port,
                               withReadersWishes(stage.output(port), strides.outputs[port].value_or(StrideRules())));
    }

private:
    /// The order that its first reader with a preference wants.
    static DimsOrder orderWantedBy(DataRef data) {
        for (const Use use : data.uses())
            if (const auto order = requiredOrders(use.stage).inputs[use.port])
                return *order;
        return data.order();
    }

    StrideRules withReadersWishes(DataRef data, StrideRules rules) {
        for (const Use use : data.uses())
            if (const auto wish = wishes_.of(use))
                for (int position = 0; position < data.rank(); ++position)
                    if (rules.at(position) == StrideRule::Any)
                        rules = rules.with(position, wish->at(position));
        return rules;
    }

    template <typename Suits>
    DataRef existingTwin(DataRef data, Suits suits) {
        const std::vector<DataRef>& twins = twins_[data.id()];
        const auto found = std::ranges::find_if(twins, suits);
        return found != twins.end() ? *found : DataRef();
    }

    void addReorder(std::string name, DataRef input, DataRef output) {
        require(mayReorder_, "stage {0} is needed, but MYRIAD_DISABLE_REORDER forbids it", name);
        stages::addReorder(edit_, std::move(name), input, output);
    }

    void reorderInput(StageRef stage, int port, DimsOrder order) {
        const DataRef input = stage.input(port);
        edit_.because(msg("{0} needs its input in order {1}, but {2} has order {3}", stage->name, toString(order),
                          input->name, toString(input.order())),
                      {stage});
        DataRef twin = existingTwin(input, [&](DataRef other) { return other.order() == order; });
        if (!twin) {
            twin = addTwin(edit_, input, "@order=" + toString(order), input->desc.withOrder(order));
            addReorder(stage->name + "@reorder-input-data=" + std::to_string(port), input, twin);
            twins_[input.id()].push_back(twin);
        }
        edit_.setInput(stage, port, twin);
    }

    void restrideInput(StageRef stage, int port, const StrideRules& rules) {
        const DataRef input = stage.input(port);
        if (input.meets(rules))
            return impose(stage, input, rules);
        edit_.because(msg("{0} needs its input with strides {1}, but {2} has {3}", stage->name,
                          toString(rules, input.order()), input->name, toString(input.strides())),
                      {stage});
        DataRef twin =
            existingTwin(input, [&](DataRef other) { return other.order() == input.order() && other.meets(rules); });
        if (!twin) {
            twin = addTwin(edit_, input, "@adjust-strides");
            edit_.requireStrides(twin, rules);
            stages::addCopy(edit_, copyName(stage, port), input, twin);
            twins_[input.id()].push_back(twin);
        }
        edit_.setInput(stage, port, twin);
        wishes_.inputReplaced({stage, port}, input);
    }

    void restrideOutput(StageRef stage, int port, const StrideRules& rules) {
        const DataRef output = stage.output(port);
        if (output.meets(rules))
            return impose(stage, output, rules);
        edit_.because(
            msg("{0} or its readers need its output with strides {1}", stage->name, toString(rules, output.order())),
            {stage});
        DataRef written = output;
        if (output.is(DataUsage::Output)) {
            written = addTwin(edit_, output, "@adjust-strides");
            edit_.setOutput(stage, port, written);
            stages::addCopy(edit_, copyName(stage, port), written, output);
        } else {
            edit_.rename(output, output->name + "@adjust-strides");
        }
        edit_.setStrideRules(written, StrideRules().mergedWith(rules, output.rank()));
        wishes_.rulesChanged(written);
    }

    /// The data meets the rules already; this keeps later passes from breaking them.
    void impose(StageRef stage, DataRef data, const StrideRules& rules) {
        if (data->strideRules.mergedWith(rules, data.rank()) == data->strideRules)
            return;
        edit_.because(msg("{0} needs strides {1}", stage->name, toString(rules, data.order())), {stage});
        edit_.requireStrides(data, rules);
        wishes_.rulesChanged(data);
    }

    static std::string copyName(StageRef stage, int port) {
        return stage->name + "@input=" + std::to_string(port) + "@align-strides";
    }

    Rewriter& edit_;
    bool mayReorder_;
    std::map<DataId, std::vector<DataRef>> twins_;
    stages::StrideWishes wishes_;
};

void run(PassContext& context) {
    context.edit.because(msg("the network's ports and constants are stored without gaps"));
    for (const DataRef data : context.graph.allData())
        if (!data.is(DataUsage::Intermediate))
            context.edit.requireStrides(data, StrideRules::compact());

    Layout layout(context);
    for (const StageRef stage : context.graph.stages()) {
        context.progress.checkpoint();
        layout.settleOrders(stage);
    }
    for (const StageRef stage : context.graph.stages()) {
        context.progress.checkpoint();
        layout.settleStrides(stage);
    }
    for (const StageRef stage : context.graph.stages())
        if (typeOf(stage).finalLayout != nullptr) {
            context.edit.because(msg("{0} arranges its constants for the layout that it was given", stage->name),
                                 {stage});
            typeOf(stage).finalLayout(context.edit, stage);
        }
}

} // namespace

const Pass adjustDataLayout{
    "adjustDataLayout",
    "Gives every tensor the dims order and strides that its stages need, adding a Permute or Copy where they disagree.",
    run};

} // namespace stagescope::passes
