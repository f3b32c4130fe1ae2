#include "stages/loop.h"

#include "compiler/frontend/dynamic/resolver.h"
#include "compiler/frontend/lowering/layer_table.h"
#include "compiler/frontend/lowering/rules.h"
#include "compiler/frontend/lowering/tensors.h"
#include "stages/movement.h"

#include <algorithm>

namespace stagescope::lowering {
namespace {

using Link = LoopBody::Link;

/// The ports and parameters of a LoopStart or LoopEnd that is being put together.
struct Boundary {
    std::vector<DataRef> inputs;
    std::vector<DataRef> outputs;
    stages::LoopParams params;

    stages::PortPair add(DataRef input, DataRef output) {
        inputs.push_back(input);
        outputs.push_back(output);
        return {static_cast<int>(inputs.size()) - 1, static_cast<int>(outputs.size()) - 1};
    }
};

/// Intel orders the ports of both stages by the addresses of its objects. Here they go by kind, then by port number.
class LoopBuilder {
public:
    explicit LoopBuilder(const Lowering& loop)
        : loop_(loop), edit_(loop.edit), body_(*loop.layer.body), tensors_(edit_, body_.network, Scope::LoopBody) {}

    void build() {
        const StageRef end = addEnd();
        const StageRef start = addStart(end);
        // The loop reads its inputs in every turn, so their memory must not be lent out before its end.
        for (const DataRef input : start.inputs())
            edit_.addInput(end, input);
        auto params = end.params<stages::LoopParams>();
        params.iterations = start.params<stages::LoopParams>().iterations;
        params.counted = start.params<stages::LoopParams>().counted;
        edit_.setParams(end, params);
        lowerBody(start);
    }

private:
    static std::vector<Link> linksOf(std::vector<Link> links, bool sliced) {
        std::erase_if(links, [&](const Link& link) { return (link.axis >= 0) != sliced; });
        std::ranges::stable_sort(links, {}, &Link::outerPort);
        return links;
    }

    stages::LoopSlice sliceOf(const Link& link, DataRef whole, int wholePort, int partPort) {
        const Dim axis = Lowering::dimOf(whole, link.axis);
        const std::int64_t size = whole.dim(axis);
        const auto position = [&](std::int64_t bound) { return bound < 0 ? size + 1 + bound : bound; };
        const auto inside = [&](std::int64_t bound) { return position(bound) >= 0 && position(bound) <= size; };
        require(inside(link.start) && inside(link.end) && link.stride != 0 && link.stride >= -size &&
                    link.stride <= size,
                "its slices reach outside {0}", whole->name);
        const std::int64_t length = position(link.end) - position(link.start);
        const auto turns = static_cast<int>(length / link.stride);
        require(turns > 0 && length % link.stride == 0 && turns == turns_.value_or(turns),
                "its slices of {0} do not come to the same whole number of turns as the others", whole->name);
        turns_ = turns;
        return {wholePort,
                partPort,
                axis,
                static_cast<int>(link.start),
                static_cast<int>(link.stride),
                static_cast<int>(link.end)};
    }

    /// The data in which the body leaves a Result.
    DataRef resultData(LayerId result) {
        const PortId port = body_.network.layer(result).inputs.at(0);
        if (!body_.network.layer(port.layer).inputs.empty())
            return tensors_.find(port) ? tensors_.find(port) : tensors_.addIntermediate(port);
        const DataRef copy = edit_.addData(body_.network.layer(result).name, deviceDesc(body_.network.port(port)));
        passedThrough_.emplace_back(port, copy);
        return copy;
    }

    StageRef addEnd() {
        Boundary end;
        for (const Link& link : linksOf(body_.outputs, true)) {
            if (const DataRef whole = loop_.outputs.at(link.outerPort)) {
                const stages::PortPair ports = end.add(resultData(link.innerLayer), whole);
                end.params.slices.push_back(sliceOf(link, whole, ports.output, ports.input));
            }
        }
        for (const Link& link : linksOf(body_.outputs, false)) {
            DataRef output = loop_.outputs.at(link.outerPort);
            if (!output)
                continue;
            if (output.is(DataUsage::Output))
                output = stages::addCopy(edit_, "copy-for-tensor-iterator-output",
                                         edit_.duplicate(output, "@copy-for-backedge"), output)
                             .input();
            end.params.shared.push_back(end.add(resultData(link.innerLayer), output));
        }
        return edit_.addStage(stages::LoopEnd, loop_.name() + "@LoopEnd", end.inputs, end.outputs, end.params);
    }

