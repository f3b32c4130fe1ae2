#include "network/math/sliding.h"

#include "core/arithmetic.h"
#include "network/math/floats.h"
#include "network/math/parallel.h"
#include "network/math/widest.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cfenv>
#include <cmath>
#include <optional>
#include <utility>

namespace stagescope::math {
namespace {

class RoundingTowardsZero {
public:
    RoundingTowardsZero() { std::fesetround(FE_TOWARDZERO); }
    ~RoundingTowardsZero() { std::fesetround(before_); }
    RoundingTowardsZero(const RoundingTowardsZero&) = delete;
    RoundingTowardsZero& operator=(const RoundingTowardsZero&) = delete;

private:
    int before_ = std::fegetround();
};

/// A thread keeps room of the usual size, which is then in its cache. Larger room goes to `own`.
float* roomFor(std::int64_t count, Tensor& own) {
    constexpr std::int64_t kKept = 192 << 10;
    thread_local Tensor kept;
    Tensor& room = count <= kKept ? kept : own;
    if (!room) {
        room = newFloats({std::max(count, kKept)});
        std::ranges::fill(room.values<float>(), 0.0F);
    }
    return floatsOf(room);
}

/// Each term may lose a step, and as much again may be missing from the bound by its own rounding.
bool fitsFloats(float bound, std::int64_t terms) {
    return bound + static_cast<float>(2 * kEngineStep * static_cast<double>(terms)) < kFloatSumLimit;
}

template <int Width>
bool blocksFitFloats(const Terms<float>& terms, const float* peakOfSource) {
    std::int64_t term = 0;
    for (const std::int64_t end : std::span(terms.blockEnds, terms.blocks)) {
        const std::int64_t count = end - term;
        std::array<float, Width> bounds{};
        for (; term < end; ++term)
            for (int lane = 0; lane < Width; ++lane)
                bounds[lane] += std::fabs(terms.weights[term * Width + lane]) * peakOfSource[terms.sources[term]];
        if (!std::ranges::all_of(bounds, [&](float bound) { return fitsFloats(bound, count); }))
            return false;
    }
    return true;
}

} // namespace

/// One thread's share of a run. Its items are the bundles of the first tile, then those of the second, and so on.
class Sliding::Worker {
public:
    Worker(const Sliding& sliding, const Planes& input)
        : filter_(*sliding.filter_), tiles_(sliding.tiles_), options_(sliding.options_), loops_(*options_.loops),
          input_(input), sumStride_(tiles_.planeSize() + kSlack),
          buffer_(roomFor(tiles_.bufferSize() + kSlack + kBundleWidth * sumStride_, room_)),
          sums_(buffer_ + tiles_.bufferSize() + kSlack) {}

    void run(std::int64_t begin, std::int64_t end, const Planes& output, const Ending* endings, const float* addend) {
        std::optional<RoundingTowardsZero> rounding;
        if (options_.truncates)
            rounding.emplace();
        const std::int64_t bundles = std::ssize(filter_.bundles());
        for (std::int64_t index = begin / bundles; index * bundles < end; ++index) {
            const WindowTiles::Tile tile = tiles_.at(index);
            if (index != gatheredTile_)
                gatheredSection_ = -1;
            if (std::exchange(gatheredTile_, index) != index && tiles_.meetsPadding())
                withWidestVectors([this] { std::fill_n(buffer_, tiles_.bufferSize(), padding()); });
            const std::int64_t first = index * bundles;
            for (std::int64_t item = std::max(begin, first); item < std::min(end, first + bundles); ++item) {
                const PackedFilter::Bundle& bundle = filter_.bundles()[item - first];
                if (std::exchange(gatheredSection_, bundle.section) != bundle.section)
                    gather(tile, filter_.sections()[bundle.section]);
                sum(bundle, {buffer_, tiles_.offsets(), tiles_.positions(tile), sums_, sumStride_});
                finish(bundle, tile, output, endings, addend);
            }
        }
    }

private:
    float padding() const { return options_.operation == Operation::Sum ? 0 : std::numeric_limits<float>::lowest(); }
    bool sumsInSteps() const { return options_.truncates && options_.operation == Operation::Sum; }

    void gather(const WindowTiles::Tile& tile, const PackedFilter::Section& section) {
        if (sumsInSteps())
            peaks_.assign(section.channels, 0);
        tiles_.gather(loops_, input_, tile, section,
                      {.to = {buffer_}, .padding = padding(), .peaks = sumsInSteps() ? peaks_.data() : nullptr});
        peak_ = std::bit_cast<float>(peaks_.empty() ? 0 : std::ranges::max(peaks_));
        peakOfSource_.clear();
    }

