#pragma once

#include "network/building/builder.h"
#include "onnx/narrow_types.h"

#include <set>

namespace stagescope::onnx {

/// Names the layers that nodes stand for.
class Builder final : public building::Builder {
public:
    explicit Builder(Network& target) : network_(target) {}

    const Network& network() const override { return network_; }

    /// Keeps the layers that it invents from taking this name.
    void reserve(const std::string& name) { taken_.insert(name); }
    /// That name, or that with a number; and never again.
    std::string unusedName(const std::string& wish);

    /// An empty constant that stands for these items.
    building::Value sequence(building::Values items);
    /// Null unless it stands for a sequence.
    const building::Values* itemsOf(building::Value value) const;
    /// Null unless the file gives it one of those types.
    const NarrowType* narrowTypeOf(building::Value value) const;

    std::map<PortId, const NarrowType*> narrowTypes;
    /// The node that new layers belong to.
    std::string owner;
    /// The id of the next layer.
    LayerId next = 0;
    /// The layers whose shapes are only a guess. One that reads them joins them.
    std::set<LayerId> guessed;

private:
    std::string nameFor(std::string_view type) override;
    LayerId place(Layer layer) override;

    Network& network_;
    std::map<PortId, building::Values> sequences_;
    std::set<std::string> taken_;
    std::map<std::string, int> numbers_;
};

} // namespace stagescope::onnx
