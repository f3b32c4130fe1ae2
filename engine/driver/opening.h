#pragma once

#include "driver/arguments.h"
#include "driver/job.h"

// How a command, or a call from Python, opens its FILE.
namespace stagescope {

/// What is done with the network.
enum class Purpose {
    /// It is run or its weights are written, so it cannot do without them.
    Values,
    Structure,
    /// It is run if it can be, and the findings tell what the reader assumed.
    Findings,
};

/// openJob(), but throws InputError for those of the user's own options that can have no effect.
Job openAsGiven(const Options& options, const GivenOptions& given, Purpose purpose, const Progress& progress = {});

/// Why a job has failed, with the remedies that were found to help.
std::vector<Finding> errorsOf(const Job& job, const Progress& progress = {});

} // namespace stagescope
