#include "stages/view_endings.h"

#include "core/arithmetic.h"
#include "network/math/parallel.h"
#include "stages/view_loops.h"

#include <algorithm>
#include <optional>

namespace stagescope::stages {
namespace {

/// The input, the addend and the output.
using Views = std::array<const StridedView*, 3>;

struct Level {
    std::int64_t count = 1;
    std::array<std::int64_t, 3> strides{};
};

bool maySpoil(const StridedView& input, const StridedView& output) {
    return (input.bytes != output.bytes || input.strides != output.strides) &&
           overlap(extentOf(input), extentOf(output));
}

/// Columns, rows and channels. Dimensions that follow each other in all views become one, apart from channels that
/// have endings of their own. None if that leaves more than three.
std::optional<std::array<Level, 3>> levelsOf(const Views& views, bool byChannel) {
    const DataDesc& desc = views[2]->desc;
    const int element = desc.elementSize();
    std::array<Level, 3> levels{Level{1, {1, 1, 1}}};
    std::size_t last = 0;
    for (int position = 0, rank = desc.rank(); position < rank; ++position) {
        const Dim dim = desc.order.at(position);
        Level level{desc.dim(dim)};
        bool continues = true;
        for (std::size_t view = 0; view < views.size(); ++view) {
            level.strides[view] = views[view]->strides[dim] / element;
            continues = continues && level.strides[view] == levels[last].count * levels[last].strides[view];
        }
        if (level.count == 1)
            continue;
        if (byChannel && dim == Dim::C)
            levels[2] = level;
        else if (continues)
            levels[last].count *= level.count;
        else if (++last < (byChannel ? 2 : 3))
            levels[last] = level;
        else
            return std::nullopt;
    }
    return levels;
}

} // namespace

math::Ending rectifying(float negativeSlope) {
    return negativeSlope == 0 ? math::Ending{.floor = 0} : math::Ending{.below = negativeSlope};
}

bool applyEndings(const StridedView& input, const StridedView* addend, const StridedView& output,
                  std::span<const math::Ending> endings) {
    constexpr std::int64_t kShortRow = 4, kFewElements = 256, kLine = 64;
    const Views views{&input, addend != nullptr ? addend : &input, &output};
    const DataDesc& desc = output.desc;
    const auto suits = [&](const StridedView* view) {
        return *view && view->desc.type == desc.type && view->desc.dims == desc.dims && !maySpoil(*view, output);
    };
    if ((desc.type != Precision::FP16 && desc.type != Precision::FP32) || !output || !suits(views[0]) ||
        !suits(views[1]) || !hasOwnBytes(output))
        return false;
    const std::optional<std::array<Level, 3>> found = levelsOf(views, endings.size() > 1);
    const std::int64_t elements = desc.elementCount();
    if (!found || elements == 0 || ((*found)[0].count < kShortRow && elements > kFewElements))
        return false;

    const std::array<Level, 3>& levels = *found;
    const std::size_t cut = levels[2].count >= 8 ? 2 : levels[1].count >= 8 ? 1 : 0;
    const std::int64_t unit = cut == 0 ? kLine : 1, units = divideUp(levels[cut].count, unit);
    const auto work = [&](std::int64_t begin, std::int64_t end) {
        std::array counts{levels[0].count, levels[1].count, levels[2].count};
        counts[cut] = std::min(end * unit, counts[cut]) - begin * unit;
        const auto rowsOf = [&](std::size_t view) -> math::Rows {
            return {views[view]->bytes + begin * unit * levels[cut].strides[view] * desc.elementSize(),
                    desc.type == Precision::FP16,
                    counts[2],
                    counts[1],
                    counts[0],
                    levels[2].strides[view],
                    levels[1].strides[view]};
        };
        const std::int64_t endingStride = endings.size() > 1 ? 1 : 0;
        math::availableLoops().front()->map({rowsOf(0), addend != nullptr ? rowsOf(1) : math::Rows{}, rowsOf(2),
                                             endings.data() + (cut == 2 ? begin * endingStride : 0), endingStride});
    };
    math::parallelFor(units, elements / units, std::cref(work));
    return true;
}

} // namespace stagescope::stages
