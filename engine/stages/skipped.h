#pragma once

#include "stages/stage_type.h"

// Stages that stand for a layer which is not computed.
namespace stagescope::stages {

struct UnsupportedParams {
    enum class Kind {
        /// The stick has no stage for this layer type.
        NoStage,
        /// It has one, but not for these attributes, shapes or inputs.
        Rejected,
        /// The stick can run it, but Stagescope cannot compile it.
        NotYetSupported,
    };
    Kind kind = Kind::NoStage;
    /// Without the layer's name.
    Message cause;
    void describe(Fields& fields) const;
};

/// None is a layer that the options leave out: it writes nothing. Unsupported is one that cannot be lowered, so the
/// graph goes no further; its foreignType is the layer's type.
extern const StageType None, Unsupported;

} // namespace stagescope::stages
