#include "network/ir/recovery.h"

#include "core/text.h"
#include "network/ir/value_rules.h"
#include "network/ir/xml.h"
#include "network/operations.h"

#include <algorithm>
#include <cmath>

namespace stagescope::ir {
namespace {

using layers::Call;

/// Larger tensors are weights or tables, which decide no shape.
constexpr std::int64_t kMostValues = 65'536;
/// How many layers a size is followed back through.
constexpr int kMostSteps = 24;

bool isSmall(const Port& port) {
    double count = 1;
    for (const std::int64_t size : port.shape())
        count *= static_cast<double>(std::max<std::int64_t>(size, 1));
    return count <= kMostValues;
}

bool holds(const Tensor& tensor, const Numbers& wanted) {
    const double tolerance = isFloating(tensor.precision()) ? 1e-7 : 0;
    return tensor && std::ranges::equal(numbersOf(tensor), wanted, [&](double have, double want) {
               return std::abs(have - want) <= tolerance * std::abs(want);
           });
}

Port portWith(const Port& model, const Numbers& values) {
    Tensor tensor(Precision::FP64, model.shape());
    std::ranges::copy(values, tensor.values<double>().begin());
    Port port;
    port.setData(tensor.converted(model.precision()));
    return port;
}

/// Goes through the layers in order, and asks of each what its inputs must hold. A stored constant simply takes those
/// values. One that is computed from shapes is steered there through the constants that it is computed with.
class Recovery {
public:
    Recovery(Network& network, const std::set<LayerId>& vague, Doubts& doubts)
        : network_(network), vague_(vague), doubts_(doubts) {}

    void visit(LayerId id) {
        const Layer& layer = network_.layer(id);
        const auto isVague = [&](PortId input) { return vague_.contains(input.layer); };
        const bool trusted = !vague_.contains(id) && std::ranges::none_of(layer.inputs, isVague);
        const bool isGuess = trusted && apply(id, 0, [&](const Call& call) { return solveForShapes(call, network_); });

        if (readsOnly(layer, constant_))
            constant_.insert(id);

        std::set<int> needed;
        if (!fits(layer, needed) || !trusted)
            return withhold(id, needed);
        for (const int input : needed)
            pin(layer.inputs[input].layer);
        if (readsOnly(layer, cheap_) && std::ranges::all_of(layer.outputs, isSmall))
            cheap_.insert(id);
        if (isGuess && !constant_.contains(id))
            doubts_.guessed.push_back(layer.name);
    }

private:
    /// Whether the layer's values follow from those of `sources`.
    static bool readsOnly(const Layer& layer, const std::set<LayerId>& sources) {
        return layer.type == "ShapeOf" ||
               (layer.type != "Parameter" &&
                std::ranges::all_of(layer.inputs, [&](PortId input) { return sources.contains(input.layer); }));
    }

    /// Empty unless the port is a small constant, or can be computed from such.
    Tensor valueOf(PortId port) const {
        try {
            return cheap_.contains(port.layer) ? constantValue(network_, port) : Tensor();
        } catch (const Error&) {
            return Tensor(Precision::I64, {0}); // stand-ins can be any nonsense, and are then to be replaced
        }
    }

    /// The layer with the shapes that the file declares. `asked` collects the inputs whose values are looked at.
    /// Throws if a shape is past the limit, which nothing has checked so far and which rules and definitions rely on.
    Call callOf(const Layer& layer, std::set<int>& asked) const {
        std::vector<Port> inputs;
        for (const PortId source : layer.inputs)
            inputs.push_back(network_.port(source));
        Call call(layer, std::move(inputs), [this, &layer, &asked](int input) {
            asked.insert(input);
            return valueOf(layer.inputs[input]);
        });
        call.outputs = layer.outputs;
        for (int input = 0; input < call.inputCount(); ++input)
            elementCount(call.shape(input));
        for (const Port& output : call.outputs)
            elementCount(output.shape());
        return call;
    }

    bool fits(const Layer& layer, std::set<int>& needed) const {
        const layers::Definition* definition = layers::findDefinition(layer);
        try {
            return definition != nullptr && layer.body == nullptr &&
                   std::ranges::equal(definition->infer(callOf(layer, needed)).ports, layer.outputs, {}, &Port::shape,
                                      &Port::shape);
        } catch (const Error&) {
            return false;
        }
    }

    /// Gives the layer's inputs what `solve` finds for them, and says whether any of that was guessed.
    bool apply(LayerId id, int steps, const std::function<Solution(const Call&)>& solve) {
        Solution solution;
        try {
            std::set<int> asked;
            solution = solve(callOf(network_.layer(id), asked));
        } catch (const Error&) {
            return false; // the layer then does not fit, which the caller sees
        }
        bool applied = false;
        for (const auto& [input, values] : solution.inputs)
            if (input < std::ssize(network_.layer(id).inputs))
                applied |= steer({id, input}, values, steps);
        return applied && solution.isGuess;
    }

