#pragma once

#include "network/layers/definition.h"

namespace stagescope::layers {

/// What a NonMaxSuppression says before its boxes and thresholds are known.
struct SuppressionView {
    explicit SuppressionView(const Call& call);

    std::int64_t mostPerClass;
    bool centred;
    /// By score over all items and classes.
    bool sorted;
    /// Before opset 5 it has so many rows, of which those that it does not need hold -1.
    std::optional<std::int64_t> fixedRows;
};

} // namespace stagescope::layers
