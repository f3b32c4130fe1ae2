#include "compiler/frontend/dynamic/loops.h"

#include "compiler/faults/table.h"
#include "compiler/frontend/dynamic/item_chain.h"
#include "compiler/frontend/dynamic/steps.h"
#include "network/open/analysis.h"
#include "network/operations.h"
#include "network/views/loop.h"

#include <algorithm>

namespace stagescope::dynamic {
namespace {

using Link = LoopBody::Link;

bool isTrue(const Network& network, PortId port) {
    const Tensor values = constantValue(network, port);
    return values && values.integers() == Shape{1};
}

bool isRefused(Value loop) {
    const Layer& layer = loop.layer();
    const LoopBody& body = *layer.body;
    const auto goesOn = static_cast<LayerId>(layer.attributes.integer(layers::kGoesOn, -1));
    const auto isMisfit = [&](const Link& link) {
        const std::vector<bool> open = openAxesOf(loop.input(link.outerPort));
        return std::ranges::count(open, true) > (link.axis >= 0 && open[0] ? 1 : 0);
    };
    return !body.backEdges.empty() || layer.attributes.has(layers::kTurnNumber) ||
           !isTrue(loop.network(), layer.inputs.at(1)) ||
           (goesOn >= 0 && !isTrue(body.network, body.network.layer(goesOn).inputs.at(0))) ||
           constantValue(loop.network(), layer.inputs[0]) || loop.input().rank() != 1 ||
           std::ranges::none_of(layer.outputs, open::isOpen) || std::ranges::any_of(body.inputs, isMisfit) ||
           open::hasOpenSizes(body.network);
}

bool takesEachItem(const Link& link) {
    return link.axis == 0 && link.start == 0 && link.end == -1 && link.stride == 1 && link.partSize == 1;
}

/// The device ignores the number of turns that it is given, and takes one for each item.
bool mapsOverItems(Value loop) {
    const LoopBody& body = *loop.layer().body;
    open::Analysis analysis(loop.network());
    const open::OpenCall call = analysis.callOf(loop.layer());
    const std::optional<open::Sizes>& turns = call.inputs[0].values;
    const auto isSliced = [](const Link& link) { return link.axis >= 0; };
    const auto fits = [&](const Link& link) {
        return !isSliced(link) || (takesEachItem(link) && turns == open::Sizes{call.sizes(link.outerPort)[0]});
    };
    return std::ranges::any_of(body.inputs, isSliced) && std::ranges::all_of(body.inputs, fits) &&
           std::ranges::all_of(body.outputs, takesEachItem);
}

void fitLoop(Editor& edit, Value loop) {
    if (isRefused(loop)) {
        edit.strikes(Fault::MissingLayer, loop);
        throw CompileError(msg("Intel's compiler takes a Loop only if it has no state and no condition, and one turn "
                               "for each item of a tensor whose first size depends on the data"));
    }
    edit.because(msg("{0} takes one turn for each item that was found", loop.name()), loop);
    auto body = std::make_shared<LoopBody>(*loop.layer().body);
    for (const Link& link : body->inputs) {
        Shape shape = loop.input(link.outerPort).shape();
        if (link.axis == 0)
            shape[0] = 1;
        Layer& parameter = body->network.edit(link.innerLayer);
        parameter.attributes.set("shape", shape);
        parameter.outputs[0].setShape(std::move(shape));
    }
    inferShapes(body->network);
    Layer& layer = edit.change(loop);
    layer.body = std::move(body);
    layer.attributes.set(kCountsTurns, true);
}

/// The layers of the chain, for one item.
std::shared_ptr<LoopBody> bodyOf(const std::vector<Value>& chain, Value whole) {
    auto body = std::make_shared<LoopBody>();
    Network& network = body->network;
    network.hasWeights = whole.network().hasWeights;
    Shape item = whole.shape();
    item[0] = 1;
    PortId latest{network.add(
        {.name = chain.back().name() + "/item", .type = "Parameter", .outputs = {{whole.precision(), item}}})};
    body->inputs = {{.outerPort = 2, .innerLayer = latest.layer, .axis = 0}};
    for (const Value value : chain) {
        Layer layer = value.layer();
        layer.outputs.clear();
        for (PortId& input : layer.inputs)
            input = value.network().layer(input.layer).type == "Const"
                        ? PortId{network.add(value.network().layer(input.layer))}
                        : latest;
        latest = {network.add(std::move(layer))};
    }
    const LayerId result = network.add({.name = chain.back().name() + "/result", .type = "Result", .inputs = {latest}});
    body->outputs = {{.outerPort = 0, .innerLayer = result, .axis = 0}};
    inferShapes(network);
    return body;
}

void loopOverChain(Editor& edit, Value convolution) {
    if (!needsLoop(convolution))
        return;
    const std::vector<Value> chain = itemChainAround(convolution);
    require(!chain.empty(), "Stagescope cannot compile it where a size depends on the data");
    const Value whole = computedInputOf(chain.front()), last = chain.back();
    edit.because(msg("{0} and its neighbours take one turn for each item that was found", convolution.name()), last);
    // These bring their outputs: nothing can follow open sizes through the loop any more.
    const auto add = [&](const char* type, int opset, std::vector<PortId> inputs, Shape shape) {
        return edit.add({.type = type,
                         .opset = opset,
                         .inputs = std::move(inputs),
                         .outputs = {{Precision::I64, std::move(shape)}}});
    };
    const Value shape = add("ShapeOf", 3, {whole.port()}, {whole.rank()});
    const Value first = edit.integers({0});
    const Value turns = add("Gather", 1, {shape.port(), first.port(), first.port()}, {1});
    const Value starts = edit.constant(Tensor::fromIntegers({}, {1}, Precision::Bool));
    Attributes attributes;
    attributes.set(kCountsTurns, true);
    edit.replace(last, edit.add({.type = "Loop",
                                 .opset = 5,
                                 .attributes = attributes,
                                 .inputs = {turns.port(), starts.port(), whole.port()},
                                 .outputs = last.layer().outputs,
                                 .body = bodyOf(chain, whole)}));
}

} // namespace

bool isUnknownLoop(Value value) {
    if (value.is("Loop"))
        return !isRefused(value) && !mapsOverItems(value);
    return needsLoop(value) && itemChainAround(value).empty();
}

void fitLoops(Editor& edit) {
    edit.sweep({{"Loop", fitLoop, rewrites::kAlsoOpen}});
}

void loopOverItems(Editor& edit) {
    edit.sweep({{"", loopOverChain, rewrites::kAlsoOpen}});
}

void resolveLoop(const Resolution& step) {
    Editor& edit = step.edit;
    const Layer loop = step.layer.layer();
    auto body = std::make_shared<LoopBody>(*loop.body);
    // The device counts along N, which tensors of rank 1 and 3 do not have.
    const auto hasItems = [](Value value) { return value.rank() == 2 || value.rank() > 3; };
    const auto counted = std::ranges::find(body->inputs, 0, &Link::axis);
    step.expect(hasItems(step.layer.input(counted->outerPort)) && hasItems(step.layer) &&
                step.layer.input().precision() == Precision::I64 &&
                step.openShapeOf(counted->outerPort).precision() == Precision::I64);
    if (loop.attributes.has(layers::kGoesOn))
        body->network.remove(static_cast<LayerId>(loop.attributes.integer(layers::kGoesOn)));
    Attributes attributes;
    attributes.set(kCountsTurns, true);
    const Value mapped = step.special("TensorIterator", "StaticShapeLoop", step.layer.inputs(), attributes);
    edit.change(mapped).opset = 1;
    edit.change(mapped).body = body;
    for (const Link& link : body->outputs) {
        const Value values = mapped.sibling(link.outerPort);
        Shape item = values.shape();
        item[0] = 1;
        const Value along = edit.integers({0});
        const Value axis = edit.integers({0});
        step.finishOutput(
            link.outerPort, values,
            edit.add("ScatterElementsUpdate", {edit.integers(item), axis, step.layer.input(), along}, {}, 3));
    }
}

} // namespace stagescope::dynamic
