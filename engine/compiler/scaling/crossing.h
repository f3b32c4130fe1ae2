#pragma once

#include "stages/stage_type.h"

namespace stagescope::scaling {

/// How powers of two on a stage's inputs reach its outputs.
enum class Crossing {
    /// They do not: all ports have their true values.
    Blocks,
    /// The inputs share one, and the outputs have it too.
    Passes,
    /// Weights or parameters take it out, and put another in.
    Absorbs,
    /// The output has the product of the inputs' factors, or their quotient.
    Multiplies,
    Divides,
    /// The inputs share one, and the output has its square.
    Squares,
    /// The inputs share one, and the output has its true values: a norm, a comparison, a logarithm.
    Cancels,
};

/// The answer of the stage's type, as far as its ports and parameters allow.
Crossing crossingOf(StageRef stage);
/// Whether the input holds values of the kind that the stage passes on, and not slopes, axes or conditions.
bool carriesValues(StageRef stage, int port);
bool isActivation(DataRef data);

} // namespace stagescope::scaling
