#include "compiler/optimize/bands/layer_price.h"

#include "compiler/hw/stubs.h"
#include "compiler/optimize/decisions.h"
#include "compiler/optimize/pace.h"
#include "core/arithmetic.h"

#include <algorithm>

namespace stagescope::banding {
namespace {

using namespace stages;

constexpr int kSampleRows = 12;
/// A padded pooling's tiles hold at most so much of a plane.
constexpr int kPaddedPlaneBytes = 4096;

template <typename LanesOfRows>
Line lineOf(LanesOfRows lanesOf) {
    const timing::Lanes low = lanesOf(kSampleRows), high = lanesOf(2 * kSampleRows);
    Line line;
    for (int lane = 0; lane < kLaneCount; ++lane) {
        line.perRow.times[lane] = (high.times[lane] - low.times[lane]) / kSampleRows;
        line.fixed.times[lane] = std::max(2 * low.times[lane] - high.times[lane], 0.0);
    }
    return line;
}

class Pricer {
public:
    Pricer(const RowLayer& layer, hw::TileFinder& finder, const Resources& resources)
        : layer_(layer), finder_(finder), pace_(resources), shaves_(std::min(resources.shaves, kShavesOfGuest)),
          width_(layer.stage.output().dim(Dim::W)), channels_(layer.stage.output().dim(Dim::C)) {}

    std::optional<LayerPrice> run() {
        price_.rowBytes = output(1, false).bytes();
        price_.movedRowBytes = std::int64_t{2} * width_ * channels_;
        for (const bool toDdr : {false, true})
            price_.copy[toDdr] =
                lineOf([&](int rows) { return pace_.lanesOf(copyWork(output(rows, false), output(rows, toDdr))); });
        if (layer_.kind != RowLayer::Kind::Engine)
            priceOnShaves();
        else if (hw::isPool(layer_.stage))
            pricePooling();
        else if (!priceConvolution())
            return std::nullopt;
        return price_;
    }

private:
    Planes output(int rows, bool inDdr) const { return {width_, rows, channels_, inDdr}; }

    void priceOnShaves() {
        const double ofRow = cautiousArithmeticOf(layer_.stage) / layer_.height / shaves_;
        price_.takesMoreShaves = shaveNeed(layer_.stage) == ShaveNeed::CanBeLimited;
        for (int inDdr = 0; inDdr < std::ssize(price_.stage); ++inDdr)
            for (const bool toDdr : {false, true})
                price_.stage[inDdr][toDdr] = lineOf([&](int rows) {
                    const Planes first = output(rows, inDdr > 0), second = output(rows, inDdr > 1);
                    timing::Lanes lanes = pace_.lanesOf(
                        layer_.ports.size() > 1 ? shaveWork(Unit::Simple, {first, second}, output(rows, toDdr), shaves_)
                                                : shaveWork(Unit::Simple, {first}, output(rows, toDdr), shaves_));
                    lanes[Lane::Arithmetic] = ofRow * rows;
                    return lanes;
                });
    }

    void priceOnEngine(const HwDescriptor& job, int columns, int inputs, int outputs) {
        const int inputWidth = layer_.stage.input().dim(Dim::W);
        for (const bool inDdr : {false, true})
            price_.stage[inDdr][0] = lineOf([&](int rows) {
                const Planes from{divideUp(inputWidth, columns), rows * layer_.window.strideY, inputs, inDdr,
                                  inputWidth};
                return pace_.lanesOf(engineWork(from, {divideUp(width_, columns), rows, outputs}, job));
            });
        price_.sum = lineOf([&](int rows) {
            const Planes tile{divideUp(width_, columns), rows, outputs};
            return pace_.lanesOf(shaveWork(Unit::Combined, {tile, tile}, tile, shaves_));
        });
    }

