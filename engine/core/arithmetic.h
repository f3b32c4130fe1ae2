#pragma once

#include <concepts>
#include <type_traits>

namespace stagescope {

template <std::integral T>
constexpr T divideUp(T value, std::type_identity_t<T> divisor) {
    return (value + divisor - 1) / divisor;
}

template <std::integral T>
constexpr T alignUp(T value, std::type_identity_t<T> multiple) {
    return divideUp(value, multiple) * multiple;
}

} // namespace stagescope
