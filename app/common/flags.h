#pragma once

#include "driver/arguments.h"

#include <QStringList>

class QCommandLineParser;

// The table of options in Qt's parser, which also gives the help.
namespace stagescope {

using OptionGroups = std::set<OptionGroup>;

/// The program's arguments. Unlike Qt's own list, it keeps bytes that are not UTF-8, for toPath() to give back.
QStringList argumentsOf(int argc, char** argv);
Arguments toArguments(const QStringList& words);

/// Adds the options of these groups, by default of all, and makes the parser read Intel's single-dash flags.
void addOptions(QCommandLineParser& parser, const std::optional<OptionGroups>& groups = {});
/// Reads them back once the parser has run.
GivenOptions givenOptions(const QCommandLineParser& parser);

/// As if the words of each of `lines` came after those that are given. `flag` names the lines in an error.
GivenOptions withFurtherOptions(GivenOptions given, const QStringList& lines, const std::string& flag);

} // namespace stagescope
