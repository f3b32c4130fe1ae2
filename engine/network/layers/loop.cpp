#include "network/layers/loop.h"

#include "network/executor.h"
#include "network/math/movement.h"
#include "network/operations.h"
#include "network/reading.h"
#include "network/views/loop.h"

#include <algorithm>

namespace stagescope::layers {
namespace {

using Link = LoopBody::Link;

Slices slicesOf(const Call& call, const Link& link) {
    return {call.layer, link, call.size(link.outerPort, link.axis)};
}

std::int64_t turnCount(const Call& call, const LoopBody& body) {
    std::optional<std::int64_t> count;
    for (const Link& link : body.inputs) {
        if (link.axis < 0)
            continue;
        const std::int64_t own = slicesOf(call, link).count();
        require(count.value_or(own) == own, "its inputs give it both {0} and {1} turns", count.value_or(own), own);
        count = own;
    }
    for (const Link& link : body.outputs)
        if (!count && link.axis >= 0 && link.outerPort < std::ssize(call.layer.outputs)) {
            const Shape& declared = call.layer.outputs[link.outerPort].shape();
            count = declared[math::axisIndex(link.axis, declared.size())] / std::max<std::int64_t>(link.partSize, 1);
        }
    return std::max<std::int64_t>(count.value_or(1), 1);
}

Shape innerShape(const Call& call, const Link& link) {
    Shape shape = call.shape(link.outerPort);
    if (link.axis >= 0)
        shape[math::axisIndex(link.axis, shape.size())] = link.partSize;
    return shape;
}

} // namespace

std::shared_ptr<const LoopBody> fittedBody(const Call& call) {
    const std::shared_ptr<const LoopBody>& body = call.layer.body;
    require(body != nullptr, "it has no body");
    const auto fits = [&](const Link& link) {
        const Shape& shape = body->network.port({link.innerLayer}).shape();
        return std::ranges::count(shape, kOpenSize) == 0 && elementCount(shape) == elementCount(innerShape(call, link));
    };
    if (std::ranges::all_of(body->inputs, fits))
        return body;
    auto fitted = std::make_shared<LoopBody>(*body);
    for (const Link& link : fitted->inputs) {
        Port& parameter = fitted->network.edit(link.innerLayer).outputs[0];
        parameter.setShape(innerShape(call, link));
        if (parameter.precision() == Precision::Unspecified)
            parameter.setPrecision(call.precision(link.outerPort));
    }
    inferShapes(fitted->network);
    return fitted;
}

Outputs loopShape(const Call& call) {
    const std::shared_ptr<const LoopBody> body = fittedBody(call);
    const std::int64_t turns = turnCount(call, *body);
    std::vector<Port> ports;
    for (const Link& link : body->outputs) {
        const Port& inner = body->network.input(body->network.layer(link.innerLayer), 0);
        Shape shape = inner.shape();
        if (link.axis >= 0) {
            std::int64_t& size = shape[math::axisIndex(link.axis, shape.size())];
            size = elementCount({size, turns});
        }
        ports.resize(std::max<std::size_t>(ports.size(), link.outerPort + 1));
        ports[link.outerPort] = {inner.precision(), shape};
    }
    return ports;
}

Values loop(const Call& call) {
    const std::shared_ptr<const LoopBody> body = fittedBody(call);
    const Executor executor(body->network);
    Executor::ByLayer parameters;
    for (const Link& link : body->inputs)
        parameters[link.innerLayer] = call.input(link.outerPort);

    std::vector<std::vector<Tensor>> history(call.outputs.size());
    for (std::int64_t turn = 0, turns = turnCount(call, *body); turn < turns; ++turn) {
        for (const Link& link : body->inputs)
            if (link.axis >= 0)
                parameters[link.innerLayer] =
                    math::sliceAxis(call.input(link.outerPort), link.axis, slicesOf(call, link).at(turn));
        Executor::ByLayer results = executor.run(parameters);
        for (const LoopBody::BackEdge& edge : body->backEdges)
            parameters[edge.parameter] = results[edge.result];
        for (const Link& link : body->outputs)
            if (link.axis >= 0 || turn + 1 == turns)
                history[link.outerPort].push_back(results[link.innerLayer]);
    }

    std::vector<Tensor> outputs(history.size());
    for (const Link& link : body->outputs) {
        std::vector<Tensor>& parts = history[link.outerPort];
        if (link.stride < 0)
            std::ranges::reverse(parts);
        outputs[link.outerPort] = link.axis >= 0 ? math::concat(parts, link.axis) : parts.back();
    }
    return outputs;
}

} // namespace stagescope::layers
