#include "compiler/hw/tuned_tiles.h"

#include <algorithm>

namespace stagescope::hw {
namespace {

/// The sizes were tuned for two streams, each with half of the chip.
constexpr int kLeastSlices = 9;
/// Matches every value in a shape; in a tile size, leaves what the search found.
constexpr int kAny = -1;

struct SquareWindow {
    int kernel = kAny, stride = kAny, pad = kAny;
};

struct Tuning {
    int side, inputs, outputs;
    SquareWindow window;
    TileSize tile;
    int outputHeight = kAny;
};

constexpr SquareWindow kSame3x3{3, 1, 1};
constexpr SquareWindow kPointwise{1, 1, 0};

constexpr auto kTunings = std::to_array<Tuning>({
    {7, 512, 4096, {}, {kAny, kAny, 64}},
    {14, 2112, 1056, kPointwise, {14, 14, 556}},
    {17, 1024, 384, {}, {kAny, 17, 512}},
    {17, 1088, 128, {}, {kAny, 17, 544}},
    {17, 1088, 192, {}, {kAny, 17, 544}},
    {23, 256, 640, kSame3x3, {23, 14, 256}},
    {28, 512, 512, kSame3x3, {kAny, 28, 172}},
    {35, 384, 384, {3, 2, 0}, {35, 35, 194}},
    {52, 256, 512, {3, 2, 1}, {52, 52, 128}},
    {56, 256, 256, kSame3x3, {kAny, 30, 128}},
    {56, 384, 64, kPointwise, {20, 56, 384}},
    {64, 512, 512, {}, {64, 10, 128}},
    {71, 192, kAny, {}, {71, kAny, 96}, 35},
    {112, 128, 128, kSame3x3, {112, 32, 32}},
    {128, 256, 256, {}, {128, 15, 64}},
    {224, 64, 64, kSame3x3, {82, 82, kAny}},
});

bool matches(int pattern, int value) {
    return pattern == kAny || pattern == value;
}

bool matches(const Tuning& tuning, const Axis& axis) {
    const auto [kernel, stride, pad] = tuning.window;
    return tuning.side == axis.input && matches(kernel, axis.kernel) && matches(stride, axis.stride) &&
           matches(pad, axis.padBefore) && matches(pad, axis.padAfter);
}

} // namespace

std::optional<TileSize> tunedTileSize(const ConvolutionProblem& problem, const Resources& resources,
                                      const TileSize& searched) {
    const auto found = std::ranges::find_if(kTunings, [&](const Tuning& tuning) {
        return tuning.inputs == problem.inputs && matches(tuning.outputs, problem.outputs) &&
               matches(tuning, problem.plane.x) && matches(tuning, problem.plane.y) &&
               matches(tuning.outputHeight, problem.plane.y.output);
    });
    if (found == kTunings.end() || resources.cmxSlices < kLeastSlices || problem.plane.x.pooled)
        return std::nullopt;
    const auto pick = [](int tuned, int other) { return tuned == kAny ? other : tuned; };
    return TileSize{pick(found->tile.width, searched.width), pick(found->tile.height, searched.height),
                    pick(found->tile.channels, searched.channels)};
}

} // namespace stagescope::hw
