#include "compiler/hw/estimate.h"

#include "compiler/optimize/pace.h"
#include "core/arithmetic.h"

#include <algorithm>
#include <utility>

namespace stagescope::hw {
namespace {

using namespace stages;
using timing::Lanes;

constexpr int kShavesForSums = 2;

/// Parts of one size, and how many there are.
template <typename Part>
using Kinds = std::vector<std::pair<Part, int>>;

bool isAligned(int start) {
    return start % kRowAlignment == 0;
}

Kinds<Span> kindsOf(const Spans& spans, bool ofWidth) {
    const auto looks = [&](const Span& span) {
        return std::tuple(span.inputSize, span.outputSize, span.computed(), ofWidth && isAligned(span.inputStart),
                          ofWidth && isAligned(span.outputStart));
    };
    Kinds<Span> kinds;
    for (const Span& span : spans) {
        const auto same =
            std::ranges::find_if(kinds, [&](const auto& kind) { return looks(kind.first) == looks(span); });
        ++(same != kinds.end() ? *same : kinds.emplace_back(span, 0)).second;
    }
    return kinds;
}

Kinds<int> kindsOf(int count, int size) {
    Kinds<int> kinds{{size, count / size}};
    if (count % size > 0)
        kinds.emplace_back(count % size, 1);
    return kinds;
}

int largest(const Spans& spans) {
    return std::ranges::max(spans, {}, &Span::computed).computed();
}

class Estimator {
public:
    Estimator(const ConvolutionProblem& problem, const Tiling& tiling, const Surroundings& around,
              const Resources& resources)
        : problem_(problem), x_(problem.plane.x), y_(problem.plane.y), tiling_(tiling), around_(around),
          resources_(resources), groups_(divideUp(problem.inputs, tiling.depth)),
          slab_(tiling.slab.value_or(problem.outputs)) {
        place();
    }

    std::optional<Estimate> run() {
        const Kinds<Span> columns = kindsOf(tiling_.columns, true);
        for (const auto& [row, rowCount] : kindsOf(tiling_.rows, false))
            for (const auto& [column, columnCount] : columns)
                for (const auto& [outputs, slabCount] : kindsOf(problem_.outputs, slab_))
                    if (!addTiles(column, row, outputs, static_cast<double>(rowCount) * columnCount * slabCount))
                        return std::nullopt;
        // The last copy or sum has no tile to hide beside, unless another stage writes the same buffer next.
        total_.microseconds += around_.sharesOutput ? 0 : lastHidden_;
        if (const Planes input{x_.input, y_.input, problem_.inputs, inputInDdr_}; widens_ && around_.wideningCopies)
            total_.add(estimateCopy(input, input, resources_));
        if (around_.inputStays && inputInDdr_)
            total_.add(estimateCopy({x_.input, y_.input, problem_.inputs}, {x_.input, y_.input, problem_.inputs, true},
                                    resources_));
        return total_;
    }

private:
    /// Guesses what the passes for memory will keep in CMX: first the tiles, then the input, and then the output.
    void place() {
        const std::int64_t tile = Planes{largest(tiling_.columns), largest(tiling_.rows), slab_}.bytes();
        const auto orOwn = [](std::int64_t bytes, const Planes& own) { return bytes > 0 ? bytes : own.bytes(); };
        const std::int64_t input = orOwn(around_.inputBytes, {x_.input, y_.input, problem_.inputs});
        const std::int64_t output = orOwn(around_.outputBytes, {x_.output, y_.output, problem_.outputs});
        std::int64_t room = std::int64_t{resources_.cmxSlices} * kCmxSliceBytes - tile;
        room -= groups_ > 1 ? tile + kCmxSliceBytes : 0;
        room -= around_.nextCombines && groups_ == 1 && tile < output ? kShavesForSums * kCmxSliceBytes : 0;
        inputInDdr_ = around_.inputInDdr || input > room;
        room -= inputInDdr_ ? 0 : input;
        if (tiling_.copiesInput) {
            // All slabs read all groups, so with several of both the whole patch has to stay.
            const auto most = [](const Spans& spans) {
                return std::ranges::max(spans, {}, &Span::inputSize).inputSize;
            };
            room -= Planes{most(tiling_.columns), most(tiling_.rows),
                           slab_ < problem_.outputs ? problem_.inputs : tiling_.depth}
                        .bytes();
            copiesFit_ = room >= 0;
        }
        const bool inPlace = groups_ == 1 && !hasJunk(tiling_.columns.front()) && !hasJunk(tiling_.rows.front());
        const bool isReadInTiles =
            around_.nextGroup > 0 && slab_ % around_.nextGroup == 0 && groups_ == 1 && isOnePatch();
        outputInDdr_ = !isReadInTiles && (around_.outputInDdr || output > room + (inPlace ? tile : 0));
        hides_ = tile <= room - (outputInDdr_ ? 0 : output);
    }

    bool isOnePatch() const { return tiling_.rows.size() == 1 && tiling_.columns.size() == 1; }
    static bool hasJunk(const Span& span) { return span.computed() != span.outputSize; }

