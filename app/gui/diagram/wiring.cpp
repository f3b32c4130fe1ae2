#include "gui/diagram/wiring.h"

#include <algorithm>

namespace stagescope::gui {

namespace {

/// The stage that writes data with a shape edge or, if the shape is worked out only after that, those that read it.
std::vector<StageRef> firstUsersOfShape(DataRef data) {
    const StageRef sizer = data.shapeHolder().producer();
    if (!sizer || sizer == data.producer())
        return {};
    if (data.producer() && sizer.index() < data.producer().index())
        return {data.producer()};
    std::vector<StageRef> readers = data.consumers();
    std::erase_if(readers, [&](StageRef reader) { return reader.index() <= sizer.index(); });
    return readers;
}

} // namespace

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
        for (const DataId shaped : data.shaped)
            for (const StageRef user : firstUsersOfShape(graph.data(shaped)))
                wires.push_back({data.producer, user.id(), data.id});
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
