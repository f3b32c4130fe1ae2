#pragma once

#include "compiler/optimize/affine.h"

#include <functional>

// Finding the stages that can do an affine map's work along with their own.
namespace stagescope::optimize {

/// Edits that are made only if all parts of a fold turn out to be possible.
using Edits = std::vector<std::function<void(Rewriter&)>>;

/// Adds the edits after which `data`, which one port reads, holds the map's result. False if there are none.
bool foldIntoSources(DataRef data, const Affine& map, Edits& edits);
/// Adds the edits after which the readers of `data` compute what they would of the map's result.
bool foldIntoReaders(DataRef data, const Affine& map, Edits& edits);

} // namespace stagescope::optimize