    bool addTiles(const Span& column, const Span& row, int outputs, double count) {
        const Planes computed{column.computed(), row.computed(), outputs};
        const Planes wanted{column.outputSize, row.outputSize, outputs, false, computed.width, computed.height};
        const Planes target{wanted.width, wanted.height, outputs, outputInDdr_, x_.output, y_.output};
        Lanes engine;
        for (const auto& [group, groupCount] : {std::pair(0, groups_ - 1), std::pair(groups_ - 1, 1)}) {
            if (groupCount == 0)
                continue;
            const auto plan = problem_.planOf(tiling_, column, row, group, outputs);
            if (!plan)
                return false;
            widens_ = widens_ || group * tiling_.depth + plan->widenedInputs > problem_.inputs;
            Planes input{column.inputSize, row.inputSize, plan->widenedInputs, inputInDdr_, x_.input, y_.input};
            if (!isAligned(column.inputStart) || tiling_.copiesInput) {
                const Planes copy{input.width, input.height, input.channels, inputInDdr_ && !copiesFit_};
                const double shareOfSlab = static_cast<double>(outputs) / problem_.outputs;
                total_.add(estimateCopy(std::exchange(input, copy), copy, resources_),
                           count * groupCount * shareOfSlab);
            }
            HwDescriptor job{.mode = plan->mode, .outputCount = plan->rangeSize};
            job.kernelX = x_.kernel;
            job.kernelY = y_.kernel;
            job.poolX = job.poolY = x_.pooled ? 2 : 0;
            const Lanes lanes = Pace(resources_).lanesOf(engineWork(input, computed, job));
            total_.add({lanes.duration(), lanes[Lane::Arithmetic]}, count * groupCount);
            engine = group == 0 ? lanes : engine;
        }
        if (groups_ > 1)
            addSums(engine, wanted, target, count);
        else if (outputInDdr_ || hasJunk(column) || hasJunk(row) || !isAligned(column.outputStart))
            addFlush(engine, wanted, target, count);
        return true;
    }

    void addBeside(const Lanes& engine, const Work& work, double bytes, double count) {
        const Lanes guest = Pace(resources_).lanesOf(work);
        const double alone = guest.duration();
        const double added = hides_ ? Pace::timeOfPair(engine, guest) - engine.duration() : alone;
        total_.add({added, 0, bytes}, count);
        lastHidden_ = alone - added;
    }

    void addSums(const Lanes& engine, const Planes& partial, const Planes& target, double count) {
        const double bytes = 2 * target.elements();
        addBeside(engine, shaveWork(Unit::Combined, {partial, partial}, target, kShavesForSums), bytes,
                  count * (groups_ - 1));
        if (around_.activatesApart)
            total_.add(
                {microsecondsOf(shaveWork(Unit::Simple, {target}, target, kShavesForSums), resources_), 0, bytes},
                count);
    }

    void addFlush(const Lanes& engine, const Planes& tile, const Planes& target, double count) {
        if (isOnePatch() && slab_ == problem_.outputs && !around_.sharesOutput && !around_.outputInDdr)
            return;
        addBeside(engine, copyWork(tile, target), 2 * target.elements(), count);
        if (around_.nextCombines) {
            Work start;
            start.add(Unit::ShaveStart, 1);
            total_.add({microsecondsOf(start, resources_)}, count);
        }
    }

    const ConvolutionProblem& problem_;
    const Axis &x_, &y_;
    const Tiling& tiling_;
    const Surroundings& around_;
    const Resources& resources_;
    const int groups_, slab_;
    bool inputInDdr_ = false, outputInDdr_ = false, widens_ = false, copiesFit_ = false;
    /// Whether CMX has room for a second tile, so that the first is copied out or summed while the engine works.
    bool hides_ = false;
    double lastHidden_ = 0;
    Estimate total_;
};

} // namespace

void Estimate::add(const Estimate& other, double times) {
    microseconds += times * other.microseconds;
    arithmetic += times * other.arithmetic;
    movedBytes += times * other.movedBytes;
}

double microsecondsOf(const Work& work, const Resources& resources) {
    return Pace(resources).timeOf(work);
}

Estimate estimateCopy(const Planes& from, const Planes& to, const Resources& resources) {
    return {microsecondsOf(copyWork(from, to), resources), 0, 2 * to.elements()};
}

std::optional<Estimate> estimate(const ConvolutionProblem& problem, const Tiling& tiling, const Surroundings& around,
                                 const Resources& resources) {
    return Estimator(problem, tiling, around, resources).run();
}

Estimate estimatePoolingApart(const ConvolutionProblem& problem, const Resources& resources) {
    const Planes output{problem.plane.x.output, problem.plane.y.output, problem.outputs};
    Planes input{2 * output.width, 2 * output.height, output.channels};
    input.inDdr = input.bytes() > resources.tilingCmxLimit;
    HwDescriptor job{.operation = HwOperation::Pool, .outputCount = kPoolChannels};
    job.kernelX = job.kernelY = 2;
    return {microsecondsOf(engineWork(input, output, job), resources)};
}

Estimate estimateOnShaves(const ConvolutionProblem& problem, const Resources& resources) {
    const auto [x, y] = problem.unpooled().plane;
    constexpr Unit kProduct = Unit::DenseProduct;
    Work work = shaveWork(kProduct, {{x.input, y.input, problem.inputs, true}},
                          {x.output, y.output, problem.outputs, true}, resources.shaves);
    work.add(kProduct, work[kProduct] * (static_cast<double>(x.kernel) * y.kernel * problem.inputs - 1));
    return {microsecondsOf(work, resources)};
}

} // namespace stagescope::hw
