#include "gui/session/significance.h"

namespace stagescope::gui {

Significance significanceOf(StageId stage, const Graph& before, const Graph& after) {
    const StageRef old = before.stage(stage);
    const StageRef now = after.stage(stage);
    if (!old || !now)
        return Significance::Structure;
    if (old->kind != now->kind || old->shaves != now->shaves || old->host != now->host ||
        old->injected != now->injected || (old->params != now->params && parametersOf(old) != parametersOf(now)))
        return Significance::Values;
    return old->name != now->name || old->inputs != now->inputs || old->outputs != now->outputs ||
                   old->scratch != now->scratch
               ? Significance::Wiring
               : Significance::Nothing;
}

Significance significanceOf(DataId data, const Graph& before, const Graph& after) {
    const DataRef old = before.data(data);
    const DataRef now = after.data(data);
    if (!old || !now)
        return Significance::Wiring;
    if (old->desc != now->desc || old->memory != now->memory || old.strides() != now.strides())
        return Significance::Values;
    if (old->name != now->name || old.parent().id() != now.parent().id() || old->shapeEdge != now->shapeEdge)
        return Significance::Wiring;
    return old->placement.location != now->placement.location || old->placement.offset != now->placement.offset
               ? Significance::Address
               : Significance::Nothing;
}

bool isWorthShowing(const Change<DataId>& change, const Graph& before, const Graph& after) {
    return change.kind != ChangeKind::Changed || significanceOf(change.id, before, after) < Significance::Address;
}

} // namespace stagescope::gui
