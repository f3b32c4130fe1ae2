#pragma once

#include "common/project/project.h"

namespace stagescope {

/// The .bin that these options read, whether or not it exists; empty if the model has its weights inside.
std::filesystem::path weightsFileOf(const ModelOptions& options);

/// Of the model's file, or of the files in its folder, and of its weights. What cannot be read gives an empty part.
ModelDigest digestOf(const ModelOptions& options, const Progress& progress = {});

enum class Likeness { Same, OtherWeights, OtherModel, Missing };
/// How the model on disk compares with the saved digest. A part that was not saved matches anything.
Likeness likenessOf(const ModelOptions& options, const ModelDigest& saved, const Progress& progress = {});

/// The options for the model at another place. Weights that were named and are gone are sought beside it.
ModelOptions movedTo(ModelOptions options, const std::filesystem::path& file);

/// Looks in `folder`, and two levels below it, for the very model that the digest is of.
std::optional<ModelOptions> findModel(const ModelOptions& options, const ModelDigest& saved,
                                      const std::filesystem::path& folder, const Progress& progress = {});

} // namespace stagescope
