#include "exec/memory.h"

#include "core/error.h"
#include "exec/packets.h"

#include <algorithm>
#include <cstring>

namespace stagescope {

Tensor constantBytes(DataRef data) {
    require(static_cast<bool>(data->content), "constant {0} has no values", data->name);
    const Tensor& values = data->content.values();
    return data->desc.type == Precision::FP16 ? toConstantHalf(values) : values.converted(data->desc.type);
}

StridedView viewInArena(DataRef data, std::span<std::byte> arena, std::int64_t offset) {
    const DataDesc& desc = data->desc;
    const DimValues strides = data.strides();
    const int elementSize = desc.elementSize();
    bool regular = elementSize > 0 && offset >= 0 && offset % elementSize == 0;
    std::int64_t end = offset + elementSize;
    for (const Dim dim : desc.order.dims()) {
        regular = regular && desc.dim(dim) > 0 && strides[dim] >= 0 && strides[dim] % elementSize == 0 &&
                  !__builtin_add_overflow(end, std::int64_t{desc.dim(dim) - 1} * strides[dim], &end);
    }
    // Elements that share their bytes are a fault to simulate, unless a small arena then stands for a huge tensor.
    if (!regular ||
        std::int64_t{desc.elementCount()} * elementSize > std::max<std::int64_t>(end - offset, std::ssize(arena)))
        throw CompileError(msg("{0} ({1}) cannot lie at offset {2} with the strides {3}", data->name, toString(desc),
                               offset, toString(strides)));
    require(end <= std::ssize(arena), "{0} takes bytes {1} to {2} of {3}, which has only {4}", data->name, offset, end,
            toString(data->placement.location), arena.size());
    return {arena.data() + offset, desc, strides};
}

int Memory::integerAt(Location /*location*/, std::int64_t /*offset*/) {
    throw CompileError(msg("the graph has not been given its places in memory yet"));
}

StridedView SeparateBuffers::view(DataRef data, int item) {
    if (data.is(DataUsage::Fake))
        return {nullptr, data->desc, {}};
    const bool isPort = data.is(DataUsage::Input) || data.is(DataUsage::Output);
    Tensor& buffer = buffers_[{data.id(), isPort ? item % itemCount(data) : 0}];
    if (!buffer)
        buffer = data.is(DataUsage::Const) ? constantBytes(data) : Tensor(data->desc.type, data->desc.shape());
    return StridedView::of(buffer, data->desc);
}

void SeparateBuffers::release(DataRef data) {
    if (data.is(DataUsage::Intermediate))
        buffers_.erase({data.id(), 0});
}

Arenas::Arenas(const Graph& graph) {
    require(graph.info().memory.has_value(), "the graph has not been given its places in memory yet");
    const MemoryUse& use = *graph.info().memory;
    const auto cmxShare = std::int64_t{graph.info().resources.cmxSlices} * kCmxSliceBytes;
    const std::map<Location, std::int64_t> sizes{{Location::Input, use.input},
                                                 {Location::Output, use.output},
                                                 {Location::Blob, use.blob},
                                                 {Location::BSS, use.bss},
                                                 {Location::CMX, std::max<std::int64_t>(use.cmx, cmxShare)}};
    for (const auto& [location, size] : sizes)
        arenas_[location] = Tensor(Precision::U8, {size});
    if (const Tensor& section = graph.info().constantsSection) {
        arenas_[Location::Blob] = section.clone();
        return;
    }
    for (const DataRef constant : graph.dataOf(DataUsage::Const))
        if (!constant->view && constant->placement.location != Location::None)
            copyElements(StridedView::of(constantBytes(constant), constant->desc), Arenas::view(constant, 0));
}

std::span<std::byte> Arenas::arena(Location location) {
    return arenas_.at(location).values<std::byte>();
}

int Arenas::integerAt(Location location, std::int64_t offset) {
    const std::span<std::byte> bytes = arena(location);
    std::int32_t value = 0;
    require(offset >= 0 && offset + std::int64_t{sizeof value} <= std::ssize(bytes), "{0} has no number at offset {1}",
            toString(location), offset);
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

StridedView Arenas::view(DataRef data, int item) {
    if (data.is(DataUsage::Fake))
        return {nullptr, data->desc, {}};
    const Placement& placement = data->placement;
    require(arenas_.contains(placement.location), "{0} has no place in memory", data->name);
    const bool inPacket = placement.location == Location::Input || placement.location == Location::Output;
    return viewInArena(data, arena(placement.location),
                       placement.offset + (inPacket ? offsetInPacket(data.root(), item) : 0));
}

} // namespace stagescope
