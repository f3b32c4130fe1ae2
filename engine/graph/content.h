#pragma once

#include "core/shared.h"
#include "core/tensor.h"

#include <functional>
#include <mutex>
#include <variant>

namespace stagescope {

/// The values of a constant, densely in its dims order. Copies share them, across snapshots and threads.
class Content {
public:
    Content() = default;
    Content(Tensor values);
    /// Computed once, when first needed. `compute` may run on any thread, long after the pass: capture by value.
    static Content deferred(std::function<Tensor()> compute);

    explicit operator bool() const { return static_cast<bool>(state_); }
    /// Only the precision and the sequence of values mean anything; the shape is the data's.
    const Tensor& values() const;

    /// Whether both are the same object, not whether the values are equal.
    bool operator==(const Content&) const = default;

private:
    using Compute = std::function<Tensor()>;

    struct State {
        mutable std::mutex mutex;
        mutable std::variant<Tensor, Compute> values;
    };

    template <typename Values>
    static Shared<State> stateOf(Values values);

    Shared<State> state_;
};

} // namespace stagescope
