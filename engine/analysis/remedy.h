#pragma once

#include "core/message.h"

#include <variant>

namespace stagescope {

/// The changes of the options that may cure something. An analysis proposes them; the driver applies and tries them.
namespace edits {

struct LeaveOutAsIntel {
    bool operator==(const LeaveOutAsIntel&) const = default;
};
struct Rescale {
    bool operator==(const Rescale&) const = default;
};
struct Optimize {
    bool operator==(const Optimize&) const = default;
};
struct DropQuantization {
    bool operator==(const DropQuantization&) const = default;
};
/// Adds to the black list.
struct KeepOffHardware {
    std::vector<std::string> layers;
    bool operator==(const KeepOffHardware&) const = default;
};
/// These tensors become the only outputs.
struct CutAt {
    std::vector<std::string> outputs;
    bool operator==(const CutAt&) const = default;
};
/// One of Intel's MYRIAD_ keys.
struct SetKey {
    std::string key, value;
    bool operator==(const SetKey&) const = default;
};
/// Only an optional pass can be left out.
struct SkipPass {
    std::string pass;
    bool operator==(const SkipPass&) const = default;
};
/// The network computes (input - mean) / scale first.
struct ScaleInput {
    std::string input;
    float mean = 0, scale = 1;
    bool operator==(const ScaleInput&) const = default;
};
/// What is not set here takes its default, whatever it was.
struct UseResources {
    std::optional<int> shaves, cmxSlices, streams;
    bool operator==(const UseResources&) const = default;
};

} // namespace edits

using Edit =
    std::variant<edits::LeaveOutAsIntel, edits::Rescale, edits::KeepOffHardware, edits::CutAt, edits::SetKey,
                 edits::SkipPass, edits::ScaleInput, edits::UseResources, edits::Optimize, edits::DropQuantization>;

/// An edit that was tried, and helped.
struct Fix {
    /// To be applied in this order.
    std::vector<Edit> edits;
    /// The same as words to add to the user's command line, less --as-intel. None if leaving that out is enough.
    std::vector<std::string> words;
    /// Fit for a button: "Rescale the tensors".
    Message action;
    /// What the trial gave: "an error of 20.5% becomes 0.05%".
    Message result;
    /// The figures in `result`, if it has any: errors as fractions, or predicted FPS.
    std::optional<double> before, after;
};

/// What the options can do about one problem.
struct Remedies {
    /// The likeliest first. They are untried, so they are never shown.
    std::vector<Edit> candidates;
    /// Set by the driver: how many it tried, and those that helped, the best first.
    int tried = 0;
    std::vector<Fix> fixes;
};

} // namespace stagescope
