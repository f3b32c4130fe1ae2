#include "gui/diagram/wiring.h"

#include <algorithm>

namespace stagescope::gui {

Wiring::Wiring(const Graph& graph) {
    wires.reserve(graph.stageCount());
    for (const DataRef handle : graph.allData()) {
        const Data& data = *handle.operator->();
        const bool written = data.producer != StageId::None;
        if (data.usage == DataUsage::Input || data.usage == DataUsage::Output)
            ports.push_back(handle);
        if (written || data.usage == DataUsage::Input)
            for (const Data::Reader reader : data.readers)
                wires.push_back({data.producer, reader.stage, data.id});
        if (written && data.usage == DataUsage::Output)
            wires.push_back({data.producer, StageId::None, data.id});
        if (const DataRef holder = data.shapeEdge ? handle.shapeHolder() : DataRef()) {
            std::vector<StageRef> users = handle.consumers();
            users.push_back(handle.producer());
            for (const StageRef user : users)
                if (user && std::ranges::count(user->awaited, holder->producer) > 0)
                    wires.push_back({holder->producer, user.id(), holder.id()});
        }
    }
}

void Wiring::addRemoved(const Graph& before, const Graph& after) {
    const auto wasRemoved = [&](StageId stage) { return stage != StageId::None && !after.stage(stage); };
    for (Wire wire : Wiring(before).wires) {
        if (!wasRemoved(wire.writer) && !wasRemoved(wire.reader))
            continue;
        wire.gone = true;
        // A pass may replace a port, but keeps its name.
        if (wire.writer == StageId::None || wire.reader == StageId::None) {
            const DataRef old = before.data(wire.data);
            const auto port = std::find_if(ports.begin(), ports.end(),
                                           [&](DataRef now) { return now.is(old->usage) && now->name == old->name; });
            if (port == ports.end())
                continue;
            wire.data = port->id();
        }
        wires.push_back(wire);
    }
}

} // namespace stagescope::gui
