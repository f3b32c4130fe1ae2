#include "core/tensor.h"

#include "core/blocks.h"
#include "core/half.h"
#include "core/require_counted.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace stagescope {
namespace {

template <typename T>
T saturated(double value) {
    if constexpr (std::is_integral_v<T>) {
        if (std::isnan(value))
            return 0;
        if (value >= static_cast<double>(std::numeric_limits<T>::max()))
            return std::numeric_limits<T>::max();
        if (value <= static_cast<double>(std::numeric_limits<T>::lowest()))
            return std::numeric_limits<T>::lowest();
    }
    return static_cast<T>(value);
}

/// Calls `action` with a value of the C++ type that stores `precision`.
template <typename Action>
void withStorageType(Precision precision, Action action) {
    switch (precision) {
    case Precision::FP64:
        return action(double{});
    case Precision::FP32:
        return action(float{});
    case Precision::I8:
        return action(std::int8_t{});
    case Precision::Q78:
    case Precision::I16:
        return action(std::int16_t{});
    case Precision::I32:
        return action(std::int32_t{});
    case Precision::I64:
        return action(std::int64_t{});
    case Precision::Bool:
    case Precision::U8:
        return action(std::uint8_t{});
    case Precision::FP16:
    case Precision::BF16:
    case Precision::U16:
        return action(std::uint16_t{});
    case Precision::U32:
        return action(std::uint32_t{});
    case Precision::U64:
        return action(std::uint64_t{});
    case Precision::Unspecified:
        break;
    }
    throw InputError(msg("a tensor of unspecified precision has no values"));
}

template <typename From, typename To, typename Function>
Tensor mapped(const Tensor& from, Precision precision, Function function) {
    Tensor to = Tensor::uninitialized(precision, from.shape());
    const auto values = from.values<From>();
    std::transform(values.begin(), values.end(), to.values<To>().begin(), function);
    return to;
}

/// Precisions that C++ has no arithmetic for; they are converted through FP32.
bool isEncoded(Precision precision) {
    return precision == Precision::FP16 || precision == Precision::BF16 || precision == Precision::Q78;
}

Tensor decoded(const Tensor& from) {
    if (from.precision() == Precision::Q78)
        return mapped<std::int16_t, float>(from, Precision::FP32, [](float value) { return value / 256; });
    if (from.precision() == Precision::BF16)
        return mapped<std::uint16_t, float>(from, Precision::FP32,
                                            [](std::uint32_t bits) { return std::bit_cast<float>(bits << 16); });
    Tensor to = Tensor::uninitialized(Precision::FP32, from.shape());
    toFloat(from.values<Half>().data(), to.values<float>().data(), from.size());
    return to;
}

Tensor encoded(const Tensor& floats, Precision precision) {
    if (precision == Precision::Q78)
        return mapped<float, std::int16_t>(
            floats, precision, [](float value) { return saturated<std::int16_t>(std::round(value * 256)); });
    if (precision == Precision::BF16)
        return mapped<float, std::uint16_t>(floats, precision, [](float value) {
            const auto bits = std::bit_cast<std::uint32_t>(value);
            // Rounding would carry a NaN's payload into infinity or zero.
            return static_cast<std::uint16_t>(std::isnan(value) ? 0x7fc0 : (bits + 0x7fff + ((bits >> 16) & 1)) >> 16);
        });
    Tensor to = Tensor::uninitialized(precision, floats.shape());
    toHalf(floats.values<float>().data(), to.values<Half>().data(), floats.size());
    return to;
}

template <typename T>
Tensor tensorOf(Precision precision, Shape shape, const std::vector<T>& values) {
    Tensor tensor = Tensor::uninitialized(precision, std::move(shape));
    requireCounted(tensor.size() == values.size(), "{0} value does not fill a tensor of shape {1}",
                   "{0} values do not fill a tensor of shape {1}", values.size(), toString(tensor.shape()));
    std::copy(values.begin(), values.end(), tensor.values<T>().begin());
    return tensor;
}

} // namespace

