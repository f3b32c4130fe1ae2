#include "stages/kernel.h"

#include "core/error.h"
#include "core/half.h"

#include <algorithm>
#include <cstring>

namespace stagescope {
namespace {

struct Loop {
    std::ptrdiff_t count;
    std::ptrdiff_t fromStride;
    std::ptrdiff_t toStride;
};

/// The loops that visit two views together, innermost first by `to`'s order, merged where both are contiguous.
std::vector<Loop> loopsOver(const StridedView& from, const StridedView& to) {
    std::vector<Loop> loops;
    for (const Dim dim : to.desc.order.dims()) {
        const Loop loop{to.desc.dim(dim), from.strides[dim], to.strides[dim]};
        if (loop.count == 1)
            continue;
        if (!loops.empty() && loops.back().count * loops.back().fromStride == loop.fromStride &&
            loops.back().count * loops.back().toStride == loop.toStride)
            loops.back().count *= loop.count;
        else
            loops.push_back(loop);
    }
    if (loops.empty())
        loops.push_back({1, from.desc.elementSize(), to.desc.elementSize()});
    return loops;
}

template <typename Inner>
void forEachOuter(std::span<const Loop> loops, const std::byte* from, std::byte* to, const Inner& inner) {
    if (loops.empty())
        return inner(from, to);
    const Loop& loop = loops.back();
    for (std::ptrdiff_t index = 0; index < loop.count; ++index)
        forEachOuter(loops.first(loops.size() - 1), from + index * loop.fromStride, to + index * loop.toStride, inner);
}

/// Copies a plane in squares, so that a transposition stays in the cache.
template <std::size_t Size>
void copyPlane(const std::byte* from, std::byte* to, const Loop& row, const Loop& column) {
    constexpr std::ptrdiff_t kSide = 32;
    for (std::ptrdiff_t top = 0; top < column.count; top += kSide)
        for (std::ptrdiff_t left = 0; left < row.count; left += kSide)
            for (std::ptrdiff_t y = top; y < std::min(top + kSide, column.count); ++y)
                for (std::ptrdiff_t x = left; x < std::min(left + kSide, row.count); ++x)
                    std::memcpy(to + y * column.toStride + x * row.toStride,
                                from + y * column.fromStride + x * row.fromStride, Size);
}

/// Runs `convert` over whole rows if both views have adjacent elements along the same dimension.
template <typename From, typename To, typename Convert>
bool convertRows(const StridedView& from, const StridedView& to, Convert convert) {
    const std::vector<Loop> loops = loopsOver(from, to);
    if (loops[0].fromStride != sizeof(From) || loops[0].toStride != sizeof(To))
        return false;
    forEachOuter(std::span(loops).subspan(1), from.bytes, to.bytes, [&](const std::byte* source, std::byte* target) {
        convert(reinterpret_cast<const From*>(source), reinterpret_cast<To*>(target), loops[0].count);
    });
    return true;
}

StridedView denseView(const Tensor& tensor, const DataDesc& like) {
    std::vector<Dim> axes = like.axes();
    std::reverse(axes.begin(), axes.end());
    return StridedView::of(tensor, {tensor.precision(), DimsOrder::fromDims(axes), like.dims});
}

} // namespace

StridedView StridedView::of(const Tensor& tensor, const DataDesc& desc) {
    if (tensor.byteSize() != static_cast<std::size_t>(desc.elementCount()) * desc.elementSize())
        throw CompileError(msg("{0} bytes do not fill a tensor {1}", tensor.byteSize(), toString(desc)));
    return {const_cast<std::byte*>(tensor.bytes()), desc, StrideRules::compact().stridesFor(desc)};
}

Tensor StridedView::loadExact() const {
    Tensor values = Tensor::uninitialized(desc.type, desc.shape());
    copyElements(*this, denseView(values, desc));
    return values;
}

Tensor StridedView::load() const {
    if (desc.type != Precision::FP16 || bytes == nullptr)
        return loadExact();
    Tensor values = Tensor::uninitialized(Precision::FP32, desc.shape());
    if (convertRows<Half, float>(*this, denseView(values, desc), [](auto... row) { toFloat(row...); }))
        return values;
    return loadExact().converted(Precision::FP32);
}

void StridedView::store(const Tensor& values) const {
    if (desc.type == Precision::FP16 && values.precision() == Precision::FP32 && bytes != nullptr &&
        convertRows<float, Half>(denseView(values, desc), *this, [](auto... row) { toHalf(row...); }))
        return;
    const Tensor rounded = values.converted(desc.type);
    copyElements(denseView(rounded, desc), *this);
}

StridedView StridedView::region(const DimValues& offset, const DimValues& sizes) const {
    StridedView part = *this;
    for (const Dim dim : desc.order.dims()) {
        const int start = offset.get(dim, 0);
        const int size = sizes.get(dim, desc.dim(dim));
        if (start < 0 || size < 0 || size > desc.dim(dim) - start)
            throw CompileError(msg("a region at {0} reaches outside a tensor {1}", toString(offset), toString(desc)));
        part.bytes += std::ptrdiff_t{start} * strides[dim];
        part.desc.dims.set(dim, size);
    }
    return part;
}

StridedView StridedView::inMemoryOrder() const {
    StridedView renamed{bytes, {desc.type, DimsOrder::forRank(desc.rank()), {}}, {}};
    for (int position = 0; position < desc.rank(); ++position) {
        renamed.desc.dims.set(renamed.desc.order.at(position), desc.dim(desc.order.at(position)));
        renamed.strides.set(renamed.desc.order.at(position), strides[desc.order.at(position)]);
    }
    return renamed;
}

void copyElements(const StridedView& from, const StridedView& to) {
    require(from && to, "the stage uses a port that has no data");
    if (from.desc.dims != to.desc.dims || from.desc.type != to.desc.type)
        throw CompileError(
            msg("a tensor {0} cannot be copied into a tensor {1}", toString(from.desc), toString(to.desc)));
    std::vector<Loop> loops = loopsOver(from, to);
    const std::ptrdiff_t size = to.desc.elementSize();
    if (loops[0].fromStride == size && loops[0].toStride == size)
        return forEachOuter(
            std::span(loops).subspan(1), from.bytes, to.bytes,
            [&](const std::byte* source, std::byte* target) { std::memmove(target, source, loops[0].count * size); });

    if (loops.size() == 1)
        loops.push_back({1, 0, 0});
    std::iter_swap(loops.begin() + 1, std::ranges::min_element(loops.begin() + 1, loops.end(), {}, &Loop::fromStride));
    const auto plane = size == 1 ? copyPlane<1> : size == 2 ? copyPlane<2> : size == 4 ? copyPlane<4> : copyPlane<8>;
    forEachOuter(std::span(loops).subspan(2), from.bytes, to.bytes,
                 [&](const std::byte* source, std::byte* target) { plane(source, target, loops[0], loops[1]); });
}

const StridedView& KernelCall::input(int port) const {
    require(port >= 0 && port < std::ssize(inputs), "stage {0} has no input {1}", stage->name, port);
    return inputs[port];
}

const StridedView& KernelCall::output(int port) const {
    require(port >= 0 && port < std::ssize(outputs), "stage {0} has no output {1}", stage->name, port);
    return outputs[port];
}

} // namespace stagescope
