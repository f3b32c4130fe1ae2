#pragma once

#include "core/message.h"
#include "stages/stage_type.h"

namespace stagescope {

/// The CMX that a stage's own ports and SHAVEs take while it runs. If that alone is too much, no trial is needed.
class CmxDemand {
public:
    explicit CmxDemand(StageRef stage);

    /// As it would be if the buffer `old` gave way to one in CMX, which the stage uses.
    [[nodiscard]] CmxDemand with(DataRef buffer, DataRef old) const;

    bool fits() const { return bytes_ <= room_; }
    bool fitsBeside(const CmxDemand& other) const;
    /// Why it does not fit.
    Message describe() const;

private:
    void add(DataRef root);

    StageRef stage_;
    std::map<DataId, int> buffers_;
    std::int64_t bytes_ = 0;
    int room_ = 0;
};

} // namespace stagescope
