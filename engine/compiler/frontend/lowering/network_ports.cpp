#include "compiler/frontend/lowering/network_ports.h"

#include "compiler/faults/table.h"
#include "core/require_counted.h"
#include "core/text.h"
#include "graph/unbatched.h"
#include "network/math/elementwise.h"
#include "network/math/movement.h"
#include "network/open/marks.h"
#include "network/surgery.h"
#include "stages/eltwise.h"
#include "stages/movement.h"
#include "stages/post_ops.h"

#include <utility>

namespace stagescope::lowering {
namespace {

/// A network input or output, and the port of a layer whose values it holds.
struct NetworkPort {
    PortId source;
    /// Unless an option says otherwise.
    Precision type;
    bool unbatched = false;
    DataRef data;
};

/// Intel lays them out by name.
using NetworkPorts = std::map<std::string, NetworkPort>;

/// The options for the inputs, or those for the outputs.
struct PortChoices {
    const std::map<std::string, Precision>& precisions;
    const std::map<std::string, DimsOrder>& orders;
};

template <typename Value>
std::optional<Value> optionFor(const std::map<std::string, Value>& values, const std::string& name) {
    for (const std::string& key : {name, std::string()})
        if (const auto found = values.find(key); found != values.end())
            return found->second;
    return std::nullopt;
}

/// -iop and -iol do not say on which side a name is.
template <typename Value>
void expectKnownNames(const std::map<std::string, Value>& values, NetworkPorts ports, const NetworkPorts& outputs) {
    ports.insert(outputs.begin(), outputs.end());
    std::vector<std::string> names;
    for (const auto& [name, port] : ports)
        names.push_back(name);
    for (const auto& [name, value] : values)
        require<InputError>(name.empty() || ports.contains(name),
                            "an option names the port {0}, but there are only {1}", name, joined(names));
}

DataDesc descOf(const std::string& name, const Port& source, Precision type, const PortChoices& choices) {
    DataDesc desc = deviceDesc(source);
    // Hosts read the true shape of another output as integers, whatever the precision of that one.
    const bool holdsShape = type == Precision::I32 && name.ends_with(open::kShapeSuffix);
    desc.type = holdsShape ? type : optionFor(choices.precisions, name).value_or(type);
    // An order for all ports applies to those that have its dimensions.
    if (const auto order = optionFor(choices.orders, name); order && order->rank() == desc.rank())
        desc.order = *order;
    else
        requireCounted<InputError>(!choices.orders.contains(name),
                                   "{1} has {0} axis, so it cannot have the order that is given",
                                   "{1} has {0} axes, so it cannot have the order that is given", desc.rank(), name);
    return desc;
}

StrideRules fixedStrides(const std::string& name, const DataDesc& desc, const std::vector<int>& strides) {
    requireCounted<InputError>(std::ssize(strides) == desc.rank(), "{1} has {2} axes, but {0} stride is given for it",
                               "{1} has {2} axes, but {0} strides are given for it", strides.size(), name, desc.rank());
    DimValues fixed;
    std::int64_t least = desc.elementSize();
    for (const Dim dim : desc.order.dims()) {
        fixed.set(dim, strides[axisOfDim(dim, desc.rank())]);
        require<InputError>(fixed[dim] >= least, "the stride of {0} along {1} must be at least {2}", name,
                            toString(dim), least);
        least = std::int64_t{fixed[dim]} * desc.dim(dim);
    }
    return StrideRules::fixed(fixed);
}

/// Intel hands out every type but signed integers of 32 and 64 bits as a floating one, truth values included.
Precision outputType(const Layer& result, const Port& source) {
    const Precision declared =
        parsePrecision(result.attributes.text("declared_precision", "")).value_or(source.precision());
    return declared == Precision::I32 || declared == Precision::I64 ? Precision::I32 : Precision::FP16;
}

NetworkPorts inputsOf(const Network& network, const CompileOptions& options) {
    NetworkPorts inputs;
    for (const LayerId id : network.layersOfType("Parameter"))
        inputs[network.tensorName({id, 0})] = {{id, 0},
                                               deviceDesc({usualPrecisionOf(network.port({id, 0}), options), {}}).type};
    return inputs;
}

NetworkPorts outputsOf(const Network& network) {
    NetworkPorts outputs;
    for (const LayerId id : network.layersOfType("Result")) {
        const Layer& result = network.layer(id);
        const PortId source = result.inputs.at(0);
        outputs[result.attributes.text("name", network.tensorName(source))] = {
            source, outputType(result, network.port(source)), result.attributes.has(kUnbatchedMark)};
    }
    return outputs;
}

class PortBuilder {
public:
    PortBuilder(Rewriter& edit, const CompileOptions& options, Tensors& tensors)
        : edit_(edit), options_(options), tensors_(tensors), network_(tensors.network()),
          inputs_(inputsOf(network_, options)), outputs_(outputsOf(network_)) {}

