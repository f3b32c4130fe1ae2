#pragma once

#include "stages/kernel.h"

namespace stagescope {

/// Where the simulator keeps a graph's data. The graph must outlive it.
class Memory {
public:
    virtual ~Memory() = default;
    /// For one item of the batch. Throws CompileError if the data does not lie inside its memory.
    virtual StridedView view(DataRef data, int item) = 0;
    /// A 32-bit number that a stage wrote. Throws CompileError unless the graph is allocated and has that place.
    virtual int integerAt(Location location, std::int64_t offset);
    /// Says that nothing reads the data any more in this item.
    virtual void release(DataRef /*data*/) {}
};

/// For a graph that is not yet allocated: a dense buffer for each data.
class SeparateBuffers final : public Memory {
public:
    StridedView view(DataRef data, int item) override;
    void release(DataRef data) override;

private:
    std::map<std::pair<DataId, int>, Tensor> buffers_;
};

/// The device's memory: one arena for each location, in which data lies at its offset, over whatever was there before.
class Arenas final : public Memory {
public:
    explicit Arenas(const Graph& graph);
    StridedView view(DataRef data, int item) override;
    int integerAt(Location location, std::int64_t offset) override;
    std::span<std::byte> arena(Location location);

private:
    std::map<Location, Tensor> arenas_;
};

/// A constant's values in its own type and order.
Tensor constantBytes(DataRef data);

/// One item of data that lies in `arena` at `offset`. Throws CompileError unless all of it is inside.
StridedView viewInArena(DataRef data, std::span<std::byte> arena, std::int64_t offset);

} // namespace stagescope
