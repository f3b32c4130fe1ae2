#include "core/attributes.h"

#include "core/error.h"
#include "core/text.h"

#include <fmt/format.h>

namespace stagescope {
namespace {

std::int64_t integerFrom(std::string_view key, std::string_view text) {
    const auto number = parseInteger(text);
    require<InputError>(number.has_value(), "attribute {0} should be a whole number, but is \"{1}\"", key, text);
    return *number;
}

float realFrom(std::string_view key, std::string_view text) {
    const auto number = parseReal(text);
    require<InputError>(number.has_value(), "attribute {0} should be a number, but is \"{1}\"", key, text);
    return static_cast<float>(*number);
}

} // namespace

Attributes::Attributes(std::initializer_list<Map::value_type> values) : values_(std::make_shared<Map>(values)) {}

const Attributes::Map& Attributes::all() const {
    static const Map kNone;
    return values_ != nullptr ? *values_ : kNone;
}

Attributes::Map& Attributes::edit() {
    if (values_.use_count() != 1)
        values_ = std::make_shared<Map>(all());
    return *values_;
}

std::string Attributes::text(std::string_view key, std::optional<std::string_view> fallback) const {
    if (const auto found = all().find(key); found != all().end())
        return found->second;
    require<InputError>(fallback.has_value(), "attribute {0} is missing", key);
    return std::string(*fallback);
}

bool Attributes::flag(std::string_view key, std::optional<bool> fallback) const {
    if (fallback && !has(key))
        return *fallback;
    const std::string value = lowercase(trimmed(text(key)));
    if (value == "true" || value == "false")
        return value == "true";
    const auto number = parseInteger(value);
    require<InputError>(number.has_value(), "attribute {0} should be true or false, but is \"{1}\"", key, value);
    return *number != 0;
}

std::int64_t Attributes::integer(std::string_view key, std::optional<std::int64_t> fallback) const {
    return fallback && !has(key) ? *fallback : integerFrom(key, text(key));
}

float Attributes::real(std::string_view key, std::optional<float> fallback) const {
    return fallback && !has(key) ? *fallback : realFrom(key, text(key));
}

std::vector<std::int64_t> Attributes::integers(std::string_view key) const {
    std::vector<std::int64_t> numbers;
    for (const std::string& part : splitList(text(key, "")))
        numbers.push_back(integerFrom(key, part));
    return numbers;
}

std::vector<float> Attributes::reals(std::string_view key) const {
    std::vector<float> numbers;
    for (const std::string& part : splitList(text(key, "")))
        numbers.push_back(realFrom(key, part));
    return numbers;
}

void Attributes::set(std::string_view key, std::string_view value) {
    edit()[std::string(key)] = value;
}

void Attributes::set(std::string_view key, float value) {
    set(key, fmt::format("{}", value));
}

void Attributes::set(std::string_view key, const std::vector<std::int64_t>& values) {
    set(key, fmt::format("{}", fmt::join(values, ",")));
}

void Attributes::set(std::string_view key, const std::vector<float>& values) {
    set(key, fmt::format("{}", fmt::join(values, ",")));
}

void Attributes::erase(std::string_view key) {
    if (has(key))
        edit().erase(std::string(key));
}

} // namespace stagescope
