#include "network/filter_chain.h"

#include "network/math/floats.h"
#include "network/views/window.h"

#include <algorithm>

namespace stagescope {
namespace {

using math::Ending;

std::string_view typeOf(const Layer& layer) {
    const layers::Definition* definition = layers::findDefinition(layer);
    return definition != nullptr ? definition->type : std::string_view();
}

bool givesFloats(const Layer& layer, const Shape& shape) {
    return layer.outputs.size() == 1 && isFloating(layer.outputs[0].precision()) && layer.outputs[0].shape() == shape;
}

/// A value for each channel of `shape`, or one for all. Empty if the operand is broadcast in another way.
std::vector<float> perChannel(const Tensor& operand, const Shape& shape) {
    const Shape aligned = math::withRank(operand.shape(), shape.size());
    const bool fits = aligned.size() == shape.size() &&
                      (operand.size() == 1 || (std::ssize(operand) == shape[1] && aligned[1] == shape[1]));
    return fits ? operand.floats() : std::vector<float>();
}

} // namespace

std::optional<FilterChain> FilterChain::startingAt(const Layer& layer, const Surroundings& around) try {
    const auto isConstant = [&](PortId source) { return around.constants.contains(source); };
    if ((typeOf(layer) != "Convolution" && typeOf(layer) != "GroupConvolution") || layer.inputs.empty() ||
        !std::all_of(layer.inputs.begin() + 1, layer.inputs.end(), isConstant))
        return std::nullopt;
    std::vector<Port> ports;
    for (const PortId source : layer.inputs)
        ports.emplace_back(around.network.port(source).precision(), around.network.port(source).shape());
    const layers::Call call(layer, std::move(ports),
                            [&](int input) { return input > 0 ? around.constants.at(layer.inputs[input]) : Tensor(); });
    const layers::Filter filter = layers::filterOf(call);
    FilterChain chain;
    chain.inputShape_ = call.shape();
    chain.outputShape_ = math::chained({{call.size(0, 0), filter.outputs}, filter.window.outputSize});
    chain.window_ = filter.window;
    chain.groups_ = filter.groups;
    chain.weights_ = call.blob("weights", 1);
    const std::int64_t channels = call.size(0, 1);
    if (call.shape().size() > 4 || !givesFloats(layer, chain.outputShape_) || elementCount(chain.inputShape_) == 0 ||
        elementCount(chain.outputShape_) == 0 || filter.groups <= 0 || channels % filter.groups != 0 ||
        filter.outputs % filter.groups != 0 ||
        chain.weightCount() !=
            elementCount({filter.outputs, channels / filter.groups, elementCount(filter.window.kernel)}))
        return std::nullopt;
    chain.endings_.resize(filter.outputs);
    if (const Tensor biases = call.blob("biases", 2);
        biases && (std::ssize(biases) != filter.outputs || !chain.set(Step::Bias, &Ending::bias, biases.floats())))
        return std::nullopt;
    if (chain.next_ != Step::Bias)
        chain.ownEndings_ = chain.endings_;
    for (LayerId last = layer.id;; chain.followers_.push_back(last)) {
        const std::vector<PortId> readers = around.network.readers({last});
        if (readers.size() != 1 || !chain.absorb(around.network.layer(readers[0].layer), readers[0].index, around))
            return chain;
        last = readers[0].layer;
    }
} catch (const Error&) {
    // The layer's own kernel says what is wrong, and names it.
    return std::nullopt;
}

/// `port` is the input at which the layer reads the chain.
bool FilterChain::absorb(const Layer& layer, int port, const Surroundings& around) {
    if (!givesFloats(layer, outputShape_))
        return false;
    const std::string_view type = typeOf(layer);
    if (type == "ReLU" && port == 0) {
        if (const float slope = layer.attributes.real("negative_slope", 0); slope != 0)
            return set(Step::Activation, &Ending::below, {slope});
        return set(Step::Activation, &Ending::floor, {0}) || set(Step::Clamp, &Ending::low, {0});
    }
    if (type == "Clamp" && port == 0 && set(Step::Clamp, &Ending::low, {layer.attributes.real("min")})) {
        next_ = Step::Clamp;
        return set(Step::Clamp, &Ending::high, {layer.attributes.real("max")});
    }
    const bool isPlain = !layer.isLegacy() && layer.inputs.size() == 2 && layer.blobs.empty() &&
                         !layer.attributes.has("auto_broadcast.auto_broadcast_axis");
    return isPlain && (port == 0 || type != "PReLU") && absorbOperand(type, layer.inputs[1 - port], around);
}

bool FilterChain::absorbOperand(std::string_view type, PortId operand, const Surroundings& around) {
    const auto constant = around.constants.find(operand);
    if (constant == around.constants.end()) {
        if (type != "Add" || next_ > Step::Addend || !around.isEarlier(operand) ||
            around.network.port(operand).shape() != outputShape_)
            return false;
        addend_ = operand;
        next_ = Step::Activation;
        return true;
    }
    const Tensor& values = constant->second;
    if (type == "PReLU") {
        const bool isList = values.shape() == Shape{outputShape_[1]};
        return set(Step::Activation, &Ending::below, isList ? values.floats() : perChannel(values, outputShape_));
    }
    if (type == "Multiply")
        return set(Step::Scale, &Ending::scale, perChannel(values, outputShape_));
    return type == "Add" && (set(Step::Bias, &Ending::bias, perChannel(values, outputShape_)) ||
                             set(Step::Shift, &Ending::shift, perChannel(values, outputShape_)));
}

/// False if there are no values, or the ending is past that step.
bool FilterChain::set(Step step, float Ending::*field, const std::vector<float>& values) {
    if (values.empty() || step < next_)
        return false;
    for (std::size_t channel = 0; channel < endings_.size(); ++channel)
        endings_[channel].*field = values[values.size() == 1 ? 0 : channel];
    next_ = static_cast<Step>(static_cast<int>(step) + 1);
    return true;
}

bool FilterChain::takesInput(const Tensor& input) const {
    return input.precision() == Precision::FP32 && input.shape() == inputShape_;
}

bool FilterChain::takesAddend(const Tensor& addend) const {
    return addend.precision() == Precision::FP32 && addend.shape() == outputShape_;
}

Tensor FilterChain::runAlone(const Tensor& input) {
    return run(input, ownEndings_, {});
}

Tensor FilterChain::runWhole(const Tensor& input, const Tensor& addend) {
    return run(input, endings_, addend);
}

Tensor FilterChain::run(const Tensor& input, std::span<const Ending> endings, const Tensor& addend) {
    Tensor result = math::newFloats(outputShape_);
    const math::Planes from = math::Planes::of(input), to = math::Planes::of(result);
    if (!sliding_)
        sliding_.emplace(std::make_shared<const math::PackedFilter>(math::PackedFilter::ofGroups(
                             weights_, groups_, inputShape_[1] / groups_, elementCount(window_.kernel))),
                         window_, from, to, math::Sliding::Options());
    sliding_->run(from, to, endings, addend ? addend.values<float>().data() : nullptr);
    return result;
}

} // namespace stagescope
