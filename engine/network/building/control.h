#pragma once

#include "network/building/value.h"

// A blob runs the same stages every time. So it runs both branches of an If, and every turn that a loop may take, and
// then picks the results that count.
namespace stagescope::building {

/// Those whose size only the data decides.
Shape openAxesOf(Value value);
bool isOpen(Value value);
Value shapeOf(Value x);

/// One of two tensors, as a single truth value says. They may differ in the size of their first axis.
Value chosen(Value condition, Value whenTrue, Value whenFalse);

/// A loop that is being written out:
///
///     while (turns.goesOn())
///         turns.take(...what the body makes of turns.number() and turns.state()...);
class Turns {
public:
    /// Either limit may be left out. `count` is one integer, and `condition` says whether there is a first turn.
    Turns(Value count, Value condition, Values state);

    /// Whether the loop may take another turn. Throws if no constant bounds their number.
    bool goesOn();
    std::int64_t number() const { return std::ssize(taken_) - 1; }
    const Values& state() const { return state_; }
    /// Whether only the data decides if this turn is taken.
    bool isUncertain() const { return !taken_.empty() && taken_.back(); }
    /// A null condition leaves the number of turns to the count. The state may grow by values that had no start.
    void take(Value condition, const Values& state);

    /// As the last turn that was taken left it.
    const Values& finalState() const { return final_; }
    /// Concatenates a part from each turn, less those of the turns that are not taken.
    Value joined(Values parts, std::int64_t axis, bool backwards = false);

private:
    Value count_, condition_;
    std::int64_t most_;
    Values state_, earlier_, final_;
    /// For each turn a truth value, or null if it is certainly taken.
    Values taken_;
    /// What joined() has found, by the size of a part and the direction.
    std::map<std::pair<std::int64_t, bool>, Value> places_;
};

} // namespace stagescope::building
