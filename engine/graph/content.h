#pragma once

#include "core/tensor.h"

#include <functional>

namespace stagescope {

/// The values of a constant, densely in its dims order. Copies share them, across snapshots and threads.
class Content {
public:
    Content() = default;
    Content(Tensor values);
    /// Computed once, when first needed. `compute` may run on any thread, long after the pass: capture by value.
    static Content deferred(std::function<Tensor()> compute);

    explicit operator bool() const { return state_ != nullptr; }
    /// Only the precision and the sequence of values mean anything; the shape is the data's.
    const Tensor& values() const;

    /// Whether both are the same object, not whether the values are equal.
    bool operator==(const Content&) const = default;

private:
    struct State;
    std::shared_ptr<State> state_;
};

} // namespace stagescope
