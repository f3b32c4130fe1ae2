#include "support/tensors.h"

#include "core/half.h"

#include <cmath>
#include <limits>
#include <random>

namespace stagescope::test {

Tensor randomTensor(const Shape& shape, unsigned seed, float low, float high) {
    std::mt19937 random(seed);
    Tensor tensor(Precision::FP32, shape);
    for (float& value : tensor.values<float>())
        value = toFloat(toHalf(low + (high - low) * static_cast<float>(random() >> 8) * 0x1p-24F));
    return tensor;
}

double relativeError(const Tensor& actual, const Tensor& expected) {
    const std::vector<float> got = actual.floats();
    const std::vector<float> wanted = expected.floats();
    if (got.size() != wanted.size())
        return std::numeric_limits<double>::infinity();
    double difference = 0;
    double norm = 0;
    for (std::size_t index = 0; index < got.size(); ++index) {
        difference += std::pow(double{got[index]} - wanted[index], 2);
        norm += std::pow(double{wanted[index]}, 2);
    }
    return difference == 0 ? 0 : std::sqrt(difference / norm);
}

} // namespace stagescope::test
