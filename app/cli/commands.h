#pragma once

#include "driver/arguments.h"

class QCommandLineParser;

namespace stagescope::cli {

enum class Status { Fine = 0, Failed = 1, WrongUsage = 2, DeviceFault = 3, Interrupted = 130 };

/// A command line that has been parsed. A command reports trouble by throwing one of the engine's errors.
struct Invocation {
    const QCommandLineParser& parser;
    Options options;
    /// Those that the command line itself gives.
    GivenOptions given;
    /// See Project::savedAsIntel.
    bool savedAsIntel = false;
};

/// FILE may be empty, or a project, whose options are then overridden. Says on standard error what has changed since
/// that was saved. Throws InputError.
Invocation invocationOf(const QCommandLineParser& parser, const std::filesystem::path& file, const GivenOptions& given);

Status compileCommand(const Invocation& invocation);
Status passesCommand(const Invocation& invocation);
Status dumpCommand(const Invocation& invocation);
Status captureCommand(const Invocation& invocation);
Status checkCommand(const Invocation& invocation);
Status compareCommand(const Invocation& invocation);
Status devicesCommand(const Invocation& invocation);
/// `devices --self-test`.
Status selfTestCommand(const Invocation& invocation);
Status diffCommand(const Invocation& invocation);
Status extractCommand(const Invocation& invocation);
Status profileCommand(const Invocation& invocation);
Status sweepCommand(const Invocation& invocation);
Status runCommand(const Invocation& invocation);

} // namespace stagescope::cli
