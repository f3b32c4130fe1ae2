#pragma once

#include "core/precision.h"

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace stagescope {

/// Sizes, outermost first. Empty for a scalar.
using Shape = std::vector<std::int64_t>;

constexpr std::int64_t kMaxTensorBytes = std::int64_t{1} << 31;

/// Throws InputError if a size is negative or the product passes kMaxTensorBytes.
std::int64_t elementCount(const Shape& shape);
/// "1x3x224x224", or "scalar".
std::string toString(const Shape& shape);

/// Dense values in row-major order. Copies share the values, so write only to a tensor that you have just made.
class Tensor {
public:
    Tensor() = default;
    /// Filled with zeros.
    Tensor(Precision precision, Shape shape);
    /// Shares bytes that something else owns, such as the weights file. They must be aligned for the precision.
    Tensor(Precision precision, Shape shape, std::shared_ptr<std::byte> bytes);
    static Tensor uninitialized(Precision precision, Shape shape);
    static Tensor fromFloats(Shape shape, const std::vector<float>& values);
    static Tensor fromIntegers(Shape shape, const std::vector<std::int64_t>& values,
                               Precision precision = Precision::I64);

    /// False for a default-constructed tensor.
    explicit operator bool() const { return bytes_ != nullptr; }
    Precision precision() const { return precision_; }
    const Shape& shape() const { return shape_; }
    int rank() const { return static_cast<int>(shape_.size()); }
    std::size_t size() const { return size_; }
    std::size_t byteSize() const { return size_ * sizeOf(precision_); }

    const std::byte* bytes() const { return bytes_.get(); }
    std::byte* bytes() { return bytes_.get(); }

    /// The values in place. Throws unless T has the size of an element.
    template <typename T>
    std::span<const T> values() const {
        expectElementSize(sizeof(T));
        return {reinterpret_cast<const T*>(bytes()), size_};
    }
    template <typename T>
    std::span<T> values() {
        expectElementSize(sizeof(T));
        return {reinterpret_cast<T*>(bytes()), size_};
    }

    /// Shares the values if the precision is the same. FP16 is IEEE; integers truncate and saturate.
    Tensor converted(Precision precision) const;
    /// Shares the values.
    Tensor reshaped(Shape shape) const;
    Tensor clone() const;
    std::vector<float> floats() const;
    std::vector<std::int64_t> integers() const;

private:
    void expectElementSize(std::size_t size) const;

    Precision precision_ = Precision::Unspecified;
    Shape shape_;
    std::size_t size_ = 0;
    std::shared_ptr<std::byte> bytes_;
};

using NamedTensors = std::map<std::string, Tensor>;

/// FP16 by the rule for constants (see toConstantHalf). A tensor that is FP16 already is shared.
Tensor toConstantHalf(const Tensor& tensor);

} // namespace stagescope
