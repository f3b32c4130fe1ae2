#pragma once

#include "network/building/builder.h"

#include <random>

namespace stagescope::self_test {

/// A small network in the making, with values for its inputs. All its numbers are exact in FP16.
class Sketch final : public building::Builder {
public:
    using Value = building::Value;

    const Network& network() const override { return network_; }
    const NamedTensors& inputs() const { return inputs_; }

    Value given(const Tensor& values);
    /// An input that repeats these values.
    Value repeating(const Shape& shape, const std::vector<float>& values);
    /// An input, and a constant, of seeded values between -peak and peak.
    Value reals(const Shape& shape = {1, 8, 8, 8}, float peak = 2);
    Value weights(const Shape& shape, float peak = 0.5F);
    Value integers(const Shape& shape, const Shape& values);
    void output(Value value);

private:
    std::string nameFor(std::string_view type) override;
    LayerId place(Layer layer) override;
    Tensor seeded(const Shape& shape, float peak);

    Network network_;
    NamedTensors inputs_;
    /// Every stick gets the same values.
    std::mt19937 random_{1};
    int names_ = 0;
};

/// The attributes of a window over two axes, with the same stride and padding on every side.
Attributes window(int stride, int padding, Attributes more = {});

} // namespace stagescope::self_test
