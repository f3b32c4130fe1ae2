#pragma once

#include "core/shared.h"

#include <concepts>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stagescope {

/// Named values kept as text, as an IR writes them. A getter throws InputError, naming the key, if the value is
/// malformed, or is missing and has no fallback. Copies share the values until one is changed.
class Attributes {
public:
    using Entry = std::pair<std::string, std::string>;

    Attributes() = default;
    Attributes(std::initializer_list<Entry> values);

    bool has(std::string_view key) const { return values_ && values_->find(key).has_value(); }
    /// In the order of the keys.
    std::vector<Entry> all() const;
    /// Those whose keys start with `prefix`, without it.
    Attributes within(std::string_view prefix) const;

    std::string text(std::string_view key, std::optional<std::string_view> fallback = {}) const;
    bool flag(std::string_view key, std::optional<bool> fallback = {}) const;
    std::int64_t integer(std::string_view key, std::optional<std::int64_t> fallback = {}) const;
    float real(std::string_view key, std::optional<float> fallback = {}) const;
    /// Lists are empty if the key is missing.
    std::vector<std::int64_t> integers(std::string_view key) const;
    std::vector<float> reals(std::string_view key) const;

    void set(std::string_view key, std::string_view value);
    /// Numbers read back exactly. A flag is written as 1 or 0.
    void set(std::string_view key, float value);
    void set(std::string_view key, std::integral auto value) { set(key, std::to_string(value)); }
    void set(std::string_view key, const std::vector<std::int64_t>& values);
    void set(std::string_view key, const std::vector<float>& values);
    void erase(std::string_view key);

    bool operator==(const Attributes& other) const;

private:
    /// Keys and values in turn, by rising key. Every version of every layer has one, and a map would be twice as large.
    struct Table {
        std::string text;
        std::vector<std::uint32_t> ends;

        std::size_t size() const { return ends.size() / 2; }
        std::string_view key(std::size_t row) const { return piece(2 * row); }
        std::string_view value(std::size_t row) const { return piece(2 * row + 1); }
        std::string_view piece(std::size_t index) const;
        /// The first row whose key is not less.
        std::size_t rowFor(std::string_view wanted) const;
        std::optional<std::string_view> find(std::string_view wanted) const;
        void replace(std::size_t index, std::string_view content);
    };

    std::optional<std::string_view> find(std::string_view key) const;

    /// Null if there are none.
    Shared<Table> values_;
};

} // namespace stagescope
