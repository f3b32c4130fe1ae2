#pragma once

#include "core/shared.h"

#include <concepts>
#include <optional>
#include <string_view>

namespace stagescope {

/// A field that is mostly T(), or the same in many records. It takes one word, and reads like the string, vector or
/// optional that it holds. Copies share the value.
template <typename T>
class Lean {
    static constexpr bool kIsText = std::convertible_to<const T&, std::string_view>;
    static constexpr bool kIsList = !kIsText && requires(const T& list) { list.begin(); };
    static constexpr bool kIsOptional = requires(const T& maybe) { maybe.has_value(); };

public:
    Lean() = default;
    explicit Lean(T value) : value_(value == kNone ? Shared<T>() : Shared<T>(std::move(value))) {}

    const T& get() const { return value_ ? *value_ : kNone; }
    operator const T&() const { return get(); }
    T& edit() { return value_.edit(); }

    bool operator==(const Lean& other) const { return value_ == other.value_ || get() == other.get(); }
    bool operator==(const T& other) const { return get() == other; }

    bool empty() const requires(!kIsOptional) { return !value_ || value_->empty(); }
    std::size_t size() const requires(kIsText || kIsList) { return get().size(); }

    operator std::string_view() const requires kIsText { return get(); }
    const char* c_str() const requires kIsText { return get().c_str(); }

    auto begin() const requires kIsList { return get().begin(); }
    auto end() const requires kIsList { return get().end(); }
    const auto& front() const requires kIsList { return get().front(); }
    const auto& back() const requires kIsList { return get().back(); }
    const auto& operator[](std::size_t index) const requires kIsList { return get()[index]; }

    bool has_value() const requires kIsOptional { return value_ && value_->has_value(); }
    explicit operator bool() const requires kIsOptional { return has_value(); }
    const auto& value() const requires kIsOptional { return get().value(); }
    const auto& operator*() const requires kIsOptional { return **value_; }
    const auto* operator->() const requires kIsOptional { return &**value_; }

private:
    static inline const T kNone{};

    Shared<T> value_;
};

} // namespace stagescope
