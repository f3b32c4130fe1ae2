#pragma once

#include "graph/rewriter.h"

// For passes that think in the IR's axes.
namespace stagescope::passes {

inline DataDesc halves(const Shape& shape) {
    return DataDesc::fromShape(Precision::FP16, shape);
}

/// A Permute whose output has axis `order[i]` of the input as its axis `i`.
void addTranspose(Rewriter& edit, std::string name, DataRef input, DataRef output, const std::vector<int>& order);

} // namespace stagescope::passes