    /// The state of a loop is overwritten, so it cannot stay in a constant, a network port or another state's buffer.
    void addState(Boundary& start, const Link& link) {
        DataRef initial = loop_.input(link.outerPort);
        if (!initial.is(DataUsage::Intermediate) || std::ranges::count(start.inputs, initial) != 0)
            initial = stages::addCopy(edit_, "copy-for-backedge", initial,
                                      edit_.addData(initial->name + "@copy-for-backedge", initial->desc))
                          .output();
        start.params.shared.push_back(start.add(initial, tensors_.addIntermediate({link.innerLayer, 0})));
    }

    StageRef addStart(StageRef end) {
        Boundary start;
        std::vector<LayerId> nextStates;
        std::vector<Link> invariants;
        for (const Link& link : linksOf(body_.inputs, false)) {
            const auto edge = std::ranges::find(body_.backEdges, link.innerLayer, &LoopBody::BackEdge::parameter);
            if (edge == body_.backEdges.end()) {
                invariants.push_back(link);
            } else {
                addState(start, link);
                nextStates.push_back(edge->result);
            }
        }
        for (const Link& link : linksOf(body_.inputs, true)) {
            const DataRef whole = loop_.input(link.outerPort);
            const stages::PortPair ports = start.add(whole, tensors_.addIntermediate({link.innerLayer, 0}));
            start.params.slices.push_back(sliceOf(link, whole, ports.input, ports.output));
        }
        for (const Link& link : invariants)
            start.params.shared.push_back(
                start.add(loop_.input(link.outerPort), tensors_.addIntermediate({link.innerLayer, 0})));

        const StageRef stage =
            edit_.addStage(stages::LoopStart, loop_.name() + "@LoopStart", start.inputs, start.outputs);
        for (int state = 0; state < std::ssize(nextStates); ++state) {
            const DataRef next = resultData(nextStates[state]);
            const DataRef carried = edit_.duplicate(start.outputs[state], "@copy-for-backedge");
            // What reads the state so far takes the copy, but a last value stays in the buffer of the loop's output.
            const std::vector<stages::PortPair> lastValues = end.params<stages::LoopParams>().shared;
            for (const Use use : next.uses())
                if (use.stage != end || std::ranges::count(lastValues, use.port, &stages::PortPair::input) == 0)
                    edit_.setInput(use.stage, use.port, carried);
            stages::addCopy(edit_, "copy-for-backedge", next, carried);
            start.params.backEdges.push_back({end.inputCount(), state});
            edit_.addInput(end, carried);
        }
        start.params.iterations = turns_.value_or(1);
        if (loop_.attributes().has(dynamic::kCountsTurns))
            start.params.counted = Dim::N;
        start.params.end = end.id();
        edit_.setParams(stage, start.params);
        return stage;
    }

    void addOwnConstant(PortId port) {
        if (body_.network.layer(port.layer).type == "Const")
            tensors_.addConstant(port);
    }

    void lowerBody(StageRef start) {
        for (const auto& [port, copy] : passedThrough_) {
            addOwnConstant(port);
            require(static_cast<bool>(tensors_.find(port)), "nothing feeds {0} in its body", copy->name);
            stages::addCopy(edit_, copy->name + "@copy", tensors_.find(port), copy);
        }
        for (const LayerId id : tensors_.order()) {
            const Layer& layer = body_.network.layer(id);
            if (layer.type == "Parameter" || layer.type == "Const")
                continue;
            require(layer.body == nullptr, "it holds the loop {0}, but the stick cannot nest loops", layer.name);
            edit_.because(
                msg("it computes the {0} layer {1} in each turn of {2}", layer.type, layer.name, loop_.name()), {start},
                {start->origin->layers, layer.name, layer.type});
            std::ranges::for_each(layer.inputs, [this](PortId input) { addOwnConstant(input); });
            try {
                lowerLayer(tensors_.prepare(layer, loop_.options, loop_.faults));
            } catch (const CompileError& error) {
                throw CompileError(msg("its body has the {0} layer {1}: {2}", layer.type, layer.name, error.message()));
            }
        }
    }

    const Lowering& loop_;
    Rewriter& edit_;
    const LoopBody& body_;
    Tensors tensors_;
    std::optional<int> turns_;
    /// Results that no layer computes: a Parameter or a constant, and the data to copy it to.
    std::vector<std::pair<PortId, DataRef>> passedThrough_;
};

} // namespace

void lowerTensorIterator(const Lowering& layer) {
    require(layer.layer.body != nullptr, "it has no body");
    LoopBuilder(layer).build();
}

} // namespace stagescope::lowering
