#pragma once

#include "compiler/faults/log.h"
#include "compiler/frontend/rewrites/history.h"
#include "compiler/frontend/rewrites/numbering.h"
#include "compiler/frontend/rewrites/value.h"
#include "core/progress.h"

#include <set>

namespace stagescope::rewrites {

class Editor;

/// Looks at one layer. If it has something to do, it calls Editor::because() and then edits.
struct Rule {
    /// The type of layer that it is offered; empty for all.
    std::string_view type;
    std::function<void(Editor&, Value)> apply;
    /// Most rules would take an upper bound for the true size, so they are not offered a layer with an open one.
    bool takesOpenSizes = false;
};

constexpr bool kAlsoOpen = true;

/// Whether a size of one of the layer's inputs or outputs depends on the data.
bool hasOpenPort(Value value);

/// Changes a copy of a network, and keeps the history. Layers that lose their last reader go when the rule ends.
class Editor {
public:
    Editor(Network network, Numbering& numbering, FaultLog& faults, const Progress& progress)
        : network_(std::move(network)), numbering_(numbering), faults_(faults), progress_(progress) {}
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    const Network& network() const { return network_; }
    const History& history() const { return history_; }
    /// For the body of a loop in this network.
    Editor nested(Network body) const { return {std::move(body), numbering_, faults_, progress_}; }
    Value valueOf(LayerId id) const { return {network_, {id, 0}}; }

    /// Whether this step has made or changed the layer.
    bool touched(Value value) const { return history_.rewrites.contains(value.id()); }
    /// Whether this step has made it.
    bool isNew(Value value) const { return firstNew_ && value.id() >= *firstNew_; }

    /// Offers each layer, after those that it reads, to the rules in turn until one acts.
    void sweep(std::initializer_list<Rule> rules);
    /// Has the present sweep offer this layer next. It passes over other new layers.
    Value revisit(Value value);

    /// Whether to repeat one of Intel's faults at this layer; see FaultLog::strikes().
    bool strikes(Fault fault, Value subject) const;

    /// Explains the edits that follow. New layers stand for the same source layers as `subject`.
    void because(Message reason, Value subject);
    /// Ends a rewrite that was made outside a sweep.
    void finishRewrite();

    /// A new layer, with the shapes that follow from its inputs. Its name is its type and a number.
    Value add(std::string_view type, const std::vector<Value>& inputs, Attributes attributes = {}, int opset = 1);
    /// A new layer that brings its own outputs.
    Value add(Layer layer);
    /// A new legacy layer whose outputs have these shapes and the precision of input 0. An empty name is generated.
    Value addLegacy(std::string name, std::string_view type, const std::vector<Value>& inputs, Attributes attributes,
                    const std::vector<Shape>& shapes, NamedTensors blobs = {});
    Value constant(Tensor values);
    Value integers(const std::vector<std::int64_t>& values);
    Value scalar(float number, Precision precision);
    Value reshape(Value input, const Shape& shape);
    Value transpose(Value input, const std::vector<std::int64_t>& order);
    Value named(std::string name, Value value);

    /// For all but the inputs.
    Layer& change(Value value);
    void setInputs(Value value, const std::vector<Value>& inputs);
    void setInput(Value value, int index, Value input);
    /// Makes the layer a legacy layer with the same outputs.
    void convert(Value value, std::string_view type, const std::vector<Value>& inputs, Attributes attributes,
                 NamedTensors blobs = {});

    /// After the shape of an input has changed.
    void inferShapes();

    /// `successor` has the same values as `old`, and takes over its readers.
    void redirect(Value old, Value successor);
    /// The same, and it takes over the name.
    void replace(Value old, Value successor);
    /// Takes out a layer that only repeats `source`. If that is a network output, `source` gets its name; so it stays
    /// if `source` is an input or has other readers. Says whether it went.
    bool bypass(Value old, Value source, Message reason);
    /// Takes it out in any case, and leaves names alone.
    void skip(Value old, Value source);
    /// Lets the layer go if nothing reads it.
    void release(Value value) { released_.push_back(value.id()); }

private:
    /// What sweeps need to know of the network. Most change nothing, and so can share it.
    struct Survey {
        std::vector<LayerId> order;
        std::set<std::string> types;
    };

    using Names = Unions<std::string>::List;

    /// Says whether a rule acted.
    bool offer(LayerId id, std::initializer_list<Rule> rules);
    void endRewrite();
    void spellOutLongLists();
    void recordSource(LayerId id);
    Names sourceLayersOf(const Layer& layer) const;
    void setSourceLayers(Layer& layer, Names names);
    int readerCount(const Layer& layer) const;

    Network network_;
    Numbering& numbering_;
    FaultLog& faults_;
    const Progress& progress_;
    History history_;
    /// Layers with lower ids were there when the step began.
    std::optional<LayerId> firstNew_;
    std::vector<LayerId> revisits_;
    std::optional<Survey> survey_;
    /// Until the sweep ends, a layer that stands for very many lists only the first of them.
    Unions<std::string> names_;
    std::unordered_map<LayerId, int> longLists_;

    // The rewrite that is under way.
    std::shared_ptr<Rewrite> rewrite_;
    Names sourceLayers_;
    /// It stands for the source layers of those that go.
    LayerId heir_ = -1;
    std::vector<LayerId> released_;
};

} // namespace stagescope::rewrites
