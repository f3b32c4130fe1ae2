// Loop. Its state may change its shape from turn to turn, so its body runs on whatever shapes arrive.

#include "network/layers/loop.h"
#include "network/limits.h"
#include "network/operations.h"
#include "network/views/loop.h"

#include <algorithm>

namespace stagescope::layers {
namespace {

using Link = LoopBody::Link;
/// For each layer of a body its outputs; for a Result, what it reads.
using Turn = std::map<LayerId, std::vector<Tensor>>;

bool isTrue(const Tensor& condition) {
    math::expectCount(condition, 1, "condition");
    return condition.floats()[0] != 0;
}

void runBody(const Network& body, Turn& turn) {
    for (const LayerId id : body.executionOrder()) {
        const Layer& layer = body.layer(id);
        std::vector<Tensor> inputs;
        for (const PortId source : layer.inputs) {
            require(source.index < std::ssize(turn[source.layer]), "nothing feeds {0} in its body", layer.name);
            inputs.push_back(turn[source.layer][source.index]);
        }
        if (layer.type == "If") {
            const auto first = inputs.begin() + 1 + (isTrue(inputs[0]) ? 0 : std::ssize(layer.outputs));
            turn[id].assign(first, first + std::ssize(layer.outputs));
        } else if (layer.type != "Parameter") {
            turn[id] = layer.type == "Result" ? inputs : evaluate(layer, inputs);
        }
    }
}

std::vector<Tensor> resultsOf(const Call& call) {
    require(call.layer.body != nullptr, "it has no body");
    const LoopBody& body = *call.layer.body;
    const auto special = [&](const char* purpose) { return static_cast<LayerId>(call.attributes.integer(purpose)); };
    const auto slicesOf = [&](const Link& link) {
        return Slices(call.layer, link, call.size(link.outerPort, link.axis));
    };
    constexpr auto kMostTurns = static_cast<std::int64_t>(kMaxLayers);
    std::int64_t most = call.integer(0) < 0 ? kMostTurns + 1 : call.integer(0);
    Turn turn;
    for (const Link& link : body.inputs) {
        turn[link.innerLayer] = {call.input(link.outerPort)};
        most = link.axis < 0                               ? most
               : call.size(link.outerPort, link.axis) == 0 ? 0
                                                           : std::min(most, slicesOf(link).count());
    }
    std::vector<std::vector<Tensor>> history(body.outputs.size());
    bool goesOn = isTrue(call.input(1));
    for (std::int64_t number = 0; goesOn && number < most; ++number) {
        require(number < kMostTurns, "no constant bounds the number of its turns");
        for (const Link& link : body.inputs)
            if (link.axis >= 0)
                turn[link.innerLayer] = {
                    math::sliceAxis(call.input(link.outerPort), link.axis, slicesOf(link).at(number))};
        if (call.attributes.has(kTurnNumber)) {
            const Port& port = body.network.port({special(kTurnNumber)});
            turn[special(kTurnNumber)] = {
                Tensor::fromIntegers(Shape(port.shape().size(), 1), {number}, port.precision())};
        }
        runBody(body.network, turn);
        for (const LoopBody::BackEdge& edge : body.backEdges)
            turn[edge.parameter] = turn[edge.result];
        for (const Link& link : body.outputs) {
            if (link.axis < 0)
                history[link.outerPort].clear();
            history[link.outerPort].push_back(turn[link.innerLayer].at(0));
        }
        goesOn = !call.attributes.has(kGoesOn) || isTrue(turn[special(kGoesOn)].at(0));
    }

    std::vector<Tensor> outputs;
    for (const Link& link : body.outputs) {
        std::vector<Tensor>& parts = history[link.outerPort];
        if (link.stride < 0)
            std::ranges::reverse(parts);
        if (!parts.empty()) {
            outputs.push_back(link.axis >= 0 ? math::concat(parts, link.axis) : parts.back());
        } else if (const Link* start = startOf(body, link.innerLayer); start != nullptr && link.axis < 0) {
            outputs.push_back(call.input(start->outerPort));
        } else {
            const Port& port = call.layer.outputs.at(link.outerPort);
            Shape shape = port.shape();
            if (link.axis >= 0)
                shape[math::axisIndex(link.axis, shape.size())] = 0;
            outputs.emplace_back(port.precision(), shape);
        }
    }
    return outputs;
}

} // namespace

Outputs whileLoopShape(const Call& call) {
    std::vector<Port> ports;
    for (const Tensor& result : resultsOf(call))
        ports.emplace_back(result.precision(), result.shape());
    return ports;
}

Values whileLoop(const Call& call) {
    return resultsOf(call);
}

} // namespace stagescope::layers