    void build(FaultLog& faults) {
        addPorts(inputs_, DataUsage::Input, {options_.inputPrecisions, options_.inputOrders});
        addPorts(outputs_, DataUsage::Output, {options_.outputPrecisions, options_.outputOrders});
        for (const auto& [name, input] : inputs_)
            tensors_.bind(input.source, input.data);
        addConstants();
        for (auto& [name, output] : outputs_) {
            if (needsBytes(output) && !faults.strikes(Fault::UnsupportedType, name))
                output.data = convertedToBytes(output);
            connectOutput(output);
        }
        if (!options_.disableConvertStages)
            addConversions();
        for (const auto& [name, input] : inputs_)
            subtractMean(input);
    }

private:
    void addConversions() {
        for (const auto& [name, input] : inputs_)
            if (input.data->desc.type == Precision::U8 || input.data->desc.type == Precision::FP32)
                convertInput(input);
        for (const auto& [name, output] : outputs_)
            if (output.data->desc.type == Precision::FP32)
                convertOutput(output);
    }

    /// Stages at the network's edge serve a layer without being lowered from it.
    void explain(Message reason, PortId source) {
        edit_.because(std::move(reason), {}, {originOf(network_.layer(source.layer)).layers});
    }

    void addPorts(NetworkPorts& ports, DataUsage usage, const PortChoices& choices) {
        for (auto& [name, port] : ports) {
            const Port& source = network_.port(port.source);
            explain(usage == DataUsage::Input ? msg("it is an input of the network")
                                              : msg("it is an output of the network"),
                    port.source);
            port.data = edit_.addData(name, descOf(name, source, port.type, choices), usage);
            edit_.setSourceTensor(port.data, source.sourceTensor);
            if (const auto strides = options_.portStrides.find(name); strides != options_.portStrides.end())
                edit_.setStrideRules(port.data, fixedStrides(name, port.data->desc, strides->second));
            if (port.unbatched)
                edit_.marks(port.data).set(kUnbatchedMark, true);
        }
    }

    void addConstants() {
        for (const LayerId id : tensors_.order()) {
            if (network_.layer(id).type != "Const")
                continue;
            explain(msg("it is a constant of the network"), {id, 0});
            tensors_.addConstant({id, 0});
        }
    }

    bool needsBytes(const NetworkPort& output) const {
        return output.data->desc.type == Precision::U8 && network_.port(output.source).precision() != Precision::U8;
    }

    /// The firmware makes bytes only of integers. Gives the data that the network is to write instead.
    DataRef convertedToBytes(const NetworkPort& output) {
        explain(msg("the stick makes the bytes of {0} from integers", output.data->name), output.source);
        const auto twin = [&](const char* suffix, Precision type) {
            return edit_.duplicate(output.data, suffix, output.data->desc.withType(type));
        };
        const DataRef whole = twin("@I32", Precision::I32);
        DataRef values = whole;
        if (isFloating(network_.port(output.source).precision())) {
            values = twin("@FP16", Precision::FP16);
            const DataRef bounded = twin("@bounded", Precision::FP16);
            edit_.addStage(stages::Clamp, bounded->name, {values}, {bounded}, stages::ClampParams{0, 255});
            stages::addConvert(edit_, whole->name, bounded, whole);
        }
        stages::addConvert(edit_, output.data->name + "@U8", whole, output.data);
        edit_.setSourceTensor(values, output.data->sourceTensor);
        return values;
    }

    void connectOutput(const NetworkPort& output) {
        const DataRef source = tensors_.find(output.source);
        if (source) {
            explain(msg("no layer writes the output {0}: it has the values of {1}", output.data->name, source->name),
                    output.source);
            if ((source->desc.type == Precision::I32) == (output.data->desc.type == Precision::I32))
                stages::addCopy(edit_, source->name + "@copy", source, output.data);
            else
                stages::addConvert(edit_, source->name + "@convert", source, output.data);
        }
        // Intel lets layers read an input that is also an output from the output.
        if (!source || source.is(DataUsage::Input))
            tensors_.bind(output.source, output.data);
    }

