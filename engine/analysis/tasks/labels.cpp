#include "analysis/tasks/labels.h"

#include "core/text.h"

#include <algorithm>
#include <map>
#include <utility>

namespace stagescope {
namespace {

constexpr std::int64_t kMostClasses = 100'000;

/// Gaps in the numbers are classes without a name, which a blank holds open. None unless every name has its own number.
std::vector<std::string> byNumber(const std::map<std::int64_t, std::string>& names, std::size_t count) {
    if (names.empty() || names.size() != count || names.begin()->first < 0 || names.rbegin()->first >= kMostClasses)
        return {};
    std::vector<std::string> labels(names.rbegin()->first + 1, " ");
    for (const auto& [number, name] : names)
        labels[number] = name;
    return labels;
}

std::string_view withoutQuotes(std::string_view name) {
    if (name.ends_with("',") || name.ends_with("\","))
        name.remove_suffix(1);
    const bool isQuoted = name.size() > 1 && name.front() == name.back() && (name[0] == '\'' || name[0] == '"');
    return isQuoted ? name.substr(1, name.size() - 2) : name;
}

/// "0 cat", "0: cat", "0,cat", "0. cat" and "0: 'cat',".
std::vector<std::string> numberedLabels(const std::vector<std::string>& lines) {
    constexpr std::string_view kSeparators = " \t:,;.=)";
    std::map<std::int64_t, std::string> names;
    for (const std::string_view line : lines) {
        const std::size_t end = line.find_first_of(kSeparators), start = line.find_first_not_of(kSeparators, end);
        if (const auto number = parseInteger(line.substr(0, end)); number && start != std::string_view::npos)
            names[*number] = withoutQuotes(line.substr(start));
    }
    // "30 km/h" and "50 km/h" are names.
    if (!names.empty() && names.begin()->first > 1)
        return {};
    return byNumber(names, lines.size() - std::ranges::count(lines, ""));
}

} // namespace

std::vector<std::string> parseLabels(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        return {};
    if (const std::string_view content = trimmed(text); content.starts_with('{') || content.starts_with('['))
        return labelsInMetadata(content);
    std::vector<std::string> lines = splitList(text, '\n');
    while (!lines.empty() && lines.back().empty())
        lines.pop_back();
    const std::vector<std::string> numbered = numberedLabels(lines);
    return numbered.empty() ? lines : numbered;
}

std::vector<std::string> labelsInMetadata(std::string_view text) {
    text = trimmed(text);
    const bool isList = text.starts_with('[') && text.ends_with(']');
    if (!isList && !(text.starts_with('{') && text.ends_with('}')))
        return {};
    std::map<std::int64_t, std::string> names;
    std::size_t count = 0;
    std::string key, word;
    char quote = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        const char letter = text[at];
        if (quote != 0 && letter != quote) {
            word += letter == '\\' && at + 1 < text.size() ? text[++at] : letter;
        } else if (letter == '\'' || letter == '"') {
            quote = quote != 0 ? '\0' : letter;
        } else if (letter == '{' || letter == '[') {
            return {};
        } else if (letter == ':') {
            key = std::exchange(word, {});
        } else if (letter != ',' && at + 1 < text.size()) {
            word += letter;
        } else if (const std::string name(trimmed(std::exchange(word, {}))); !name.empty()) {
            names[isList ? static_cast<std::int64_t>(count) : parseInteger(key).value_or(-1)] = name;
            ++count;
        }
    }
    return quote == 0 ? byNumber(names, count) : std::vector<std::string>();
}

std::vector<std::string> fittedLabels(std::vector<std::string> labels, int classes) {
    if (std::ssize(labels) != classes && !labels.empty())
        labels.erase(std::remove(labels.begin() + (classes == 0 ? 1 : 0), labels.end(), ""), labels.end());
    for (std::string& label : labels)
        label = std::string(trimmed(label));
    const auto surplus = std::ssize(labels) - classes;
    if (labels.empty() || classes == 0 || surplus == 0)
        return labels;
    if (surplus == 1)
        return {labels.begin() + 1, labels.end()};
    if (surplus != -1)
        return {};
    labels.emplace(labels.begin());
    return labels;
}

} // namespace stagescope
