#pragma once

#include "network/math/sliding.h"
#include "network/network.h"

#include <functional>
#include <optional>

namespace stagescope {

/// A convolution with constant weights, and the layers after it that can be applied while its sums are in the cache: a
/// bias, a residual, an activation, a scale. The values are those that the layers give one by one.
class FilterChain {
public:
    struct Surroundings {
        const Network& network;
        const std::map<PortId, Tensor>& constants;
        /// Whether a port has been computed by the time that the convolution runs.
        std::function<bool(PortId)> isEarlier;
    };

    /// None if the layer is no such convolution, or its operands do not fit.
    static std::optional<FilterChain> startingAt(const Layer& layer, const Surroundings& around);

    /// Each reads the one before it, which nothing else does.
    const std::vector<LayerId>& followers() const { return followers_; }
    /// The tensor that one of them adds.
    const std::optional<PortId>& addend() const { return addend_; }
    std::int64_t weightCount() const { return std::ssize(weights_); }

    /// Values may have other shapes than the network declares, where those depend on the data.
    bool takesInput(const Tensor& input) const;
    bool takesAddend(const Tensor& addend) const;
    /// The convolution's own result.
    Tensor runAlone(const Tensor& input);
    /// That of the last follower.
    Tensor runWhole(const Tensor& input, const Tensor& addend);
    /// The next run packs them again.
    void forgetPackedWeights() { sliding_.reset(); }

private:
    /// The steps of a math::Ending, in their order.
    enum class Step { Bias, Addend, Activation, Scale, Shift, Clamp, None };

    bool absorb(const Layer& layer, int port, const Surroundings& around);
    bool absorbOperand(std::string_view type, PortId operand, const Surroundings& around);
    bool set(Step step, float math::Ending::*field, const std::vector<float>& values);
    Tensor run(const Tensor& input, std::span<const math::Ending> endings, const Tensor& addend);

    Shape inputShape_, outputShape_;
    math::Window window_;
    std::int64_t groups_ = 1;
    Tensor weights_;
    std::vector<math::Ending> ownEndings_, endings_;
    Step next_ = Step::Bias;
    std::vector<LayerId> followers_;
    std::optional<PortId> addend_;
    std::optional<math::Sliding> sliding_;
};

} // namespace stagescope
