#pragma once

#include "onnx/value.h"

#include <set>

namespace stagescope::onnx {

/// Adds the layers that nodes stand for to a network. A layer that reads only constants becomes a constant at once.
class Builder {
public:
    explicit Builder(Network& target) : network(target) {}

    /// Keeps the layers that it invents from taking this name.
    void reserve(const std::string& name) { taken_.insert(name); }
    /// That name, or that with a number; and never again.
    std::string unusedName(const std::string& wish);

    /// Gives the first output, with its shape inferred.
    Value add(std::string_view type, const Values& inputs, Attributes attributes, int opset);
    /// For a layer that has its outputs already.
    Value addAsItIs(Layer layer, const Values& inputs = {});
    Value constant(Tensor values);
    /// Counts a tensor that is about to be computed against the limit. Throws InputError if it is past that.
    void spend(const Shape& shape, Precision precision);
    /// Weights may be converted, scaled and transposed, so they raise that limit.
    void allowFor(const Tensor& weights);

    Network& network;
    /// The node that new layers belong to.
    std::string owner;
    /// The id of the next layer.
    LayerId next = 0;
    /// The layers whose shapes are only a guess. One that reads them joins them.
    std::set<LayerId> guessed;

private:
    Value folded(LayerId id);

    std::set<std::string> taken_;
    std::map<std::string, int> numbers_;
    std::int64_t bytesLeft_ = std::int64_t{256} << 20;
};

} // namespace stagescope::onnx
