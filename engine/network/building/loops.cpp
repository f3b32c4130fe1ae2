#include "network/building/loops.h"

#include "network/building/builder.h"
#include "network/building/control.h"
#include "network/views/loop.h"

#include <algorithm>

namespace stagescope::building {
namespace {

using Link = LoopBody::Link;

class Writer {
public:
    Writer(const Layer& loop, const Values& inputs)
        : loop_(loop), body_(*loop.body), inputs_(inputs), builder_(inputs[0].builder()),
          order_(body_.network.executionOrder()) {}

    Values run() {
        // The state is what the back edges carry, and then each output that is not joined.
        Values start;
        for (const LoopBody::BackEdge& edge : body_.backEdges)
            start.push_back(startOf(edge.result));
        for (const Link& link : body_.outputs)
            start.push_back(link.axis < 0 ? startOf(link.innerLayer) : Value());
        Turns turns(count(), inputs_[1], start);
        std::vector<Values> parts(body_.outputs.size());
        while (turns.goesOn()) {
            // Turns that add no layer could otherwise go on for ever.
            builder_.spend({4096}, Precision::U8);
            feed(turns);
            addBody();
            Values state;
            for (const LoopBody::BackEdge& edge : body_.backEdges)
                state.push_back(resultOf(edge.result));
            for (const Link& link : body_.outputs) {
                state.push_back(link.axis < 0 ? resultOf(link.innerLayer) : Value());
                parts[link.outerPort].push_back(resultOf(link.innerLayer));
            }
            turns.take(loop_.attributes.has(layers::kGoesOn) ? resultOf(special(layers::kGoesOn)) : Value(), state);
        }
        Values outputs;
        for (const Link& link : body_.outputs) {
            outputs.push_back(link.axis < 0 ? turns.finalState()[body_.backEdges.size() + link.outerPort]
                                            : turns.joined(parts[link.outerPort], link.axis, link.stride < 0));
            require(static_cast<bool>(outputs.back()), "it takes no turn, and so its result has no elements");
        }
        return outputs;
    }

private:
    LayerId special(const char* purpose) const { return static_cast<LayerId>(loop_.attributes.integer(purpose)); }

    Value startOf(LayerId result) const {
        const Link* link = layers::startOf(body_, result);
        return link != nullptr ? inputs_.at(link->outerPort) : Value();
    }

    Value valueAt(PortId port) const {
        const auto found = values_.find(port.layer);
        require(found != values_.end() && port.index < std::ssize(found->second) && found->second[port.index],
                "nothing feeds {0} in its body", body_.network.layer(port.layer).name);
        return found->second[port.index];
    }

    Value resultOf(LayerId id) const {
        const Layer& result = body_.network.layer(id);
        require(result.inputs.size() == 1, "output {0} must read exactly one tensor", result.name);
        return valueAt(result.inputs[0]);
    }

    layers::Slices slicesOf(const Link& link) const {
        const Value whole = inputs_.at(link.outerPort);
        return {loop_, link, whole.shape()[whole.axis(link.axis)]};
    }

    /// The turns also end with the slices.
    Value count() const {
        Value most = inputs_[0].converted(Precision::I64).reshaped({});
        if (most.isConstant() && most.data().integers()[0] < 0)
            most = {};
        for (const Link& link : body_.inputs) {
            if (link.axis < 0)
                continue;
            const Value whole = inputs_.at(link.outerPort);
            const layers::Slices slices = slicesOf(link);
            require(!isOpen(whole) || (slices.stride == 1 && slices.count() == whole.shape()[link.axis]),
                    "Stagescope cannot compile it where a size depends on the data");
            const Value own = isOpen(whole) ? shapeOf(whole).sliced(0, {link.axis, 1}) : whole.list({slices.count()});
            most = most ? most.with("Minimum", own.reshaped({})) : own.reshaped({});
        }
        return most;
    }

    void feed(const Turns& turns) {
        const std::int64_t turn = turns.number();
        for (const Link& link : body_.inputs) {
            const Value whole = inputs_.at(link.outerPort);
            values_[link.innerLayer] = {link.axis < 0   ? whole
                                        : isOpen(whole) ? whole.gathered(link.axis, whole.list({turn}))
                                                        : whole.sliced(link.axis, slicesOf(link).at(turn))};
        }
        for (std::size_t edge = 0; edge < body_.backEdges.size() && turn > 0; ++edge)
            values_[body_.backEdges[edge].parameter] = {turns.state()[edge]};
        if (loop_.attributes.has(layers::kTurnNumber)) {
            const LayerId id = special(layers::kTurnNumber);
            const Port& port = body_.network.port({id});
            values_[id] = {
                builder_.constant(Tensor::fromIntegers(Shape(port.shape().size(), 1), {turn}, port.precision()))};
        }
    }

    Values outputsOf(const Layer& layer, const Values& operands) {
        if (layer.type == "Loop")
            return writtenOut(layer, operands);
        Values outputs;
        const std::size_t count = layer.outputs.size();
        if (layer.type == "If") {
            for (std::size_t index = 1; index <= count; ++index)
                outputs.push_back(chosen(operands[0], operands[index], operands[index + count]));
            return outputs;
        }
        outputs.push_back(builder_.add(layer, operands));
        while (outputs.size() < count)
            outputs.push_back(outputs[0].sibling(static_cast<int>(outputs.size())));
        return outputs;
    }

    void addBody() {
        for (const LayerId id : order_) {
            const Layer& layer = body_.network.layer(id);
            if (layer.type == "Const" && !values_.contains(id)) {
                builder_.allowFor(layer.outputs[0].data());
                values_[id] = {builder_.constant(layer.outputs[0].data())};
            }
            if (layer.type == "Const" || layer.type == "Parameter" || layer.type == "Result")
                continue;
            Values operands;
            for (const PortId input : layer.inputs)
                operands.push_back(valueAt(input));
            values_[id] = outputsOf(layer, operands);
        }
    }

    const Layer& loop_;
    const LoopBody& body_;
    const Values& inputs_;
    Builder& builder_;
    std::vector<LayerId> order_;
    /// For each layer of the body, its outputs in the present turn.
    std::map<LayerId, Values> values_;
};

} // namespace

Values writtenOut(const Layer& loop, const Values& inputs) {
    require(loop.body != nullptr, "it has no body");
    require(inputs.size() >= 2, "it has no input {0}", inputs.size());
    return Writer(loop, inputs).run();
}

} // namespace stagescope::building
