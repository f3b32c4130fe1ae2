#include "network/ir/branches.h"

#include "core/error.h"
#include "network/building/control.h"
#include "network/building/extender.h"
#include "network/operations.h"

#include <set>

namespace stagescope::ir {
namespace {

/// OpenVINO turns ONNX's constant without elements into a single zero, also where a branch gives it for "no rows".
building::Value asMeant(building::Value result, building::Value other) {
    const bool isNothing = result.isConstant() && result.rank() == 0 && result.data().floats()[0] == 0 && isOpen(other);
    return isNothing ? result.builder().constant(Tensor(result.precision(), Shape(other.rank(), 0))) : result;
}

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
    void standIn(const Layer& branches, int output, PortId source) {
        Layer layer{.type = "Identity", .opset = 16, .inputs = {source}};
        layer.name = network_.tensorName({branches.id, output});
        layer.outputs = {branches.outputs[output]};
        layer.sourceLayers = {layer.name};
        network_.redirect({branches.id, output}, {network_.add(std::move(layer)), 0});
    }

    void keep(LayerId id, bool first) {
        const Layer branches = network_.layer(id);
        for (int output = 0; output < std::ssize(branches.outputs); ++output)
            standIn(branches, output, resultOf(branches, first, output));
    }

    void select(LayerId id) {
        const Layer branches = network_.layer(id);
        building::Extender extender(network_, branches.name);
        const building::Values inputs = extender.inputsOf(branches);
        const std::size_t count = branches.outputs.size();
        std::vector<PortId> results;
        try {
            for (std::size_t output = 1; output <= count; ++output)
                results.push_back(building::chosen(inputs[0], asMeant(inputs[output], inputs[output + count]),
                                                   asMeant(inputs[output + count], inputs[output]))
                                      .port());
        } catch (const CompileError& error) {
            network_.edit(id).refusal = error.message();
            return;
        }
        for (int output = 0; output < std::ssize(results); ++output)
            standIn(branches, output, results[output]);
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
