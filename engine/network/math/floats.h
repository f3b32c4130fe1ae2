#pragma once

#include "core/tensor.h"

namespace stagescope::math {

/// A tensor's values as FP32, converted only if they are not that already.
class Floats {
public:
    explicit Floats(const Tensor& tensor) : tensor_(tensor ? tensor.converted(Precision::FP32) : tensor) {}

    explicit operator bool() const { return static_cast<bool>(tensor_); }
    const Tensor& tensor() const { return tensor_; }
    const float* data() const { return reinterpret_cast<const float*>(tensor_.bytes()); }
    std::int64_t size() const { return static_cast<std::int64_t>(tensor_.size()); }
    const float& operator[](std::int64_t index) const { return data()[index]; }

private:
    Tensor tensor_;
};

/// Not initialised.
inline Tensor newFloats(Shape shape) {
    return Tensor::uninitialized(Precision::FP32, std::move(shape));
}

inline float* floatsOf(Tensor& tensor) {
    return tensor.values<float>().data();
}

} // namespace stagescope::math
