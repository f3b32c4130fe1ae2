#include "intel-dumps/label.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>
#include <limits>

namespace stagescope::dumps {
namespace {

constexpr std::string_view kLineEnd = "\\l", kEquals = " = ", kLetters = "WHCND";
constexpr std::size_t kIndent = 4, kDeepestGroup = 8, kLongestKey = 256;

std::string_view takeLine(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find(kLineEnd));
    rest.remove_prefix(std::min(rest.size(), line.size() + kLineEnd.size()));
    return line;
}

int parseSize(std::string_view text) {
    const std::optional<std::int64_t> number = parseInteger(text);
    require<InputError>(number && *number >= 0 && *number <= std::numeric_limits<int>::max(),
                        "\"{0}\" is not a size or an offset", text);
    return static_cast<int>(number.value_or(0));
}

DimValues parsePairs(std::string_view text, int (*parseValue)(std::string_view)) {
    DimValues values;
    for (const std::string& entry : splitList(insideBrackets(text))) {
        const std::vector<std::string> sides = splitList(entry, ':');
        require<InputError>(sides.size() == 2, "\"{0}\" is not a dimension with its value", entry);
        values.set(parseDim(sides[0]), parseValue(sides[1]));
    }
    return values;
}

} // namespace

Label::Label(std::string_view text) : caption(takeLine(text)) {
    std::vector<std::string> prefixes{""};
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::size_t start = line.find_first_not_of(' '), equals = line.find(kEquals);
        if (equals == std::string_view::npos || equals <= start || equals > kLongestKey)
            continue;
        prefixes.resize(std::min(prefixes.size(), start / kIndent + 1));
        const std::string key = prefixes.back() + std::string(line.substr(start, equals - start));
        if (const std::string_view value = line.substr(equals + kEquals.size()); value != "[")
            fields.set(key, value);
        else if (prefixes.size() < kDeepestGroup)
            prefixes.push_back(key + '.');
    }
}

Attributes Label::group(const std::string& name) const {
    return fields.within(name + '.');
}

int sizeAt(const Attributes& fields, std::string_view key, std::optional<int> fallback) {
    return fallback && !fields.has(key) ? *fallback : parseSize(fields.text(key));
}

Dim parseDim(std::string_view text) {
    if (text.size() == 1 && kLetters.find(text) != std::string_view::npos)
        return static_cast<Dim>(kLetters.find(text));
    const std::int64_t number = parseInteger(text).value_or(-1);
    require<InputError>(number >= 0 && number < kMaxRank, "\"{0}\" is not a dimension", text);
    return static_cast<Dim>(number);
}

DimsOrder parseOrder(std::string_view text) {
    std::vector<Dim> dims;
    for (auto letter = text.rbegin(); letter != text.rend(); ++letter) {
        // Here, unlike elsewhere, the dimensions without a letter count from 1.
        const bool isDigit = *letter >= '1' && *letter <= '9';
        const Dim dim = parseDim(std::string(1, isDigit ? static_cast<char>(*letter - 1) : *letter));
        require<InputError>(std::ranges::count(dims, dim) == 0, "{0} is not a dims order", text);
        dims.push_back(dim);
    }
    require<InputError>(!dims.empty(), "{0} is not a dims order", text);
    return DimsOrder::fromDims(dims);
}

DimValues parseDimValues(std::string_view text) {
    return parsePairs(text, parseSize);
}

DimValues parseDimMap(std::string_view text) {
    return parsePairs(text, [](std::string_view value) { return static_cast<int>(parseDim(value)); });
}

std::vector<DimValues> parseDimValuesList(std::string_view text) {
    std::vector<DimValues> list;
    const std::string_view items = insideBrackets(text);
    for (std::size_t open = items.find('['); open != std::string_view::npos; open = items.find('[', open + 1))
        list.push_back(parseDimValues(items.substr(open, items.find(']', open) - open + 1)));
    return list;
}

std::string_view insideBrackets(std::string_view text) {
    text = trimmed(text);
    require<InputError>(text.starts_with('[') && text.ends_with(']'), "\"{0}\" is not a list in brackets", text);
    return text.substr(1, text.size() - 2);
}

} // namespace stagescope::dumps
