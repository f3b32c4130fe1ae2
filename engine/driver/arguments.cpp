#include "driver/arguments.h"

#include "compiler/config.h"
#include "core/shell.h"
#include "core/spelling.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {
namespace {

const OptionRow& rowNamed(const std::vector<OptionRow>& table, const std::string& name) {
    std::vector<std::string> flags;
    for (const OptionRow& row : table) {
        if (std::ranges::count(row.names, name) > 0)
            return row;
        flags.push_back(row.flag());
    }
    throw InputError(msg("there is no option {0}; the nearest is {1}", name, nearestWord("--" + name, flags)));
}

/// For each flag whose row has a value in `to` that it lacks in `from`.
std::vector<Arguments> flagsBetween(Options from, Options to) {
    const std::vector<OptionRow> before = optionTable(from), after = optionTable(to);
    std::vector<Arguments> flags;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const OptionRow& row = after[index];
        const Arguments known = before[index].write();
        for (const std::string& value : row.write())
            if (std::ranges::count(known, value) == 0)
                flags.push_back(row.value.empty() ? Arguments{row.flag()} : Arguments{row.flag(), value});
    }
    return flags;
}

Arguments flattened(const std::vector<Arguments>& flags) {
    Arguments words;
    for (const Arguments& flag : flags)
        words.insert(words.end(), flag.begin(), flag.end());
    return words;
}

} // namespace

GivenOptions parseArguments(const Arguments& words) {
    Options unused;
    const std::vector<OptionRow> table = optionTable(unused);
    GivenOptions given;
    for (auto word = words.begin(); word != words.end(); ++word) {
        require<InputError>(word->starts_with('-'), "\"{0}\" is not an option", *word);
        const std::string text = word->substr(word->starts_with("--") ? 2 : 1);
        const std::size_t equals = text.find('=');
        const OptionRow& row = rowNamed(table, text.substr(0, equals));
        std::string& value = given[row.names.front()].emplace_back();
        if (row.value.empty()) {
            require<InputError>(equals == std::string::npos, "{0} takes no value", row.flag());
        } else if (equals != std::string::npos) {
            value = text.substr(equals + 1);
        } else {
            require<InputError>(++word != words.end(), "{0} needs a value", row.flag());
            value = *word;
        }
    }
    return given;
}

Options overridden(Options options, const GivenOptions& given) {
    std::vector<OptionRow> table = optionTable(options);
    for (const auto& [name, values] : given)
        require<InputError>(rowNamed(table, name).names.front() == name && !values.empty(), "{0} needs a value", name);
    std::stable_partition(table.begin(), table.end(), [](const OptionRow& row) { return row.yields; });
    for (const OptionRow& row : table)
        if (const auto values = given.find(row.names.front()); values != given.end())
            row.read(values->second);
    return options;
}

std::vector<Arguments> flagsOf(Options options) {
    return flagsBetween({}, std::move(options));
}

Arguments toArguments(const Options& options) {
    return flattened(flagsOf(options));
}

Arguments toArguments(const ModelOptions& options) {
    return toArguments(Options{options});
}

std::optional<Arguments> argumentsBetween(Options from, Options to) {
    from.model.compile.asIntel &= to.model.compile.asIntel;
    std::vector<Arguments> flags = flagsBetween(from, to);
    // A flag wins over --set, so a number goes back to its default by its own flag.
    const std::vector<OptionRow> before = optionTable(from), after = optionTable(to);
    for (std::size_t index = 0; index < after.size(); ++index)
        if (after[index].value == "N" && after[index].write().empty() && !before[index].write().empty())
            flags.push_back({after[index].flag(), "-1"});
    for (const Setting& setting : settingsThatUndo(from.model.compile, to.model.compile))
        flags.push_back({"--set", setting.key + '=' + setting.value});

    Arguments all = toArguments(from);
    const Arguments words = flattened(flags);
    all.insert(all.end(), words.begin(), words.end());
    const auto meaningOf = [](const Arguments& line) { return overridden({}, parseArguments(line)); };
    return meaningOf(all) == meaningOf(toArguments(to)) ? std::optional(words) : std::nullopt;
}

std::string compileCommandLine(const ModelOptions& options) {
    // A front may keep the choices for later, but the command refuses what has no effect.
    ModelOptions effective = options;
    if (!options.compile.optimize)
        effective.compile.choices.clear();
    Arguments words = flattened({{"stagescope-cli", "compile", options.file.string()},
                                 toArguments(effective),
                                 {"-o", options.file.stem().string() + ".blob"}});
    std::ranges::transform(words, words.begin(), quotedForShell);
    return joined(words, " ");
}

} // namespace stagescope