    /// FP16 data that takes over all of the port's readers.
    DataRef addHalfTwin(const NetworkPort& port) {
        explain(
            msg("the stick computes in FP16, and {0} is {1}", port.data->name, deviceTypeName(port.data->desc.type)),
            port.source);
        const DataRef twin = edit_.duplicate(port.data, "@FP16", port.data->desc.withType(Precision::FP16));
        edit_.setSourceTensor(twin, port.data->sourceTensor);
        edit_.redirectUses(port.data, twin);
        if (tensors_.find(port.source) == port.data)
            tensors_.bind(port.source, twin);
        return twin;
    }

    void convertInput(const NetworkPort& input) {
        const DataRef twin = addHalfTwin(input);
        stages::addConvert(edit_, twin->name, input.data, twin);
    }

    void convertOutput(const NetworkPort& output) {
        const DataRef twin = addHalfTwin(output);
        if (const StageRef copy = output.data.producer())
            edit_.setOutput(copy, 0, twin);
        const bool batched = edit_.graph().info().batch != 1;
        stages::addConvert(edit_, twin->name, twin, output.data,
                           {.fromDetectionOutput = batched && !network_.layersOfType("DetectionOutput").empty(),
                            .haveBatch = batched && !output.unbatched});
    }

    /// An old IR may give an input a mean: one value for each channel, or a whole image.
    void subtractMean(const NetworkPort& input) {
        const NamedTensors& blobs = network_.layer(input.source.layer).blobs;
        if (!blobs.contains("mean"))
            return;
        const DataRef raw = tensors_.find(input.source);
        const Tensor negated = math::unary(math::Unary::Negative, blobs.at("mean"));
        const bool perChannel = raw.rank() != 3 && std::cmp_equal(negated.size(), raw.dim(Dim::C));
        const Tensor values =
            perChannel ? negated.reshaped({raw.dim(Dim::C)}) : math::broadcast(negated, raw->desc.shape());
        const std::string kind = perChannel ? "mean-values" : "mean-image";

        explain(msg("the model asks for a mean to be taken from {0}", input.data->name), input.source);
        const DataRef mean = edit_.addConstant(
            raw->name + "@" + kind, DataDesc::fromShape(Precision::FP16, values.shape()), halfContent(values));
        const DataRef centred = edit_.duplicate(raw, "@after-" + kind);
        edit_.setSourceTensor(centred, raw->sourceTensor);
        edit_.setSourceTensor(raw, {});
        edit_.setSourceTensor(input.data, {});
        if (perChannel)
            stages::addBias(edit_, mean->name, raw, mean, centred);
        else
            stages::addSum(edit_, mean->name, raw, mean, centred);
        tensors_.bind(input.source, centred);
    }

    Rewriter& edit_;
    const CompileOptions& options_;
    Tensors& tensors_;
    const Network& network_;
    NetworkPorts inputs_;
    NetworkPorts outputs_;
};

} // namespace

Precision usualPrecisionOf(const Port& input, const CompileOptions& options) {
    const bool isPicture = colourAxis(input.shape()) >= 0 && isFloating(input.precision());
    return options.device == DeviceKind::Oak && isPicture ? Precision::U8 : input.precision();
}

void expectPortOptionsFit(const Network& network, const CompileOptions& options) {
    const NetworkPorts inputs = inputsOf(network, options), outputs = outputsOf(network);
    expectKnownNames(options.portStrides, inputs, outputs);
    const auto check = [&](const NetworkPorts& ports, const PortChoices& choices) {
        expectKnownNames(choices.precisions, inputs, outputs);
        expectKnownNames(choices.orders, inputs, outputs);
        for (const auto& [name, port] : ports) {
            const bool hasStrides = options.portStrides.contains(name);
            if (!hasStrides && !choices.orders.contains(name))
                continue;
            const DataDesc desc = descOf(name, network.port(port.source), port.type, choices);
            if (hasStrides)
                fixedStrides(name, desc, options.portStrides.at(name));
        }
    };
    check(inputs, {options.inputPrecisions, options.inputOrders});
    check(outputs, {options.outputPrecisions, options.outputOrders});
}

void addNetworkPorts(Rewriter& edit, const CompileOptions& options, FaultLog& faults, Tensors& tensors) {
    expectPortOptionsFit(tensors.network(), options);
    PortBuilder(edit, options, tensors).build(faults);
}

} // namespace stagescope::lowering
