#include "network/building/loops.h"
#include "network/building/extender.h"
#include "network/open/rules.h"

namespace stagescope::open {

std::vector<Facts> loopOutputs(const Network& network, const Layer& loop) {
    Network trial = network;
    building::Extender extender(trial, loop.name);
    Layer reader;
    for (const building::Value output : building::writtenOut(loop, extender.inputsOf(loop)))
        reader.inputs.push_back(output.port());
    std::vector<Facts> outputs = Analysis(trial).callOf(reader).inputs;
    for (Facts& output : outputs) {
        output.values.reset();
        // The trial's names for what it counts would meet those of another loop's.
        for (Size& size : output.shape)
            if (!size.isFixed())
                size = Size::counted("l" + std::to_string(loop.id) + ":" + size.name(), size.high());
    }
    return outputs;
}

} // namespace stagescope::open
