#pragma once

#include "network/building/builder.h"

namespace stagescope::building {

/// Adds layers to a network on behalf of one of its layers, after which they are named.
class Extender final : public Builder {
public:
    Extender(Network& network, std::string owner) : network_(network), owner_(std::move(owner)) {}

    const Network& network() const override { return network_; }

    Values inputsOf(const Layer& layer) {
        Values inputs;
        for (const PortId input : layer.inputs)
            inputs.emplace_back(*this, input);
        return inputs;
    }

private:
    std::string nameFor(std::string_view type) override {
        return owner_ + "/" + std::string(type) + "#" + std::to_string(count_++);
    }

    LayerId place(Layer layer) override {
        layer.sourceLayers = {layer.name};
        return network_.add(std::move(layer));
    }

    Network& network_;
    std::string owner_;
    int count_ = 0;
};

} // namespace stagescope::building
