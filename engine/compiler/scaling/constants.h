#pragma once

#include "graph/rewriter.h"
#include "network/network.h"

// Constants, and tensors, times a power of two.
namespace stagescope::scaling {

/// The largest shift whose factor, either way, is a normal FP16 number.
constexpr int kLargestShift = 14;

/// Finds the values that the constants of lowered stages had in the network, before they became FP16.
class ExactConstants {
public:
    /// For the network that was lowered, which must outlive it.
    explicit ExactConstants(const Network& network) { list(network); }

    /// Null unless the constant was rounded from wider values, and has not been changed since.
    const Tensor* wider(StageRef stage, int port) const;
    /// Those values, or else the constant's own, as FP32.
    Tensor of(StageRef stage, int port) const;

private:
    void list(const Network& network);

    std::map<std::string, const Tensor*> constants_;
    std::map<std::string, const NamedTensors*> blobs_;
};

/// FP16 with its subnormals, which the rule for constants does not keep. Like that rule it saturates.
Tensor toHalfTimes(const Tensor& values, float factor);

/// Of the magnitudes that are finite.
float largestOf(const Tensor& values);
float rootMeanSquareOf(const Tensor& values);

/// Adds as many Power stages as it takes to multiply by 2^shift with factors that FP16 holds.
void addShift(Rewriter& edit, const std::string& name, DataRef from, DataRef to, int shift);

} // namespace stagescope::scaling
