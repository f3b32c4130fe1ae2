#pragma once

#include "network/building/value.h"

namespace stagescope::building {

/// Adds layers to a network, for an importer or a rewrite. A layer that reads only constants becomes a constant at
/// once.
class Builder {
public:
    Builder() = default;
    Builder(const Builder&) = delete;
    Builder& operator=(const Builder&) = delete;
    virtual ~Builder() = default;

    virtual const Network& network() const = 0;

    /// Gives the first output, with its shape inferred.
    Value add(std::string_view type, const Values& inputs, Attributes attributes, int opset);
    /// The same for a copy of a layer of another network, with its blobs or its body.
    Value add(Layer layer, const Values& inputs);
    /// For a layer that has its outputs already.
    Value addAsItIs(Layer layer, const Values& inputs = {});
    Value constant(Tensor values);

    /// Counts a tensor that is about to be computed against the limit. Throws InputError if it is past that.
    void spend(const Shape& shape, Precision precision);
    /// Weights may be converted, scaled and transposed, so they raise that limit.
    void allowFor(const Tensor& weights);

protected:
    /// For the next layer of this type.
    virtual std::string nameFor(std::string_view type) = 0;
    /// Puts a complete layer into the network.
    virtual LayerId place(Layer layer) = 0;

private:
    Value placed(Layer layer);
    Value folded(const Layer& layer);

    std::int64_t bytesLeft_ = std::int64_t{256} << 20;
};

} // namespace stagescope::building
