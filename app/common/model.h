#pragma once

#include "common/options.h"
#include "compiler/compilation.h"

namespace stagescope {

/// An opened FILE. Exactly one of the two is set.
struct Model {
    /// To be given to a Compilation.
    std::shared_ptr<const Network> network;
    /// The only snapshot of a file that is compiled already.
    std::shared_ptr<const Snapshot> blob;
};

/// Throws InputError, naming the file and the cause.
Model openModel(const ModelOptions& options);

} // namespace stagescope
