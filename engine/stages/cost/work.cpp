#include "stages/cost/work.h"

#include "core/error.h"
#include "stages/cost/costs.h"

#include <algorithm>

namespace stagescope {
namespace {

using enum Lane;

constexpr std::array<UnitFacts, kUnitCount> kUnits{{
    {Unit::EngineStart, "engine-start", Start},
    {Unit::Descriptor, "descriptor", Start},
    {Unit::WeightByte, "weight-byte", Load},
    // The rows that a descriptor's first window needs, before which it cannot begin.
    {Unit::FirstDdrBurst, "first-ddr-burst", Load},
    {Unit::FirstCmxWord, "first-cmx-word", Start},
    // One tap of one input channel in each block, for all the output channels of a descriptor.
    {Unit::MultiplyCycle, "multiply-cycle", Arithmetic},
    // Ending a pixel's sums: the more blocks, the more partial sums there are to add.
    {Unit::PixelInMode0, "pixel-in-mode-0", Arithmetic},
    {Unit::PixelInMode1, "pixel-in-mode-1", Arithmetic},
    {Unit::PixelInMode2, "pixel-in-mode-2", Arithmetic},
    {Unit::PixelInMode3, "pixel-in-mode-3", Arithmetic},
    {Unit::PixelInMode4, "pixel-in-mode-4", Arithmetic},
    {Unit::ConvolutionRow, "convolution-row", Arithmetic},
    // Pooling counts pixels and rows of 16 channels.
    {Unit::MaximumPixel, "maximum-pixel", Arithmetic},
    {Unit::AveragePixel, "average-pixel", Arithmetic},
    {Unit::PoolingRow, "pooling-row", Arithmetic},
    {Unit::PoolingInput, "pooling-input", CmxRead},
    // Elements. Each descriptor reads the whole input again.
    {Unit::EngineInput, "engine-input", CmxRead},
    {Unit::EngineOutput, "engine-output", CmxWrite},
    // A burst is an aligned block of 64 bytes, of which any part is wanted.
    {Unit::EngineDdrBurst, "engine-ddr-burst", Ddr},

    {Unit::CopyStart, "copy-start", Start},
    // A row is a run of adjacent bytes.
    {Unit::CopyRow, "copy-row", Arithmetic},
    {Unit::CopyByte, "copy-byte", CmxWrite},
    {Unit::CopyReadBurst, "copy-read-burst", Ddr},
    {Unit::CopyWriteBurst, "copy-write-burst", Ddr},

    {Unit::ShaveStart, "shave-start", Start},
    {Unit::ShaveRow, "shave-row", Arithmetic},
    {Unit::ShaveCmxBurst, "shave-cmx-burst", CmxWrite},
    {Unit::ShaveReadBurst, "shave-read-burst", Ddr},
    {Unit::ShaveWriteBurst, "shave-write-burst", Ddr},
    // Elements, by what is done to each.
    {Unit::Simple, "simple", Arithmetic},
    {Unit::Combined, "combined", Arithmetic},
    {Unit::Converted, "converted", Arithmetic},
    {Unit::Exponential, "exponential", Arithmetic},
    {Unit::Swish, "swish", Arithmetic},
    {Unit::HardSwish, "hard-swish", Arithmetic},
    {Unit::Moved, "moved", Arithmetic},
    {Unit::Permuted, "permuted", Arithmetic},
    {Unit::Interpolated, "interpolated", Arithmetic},
    {Unit::Reduced, "reduced", Arithmetic},
    {Unit::Normalized, "normalized", Arithmetic},
    {Unit::SoftMaxed, "soft-maxed", Arithmetic},
    // An element that is compared or fetched by itself, without vector instructions.
    {Unit::Searched, "searched", Arithmetic},
    {Unit::DenseProduct, "dense-product", Arithmetic},
    {Unit::DepthwiseProduct, "depthwise-product", Arithmetic},
    {Unit::PoolingTap, "pooling-tap", Arithmetic},
    // The part of a search for boxes that one core does, and what is shared out: scores, or anchors to decode and sort.
    {Unit::Detection, "detection", Arithmetic},
    {Unit::Score, "score", Arithmetic},
    {Unit::Anchor, "anchor", Arithmetic},
}};

static_assert(std::ranges::is_sorted(kUnits, std::less_equal(), &UnitFacts::unit));

} // namespace

std::span<const UnitFacts> allUnits() {
    return kUnits;
}

std::string_view toString(Lane lane) {
    return std::array{"start", "load", "arithmetic", "cmx-read", "cmx-write", "ddr"}.at(static_cast<int>(lane));
}

Work workOf(StageRef stage) {
    Work work;
    if (stage.category() == StageCategory::Special || stage.category() == StageCategory::Source)
        return work;
    if (const auto cost = typeOf(stage).cost) {
        try {
            cost(stage, work);
            return work;
        } catch (const Error&) {
            // A dump or a foreign blob may give a stage other ports or parameters than its type has.
            work = {};
        }
    }
    stages::passOverBuffers(stage, work);
    return work;
}

} // namespace stagescope