    void sum(const PackedFilter::Bundle& bundle, const Positions& positions) {
        const Terms<float> terms = filter_.termsOf(bundle);
        if (!sumsInSteps())
            return (options_.operation == Operation::Sum ? loops_.sum : loops_.maximum)(terms, positions);
        if (fitsFloats(bundle.mass * peak_, bundle.terms) || fitsFloatsByChannel(terms))
            return loops_.sumInSteps(terms, positions);
        wideWeights_.assign(terms.weights, terms.weights + std::int64_t{bundle.terms} * bundle.width);
        loops_.sumInStepsWidely({terms.width, terms.sources, wideWeights_.data(), terms.blockEnds, terms.blocks},
                                positions);
    }

    bool fitsFloatsByChannel(const Terms<float>& terms) {
        if (peakOfSource_.empty())
            for (const std::int32_t peak : peaks_)
                peakOfSource_.insert(peakOfSource_.end(), filter_.taps(), std::bit_cast<float>(peak));
        return (terms.width == 1 ? blocksFitFloats<1> : blocksFitFloats<kBundleWidth>)(terms, peakOfSource_.data());
    }

    void finish(const PackedFilter::Bundle& bundle, const WindowTiles::Tile& tile, const Planes& output,
                const Ending* endings, const float* addend) const {
        for (std::int64_t image = 0; image < tile.images; ++image) {
            const std::int64_t first = (tile.image + image) * output.imageStride +
                                       bundle.firstOutput * output.channelStride + tile.top * output.rowStride +
                                       tile.left;
            (options_.truncates ? loops_.finishTruncating : loops_.finish)(
                {{sums_ + image * tiles_.imagePitch(), sumStride_, tiles_.pitch()},
                 {output.first + first * (output.halves ? 2 : 4), output.halves, bundle.outputs, tile.rows,
                  tile.columns, output.channelStride, output.rowStride},
                 endings != nullptr ? endings + bundle.firstOutput : nullptr,
                 addend != nullptr ? addend + first : nullptr});
        }
    }

    const PackedFilter& filter_;
    const WindowTiles& tiles_;
    const Options& options_;
    const Loops& loops_;
    const Planes& input_;
    std::int64_t sumStride_;
    Tensor room_;
    float* buffer_;
    float* sums_;
    std::int64_t gatheredTile_ = -1;
    int gatheredSection_ = -1;
    /// Of the gathered inputs: the bits of each channel's, and the largest.
    std::vector<std::int32_t> peaks_;
    float peak_ = 0;
    std::vector<float> peakOfSource_;
    std::vector<double> wideWeights_;
};

Sliding::Sliding(std::shared_ptr<const PackedFilter> filter, const Window& window, const Planes& input,
                 const Planes& output, Options options)
    : filter_(std::move(filter)), tiles_(*filter_, window, input, output), options_(options) {}

void Sliding::run(const Planes& input, const Planes& output, std::span<const Ending> endings,
                  const float* addend) const {
    constexpr std::int64_t kProductsPerValue = 8, kHelpingsPerThread = 16;
    const std::int64_t items = tiles_.count() * std::ssize(filter_->bundles());
    const Ending* firstEnding = endings.empty() ? nullptr : endings.data();
    const std::int64_t perPosition = filter_->products() / kProductsPerValue + input.channels + output.channels;
    const double cost = static_cast<double>(tiles_.count() * alignUp(tiles_.positions(tiles_.at(0)), 16)) *
                        static_cast<double>(perPosition);
    if (!isWorthSharing(cost))
        return Worker(*this, input).run(0, items, output, firstEnding, addend);

    // Each thread has a stretch of its own, whose inputs it has most likely made itself. Then it helps the others.
    struct alignas(64) Stretch {
        std::atomic<std::int64_t> next;
    };
    const std::int64_t threads = std::min<std::int64_t>(threadCount(), items);
    const std::int64_t helping = divideUp(items, threads * kHelpingsPerThread);
    std::vector<Stretch> stretches(threads);
    for (std::int64_t thread = 0; thread < threads; ++thread)
        stretches[thread].next = thread * items / threads;
    parallelFor(threads, std::numeric_limits<int>::max(), [&](std::int64_t own, std::int64_t /*end*/) {
        Worker worker(*this, input);
        for (std::int64_t turn = 0; turn < threads; ++turn) {
            const std::int64_t thread = (own + turn) % threads, end = (thread + 1) * items / threads;
            for (std::int64_t begin = 0; (begin = stretches[thread].next.fetch_add(helping)) < end;)
                worker.run(begin, std::min(begin + helping, end), output, firstEnding, addend);
        }
    });
}

} // namespace stagescope::math
