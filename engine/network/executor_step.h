#pragma once

#include "network/bands/banded_layers.h"
#include "network/executor.h"
#include "network/filter_chain.h"
#include "network/operations.h"
#include "network/rearrangement.h"

namespace stagescope {

/// A layer that is not constant, with what has been prepared for it.
struct Executor::Step {
    /// A constant, or else the place of a value that an earlier step gave.
    struct Operand {
        Tensor constant;
        int slot = -1;
        bool isLastReader = false;
    };

    const std::vector<PortId>& sources() const { return bands ? bands->sources() : layer->inputs; }

    const Layer* layer = nullptr;
    /// Set if the layer runs in bands, with others that have no step.
    std::shared_ptr<const BandedLayers> bands;
    /// One for each source.
    std::vector<Operand> inputs;
    int firstSlot = 0;
    /// For each output, whether anything reads it.
    std::vector<bool> isRead;

    /// A MaxPool whose indices nothing reads, in the version that has none.
    std::shared_ptr<const Layer> withoutIndices;

    std::optional<FilterChain> chain;
    /// The steps of the chain's followers, and the slot of its addend.
    std::vector<int> followers;
    int addendSlot = -1;

    /// It only moves the values of its first input, and the others are constant.
    bool onlyMoves = false;
    std::optional<Rearrangement> seen;
};

inline Tensor widened(const Tensor& values) {
    return values.converted(computedAs(values.precision()));
}

} // namespace stagescope