    /// False if what `reader` reads is not a constant of that many values.
    bool steer(PortId reader, const Numbers& wanted, int steps) {
        const PortId source = network_.layer(reader.layer).inputs[reader.index];
        const Port port = network_.port(source);
        if (!constant_.contains(source.layer) || !isSmall(port) || elementCount(port.shape()) != std::ssize(wanted))
            return false;
        if (network_.layer(source.layer).type == "Const") {
            const bool isFree = settled_.insert(source.layer).second || network_.readers(source).size() == 1;
            if (isFree)
                network_.edit(source.layer).outputs[0] = portWith(port, wanted);
            if (isFree || holds(valueOf(source), wanted))
                return true;
        } else if (cheap_.contains(source.layer)) {
            if (!holds(valueOf(source), wanted) && !pinned_.contains(source.layer) && steps < kMostSteps)
                apply(source.layer, steps + 1,
                      [&](const Call& call) { return solveForValues(call, network_, wanted); });
            if (holds(valueOf(source), wanted)) {
                pin(source.layer);
                return true;
            }
        }
        cheap_.insert(giveOwnConstant(reader, portWith(port, wanted)));
        return true;
    }

    /// From now on the layer's values are relied upon.
    void pin(LayerId start) {
        for (std::vector<LayerId> open{start}; !open.empty();) {
            const Layer& layer = network_.layer(open.back());
            open.pop_back();
            settled_.insert(layer.id);
            if (cheap_.contains(layer.id) && pinned_.insert(layer.id).second && layer.type != "ShapeOf")
                for (const PortId source : layer.inputs)
                    open.push_back(source.layer);
        }
    }

    LayerId giveOwnConstant(PortId reader, Port port) {
        const Layer& layer = network_.layer(reader.layer);
        const std::string name = layer.name + "/input" + std::to_string(reader.index);
        std::vector<PortId> inputs = layer.inputs;
        inputs[reader.index] = {network_.add({.name = name,
                                              .type = "Const",
                                              .opset = layer.opset,
                                              .outputs = {std::move(port)},
                                              .sourceLayers = {name}})};
        network_.setInputs(reader.layer, inputs);
        return *constant_.insert(inputs[reader.index].layer).first;
    }

    void withhold(LayerId id, const std::set<int>& needed) {
        bool withheld = false;
        for (const int input : needed)
            if (const PortId source = network_.layer(id).inputs[input]; constant_.contains(source.layer)) {
                giveOwnConstant({id, input}, {network_.port(source).precision(), network_.port(source).shape()});
                withheld = true;
            }
        if (withheld)
            doubts_.unknown.push_back(network_.layer(id).name);
    }

    Network& network_;
    const std::set<LayerId>& vague_;
    Doubts& doubts_;
    /// Layers that do not depend on the values of the inputs, and those of them whose values valueOf() can give.
    std::set<LayerId> constant_;
    std::set<LayerId> cheap_;
    /// Constants that one reader has had its way with.
    std::set<LayerId> settled_;
    std::set<LayerId> pinned_;
};

std::string firstOf(std::vector<std::string> names) {
    constexpr std::size_t kMostNamed = 4;
    if (names.size() > kMostNamed) {
        names.resize(kMostNamed);
        names.emplace_back("...");
    }
    return joined(names);
}

} // namespace

std::vector<Message> Doubts::remarks() const {
    std::vector<Message> messages;
    if (!guessed.empty())
        messages.push_back(counted("without the weights, the axes, offsets or padding of {0} layer are guessed: {1}",
                                   "without the weights, the axes, offsets or padding of {0} layers are guessed: {1}",
                                   guessed.size(), firstOf(guessed)));
    if (!unknown.empty())
        messages.push_back(counted("without the weights, the constants of {0} layer are unknown, so it keeps the "
                                   "file's shapes and compiling may stop there: {1}",
                                   "without the weights, the constants of {0} layers are unknown, so they keep the "
                                   "file's shapes and compiling may stop there: {1}",
                                   unknown.size(), firstOf(unknown)));
    return messages;
}

void recoverShapeConstants(Network& network, const std::set<LayerId>& vague, Doubts& doubts) {
    // Like those of all other ports, an input's open sizes count as 1 here.
    std::map<LayerId, Shape> inputShapes;
    for (const LayerId id : network.layersOfType("Parameter")) {
        inputShapes[id] = network.port({id}).shape();
        network.edit(id).outputs[0].setShape(closed(inputShapes[id]));
    }
    Recovery recovery(network, vague, doubts);
    for (const LayerId id : network.executionOrder())
        recovery.visit(id);
    for (const auto& [id, shape] : inputShapes)
        network.edit(id).outputs[0].setShape(shape);
}

} // namespace stagescope::ir
