#pragma once

#include "driver/job.h"
#include "driver/option_table.h"

// The driver's work in the form that Python takes it: words in, JSON and tensors out. Nothing here knows Python.
namespace stagescope::python {

struct Request {
    std::string file;
    /// Options of the table.
    Arguments words;
    /// A JSON object with the function's own arguments, such as `after`. A path is in `path`, being no UTF-8 for sure.
    std::string choices;
    std::string path;
};

struct Reply {
    /// {"result", "warnings"}, or {"failure", "findings"} if the network does not compile.
    std::string json;
    NamedTensors tensors;
    Snapshots snapshots;
};

/// `function` is compile, check, compare, profile, run or passes. Throws the engine's errors.
Reply call(const std::string& function, const Request& request, const Progress& progress);

/// As `dump` gives it.
std::string graphJson(const Snapshot& snapshot);
/// Each row's names, the form of its value, its help, and the functions that take it.
std::string optionsJson();

} // namespace stagescope::python
