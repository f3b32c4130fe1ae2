#include "network/ir/branches.h"

#include "core/error.h"
#include "network/open/marks.h"
#include "network/operations.h"

#include <set>

namespace stagescope::ir {
namespace {

/// Infers shapes from the outputs back, and so never those of a branch that is not taken, which need not fit.
class Chooser {
public:
    explicit Chooser(Network& network) : network_(network) {}

    void visit(LayerId start) {
        for (std::vector<LayerId> path{start}; !path.empty();) {
            const LayerId id = path.back();
            if (const std::optional<LayerId> needed = done_.contains(id) ? std::nullopt : settle(id)) {
                path.push_back(*needed);
            } else {
                done_.insert(id);
                path.pop_back();
            }
        }
    }

private:
    /// Gives a layer that must be settled first, if there is one.
    std::optional<LayerId> settle(LayerId id) {
        const Layer& layer = network_.layer(id);
        for (std::size_t input = 0; input < layer.inputs.size(); ++input) {
            if (!done_.contains(layer.inputs[input].layer))
                return layer.inputs[input].layer;
            if (layer.type == "If" && input == 0)
                if (const Tensor condition = constantValue(network_, layer.inputs[0]); condition.size() == 1) {
                    keep(id, condition.floats()[0] != 0);
                    return std::nullopt;
                }
        }
        if (layer.type == "If")
            select(id);
        else
            inferOutputs(network_, id);
        return std::nullopt;
    }

    static PortId resultOf(const Layer& branches, bool first, int output) {
        return branches.inputs.at(1 + output + (first ? 0 : branches.outputs.size()));
    }

    /// A layer in the place of one output, under that output's name.
    void standIn(const Layer& branches, int output, Layer layer) {
        layer.name = network_.tensorName({branches.id, output});
        layer.outputs = {branches.outputs[output]};
        layer.sourceLayers = {layer.name};
        network_.redirect({branches.id, output}, {network_.add(std::move(layer)), 0});
    }

    void keep(LayerId id, bool first) {
        const Layer branches = network_.layer(id);
        for (int output = 0; output < std::ssize(branches.outputs); ++output)
            standIn(branches, output, {.type = "Identity", .opset = 16, .inputs = {resultOf(branches, first, output)}});
    }

    void select(LayerId id) {
        const Layer branches = network_.layer(id);
        for (int output = 0; output < std::ssize(branches.outputs); ++output)
            if (const Port& first = network_.port(resultOf(branches, true, output)),
                &second = network_.port(resultOf(branches, false, output));
                first.shape() != second.shape() || open::isOpen(first) || open::isOpen(second)) {
                network_.edit(id).refusal = msg("the shape of its result depends on the data");
                return;
            }
        Port noAxes;
        noAxes.setData(Tensor(Precision::I64, {0}));
        const std::string patternName = branches.name + "/no_axes", conditionName = branches.name + "/condition";
        const LayerId pattern =
            network_.add({.name = patternName, .type = "Const", .outputs = {noAxes}, .sourceLayers = {patternName}});
        const LayerId condition = network_.add({.name = conditionName,
                                                .type = "Reshape",
                                                .inputs = {branches.inputs[0], {pattern, 0}},
                                                .sourceLayers = {conditionName}});
        for (int output = 0; output < std::ssize(branches.outputs); ++output)
            standIn(branches, output,
                    {.type = "Select",
                     .inputs = {{condition, 0}, resultOf(branches, true, output), resultOf(branches, false, output)}});
    }

    Network& network_;
    std::set<LayerId> done_;
};

} // namespace

void chooseBranches(Network& network) {
    if (network.layersOfType("If").empty())
        return;
    Chooser chooser(network);
    for (const LayerId id : network.layersOfType("Result"))
        chooser.visit(id);
}

} // namespace stagescope::ir
