#pragma once

#include "conformance/draft.h"

#include <filesystem>

namespace stagescope::fuzz {

using conformance::Dice;

/// A reader of untrusted bytes, with all that works on what it reads. libFuzzer and the quick test share these.
struct Parser {
    std::string_view name;
    /// Throws Error if the input is refused. Any other exception is a finding.
    void (*run)(std::string_view input);
    /// Small valid inputs.
    std::vector<std::string> (*seeds)();
    /// Makes one change that keeps enough of the format to get past the first checks.
    void (*mutate)(std::string& input, Dice& dice);
    /// So many take the quick test about a second.
    int quickRounds = 1000;
};

extern const Parser kArchive, kBlob, kCounters, kDumps, kIr, kLabels, kNpy, kOnnx, kOptions, kProject, kSuperblob,
    kXlink;

inline constexpr std::array kParsers{&kIr,   &kBlob,  &kNpy,      &kLabels,  &kDumps,     &kProject,
                                     &kOnnx, &kXlink, &kCounters, &kOptions, &kSuperblob, &kArchive};

/// A file of this name in a folder that lasts as long as the program.
std::filesystem::path scratchFile(const std::string& name, std::string_view bytes = {});
std::string contentsOf(const std::filesystem::path& path);
std::string textOf(std::span<const std::byte> bytes);

} // namespace stagescope::fuzz
