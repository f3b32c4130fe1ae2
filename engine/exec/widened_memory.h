#pragma once

#include "exec/memory.h"

namespace stagescope {

/// Holds in FP32 what the graph holds in FP16. In an allocated graph every address and stride is doubled, so that
/// whatever overlaps on the device overlaps here.
class WidenedMemory final : public Memory {
public:
    explicit WidenedMemory(const Graph& graph);
    StridedView view(DataRef data, int item) override;
    int integerAt(Location location, std::int64_t offset) override;
    void release(DataRef data) override;

private:
    StridedView constant(DataRef data, int item);
    StridedView doubled(DataRef data, int item);

    /// Null unless the graph is allocated.
    std::unique_ptr<Arenas> arenas_;
    SeparateBuffers separate_;
    std::map<Location, Tensor> doubledArenas_;
    std::map<std::pair<DataId, int>, Tensor> buffers_;
};

} // namespace stagescope
