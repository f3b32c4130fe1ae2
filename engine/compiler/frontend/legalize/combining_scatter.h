#pragma once

#include "compiler/frontend/legalize/spelling.h"
#include "network/views/scatter.h"

namespace stagescope::legalize {

/// A scatter along the middle one of three axes, which combines the updates that meet in one place. `places` are not
/// negative, and have the shape of the updates, or only their middle axis; constant ones must have the latter.
/// Null if that would take too much memory.
Term scatteredTogether(Term x, Term places, Term updates, const layers::Scattering& scattering);

/// `x` is a matrix.
Term withRowsReplaced(Term x, Term rows, Term updates);

} // namespace stagescope::legalize
