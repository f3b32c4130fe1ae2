#include "stages/stage_type.h"

#include <algorithm>

namespace stagescope {
namespace {

template <typename Value>
PortValues<Value> ask(StageRef stage, void (*question)(StageRef, PortValues<Value>&)) {
    PortValues<Value> answer(stage);
    if (question != nullptr)
        question(stage, answer);
    return answer;
}

} // namespace

PortValues<DimsOrder> requiredOrders(StageRef stage) {
    return ask(stage, typeOf(stage).orders);
}

PortValues<StrideRules> requiredStrides(StageRef stage) {
    return ask(stage, typeOf(stage).strides);
}

PortValues<BatchSupport> batchSupport(StageRef stage) {
    return ask(stage, typeOf(stage).batch);
}

ShaveNeed shaveNeed(StageRef stage) {
    const ShaveNeed own = stage.category() == StageCategory::Shave ? typeOf(stage).shaves : ShaveNeed::NotNeeded;
    return stage.injected() ? std::max(own, shaveNeed(stage.injected())) : own;
}

std::vector<DataRef> blobBuffers(StageRef stage) {
    if (typeOf(stage).chosenBuffers != nullptr)
        return typeOf(stage).chosenBuffers(stage);
    const std::array sides{stage.inputs(), stage.outputs(), stage.scratch()};
    std::vector<DataRef> buffers;
    for (const BufferSlot& slot : typeOf(stage).buffers) {
        const std::vector<DataRef>& ports = sides[slot.side];
        for (int port = slot.port; port < std::ssize(ports) && (slot.andLater || port == slot.port); ++port)
            buffers.push_back(ports[port]);
    }
    return buffers;
}

std::string_view toString(ShaveNeed need) {
    return std::array{"NotNeeded", "OnlyOne", "TwoOrOne", "CanBeLimited", "NeedMax"}.at(static_cast<std::size_t>(need));
}

} // namespace stagescope
