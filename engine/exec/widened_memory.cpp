#include "exec/widened_memory.h"

#include "exec/packets.h"

#include <algorithm>
#include <cstring>

namespace stagescope {
namespace {

DataDesc widened(const DataDesc& desc) {
    return desc.type == Precision::FP16 ? desc.withType(Precision::FP32) : desc;
}

} // namespace

WidenedMemory::WidenedMemory(const Graph& graph)
    : arenas_(graph.info().memory ? std::make_unique<Arenas>(graph) : nullptr) {}

StridedView WidenedMemory::view(DataRef data, int item) {
    if (data.is(DataUsage::Fake))
        return {nullptr, data->desc, {}};
    if (arenas_ ? data->placement.location == Location::Blob : data.is(DataUsage::Const))
        return constant(data, item);
    if (arenas_)
        return doubled(data, item);
    const bool isPort = data.is(DataUsage::Input) || data.is(DataUsage::Output);
    const DataDesc desc = widened(data->desc);
    Tensor& buffer = buffers_[{data.id(), isPort ? item % itemCount(data) : 0}];
    if (!buffer)
        buffer = Tensor(desc.type, desc.shape());
    return StridedView::of(buffer, desc);
}

int WidenedMemory::integerAt(Location location, std::int64_t offset) {
    // The narrow memory checks the place.
    std::int32_t value = arenas_ ? arenas_->integerAt(location, offset) : Memory::integerAt(location, offset);
    if (const Tensor& arena = doubledArenas_[location])
        std::memcpy(&value, arena.bytes() + 2 * offset, sizeof value);
    return value;
}

void WidenedMemory::release(DataRef data) {
    if (!data.is(DataUsage::Input) && !data.is(DataUsage::Output))
        buffers_.erase({data.id(), 0});
}

/// A stage that only moves elements needs one type on both sides. The hardware reads its weights in any.
StridedView WidenedMemory::constant(DataRef data, int item) {
    const StridedView stored = arenas_ ? arenas_->view(data, item) : separate_.view(data, item);
    const auto takesWeights = [](const Use& use) {
        return use.stage.category() == StageCategory::Hardware && use.port > 0;
    };
    if (stored.desc.type != Precision::FP16 || std::ranges::all_of(data.uses(), takesWeights))
        return stored;
    const DataDesc desc = widened(stored.desc);
    Tensor& buffer = buffers_[{data.id(), 0}];
    if (!buffer) {
        buffer = Tensor::uninitialized(desc.type, desc.shape());
        StridedView::of(buffer, desc).store(stored.load());
    }
    return StridedView::of(buffer, desc);
}

StridedView WidenedMemory::doubled(DataRef data, int item) {
    StridedView view = arenas_->view(data, item);
    const std::span<std::byte> narrow = arenas_->arena(data->placement.location);
    Tensor& arena = doubledArenas_[data->placement.location];
    if (!arena)
        arena = Tensor(Precision::U16, {std::ssize(narrow)});
    view.bytes = arena.bytes() + 2 * (view.bytes - narrow.data());
    view.desc = widened(view.desc);
    for (const Dim dim : view.desc.order.dims())
        view.strides.set(dim, 2 * view.strides[dim]);
    return view;
}

} // namespace stagescope
