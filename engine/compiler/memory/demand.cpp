#include "compiler/memory/demand.h"

#include "compiler/memory/schedule.h"
#include "core/arithmetic.h"

#include <algorithm>

namespace stagescope {

CmxDemand::CmxDemand(StageRef stage) : stage_(stage) {
    const Resources& resources = stage.graph().info().resources;
    const ShaveNeed need = shaveNeed(stage);
    const int shaves = need == ShaveNeed::NeedMax ? resources.shaves : static_cast<int>(need != ShaveNeed::NotNeeded);
    room_ = (resources.cmxSlices - shaves) * kCmxSliceBytes;
    for (const auto* ports : {&stage->inputs, &stage->outputs})
        for (const DataId id : *ports)
            if (const DataRef root = stage.graph().data(id).root();
                root->memory == MemoryKind::CMX && root.is(DataUsage::Intermediate))
                add(root);
}

void CmxDemand::add(DataRef root) {
    if (const auto [entry, isNew] = buffers_.emplace(root.id(), bufferSize(root)); isNew)
        bytes_ += entry->second;
}

CmxDemand CmxDemand::with(DataRef buffer, DataRef old) const {
    CmxDemand changed = *this;
    if (const auto dropped = changed.buffers_.extract(old.id()))
        changed.bytes_ -= dropped.mapped();
    changed.add(buffer);
    return changed;
}

bool CmxDemand::fitsBeside(const CmxDemand& other) const {
    const int room = std::min(room_, other.room_);
    if (bytes_ + other.bytes_ <= room)
        return true;
    std::int64_t bytes = bytes_;
    for (const auto& [id, size] : other.buffers_)
        bytes += buffers_.contains(id) ? 0 : size;
    return bytes <= room;
}

Message CmxDemand::describe() const {
    return msg("stage {0} would need {1} KiB of CMX for its tensors, where there is room for {2} KiB", stage_->name,
               divideUp<std::int64_t>(bytes_, 1024), room_ / 1024);
}

} // namespace stagescope
