#pragma once

#include "analysis/tolerances.h"
#include "core/tensor.h"

namespace stagescope {

/// Outputs whose rows have been brought into one order.
struct PairedRows {
    NamedTensors values;
    /// NaN in the rows that do not count: those of a negligible score, and those that tie for the last places.
    NamedTensors trusted;
    /// Whether no row on either side has a score that counts.
    bool areFaint = false;
};

/// For outputs that list the best few of something: if one has a column of falling scores, pairs the rows of all that
/// have as many. Only rows whose scores nearly tie can change places. Both sides have the same names and sizes.
std::optional<PairedRows> pairRows(const NamedTensors& values, const NamedTensors& trusted,
                                   const Tolerances& tolerances);

} // namespace stagescope
