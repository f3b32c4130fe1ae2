#pragma once

#include "compiler/frontend/rewrites/value.h"

#include <limits>
#include <map>

namespace stagescope::rewrites::formulas {

/// What is certain about a tensor's values, whatever the network's inputs.
struct Interval {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    /// They are whole numbers, and the layers that give them could work in integers.
    bool whole = false;
    /// Computing those whole numbers in FP16 loses nothing.
    bool exact = false;
    /// They stem from an integer tensor.
    bool counted = false;

    double magnitude() const { return std::max(-low, high); }
};

/// Looks some layers back from each value. The network must not change meanwhile, other than by new layers.
class Intervals {
public:
    Interval of(Value value) { return of(value, 0); }

private:
    Interval of(Value value, int depth);
    Interval derived(Value value, int depth);

    std::map<PortId, Interval> known_;
};

/// The inputs whose numbers a layer moves or combines without leaving the whole numbers. Empty for other layers.
std::vector<int> wholeOperands(Value value);

} // namespace stagescope::rewrites::formulas
