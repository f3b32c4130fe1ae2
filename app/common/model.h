#pragma once

#include "common/options.h"
#include "compiler/compilation.h"

namespace stagescope {

struct ModelInput {
    std::string name;
    Shape shape;
    /// What the device takes, under the options that the model was opened with.
    Precision precision = Precision::FP16;
};

/// An opened FILE. Exactly one of `network` and `blob` is set.
struct Model {
    /// To be given to a Compilation.
    std::shared_ptr<const Network> network;
    /// The only snapshot of a file that is compiled already.
    std::shared_ptr<const Snapshot> blob;
    std::vector<ModelInput> inputs;
};

/// Throws InputError, naming the file and the cause.
Model openModel(const ModelOptions& options);

} // namespace stagescope
