#include "common/flags.h"

#include "common/messages.h"

#include <QCommandLineParser>
#include <QProcess>

namespace stagescope {

QStringList argumentsOf(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << fromPath(argument);
    return arguments;
}

Arguments toArguments(const QStringList& words) {
    Arguments arguments;
    for (const QString& word : words)
        arguments.push_back(toPath(word));
    return arguments;
}

void addOptions(QCommandLineParser& parser, const std::optional<OptionGroups>& groups) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    Options unused;
    for (const OptionRow& row : optionTable(unused)) {
        QStringList names;
        for (const std::string& name : row.names)
            names << QString::fromStdString(name);
        if (!groups || groups->contains(row.group))
            parser.addOption({names, toQString(row.help), QString::fromStdString(row.value)});
    }
}

GivenOptions givenOptions(const QCommandLineParser& parser) {
    GivenOptions given;
    Options unused;
    const QStringList found = parser.optionNames();
    for (const OptionRow& row : optionTable(unused)) {
        const auto isFound = [&](const std::string& name) { return found.contains(QString::fromStdString(name)); };
        if (std::ranges::none_of(row.names, isFound))
            continue;
        Arguments& values = given[row.names.front()];
        if (row.value.empty())
            values.emplace_back();
        else
            for (const QString& value : parser.values(QString::fromStdString(row.names.front())))
                values.push_back(toPath(value));
    }
    return given;
}

GivenOptions withFurtherOptions(GivenOptions given, const QStringList& lines, const std::string& flag) {
    try {
        for (const QString& line : lines)
            for (const auto& [name, values] : parseArguments(toArguments(QProcess::splitCommand(line))))
                std::ranges::copy(values, std::back_inserter(given[name]));
    } catch (const InputError& error) {
        throw InputError(msg("in {0}: {1}", flag, error.message()));
    }
    return given;
}

} // namespace stagescope
