#include "stages/view_loops.h"

#include "network/math/parallel.h"
#include "network/math/vectors/loops.h"

#include <algorithm>
#include <cstring>

namespace stagescope {
namespace {

struct Loop {
    std::ptrdiff_t count = 1, fromStride = 0, toStride = 0;
};

/// The loops that visit two views together, innermost first by `to`'s order, merged where both are contiguous.
struct Nest {
    Nest(const StridedView& source, const StridedView& target) : from(source.bytes), to(target.bytes) {
        loops[0] = {1, source.desc.elementSize(), target.desc.elementSize()};
        for (int position = 0, rank = target.desc.rank(); position < rank; ++position) {
            const Dim dim = target.desc.order.at(position);
            const Loop loop{target.desc.dim(dim), source.strides[dim], target.strides[dim]};
            elements *= loop.count;
            if (loop.count == 1)
                continue;
            if (Loop& last = loops[std::max(depth - 1, 0)]; depth > 0 &&
                                                            last.count * last.fromStride == loop.fromStride &&
                                                            last.count * last.toStride == loop.toStride)
                last.count *= loop.count;
            else
                loops[depth++] = loop;
        }
    }

    /// Calls `inner(from, to)` for every turn of the loops from `first` on.
    template <typename Inner>
    void forEachOuter(int first, const Inner& inner) const {
        std::array<std::ptrdiff_t, kMaxRank> turns{};
        std::ptrdiff_t source = 0, target = 0;
        for (int level = 0;;) {
            inner(from + source, to + target);
            for (level = first; level < depth && ++turns[level] == loops[level].count; ++level) {
                source -= (turns[level] - 1) * loops[level].fromStride;
                target -= (turns[level] - 1) * loops[level].toStride;
                turns[level] = 0;
            }
            if (level >= depth)
                return;
            source += loops[level].fromStride;
            target += loops[level].toStride;
        }
    }

