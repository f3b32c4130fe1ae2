#pragma once

#include "analysis/metrics.h"

namespace stagescope {

/// Values of an output that are judged together.
struct OutputPart {
    enum class Kind { Values, Scores, WholeNumbers, Boxes };

    Kind kind = Kind::Values;
    /// The layer that computes them; in a blob, the type of the stage.
    std::string origin;
    Metrics metrics;
    /// What is held against the tolerance: its error, on the scale of the whole output if it is not far below that.
    double error = kUnknown;
    /// How many whole numbers are not the trusted ones.
    std::int64_t unequal = 0;
    /// Scores that are far below the threshold on both sides, or a list in which no box reaches it.
    bool negligible = false;
    bool matches = true;
};

/// The words of the JSON output.
std::string_view toString(OutputPart::Kind kind);

} // namespace stagescope
