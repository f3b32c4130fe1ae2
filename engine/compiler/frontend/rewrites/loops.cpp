#include "compiler/frontend/rewrites/steps.h"
#include "network/limits.h"

#include <algorithm>
#include <set>

namespace stagescope::rewrites {
namespace {

using Link = LoopBody::Link;

/// The link of a body's Parameter or Result, or null.
const Link* linkOf(const std::vector<Link>& links, Value inner) {
    const auto found = std::ranges::find(links, inner.id(), &Link::innerLayer);
    return found != links.end() ? &*found : nullptr;
}

Value resultOf(Value value) {
    for (const Value reader : value.readers())
        if (reader.is("Result"))
            return reader;
    return {};
}

/// The link by which a value of the body leaves the loop, or null.
const Link* exitOf(const LoopBody& body, Value value) {
    for (const Value reader : value.readers())
        if (const Link* link = linkOf(body.outputs, reader))
            return link;
    return nullptr;
}

/// Whether the turns take, one by one, all slices along the link's axis.
bool coversAxis(const Link& link, const Shape& shape) {
    if (link.axis < 0 || std::abs(link.stride) != 1)
        return false;
    const std::int64_t size = shape.at(link.axis);
    const auto position = [&](std::int64_t bound) { return bound >= 0 ? bound : size + bound + 1; };
    return position(link.stride == 1 ? link.start : link.end) == 0 &&
           position(link.stride == 1 ? link.end : link.start) == size;
}

/// The cell of a body that is only a Reshape, an LSTM cell and a Reshape, in that order; otherwise null.
Value loneCell(const Network& body) {
    std::vector<Value> work;
    for (const LayerId id : body.executionOrder())
        if (const Value value(body, {id, 0}); !value.is("Parameter", "Result"))
            work.push_back(value);
    const bool matches = work.size() == 3 && work[0].isLegacy("Reshape") && work[1].isLegacy("LSTMCell") &&
                         work[2].isLegacy("Reshape") && work[1].input() == work[0] && work[2].input() == work[1];
    return matches && resultOf(work[1]) && resultOf(work[1].sibling(1)) ? work[1] : Value();
}

/// Of the links for a sequence and its two states, either the states have none, which then go, or both pass whole.
bool keepAllOrFirst(std::vector<const Link*>& links) {
    if (links[1] == nullptr && links[2] == nullptr)
        links.resize(1);
    return links[0] != nullptr && std::all_of(links.begin() + 1, links.end(),
                                              [](const Link* link) { return link != nullptr && link->axis < 0; });
}

void convertToSequence(Editor& edit, Value loop) {
    if (!loop.isLegacy("TensorIterator") || loop.layer().body == nullptr)
        return;
    const std::shared_ptr<const LoopBody> body = loop.layer().body;
    const Value cell = loneCell(body->network);
    if (!cell || body->backEdges.size() != 2)
        return;
    std::vector<Value> readers = cell.readers();
    std::erase_if(readers, [](Value reader) { return reader.is("Result"); });
    std::vector entries{linkOf(body->inputs, cell.input().input()), linkOf(body->inputs, cell.input(1)),
                        linkOf(body->inputs, cell.input(2))};
    std::vector exits{exitOf(*body, readers.front()), exitOf(*body, cell), exitOf(*body, cell.sibling(1))};
    if (!keepAllOrFirst(entries) || !keepAllOrFirst(exits) || exits.size() != loop.layer().outputs.size())
        return;
    const Link &in = *entries[0], &out = *exits[0];
    if (in.axis != out.axis || in.stride != out.stride || in.axis > 1 ||
        !coversAxis(in, loop.input(in.outerPort).shape()) || !coversAxis(out, loop.sibling(out.outerPort).shape()))
        return;

    std::vector<Value> inputs;
    for (const Link* entry : entries)
        inputs.push_back(loop.input(entry->outerPort));
    std::vector<Shape> shapes;
    for (const Link* exit : exits)
        shapes.push_back(loop.sibling(exit->outerPort).shape());
    Attributes attributes = cell.attributes();
    attributes.set("axis", in.axis);
    attributes.set("direction", in.stride == 1 ? "Forward" : "Backward");
    edit.because(msg("loop {0} only runs the LSTM cell {1} over a sequence", loop.name(), cell.name()), loop);
    const Value sequence =
        edit.addLegacy(cell.name() + "_sequence", "LSTMSequence", inputs, attributes, shapes, cell.layer().blobs);
    for (int index = 0; index < std::ssize(exits); ++index)
        edit.redirect(loop.sibling(exits[index]->outerPort), sequence.sibling(index));
}

/// How many turns a loop makes, if all its slices cover their axes and agree on that; otherwise 0.
std::int64_t turnsOf(Value loop) {
    std::set<std::int64_t> counts;
    const auto count = [&](const Link& link, const Shape& shape) {
        if (link.axis >= 0)
            counts.insert(coversAxis(link, shape) ? shape[link.axis] : 0);
    };
    for (const Link& link : loop.layer().body->inputs)
        count(link, loop.input(link.outerPort).shape());
    for (const Link& link : loop.layer().body->outputs)
        count(link, loop.sibling(link.outerPort).shape());
    return counts.size() == 1 ? *counts.begin() : 0;
}

/// For each layer of a body, what stands for it in one turn.
using Turn = std::map<LayerId, Value>;

/// Copies the body's layers. `turn` comes with the Parameters' values, and gets those of the Results too.
void copyBody(Editor& edit, const Network& body, const std::string& suffix, Turn& turn) {
    const auto outside = [&](PortId port) {
        require(turn.contains(port.layer), "nothing feeds {0} in its body", body.layer(port.layer).name);
        const Value value = turn.at(port.layer);
        return body.layer(port.layer).type == "Parameter" ? value : value.sibling(port.index);
    };
    for (const LayerId id : body.executionOrder()) {
        Layer layer = body.layer(id);
        if (layer.type == "Result") {
            turn[id] = outside(layer.inputs.at(0));
        } else if (layer.type != "Parameter") {
            layer.name += suffix;
            layer.sourceLayers.clear();
            for (PortId& input : layer.inputs)
                input = outside(input).port();
            for (Port& output : layer.outputs)
                output.sourceTensor.clear();
            turn[id] = edit.add(std::move(layer));
        }
    }
}

/// Gives each turn its slices, and the inputs that it reads whole.
void feedTurns(Editor& edit, Value loop, std::vector<Turn>& turns) {
    const LoopBody& body = *loop.layer().body;
    const int count = static_cast<int>(turns.size());
    int splits = 0;
    for (const Link& link : body.inputs) {
        Value source = loop.input(link.outerPort);
        if (link.axis >= 0)
            source = edit.addLegacy(loop.name() + ":in_split_" + std::to_string(splits++), "Split", {source},
                                    {{"axis", std::to_string(link.axis)}},
                                    std::vector(count, body.network.port({link.innerLayer, 0}).shape()));
        for (int turn = 0; turn < count; ++turn)
            turns[turn][link.innerLayer] =
                link.axis < 0 ? source : source.sibling(link.stride == 1 ? turn : count - 1 - turn);
    }
}

void unroll(Editor& edit, Value loop) {
    if (!loop.isLegacy("TensorIterator") || loop.layer().body == nullptr || turnsOf(loop) == 0)
        return;
    const std::shared_ptr<const LoopBody> body = loop.layer().body;
    require(turnsOf(loop) * body->network.layers().size() <= kMaxLayers,
            "writing out its turns would pass the limit of {0} layers", kMaxLayers);
    std::vector<Turn> turns(turnsOf(loop));
    edit.because(counted("the body of loop {1} is written out for its {0} turn",
                         "the body of loop {1} is repeated for each of its {0} turns", turns.size(), loop.name()),
                 loop);
    feedTurns(edit, loop, turns);
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        for (const LoopBody::BackEdge& edge : body->backEdges)
            if (turn > 0)
                turns[turn][edge.parameter] = turns[turn - 1].at(edge.result);
        copyBody(edit, body->network, ":" + std::to_string(turn), turns[turn]);
    }
    int concats = 0;
    for (const Link& link : body->outputs) {
        const Value output = loop.sibling(link.outerPort);
        std::vector<Value> parts;
        for (const Turn& turn : turns)
            parts.insert(link.stride == 1 ? parts.end() : parts.begin(), turn.at(link.innerLayer));
        edit.redirect(output, link.axis < 0 || parts.size() == 1
                                  ? turns.back().at(link.innerLayer)
                                  : edit.addLegacy(loop.name() + ":out_concat_" + std::to_string(concats++), "Concat",
                                                   parts, {{"axis", std::to_string(link.axis)}}, {output.shape()}));
    }
}

} // namespace

void convertLoopsToSequences(Editor& edit) {
    edit.sweep({{"", convertToSequence}});
}

void unrollLoops(Editor& edit) {
    edit.sweep({{"", unroll}});
}

} // namespace stagescope::rewrites
