#include "compiler/passes/editing.h"

#include <algorithm>

namespace stagescope::passes {

DataRef addTwin(Rewriter& edit, DataRef original, std::string_view suffix, std::optional<DataDesc> desc) {
    const DataRef twin = original.is(DataUsage::Const)
                             ? edit.addData(original->name + std::string(suffix), desc.value_or(original->desc))
                             : edit.duplicate(original, suffix, desc);
    edit.setSourceTensor(twin, original->sourceTensor);
    return twin;
}

int producerPort(DataRef data) {
    const auto& outputs = data.producer()->outputs;
    return static_cast<int>(std::ranges::find(outputs, data.id()) - outputs.begin());
}

void setTreeMemory(Rewriter& edit, DataRef data, MemoryKind memory) {
    edit.setMemory(data, memory);
    for (const DataRef child : data.children())
        setTreeMemory(edit, child, memory);
}

bool isOneOf(StageRef stage, std::initializer_list<const StageKind*> kinds) {
    return stage && std::ranges::find(kinds, stage->kind) != kinds.end();
}

StageRef soleSuccessor(StageRef stage, std::initializer_list<const StageKind*> kinds) {
    const StageRef next = stage.output().soleConsumer();
    return stage.output().is(DataUsage::Intermediate) && isOneOf(next, kinds) ? next : StageRef();
}

} // namespace stagescope::passes
