#include "core/attributes.h"

#include "core/error.h"
#include "core/text.h"

#include <fmt/format.h>

#include <utility>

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

std::string_view Attributes::Table::piece(std::size_t index) const {
    const std::uint32_t start = index > 0 ? ends[index - 1] : 0;
    return {text.data() + start, ends[index] - start};
}

std::size_t Attributes::Table::rowFor(std::string_view wanted) const {
    std::size_t first = 0;
    for (std::size_t last = size(); first < last;)
        if (const std::size_t middle = (first + last) / 2; key(middle) < wanted)
            first = middle + 1;
        else
            last = middle;
    return first;
}

std::optional<std::string_view> Attributes::Table::find(std::string_view wanted) const {
    const std::size_t row = rowFor(wanted);
    return row < size() && key(row) == wanted ? std::optional(value(row)) : std::nullopt;
}

void Attributes::Table::replace(std::size_t index, std::string_view content) {
    require<InputError>(std::in_range<std::uint32_t>(text.size() + content.size()), "the attributes are too long");
    const std::size_t length = piece(index).size();
    text.replace(ends[index] - length, length, content);
    for (; index < ends.size(); ++index)
        ends[index] = static_cast<std::uint32_t>(ends[index] - length + content.size());
}

Attributes::Attributes(std::initializer_list<Entry> values) {
    for (const auto& [key, value] : values)
        if (!has(key))
            set(key, value);
}

std::optional<std::string_view> Attributes::find(std::string_view key) const {
    return values_ ? values_->find(key) : std::nullopt;
}

std::vector<Attributes::Entry> Attributes::all() const {
    std::vector<Entry> entries(values_ ? values_->size() : 0);
    for (std::size_t row = 0; row < entries.size(); ++row)
        entries[row] = Entry(values_->key(row), values_->value(row));
    return entries;
}

Attributes Attributes::within(std::string_view prefix) const {
    Attributes members;
    if (values_)
        for (auto row = values_->rowFor(prefix); row < values_->size() && values_->key(row).starts_with(prefix); ++row)
            members.set(values_->key(row).substr(prefix.size()), values_->value(row));
    return members;
}

bool Attributes::operator==(const Attributes& other) const {
    return values_ == other.values_ ||
           (values_ && other.values_ && values_->text == other.values_->text && values_->ends == other.values_->ends);
}

std::string Attributes::text(std::string_view key, std::optional<std::string_view> fallback) const {
    if (const auto found = find(key))
        return std::string(*found);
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
    Table& table = values_.edit();
    const std::size_t row = table.rowFor(key);
    if (row == table.size() || table.key(row) != key) {
        const std::uint32_t start = row > 0 ? table.ends[2 * row - 1] : 0;
        table.ends.insert(table.ends.begin() + static_cast<std::ptrdiff_t>(2 * row), 2, start);
        table.replace(2 * row, key);
    }
    table.replace(2 * row + 1, value);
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
    if (!has(key))
        return;
    Table& table = values_.edit();
    const std::size_t row = table.rowFor(key);
    table.replace(2 * row, {});
    table.replace(2 * row + 1, {});
    const auto first = table.ends.begin() + static_cast<std::ptrdiff_t>(2 * row);
    table.ends.erase(first, first + 2);
    if (table.ends.empty())
        values_ = {};
}

} // namespace stagescope
