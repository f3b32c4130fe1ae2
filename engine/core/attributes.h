#pragma once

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
    using Map = std::map<std::string, std::string, std::less<>>;

    Attributes() = default;
    Attributes(std::initializer_list<Map::value_type> values);

    bool has(std::string_view key) const { return values_ != nullptr && values_->contains(key); }
    const Map& all() const;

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

    bool operator==(const Attributes& other) const { return values_ == other.values_ || all() == other.all(); }

private:
    Map& edit();

    std::shared_ptr<Map> values_;
};

} // namespace stagescope
