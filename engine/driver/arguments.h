#pragma once

#include "driver/option_table.h"

// From words to options, and back.
namespace stagescope {

/// By the first name of its row, the value of each time that an option was given.
using GivenOptions = std::map<std::string, Arguments>;

/// Words that are all options of the table, with one dash or two, as "--flag value" or "--flag=value".
/// Throws InputError.
GivenOptions parseArguments(const Arguments& words);

/// Replaces those of the options that are given. Throws InputError for a wrong value.
Options overridden(Options options, const GivenOptions& given);

/// For each flag, the flag and its value if it has one. Together they turn the defaults into these options, all but
/// FILE and the ranges that rescaling has measured.
std::vector<Arguments> flagsOf(Options options);
/// The same in one list.
Arguments toArguments(const Options& options);
Arguments toArguments(const ModelOptions& options);

/// The words that give `to` when they are added to those of `from`, less --as-intel unless `to` has it too.
/// None if no words can, as when an --output would have to go.
std::optional<Arguments> argumentsBetween(Options from, Options to);

/// A line for a shell: `stagescope-cli compile FILE ... -o NAME.blob`.
std::string compileCommandLine(const ModelOptions& options);

} // namespace stagescope
