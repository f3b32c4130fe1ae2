#pragma once

#include "network/network.h"

#include <unordered_set>

namespace stagescope {

/// Tells from shapes alone, and so before anything is computed, whether tensors would be too large.
class SizeBudget {
public:
    /// Takes the layers in execution order. Throws InputError, naming the layer.
    void add(const Layer& layer);

private:
    std::unordered_set<LayerId> constant_;
    std::int64_t storedValues_ = 0;
    std::int64_t computedValues_ = 0;
};

} // namespace stagescope