    std::byte* from;
    std::byte* to;
    std::array<Loop, kMaxRank> loops;
    int depth = 0;
    std::int64_t elements = 1;
};

/// Gives `work` the whole nest or, where the order cannot matter, parts of it on all cores.
template <typename Work>
void share(const Nest& nest, const StridedView& from, const StridedView& to, int elementsPerCost, const Work& work) {
    constexpr std::int64_t kFewElements = 1 << 15;
    if (nest.elements == 0)
        return;
    if (nest.elements < kFewElements || overlap(extentOf(from), extentOf(to)) || !hasOwnBytes(to))
        return work(nest);
    int level = nest.depth - 1;
    while (level > 0 && nest.loops[level].count < 8 && nest.loops[level].count % 2 != 0)
        --level;
    const Loop outer = nest.loops[level];
    // One long row is cut between lines of the cache.
    const std::int64_t unit = level == 0 ? 64 : 1, units = (outer.count + unit - 1) / unit;
    math::parallelFor(units, nest.elements / units / elementsPerCost, [&](std::int64_t begin, std::int64_t end) {
        Nest part = nest;
        part.loops[level].count = std::min(end * unit, outer.count) - begin * unit;
        part.from += begin * unit * outer.fromStride;
        part.to += begin * unit * outer.toStride;
        work(part);
    });
}

using Eight [[gnu::vector_size(16)]] = std::uint16_t;

/// Eight rows of eight values of two bytes become the columns.
void transposeSquare(const std::byte* from, std::ptrdiff_t fromStride, std::byte* to, std::ptrdiff_t toStride) {
    Eight rows[8], mixed[8];
#pragma GCC unroll 8
    for (std::ptrdiff_t row = 0; row < 8; ++row)
        std::memcpy(&rows[row], from + row * fromStride, sizeof(Eight));
#pragma GCC unroll 3
    for (int round = 0; round < 3; ++round) {
#pragma GCC unroll 4
        for (std::size_t row = 0; row < 4; ++row) {
            mixed[2 * row] = __builtin_shufflevector(rows[row], rows[row + 4], 0, 8, 1, 9, 2, 10, 3, 11);
            mixed[2 * row + 1] = __builtin_shufflevector(rows[row], rows[row + 4], 4, 12, 5, 13, 6, 14, 7, 15);
        }
#pragma GCC unroll 8
        for (std::size_t row = 0; row < 8; ++row)
            rows[row] = mixed[row];
    }
#pragma GCC unroll 8
    for (std::ptrdiff_t row = 0; row < 8; ++row)
        std::memcpy(to + row * toStride, &rows[row], sizeof(Eight));
}

/// Copies a plane in squares, so that a transposition stays in the cache.
template <std::size_t Size>
void copyPlane(const std::byte* from, std::byte* to, Loop row, Loop column) {
    constexpr std::ptrdiff_t kSide = 32;
    const bool transposes = Size == 2 && row.toStride == 2 && column.fromStride == 2;
    const auto copyEach = [&](std::ptrdiff_t top, std::ptrdiff_t bottom, std::ptrdiff_t left, std::ptrdiff_t right) {
        for (std::ptrdiff_t y = top; y < bottom && left < right; ++y)
            for (std::ptrdiff_t x = left; x < right; ++x)
                std::memcpy(to + y * column.toStride + x * row.toStride,
                            from + y * column.fromStride + x * row.fromStride, Size);
    };
    for (std::ptrdiff_t top = 0; top < column.count; top += kSide)
        for (std::ptrdiff_t left = 0; left < row.count; left += kSide) {
            const std::ptrdiff_t bottom = std::min(top + kSide, column.count);
            const std::ptrdiff_t right = std::min(left + kSide, row.count);
            std::ptrdiff_t y = top;
            for (; transposes && y + 8 <= bottom; y += 8) {
                std::ptrdiff_t x = left;
                for (; x + 8 <= right; x += 8)
                    transposeSquare(from + 2 * y + x * row.fromStride, row.fromStride, to + y * column.toStride + 2 * x,
                                    column.toStride);
                copyEach(y, y + 8, x, right);
            }
            copyEach(y, bottom, left, right);
        }
}

} // namespace

std::span<std::byte> extentOf(const StridedView& view) {
    std::ptrdiff_t lowest = 0, end = view.desc.elementSize();
    for (int position = 0, rank = view.desc.rank(); position < rank; ++position) {
        const Dim dim = view.desc.order.at(position);
        if (view.desc.dim(dim) == 0)
            return {view.bytes, 0};
        (view.strides[dim] < 0 ? lowest : end) += std::ptrdiff_t{view.desc.dim(dim) - 1} * view.strides[dim];
    }
    return {view.bytes + lowest, static_cast<std::size_t>(end - lowest)};
}

bool overlap(std::span<const std::byte> a, std::span<const std::byte> b) {
    return std::less()(a.data(), b.data() + b.size()) && std::less()(b.data(), a.data() + a.size());
}

bool hasOwnBytes(const StridedView& view) {
    std::array<std::pair<std::int64_t, int>, kMaxRank> steps{};
    for (int position = 0, rank = view.desc.rank(); position < rank; ++position) {
        const Dim dim = view.desc.order.at(position);
        steps[position] = {std::abs(std::int64_t{view.strides[dim]}), view.desc.dim(dim)};
    }
    std::ranges::sort(steps);
    std::int64_t taken = view.desc.elementSize();
    for (const auto& [stride, size] : steps) {
        if (size > 1 && stride < taken)
            return false;
        taken += std::max(size - 1, 0) * stride;
    }
    return true;
}

Tensor borrowExact(const StridedView& view) {
    const std::vector<Dim> axes = view.desc.axes();
    std::int64_t stride = view.desc.elementSize();
    bool isDense = static_cast<bool>(view);
    for (auto axis = axes.rbegin(); isDense && axis != axes.rend(); stride *= view.desc.dim(*axis++))
        isDense = view.desc.dim(*axis) == 1 || view.strides[*axis] == stride;
    return isDense ? Tensor(view.desc.type, view.desc.shape(), {view.bytes, [](std::byte*) {}}) : view.loadExact();
}

Tensor borrow(const StridedView& view) {
    return view.desc.type == Precision::FP16 ? view.load() : borrowExact(view);
}

void moveElements(const StridedView& from, const StridedView& to) {
    Nest nest(from, to);
    const std::ptrdiff_t size = to.desc.elementSize();
    if (nest.loops[0].fromStride == size && nest.loops[0].toStride == size)
        return share(nest, from, to, 3, [&](const Nest& part) {
            part.forEachOuter(2, [row = part.loops[0].count * size, rows = part.loops[1]](const std::byte* source,
                                                                                          std::byte* target) {
                for (std::ptrdiff_t index = 0; index < rows.count; ++index)
                    std::memmove(target + index * rows.toStride, source + index * rows.fromStride, row);
            });
        });
    if (const auto outer = nest.loops.begin() + 1; nest.depth > 1)
        std::iter_swap(outer, std::ranges::min_element(outer, nest.loops.begin() + nest.depth, {}, &Loop::fromStride));
    const auto plane = size == 1 ? copyPlane<1> : size == 2 ? copyPlane<2> : size == 4 ? copyPlane<4> : copyPlane<8>;
    share(nest, from, to, 1, [&](const Nest& part) {
        part.forEachOuter(2, [&](const std::byte* source, std::byte* target) {
            plane(source, target, part.loops[0], part.loops[1]);
        });
    });
}

bool convertRows(const StridedView& from, const StridedView& to) {
    const Nest nest(from, to);
    const int fromSize = from.desc.elementSize(), toSize = to.desc.elementSize();
    if (nest.loops[0].fromStride != fromSize || nest.loops[0].toStride != toSize)
        return false;
    share(nest, from, to, 2, [&](const Nest& part) {
        const Loop &columns = part.loops[0], &rows = part.loops[1], &planes = part.loops[2];
        part.forEachOuter(3, [&](std::byte* source, std::byte* target) {
            math::availableLoops().front()->convert({source, fromSize == 2, planes.count, rows.count, columns.count,
                                                     planes.fromStride / fromSize, rows.fromStride / fromSize},
                                                    {target, toSize == 2, planes.count, rows.count, columns.count,
                                                     planes.toStride / toSize, rows.toStride / toSize});
        });
    });
    return true;
}

} // namespace stagescope
