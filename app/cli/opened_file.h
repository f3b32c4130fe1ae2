#pragma once

#include "cli/compiled.h"

namespace stagescope::cli {

/// The FILE of a command line, opened once. With --rescale its ranges are measured, and standard error says what
/// rescaling does to the error.
class OpenedFile {
public:
    /// What a command does with the network.
    enum class Use {
        /// It cannot do without the weights.
        Values,
        Structure,
        /// As Structure, but the command itself reports what the reader assumed.
        Findings,
    };

    OpenedFile(const Options& options, Use use);

    const Model& model() const { return model_; }
    const CompileOptions& options() const { return options_; }
    /// As compileModel(), but without running a pass again that has run for --rescale.
    Snapshots compile(const QString& last = {}) const { return compileModel(model_, options_, last, rescaled_); }

private:
    void rescale(const InputOptions& inputs);

    Model model_;
    CompileOptions options_;
    Snapshots rescaled_;
};

} // namespace stagescope::cli
