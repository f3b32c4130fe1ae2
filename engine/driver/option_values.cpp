#include "driver/option_values.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace stagescope {
namespace {

constexpr std::string_view kOpening = "[(", kClosing = "])";

/// Commas part the items, or else spaces.
std::vector<std::string> listItems(std::string_view text) {
    text = trimmed(text);
    if (text.size() >= 2 && kOpening.find(text.front()) != std::string_view::npos &&
        kClosing.find(text.back()) != std::string_view::npos)
        text = text.substr(1, text.size() - 2);
    if (text.find(',') != std::string_view::npos)
        return splitList(text);
    std::vector<std::string> items = splitList(text, ' ');
    std::erase(items, "");
    return items;
}

template <typename Value>
Value oneOf(const std::string& text, std::initializer_list<Value> valid) {
    std::vector<std::string> names;
    for (const Value value : valid)
        if (equalsIgnoringCase(names.emplace_back(toString(value)), trimmed(text)))
            return value;
    throw InputError(msg("\"{0}\" is not one of {1}", text, joined(names)));
}

/// "0.03" or "3%". NaN if it is neither.
double numberOrPercentage(const std::string& text) {
    return text.ends_with('%') ? parseReal(text.substr(0, text.size() - 1)).value_or(NAN) / 100
                               : parseReal(text).value_or(NAN);
}

} // namespace

NamedText splitName(const std::string& text, char separator) {
    const std::size_t at = text.rfind(separator);
    if (at == std::string::npos)
        return {{}, text};
    return {std::string(trimmed(text.substr(0, at))), text.substr(at + 1)};
}

std::vector<NamedText> splitNamedLists(const std::string& text) {
    if (text.find('=') != std::string::npos || text.find_first_of(kOpening) == std::string::npos)
        return {splitName(text, '=')};
    std::vector<NamedText> lists;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::size_t open = rest.find_first_of(kOpening), close = rest.find_first_of(kClosing);
        require<InputError>(open < close && close != std::string_view::npos, "the brackets of \"{0}\" do not match",
                            text);
        lists.emplace_back(trimmed(rest.substr(0, open)), rest.substr(open + 1, close - open - 1));
        rest.remove_prefix(std::min(rest.find_first_not_of(", ", close + 1), rest.size()));
    }
    require<InputError>(lists.size() == 1 || std::ranges::count(lists, "", &NamedText::first) == 0,
                        "each list in \"{0}\" needs the name of its input, as in NAME[1,2,3],OTHER[4]", text);
    return lists;
}

Shape parseShape(const std::string& text) {
    std::string list = lowercase(text);
    std::ranges::replace(list, 'x', ',');
    Shape shape;
    for (const std::string& item : listItems(list))
        shape.push_back(parseInteger(item).value_or(0));
    require<InputError>(!shape.empty() && *std::ranges::min_element(shape) > 0,
                        "\"{0}\" is not a shape such as 1,3,224,224", text);
    return shape;
}

std::vector<float> parseNumbers(const std::string& text) {
    std::vector<float> numbers;
    for (const std::string& item : listItems(text))
        numbers.push_back(static_cast<float>(parseReal(item).value_or(NAN)));
    require<InputError>(!numbers.empty() && std::ranges::all_of(numbers, [](float x) { return std::isfinite(x); }),
                        "\"{0}\" is not a list of numbers such as 123.7,116.3,103.5", text);
    return numbers;
}

Precision parsePortPrecision(const std::string& text) {
    return oneOf(text, {Precision::U8, Precision::FP16, Precision::FP32, Precision::I32});
}

DimsOrder parseLayout(const std::string& text) {
    return oneOf(text, {DimsOrder::NCHW, DimsOrder::NHWC, DimsOrder::NCDHW, DimsOrder::NDHWC, DimsOrder::CHW,
                        DimsOrder::HWC, DimsOrder::NC, DimsOrder::C});
}

void addChoice(Choices& choices, const std::string& text) {
    const NamedText setting = splitName(text, '='), place = splitName(setting.first, ':');
    require<InputError>(!place.first.empty(), "\"{0}\" is not of the form LAYER:KNOB=N", text);
    std::vector<std::string> knobs;
    for (const Knob* knob : allKnobs())
        knobs.emplace_back(knob->name);
    const std::string& knob = knobs[parseChoice("--choose", std::string(trimmed(place.second)), knobs)];
    choices[place.first][knob] = parseWholeNumber(knob, setting.second, 0);
}

int parseWholeNumber(const std::string& flag, const std::string& text, int least) {
    const auto number = parseInteger(text);
    require<InputError>(number && *number >= least && *number <= std::numeric_limits<int>::max(),
                        "{0} takes a whole number of at least {1}, not \"{2}\"", flag, std::max(least, 0), text);
    return static_cast<int>(*number);
}

double parseFraction(const std::string& flag, const std::string& text) {
    const double number = numberOrPercentage(text);
    require<InputError>(number > 0 && std::isfinite(number),
                        "{0} takes a positive number such as 0.03 or 3%, not \"{1}\"", flag, text);
    return number;
}

double parseShare(const std::string& flag, const std::string& text) {
    const double share = numberOrPercentage(text);
    require<InputError>(share >= 0 && share <= 1, "{0} takes a number from 0 to 1, such as 0.95 or 95%, not \"{1}\"",
                        flag, text);
    return share;
}

int parseChoice(const std::string& flag, const std::string& text, const std::vector<std::string>& choices) {
    const auto found =
        std::ranges::find_if(choices, [&](const std::string& choice) { return equalsIgnoringCase(choice, text); });
    require<InputError>(found != choices.end(), "{0} takes one of {1}, not \"{2}\"", flag, joined(choices), text);
    return static_cast<int>(found - choices.begin());
}

} // namespace stagescope
