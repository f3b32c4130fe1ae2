#include "compiler/frontend/rewrites/mirror.h"

#include "core/error.h"
#include "stages/source_layer.h"

#include <algorithm>
#include <utility>

namespace stagescope::rewrites {
namespace {

using stages::SourceLayerParams;

/// The mark on data that stands for a Parameter, a Const or a Result: that layer's id.
constexpr std::string_view kLayerMark = "layerId";

bool sameTensor(const Tensor& left, const Tensor& right) {
    return left.bytes() == right.bytes() && left.size() == right.size();
}

/// Whether both compute the same from the same inputs, and are called the same.
bool sameWork(const Layer& left, const Layer& right) {
    const auto sameBlob = [](const auto& a, const auto& b) {
        return a.first == b.first && sameTensor(a.second, b.second);
    };
    const auto samePort = [](const Port& a, const Port& b) {
        return a.shape() == b.shape() && a.precision() == b.precision();
    };
    return &left == &right || (left.name == right.name && left.type == right.type && left.opset == right.opset &&
                               left.attributes == right.attributes && left.body == right.body &&
                               std::ranges::equal(left.blobs, right.blobs, sameBlob) &&
                               std::ranges::equal(left.outputs, right.outputs, samePort));
}

DataUsage usageOf(const Layer& layer) {
    if (layer.type == "Parameter")
        return DataUsage::Input;
    return layer.type == "Const" ? DataUsage::Const : DataUsage::Intermediate;
}

/// Data for some ports of a network. Nearly all are the first of their layer.
class PortTable {
public:
    explicit PortTable(int layers) : firsts_(layers) {}

    DataRef& operator[](PortId port) { return port.index == 0 ? firsts_.at(port.layer) : others_[port]; }

private:
    std::vector<DataRef> firsts_;
    std::map<PortId, DataRef> others_;
};

class Mirror {
public:
    Mirror(Rewriter& edit, const Network& network, const History& history, const Message& fallback)
        : edit_(edit), network_(network), history_(history), fallback_(fallback), stages_(network.idLimit()),
          feedsResult_(network.idLimit()), oldData_(network.idLimit()), data_(network.idLimit()) {
        for (const DataRef data : edit.graph().allData())
            if (data->marks.has(kLayerMark))
                oldData_[{static_cast<LayerId>(data->marks.integer(kLayerMark)), 0}] = data;
        for (const StageRef stage : edit.graph().stagesOf(stages::SourceLayer)) {
            const LayerId id = stage.params<SourceLayerParams>().layer->id;
            stages_.at(id) = stage;
            for (int index = 0; index < stage.outputCount(); ++index)
                oldData_[{id, index}] = stage.output(index);
        }
        for (const LayerId id : network.layersOfType("Result"))
            for (const PortId input : network.layer(id).inputs)
                feedsResult_[input.layer] = true;
    }

    void run() {
        for (LayerId id = 0; id < std::ssize(stages_); ++id)
            if (stages_[id] && !network_.contains(id)) {
                explain(id);
                edit_.remove(stages_[id]);
            }
        for (const LayerId id : network_.executionOrder()) {
            current_ = id;
            explained_ = false;
            update(network_.layer(id));
        }
    }

private:
    void update(const Layer& layer) {
        outputs_.clear();
        for (int index = 0; index < std::ssize(layer.outputs); ++index)
            outputs_.push_back(data_[{layer.id, index}] = dataFor(layer, index));
        if (usageOf(layer) != DataUsage::Intermediate)
            return;

        const StageRef stage = stages_[layer.id];
        if (layer.type == "Result") {
            if (resultWrittenBy(layer.inputs.at(0)) == layer.id) {
                if (stage)
                    edit().remove(stage);
                return;
            }
            outputs_ = {outputData(layer)};
        }
        updateStage(layer, stage);
    }

    SourceLayerParams paramsOf(const Layer& layer) const {
        SourceLayerParams params{network_.version(layer.id)};
        for (const PortId input : layer.inputs)
            params.inputShapes.push_back(network_.port(input).shape());
        return params;
    }

    void updateStage(const Layer& layer, StageRef stage) {
        inputs_.clear();
        for (const PortId input : layer.inputs) {
            inputs_.push_back(data_[input]);
            require(static_cast<bool>(inputs_.back()), "layer {0} has no output {1}", network_.layer(input.layer).name,
                    input.index);
        }
        if (!stage) {
            stage = edit().addStage(stages::SourceLayer, layer.name, {}, {}, paramsOf(layer));
            edit().setKind(stage, stages::SourceLayer, layer.type);
        }
        const auto shapeOf = [&](PortId input) -> const Shape& { return network_.port(input).shape(); };
        if (const auto& shown = stage.params<SourceLayerParams>();
            !sameWork(*shown.layer, layer) || !std::ranges::equal(shown.inputShapes, layer.inputs, {}, {}, shapeOf)) {
            edit().rename(stage, layer.name);
            edit().setKind(stage, stages::SourceLayer, layer.type);
            edit().setParams(stage, paramsOf(layer));
        }
        if (const Origin& origin = *stage->origin;
            origin.layers != layer.sourceLayers || origin.loweredName != layer.name || origin.loweredType != layer.type)
            edit().setOrigin(stage, {layer.sourceLayers, layer.name, layer.type});
        if (!std::ranges::equal(stage->inputs, inputs_, {}, {}, &DataRef::id) ||
            !std::ranges::equal(stage->outputs, outputs_, {}, {}, &DataRef::id))
            connect(stage, inputs_, outputs_);
    }

