#include "network/math/prior_box.h"

#include "core/require_counted.h"
#include "network/math/boxes.h"
#include "network/math/floats.h"

#include <algorithm>
#include <cmath>

// Priors become constants of the blob, so the order of these operations decides its bytes.
namespace stagescope::math {
namespace {

constexpr float kMaxDensity = 256;
/// The lists of sizes and of ratios multiply, so short ones can describe more boxes than there is memory for.
constexpr std::size_t kMaxPriorsPerCell = 1'000'000;

/// A box as it lies relative to the centre of every cell, in pixels.
struct Prior {
    float halfWidth, halfHeight;
    float shiftX = 0, shiftY = 0;
    bool keptInside = false;
};

void expectModest(const std::vector<Prior>& priors) {
    require(priors.size() <= kMaxPriorsPerCell, "it has more boxes for each cell than the limit of {0}",
            kMaxPriorsPerCell);
}

Prior stretched(float size, float ratio) {
    return {size * 0.5F * std::sqrt(ratio), size * 0.5F / std::sqrt(ratio)};
}

/// 1 comes first.
std::vector<float> distinctRatios(const PriorSizes& sizes) {
    std::vector<float> ratios{1};
    for (const float ratio : sizes.aspectRatios) {
        if (std::ranges::any_of(ratios, [&](float known) { return std::abs(ratio - known) < 1e-6F; }))
            continue;
        ratios.push_back(ratio);
        if (sizes.flip)
            ratios.push_back(1 / ratio);
    }
    return ratios;
}

/// A fixed size is repeated on a grid within the cell.
void addDense(std::vector<Prior>& priors, float size, float density, const std::vector<float>& ratios) {
    require(density >= 1 && density <= kMaxDensity, "{0} cannot be {1}", "density", density);
    const int count = static_cast<int>(density);
    const float pitch = std::trunc(size / static_cast<float>(count));
    const float first = pitch / 2 - std::trunc(size / 2);
    for (const float ratio : ratios)
        for (int place = 0; place < count * count; ++place) {
            const Prior shape = stretched(size, ratio);
            const int row = place / count;
            priors.push_back({shape.halfWidth, shape.halfHeight, first + static_cast<float>(place % count) * pitch,
                              first + static_cast<float>(row) * pitch, true});
            expectModest(priors);
        }
}

/// `unit` is the length in pixels of a minimum size of 1.
std::vector<Prior> priorsOf(const PriorSizes& sizes, float unit) {
    const std::vector<float> ratios = distinctRatios(sizes);
    std::vector<Prior> priors;
    for (std::size_t index = 0; index < sizes.fixedSizes.size(); ++index)
        addDense(priors, sizes.fixedSizes[index], index < sizes.densities.size() ? sizes.densities[index] : 1,
                 sizes.fixedRatios.empty() ? ratios : sizes.fixedRatios);
    for (std::size_t index = 0; index < sizes.minSizes.size() && sizes.fixedSizes.empty(); ++index) {
        const float size = sizes.minSizes[index] * unit;
        priors.push_back(stretched(size, 1));
        const auto second = std::ssize(priors);
        if (sizes.scaleAllSizes || index + 1 == sizes.minSizes.size())
            for (const float ratio : std::span(ratios).subspan(1))
                priors.push_back(stretched(sizes.scaleAllSizes ? size : sizes.minSizes[0] * unit, ratio));
        if (sizes.scaleAllSizes && index < sizes.maxSizes.size())
            priors.insert(sizes.maxSizeSecond ? priors.begin() + second : priors.end(),
                          stretched(std::sqrt(size * sizes.maxSizes[index]), 1));
        expectModest(priors);
    }
    return priors;
}

bool hasSteps(const PriorGrid& grid) {
    return grid.stepHeight != 0 || grid.stepWidth != 0;
}

template <typename ToFractions>
Tensor layOut(const PriorGrid& grid, const std::vector<Prior>& priors, ToFractions toFractions) {
    std::vector<float> variances = grid.variances.empty() ? std::vector{0.1F} : grid.variances;
    requireCounted(variances.size() == 1 || variances.size() == 4, "{1} should hold {0} value, not {2}",
                   "{1} should hold {0} values, not {2}", 4, "variance", variances.size());
    variances.resize(4, float{variances[0]});
    const auto quotient = [](std::int64_t a, std::int64_t b) { return static_cast<float>(a) / static_cast<float>(b); };
    const float stepX = hasSteps(grid) ? grid.stepWidth : quotient(grid.image.width, grid.cells.width);
    const float stepY = hasSteps(grid) ? grid.stepHeight : quotient(grid.image.height, grid.cells.height);

    const std::int64_t length = elementCount({grid.cells.height, grid.cells.width, std::ssize(priors), 4});
    Tensor result = newFloats({2, length});
    float* next = floatsOf(result);
    for (std::int64_t row = 0; row < grid.cells.height; ++row)
        for (std::int64_t column = 0; column < grid.cells.width; ++column)
            for (const Prior& prior : priors) {
                const float x = (static_cast<float>(column) + grid.offset) * stepX + prior.shiftX;
                const float y = (static_cast<float>(row) + grid.offset) * stepY + prior.shiftY;
                Box box = toFractions(
                    Box{x - prior.halfWidth, y - prior.halfHeight, x + prior.halfWidth, y + prior.halfHeight});
                if (prior.keptInside)
                    box = {std::max(box.left, 0.0F), std::max(box.top, 0.0F), std::min(box.right, 1.0F),
                           std::min(box.bottom, 1.0F)};
                (grid.clip ? box.clipped(1, 1) : box).store(next);
                std::ranges::copy(variances, next + length);
                next += 4;
            }
    return result;
}

} // namespace

std::int64_t priorsPerCell(const PriorSizes& sizes) {
    return std::ssize(priorsOf(sizes, 1));
}

Tensor priorBox(const PriorGrid& stated, const PriorSizes& sizes) {
    PriorGrid grid = stated;
    const auto height = static_cast<float>(grid.image.height);
    const auto width = static_cast<float>(grid.image.width);
    // MXNet gives sizes and steps as fractions of the image's height.
    if (!sizes.scaleAllSizes)
        for (float* step : {&grid.stepHeight, &grid.stepWidth})
            *step = *step == -1 ? height / static_cast<float>(grid.cells.height) : *step * height;
    if (!hasSteps(grid))
        grid.offset = 0.5F;
    return layOut(grid, priorsOf(sizes, sizes.scaleAllSizes ? 1 : height),
                  [&](const Box& box) { return box.scaled(1 / width, 1 / height); });
}

Tensor priorBoxClustered(const PriorGrid& grid, const std::vector<float>& widths, const std::vector<float>& heights) {
    requireCounted(heights.size() == widths.size(), "{1} should hold {0} value, not {2}",
                   "{1} should hold {0} values, not {2}", widths.size(), "height", heights.size());
    std::vector<Prior> priors;
    for (std::size_t index = 0; index < widths.size(); ++index)
        priors.push_back({widths[index] / 2, heights[index] / 2});
    const auto height = static_cast<float>(grid.image.height);
    const auto width = static_cast<float>(grid.image.width);
    return layOut(grid, priors, [&](const Box& box) {
        return Box{box.left / width, box.top / height, box.right / width, box.bottom / height};
    });
}

} // namespace stagescope::math
