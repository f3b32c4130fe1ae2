#pragma once

#include "compiler/config.h"
#include "support/ir_builder.h"

namespace stagescope::conformance {

/// From this seed on, networks have shapes that depend on the data.
constexpr unsigned kFirstDynamicSeed = 1'000'000;
/// From this one on, most of them also loop over what they found.
constexpr unsigned kFirstLoopSeed = 2'000'000;
/// And from this one on, they have one of the rarer layers instead.
constexpr unsigned kFirstRareSeed = 3'000'000;

/// A valid network with options to compile it under. A seed always gives the same one.
class RandomCase {
public:
    explicit RandomCase(unsigned seed);

    const test::IrBuilder& builder() const { return *builder_; }
    CompileOptions options() const;
    /// The same options for a command line, which stagescope-cli and Intel's tool both take.
    std::vector<std::string> arguments() const;

private:
    std::unique_ptr<test::IrBuilder> builder_;
    std::optional<Precision> inputPrecision_, outputPrecision_;
    std::vector<Setting> settings_;
};

} // namespace stagescope::conformance