    void connect(StageRef stage, const std::vector<DataRef>& inputs, const std::vector<DataRef>& outputs) {
        edit().disconnect(stage);
        for (const DataRef input : inputs)
            edit().addInput(stage, input);
        for (const DataRef output : outputs) {
            // A stage that still writes it has not had its turn, and is connected again then.
            if (const StageRef writer = output.producer())
                edit().disconnect(writer);
            edit().addOutput(stage, output);
        }
    }

    /// The Result whose data the port's own stage writes, if there is one.
    std::optional<LayerId> resultWrittenBy(PortId port) const {
        if (feedsResult_[port.layer] && usageOf(network_.layer(port.layer)) == DataUsage::Intermediate)
            for (const PortId reader : network_.readers(port))
                if (network_.layer(reader.layer).type == "Result")
                    return reader.layer;
        return std::nullopt;
    }

    DataRef dataFor(const Layer& layer, int index) {
        const PortId id{layer.id, index};
        if (const auto result = resultWrittenBy(id))
            return outputData(network_.layer(*result));
        const auto predecessor = history_.predecessors.find(id);
        const PortId before = predecessor != history_.predecessors.end() ? predecessor->second : id;
        const DataUsage usage = usageOf(layer);
        const DataRef data = reused(before, usage, network_.tensorName(id), layer.outputs[index]);
        if (usage != DataUsage::Intermediate)
            mark(data, layer.id);
        if (const Tensor& values = layer.outputs[index].data();
            usage == DataUsage::Const && !(data->content && sameTensor(data->content.values(), values)))
            edit().setContent(data, values);
        return data;
    }

    DataRef outputData(const Layer& result) {
        const DataRef data =
            reused({result.id, 0}, DataUsage::Output, result.attributes.text("name"), network_.input(result, 0));
        mark(data, result.id);
        return data;
    }

    /// The data that stood for `before`, brought up to date; or new data if that will not do.
    DataRef reused(PortId before, DataUsage usage, const std::string& name, const Port& port) {
        require(port.shape().size() <= kMaxRank, "{0} has {1} dimensions, and the device allows {2}", name,
                port.shape().size(), kMaxRank);
        const Precision type = port.precision() == Precision::Unspecified ? Precision::FP32 : port.precision();
        const DataDesc desc = DataDesc::fromShape(type, port.shape());
        const DataRef old = std::exchange(oldData_[before], {});
        const DataRef data = old && old.is(usage) ? old : edit().addData(name, desc, usage);
        if (data->name != name)
            edit().rename(data, name);
        if (data->desc != desc)
            edit().setDesc(data, desc);
        if (data->sourceTensor != port.sourceTensor)
            edit().setSourceTensor(data, port.sourceTensor);
        return data;
    }

    void mark(DataRef data, LayerId layer) {
        if (data->marks.integer(kLayerMark, -1) != layer)
            edit().marks(data).set(kLayerMark, layer);
    }

    /// The rewriter, once it knows why the present layer changes. Most layers do not, and never ask.
    Rewriter& edit() {
        if (!std::exchange(explained_, true))
            explain(current_);
        return edit_;
    }

    void explain(LayerId id) {
        const auto found = history_.rewrites.find(id);
        if (found == history_.rewrites.end())
            return edit_.because(fallback_);
        // What a rewrite of many layers makes comes from them all. Each of those that it ends or touches need not say
        // so.
        const auto& all = found->second->from;
        std::vector<StageRef> from;
        for (const LayerId source :
             !all.isWhole() && stages_.at(id) ? std::vector{all.head.front(), id} : history_.sources.itemsOf(all))
            if (const StageRef stage = stages_.at(source); stage.id() != StageId::None)
                from.push_back(stage);
        edit_.because(found->second->reason, from);
    }

    Rewriter& edit_;
    const Network& network_;
    const History& history_;
    const Message& fallback_;
    /// By layer id, as they were before the step.
    std::vector<StageRef> stages_;
    std::vector<bool> feedsResult_;
    /// Data that no port has yet claimed.
    PortTable oldData_;
    PortTable data_;
    // Of the present layer.
    std::vector<DataRef> inputs_, outputs_;
    LayerId current_ = -1;
    bool explained_ = false;
};

} // namespace

void mirror(Rewriter& edit, const Network& network, const History& history, const Message& fallback) {
    Mirror(edit, network, history, fallback).run();
}

} // namespace stagescope::rewrites
