#pragma once

#include "analysis/comparison.h"

// The compiler's check of its own work.
namespace stagescope {

/// Reads the blob of a finished compilation back, runs it in FP32 on seeded inputs, and holds it against the reference.
/// A difference is an error of kind "wrong-blob", with the layer and the pass. There is none if the network has no
/// reference: it lacks its weights, or layers were left out. If NaNs leave nothing to go by, that is a warning of kind
/// "unchecked-blob".
std::optional<Finding> verifyBlob(const Subject& subject, std::span<const std::byte> blob,
                                  const Progress& progress = {});

/// As few layers around `layer` as still give a wrong blob under these options; failing that, the whole network.
Network smallCaseOf(const Network& network, const std::string& layer, CompileOptions options,
                    const Progress& progress = {});

} // namespace stagescope
