#pragma once

#include "core/progress.h"

#include <QCoreApplication>
#include <QStringList>
#include <nlohmann/json_fwd.hpp>

#include <filesystem>

// Results go to standard output; progress, notes and errors to standard error. A line stays one line, whatever names it
// holds: see linesOf() for a message that has several.
namespace stagescope::cli {

/// The translation context of the command line.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// These throw InputError if standard output cannot be written.
void printLines(const QStringList& lines);
/// For text whose line breaks are all its own: help, DOT and SVG.
void print(const QString& text);
void printJson(const nlohmann::ordered_json& json);
/// Pads the cells into columns. The first row is the heading.
void printTable(const std::vector<QStringList>& rows);

/// Throws InputError, before the work starts, if the file of -o must not be written. "-" is standard output.
void expectOutputFree(const std::filesystem::path& output, bool printsResult = false);

void printDiagnostic(const QString& line);
void printDiagnostics(const QStringList& lines);
void printError(const Message& message);

/// Shown if standard error is a terminal. The first interrupt cancels the work, and the second ends the program.
const Progress& consoleProgress();

QString text(std::string_view utf8);

} // namespace stagescope::cli
