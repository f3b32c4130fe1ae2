#include "exec/memory.h"

#include "core/error.h"
#include "exec/packets.h"

#include <algorithm>
#include <cstring>

namespace stagescope {
DataDesc heldAs(const DataDesc& desc, Storage storage) {
    return storage == Storage::Widened && desc.type == Precision::FP16 ? desc.withType(Precision::FP32) : desc;
}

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
    if (end > std::ssize(arena))
        throw CompileError(msg("{0} takes bytes {1} to {2} of {3}, which has only {4}", data->name, offset, end,
                               toString(data->placement.location), arena.size()));
    return {arena.data() + offset, desc, strides};
}

/// A stage that only moves elements needs one type on both sides. The hardware reads its weights in any.
StridedView Memory::constant(DataRef data, const StridedView& stored) {
    const auto takesWeights = [](const Use& use) {
        return use.stage.category() == StageCategory::Hardware && use.port > 0;
    };
    const DataDesc desc = heldAs(stored.desc, storage_);
    if (desc.type == stored.desc.type || std::ranges::all_of(data.uses(), takesWeights))
        return stored;
    Tensor& buffer = widenedConstants_[data.id()];
    if (!buffer)
        buffer = stored.inMemoryOrder().load();
    return StridedView::of(buffer, desc);
}

void Memory::release(DataRef data) {
    widenedConstants_.erase(data.id());
}

StridedView SeparateBuffers::view(DataRef data, int item) {
    if (data.is(DataUsage::Fake))
        return {nullptr, data->desc, {}};
    if (data.is(DataUsage::Const)) {
        Tensor& bytes = constants_[data.id()];
        if (!bytes)
            bytes = constantBytes(data);
        return constant(data, StridedView::of(bytes, data->desc));
    }
    const bool isPort = data.is(DataUsage::Input) || data.is(DataUsage::Output);
    const DataDesc desc = heldAs(data->desc, storage_);
    Tensor& buffer = buffers_[{data.id(), isPort ? item % itemCount(data) : 0}];
    if (!buffer)
        buffer = Tensor(desc.type, desc.shape());
    return StridedView::of(buffer, desc);
}

void SeparateBuffers::release(DataRef data) {
    Memory::release(data);
    if (data.is(DataUsage::Intermediate))
        buffers_.erase({data.id(), 0});
}

void SeparateBuffers::clear() {
    buffers_.clear();
}

bool writesConstants(const Graph& graph) {
    return std::ranges::any_of(graph.allData(), [](DataRef data) {
        const StageRef producer = data.producer();
        return data->placement.location == Location::Blob && producer && producer.category() != StageCategory::Special;
    });
}

Arenas::Arenas(const Graph& graph, Storage storage) : Memory(storage) {
    require(graph.info().memory.has_value(), "the graph has not been given its places in memory yet");
    const MemoryUse& use = *graph.info().memory;
    const auto cmxShare = std::int64_t{graph.info().resources.cmxSlices} * kCmxSliceBytes;
    const std::map<Location, std::int64_t> sizes{{Location::Input, use.input},
                                                 {Location::Output, use.output},
                                                 {Location::Blob, use.blob},
                                                 {Location::BSS, use.bss},
                                                 {Location::CMX, std::max<std::int64_t>(use.cmx, cmxShare)}};
    for (const auto& [location, size] : sizes)
        arenas_[location] = Tensor(widthOf(location) == 1 ? Precision::U8 : Precision::U16, {size});
    if (const Tensor& section = graph.info().constantsSection) {
        const bool isAligned = reinterpret_cast<std::uintptr_t>(section.bytes()) % sizeof(std::int64_t) == 0;
        arenas_[Location::Blob] = isAligned && !writesConstants(graph) ? section : section.clone();
        return;
    }
    for (const DataRef data : graph.dataOf(DataUsage::Const))
        if (!data->view && data->placement.location != Location::None) {
            const Tensor bytes = constantBytes(data);
            const StridedView source = StridedView::of(bytes, data->desc), target = placed(data, 0);
            if (source.desc.type == target.desc.type)
                copyElements(source, target);
            else
                target.store(source.load());
        }
}

int Arenas::widthOf(Location location) const {
    return storage_ == Storage::Widened && location != Location::Blob ? 2 : 1;
}

std::span<std::byte> Arenas::arena(Location location) {
    Tensor& arena = arenas_.at(location);
    return {arena.bytes(), arena.byteSize() / widthOf(location)};
}

void Arenas::clear() {
    for (auto& [location, arena] : arenas_)
        if (location != Location::Blob)
            std::memset(arena.bytes(), 0, arena.byteSize());
}

StridedView Arenas::view(DataRef data, int item) {
    if (data.is(DataUsage::Fake))
        return {nullptr, data->desc, {}};
    const StridedView view = placed(data, item);
    return data->placement.location == Location::Blob ? constant(data, view) : view;
}

StridedView Arenas::placed(DataRef data, int item) {
    const Placement& placement = data->placement;
    require(arenas_.contains(placement.location), "{0} has no place in memory", data->name);
    const bool inPacket = placement.location == Location::Input || placement.location == Location::Output;
    const std::span<std::byte> bytes = arena(placement.location);
    StridedView view = viewInArena(data, bytes, placement.offset + (inPacket ? offsetInPacket(data.root(), item) : 0));
    if (widthOf(placement.location) == 1)
        return view;
    view.bytes = bytes.data() + 2 * (view.bytes - bytes.data());
    view.desc = heldAs(view.desc, storage_);
    for (const Dim dim : view.desc.order.dims())
        view.strides.set(dim,
                         view.desc.dim(dim) > 1 || view.strides[dim] < kMaxTensorBytes / 2 ? 2 * view.strides[dim] : 0);
    return view;
}

} // namespace stagescope
