#pragma once

#include "compiler/faults/table.h"
#include "compiler/pass.h"

namespace stagescope {

/// For a fault at which Intel's compiler stops with an internal error, where ours would simply go on.
inline void refuseAsIntel(const PassContext& context, Fault fault, StageRef stage) {
    if (context.strikes(fault, stage))
        throw CompileError(Message(describe(fault).consequence, {Message::literal(stage.layer())}));
}

} // namespace stagescope
