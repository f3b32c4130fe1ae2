#pragma once

#include "analysis/divergence.h"
#include "driver/model.h"

// A blob together with the network that it was compiled from: ModelOptions::file and ModelOptions::ir.
namespace stagescope {

struct BlobMatch {
    /// The network, with the options that come nearest to the blob.
    ModelOptions nearest;
    /// What to give openModel(): `nearest` if that makes the blob's program, or else the blob with those options.
    ModelOptions toOpen;
    Timeline blob;
    /// Of `nearest`.
    Timeline compiled;
    /// A sentence that gives the options, and says whether they make the blob.
    Message outcome;
    /// That sentence, and if they do not, how the two differ.
    std::vector<Message> summary;
    /// The blob's first stage that differs, by the name that it has once `toOpen` is open; empty if none does.
    std::string firstDifference;
};

/// Reads what it can of the options from the blob, and searches for the rest; what `options` sets stays. It may compile
/// the network some dozens of times. Throws InputError unless the two files are a blob and a network.
BlobMatch matchBlob(const ModelOptions& options, const Progress& progress = {});

/// The blob, with the names that the network has under exactly these options, wherever the two agree.
Model openNamedBlob(const ModelOptions& options);

} // namespace stagescope
