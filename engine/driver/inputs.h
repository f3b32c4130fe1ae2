#pragma once

#include "analysis/comparison.h"
#include "driver/model.h"

namespace stagescope {

/// A value for each of the model's inputs. Throws InputError, listing what the network wants, if a source does not
/// fit or is a folder.
NamedTensors makeInputs(const Model& model, const InputOptions& options);

/// Whether a source is an .npy or .npz, and so neither a picture nor a folder.
bool holdsArrays(const std::string& source);
bool takesFolder(const Model& model, const InputOptions& options);
/// The first among the sources; empty if there is none.
std::filesystem::path folderAmong(const Model& model, const InputOptions& options);

/// One sample, or one for each picture, .npy or .npz in a folder among the sources, named by its path in there.
/// If the folder itself has none, those in its subfolders are taken.
std::vector<Sample> makeSamples(const Model& model, const InputOptions& options);

/// Counts the files under that folder which give no sample, apart from hidden ones. None if there are none.
std::optional<Message> skippedFiles(const Model& model, const InputOptions& options);

} // namespace stagescope