    void pricePooling() {
        const Window& window = layer_.window;
        const DataRef input = layer_.stage.input();
        HwDescriptor job{HwOperation::Pool, layer_.stage.is(StubMaxPool) ? HwPoolKind::Max : HwPoolKind::Average};
        job.outputCount = hw::kPoolChannels;
        job.kernelX = window.kernelX;
        job.kernelY = window.kernelY;
        priceOnEngine(job, 1, channels_, channels_);
        const bool padded = window.padLeft > 0 || (width_ - 1) * window.strideX + window.kernelX > input.dim(Dim::W);
        price_.copiesTiles = padded && window.padTop > 0 &&
                             Planes{input.dim(Dim::W), kSampleRows * window.strideY}.bytes() > kPaddedPlaneBytes;
    }

    /// The tiles of a typical band, which CMX does not limit.
    const std::optional<hw::TimedTiles>& tilesOf(hw::ConvolutionProblem problem) {
        hw::Axis& y = problem.plane.y;
        const int rows = std::min(y.output, kSampleRows);
        y.input -= (y.output - rows) * layer_.window.strideY;
        y.output = rows;
        return finder_.fastest(problem, {.inputBytes = 1, .outputBytes = 1}, {.rows = 1});
    }

    bool priceConvolution() {
        const auto& params = layer_.stage.params<WeightedParams>();
        hw::ConvolutionProblem problem = hw::problemOf(layer_.stage).value();
        const int groups = params.groups > 1 ? divideUp(channels_, kDepthwiseGroup) : 1;
        if (params.groups > 1)
            problem.inputs = problem.outputs = std::min(channels_, kDepthwiseGroup);
        const auto& tiles = tilesOf(problem);
        if (!tiles || tiles->choice.poolsApart)
            return false;
        const hw::TileChoice& choice = tiles->choice;
        HwDescriptor job{.mode = choice.mode, .outputCount = std::min(kHwMultipliers >> choice.mode, problem.outputs)};
        job.kernelX = params.window.kernelX;
        job.kernelY = params.window.kernelY;
        job.poolX = job.poolY = params.tail.pool ? 2 : 0;
        priceOnEngine(job, choice.columns, alignUp(divideUp(problem.inputs, choice.inputGroups), 1 << choice.mode),
                      problem.outputs);
        price_.tiles = groups * choice.columns;
        price_.partialSums = choice.inputGroups;
        price_.copiesTiles = choice.columns > 1 && choice.inputGroups == 1 && layer_.padsItself;
        price_.channelParts = choice.columns > 1 ? 1 : groups * divideUp(problem.outputs, job.outputCount);
        if (params.groups == 1 && job.kernelY == 1)
            priceFolds(problem, tiles->estimate.microseconds);
        return true;
    }

    void priceFolds(hw::ConvolutionProblem problem, double unfolded) {
        for (int folds = 2; layer_.height % folds == 0 && folds * channels_ <= kHwMultipliers; folds *= 2) {
            problem.inputs *= 2;
            problem.outputs *= 2;
            if (const auto& tiles = tilesOf(problem); tiles && tiles->choice.inputGroups == 1)
                price_.ifFolded = std::min(price_.ifFolded, tiles->estimate.microseconds / folds / unfolded);
        }
        if (!worthIt(1, price_.ifFolded))
            price_.ifFolded = 1;
    }

    const RowLayer& layer_;
    hw::TileFinder& finder_;
    const Pace pace_;
    const int shaves_, width_, channels_;
    LayerPrice price_;
};

} // namespace

timing::Lanes Line::at(double rows) const {
    timing::Lanes lanes = fixed;
    for (int lane = 0; lane < kLaneCount; ++lane)
        lanes.times[lane] += rows * perRow.times[lane];
    return lanes;
}

std::optional<LayerPrice> priceOf(const RowLayer& layer, hw::TileFinder& finder, const Resources& resources) {
    return Pricer(layer, finder, resources).run();
}

} // namespace stagescope::banding