std::int64_t elementCount(const Shape& shape) {
    // The limit holds for the other axes of an empty tensor too, so that no product of some sizes can overflow.
    std::int64_t count = 1;
    for (const std::int64_t size : shape)
        if (size < 0 || __builtin_mul_overflow(count, std::max<std::int64_t>(size, 1), &count) ||
            count > kMaxTensorBytes)
            throw InputError(msg("a tensor of shape {0} is impossible, or past the limit of 2 GiB", toString(shape)));
    return std::ranges::count(shape, 0) == 0 ? count : 0;
}

std::string toString(const Shape& shape) {
    return shape.empty() ? "scalar" : fmt::format("{}", fmt::join(shape, "x"));
}

Tensor::Tensor(Precision precision, Shape shape) : Tensor(precision, std::move(shape), nullptr) {
    // Large blocks come zeroed from the system, so room that a file only claims costs no time or memory.
    bytes_.reset(static_cast<std::byte*>(std::calloc(std::max<std::size_t>(byteSize(), 1), 1)), std::free);
    if (bytes_ == nullptr)
        throw std::bad_alloc();
}

Tensor::Tensor(Precision precision, Shape shape, std::shared_ptr<std::byte> bytes)
    : precision_(precision), shape_(std::move(shape)), size_(elementCount(shape_)), bytes_(std::move(bytes)) {
    if (byteSize() > kMaxTensorBytes)
        throw InputError(msg("a tensor of shape {0} is impossible, or past the limit of 2 GiB", toString(shape_)));
}

Tensor Tensor::uninitialized(Precision precision, Shape shape) {
    Tensor tensor(precision, std::move(shape), nullptr);
    tensor.bytes_ = allocateBlock(tensor.byteSize());
    return tensor;
}

Tensor Tensor::fromFloats(Shape shape, const std::vector<float>& values) {
    return tensorOf(Precision::FP32, std::move(shape), values);
}

Tensor Tensor::fromIntegers(Shape shape, const std::vector<std::int64_t>& values, Precision precision) {
    return tensorOf(Precision::I64, std::move(shape), values).converted(precision);
}

Tensor Tensor::converted(Precision precision) const {
    if (precision == precision_)
        return *this;
    if (isEncoded(precision_))
        return decoded(*this).converted(precision);
    if (isEncoded(precision))
        return encoded(converted(Precision::FP32), precision);
    Tensor result;
    withStorageType(precision_, [&]<typename From>(From) {
        if (precision == Precision::Bool)
            result = mapped<From, std::uint8_t>(*this, precision, [](From value) { return value != 0; });
        else if (std::is_integral_v<From> && precision == Precision::I64 && precision_ != Precision::U64)
            result = mapped<From, std::int64_t>(*this, precision, [](From value) { return std::int64_t(value); });
        else
            withStorageType(precision, [&]<typename To>(To) {
                result = mapped<From, To>(*this, precision, [](From value) { return saturated<To>(double(value)); });
            });
    });
    return result;
}

Tensor Tensor::reshaped(Shape shape) const {
    Tensor result(precision_, std::move(shape), bytes_);
    if (result.size_ != size_)
        throw CompileError(
            msg("a tensor of shape {0} cannot take shape {1}", toString(shape_), toString(result.shape_)));
    return result;
}

Tensor Tensor::clone() const {
    Tensor copy = uninitialized(precision_, shape_);
    std::copy_n(bytes(), byteSize(), copy.bytes());
    return copy;
}

std::vector<float> Tensor::floats() const {
    const Tensor tensor = converted(Precision::FP32);
    const auto values = tensor.values<float>();
    return {values.begin(), values.end()};
}

std::vector<std::int64_t> Tensor::integers() const {
    const Tensor tensor = converted(Precision::I64);
    const auto values = tensor.values<std::int64_t>();
    return {values.begin(), values.end()};
}

void Tensor::expectElementSize(std::size_t size) const {
    require(size == sizeOf(precision_), "{0} values cannot be read as elements of {1} bytes", toString(precision_),
            size);
}

} // namespace stagescope
