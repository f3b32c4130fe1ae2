#pragma once

#include "exec/simulator.h"

namespace stagescope {

/// Where the simulator keeps a graph's data. The graph must outlive it.
class Memory {
public:
    explicit Memory(Storage storage) : storage_(storage) {}
    virtual ~Memory() = default;
    /// For one item of the batch. Throws CompileError if the data does not lie inside its memory.
    virtual StridedView view(DataRef data, int item) = 0;
    /// Says that nothing reads the data any more in this item.
    virtual void release(DataRef data);
    /// Makes it as it was before the first inference.
    virtual void clear() = 0;
    /// Whether a view stays valid for as long as the memory does, so that nothing needs releasing.
    virtual bool isFixed() const { return false; }

protected:
    /// `stored`, or a widened copy of it.
    StridedView constant(DataRef data, const StridedView& stored);

    Storage storage_;

private:
    std::map<DataId, Tensor> widenedConstants_;
};

/// For a graph that is not yet allocated: a dense buffer for each data.
class SeparateBuffers final : public Memory {
public:
    explicit SeparateBuffers(Storage storage = Storage::AsCompiled) : Memory(storage) {}
    StridedView view(DataRef data, int item) override;
    void release(DataRef data) override;
    void clear() override;

private:
    std::map<std::pair<DataId, int>, Tensor> buffers_;
    std::map<DataId, Tensor> constants_;
};

/// The device's memory: one arena for each location, in which data lies at its offset, over whatever was there before.
/// If it is widened, every address and stride is doubled, so that whatever overlaps on the device overlaps here.
class Arenas final : public Memory {
public:
    explicit Arenas(const Graph& graph, Storage storage = Storage::AsCompiled);
    StridedView view(DataRef data, int item) override;
    void clear() override;
    bool isFixed() const override { return storage_ == Storage::AsCompiled; }
    /// As many bytes as the device has there.
    std::span<std::byte> arena(Location location);
    /// All that stands for them here.
    Tensor& held(Location location) { return arenas_.at(location); }

private:
    int widthOf(Location location) const;
    StridedView placed(DataRef data, int item);

    std::map<Location, Tensor> arenas_;
};

/// The data as that storage holds it.
DataDesc heldAs(const DataDesc& desc, Storage storage);

/// Only a broken blob does.
bool writesConstants(const Graph& graph);

/// A constant's values in its own type and order.
Tensor constantBytes(DataRef data);

/// One item of data that lies in `arena` at `offset`. Throws CompileError unless all of it is inside.
StridedView viewInArena(DataRef data, std::span<std::byte> arena, std::int64_t offset);

} // namespace stagescope
