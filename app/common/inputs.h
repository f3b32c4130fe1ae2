#pragma once

#include "analysis/comparison.h"
#include "common/model.h"

namespace stagescope {

/// A value for each of the model's inputs. Throws InputError, listing what the network wants, if a source does not
/// fit or is a folder.
NamedTensors makeInputs(const Model& model, const InputOptions& options);

/// One sample, or one for each picture, .npy or .npz in a folder among the sources.
std::vector<Sample> makeSamples(const Model& model, const InputOptions& options);

} // namespace stagescope
