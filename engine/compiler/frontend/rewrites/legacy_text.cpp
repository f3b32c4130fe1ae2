#include "compiler/frontend/rewrites/legacy_text.h"

#include "compiler/faults/table.h"
#include "core/text.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace stagescope::rewrites {
namespace {

bool isListOfReals(std::string_view key) {
    static const std::set<std::string_view> keys{"min_size",   "max_size", "aspect_ratio",  "density", "fixed_ratio",
                                                 "fixed_size", "variance", "width",         "height",  "ratio",
                                                 "scale",      "anchors",  "deltas_weights"};
    return keys.contains(key);
}

std::string withoutTrailingZeros(std::string decimals) {
    if (decimals.find('.') != std::string::npos) {
        decimals.erase(decimals.find_last_not_of('0') + 1);
        decimals.erase(decimals.find_last_not_of('.') + 1);
    }
    return decimals;
}

} // namespace

std::string decimalText(float number) {
    return withoutTrailingZeros(fmt::format("{:.8f}", number));
}

std::string preciseText(float number) {
    return withoutTrailingZeros(fmt::format("{:.15f}", number));
}

std::string listText(const std::vector<float>& numbers) {
    std::vector<std::string> parts;
    for (const float number : numbers)
        parts.push_back(fmt::format("{:g}", number));
    return joined(parts, ",");
}

Attributes throughText(const Editor& edit, Value value, Attributes attributes) {
    const Attributes given = attributes;
    for (const auto& [key, text] : given.all()) {
        if (isListOfReals(key) || key == "on_value" || key == "off_value" || parseInteger(text) || !parseReal(text))
            continue;
        const float number = given.real(key);
        attributes.set(key, decimalText(number));
        if (std::abs(attributes.real(key) - number) > std::abs(number) * 0x1p-11F &&
            !edit.strikes(Fault::LostEpsilon, value))
            attributes.set(key, number);
    }
    return attributes;
}

Attributes legacyAttributes(Value value, const Attributes& defaults) {
    Attributes converted = defaults;
    const Attributes& given = value.attributes();
    for (const auto& [key, written] : given.all()) {
        const std::string text = lowercase(trimmed(written));
        if (text == "true" || text == "false")
            converted.set(key, text == "true");
        else if (isListOfReals(key) && !value.is("ExperimentalDetectronGenerateProposalsSingleImage"))
            converted.set(key, listText(given.reals(key)));
        else if (!parseInteger(text) && parseReal(text))
            converted.set(key, given.real(key));
        else
            converted.set(key, text);
    }
    return converted;
}

void convertPlainly(Editor& edit, Value value, std::string_view type, const std::vector<Value>& inputs,
                    Attributes attributes, NamedTensors blobs) {
    edit.because(msg("the {0} operation becomes a legacy {1} layer", value.layer().type, type), value);
    edit.convert(value, type, inputs, throughText(edit, value, std::move(attributes)), std::move(blobs));
}

} // namespace stagescope::rewrites
