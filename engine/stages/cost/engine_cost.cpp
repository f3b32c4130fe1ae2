#include "stages/cost/costs.h"

#include "stages/hardware.h"
#include "stages/structural.h"

#include <algorithm>
#include <cmath>

namespace stagescope::stages {
namespace {

constexpr double kElementsInWord = kHardwareAlignment / 2.0;

struct Plane {
    explicit Plane(DataRef data) : width(data.dim(Dim::W, 1)), height(data.dim(Dim::H, 1)) {}
    double pixels() const { return width * height; }
    double width, height;
};

/// The engine fetches a row of one channel at a time, so narrow rows waste most of each burst.
double burstsOfRow(DataRef data) {
    const std::int64_t bytes = std::int64_t{data.dim(Dim::W, 1)} * data->desc.elementSize();
    return burstsOfRun(bytes, data.strides().get(Dim::H, kHardwareAlignment));
}

void addReading(DataRef input, double channels, int kernelRows, Work& work) {
    const Plane plane(input);
    const double firstRows = channels * std::min<double>(std::max(kernelRows, 1), plane.height);
    if (isInDdr(input)) {
        work.add(Unit::FirstDdrBurst, firstRows * burstsOfRow(input));
        work.add(Unit::EngineDdrBurst, channels * plane.height * burstsOfRow(input));
    } else {
        work.add(Unit::FirstCmxWord, firstRows * std::ceil(plane.width / kElementsInWord));
    }
}

void addPooling(StageRef stage, const HwDescriptor& job, Work& work) {
    const Plane output(stage.output());
    work.add(job.poolKind == HwPoolKind::Max ? Unit::MaximumPixel : Unit::AveragePixel, output.pixels());
    work.add(Unit::PoolingRow, output.height);
    work.add(Unit::PoolingInput, Plane(stage.input()).pixels());
    addReading(stage.input(), job.outputCount, job.kernelY, work);
}

/// Gives the products that the descriptor's channels need.
double addWeighted(StageRef stage, const HwDescriptor& job, Work& work) {
    const bool flat = job.operation == HwOperation::FullyConnected;
    const int mode = std::clamp(job.mode, 0, kHwModeCount - 1);
    const double inputs = flat ? job.inputCount : stage.input().dim(Dim::C, 1);
    const double taps = flat ? 1 : static_cast<double>(job.kernelX) * job.kernelY;
    const Plane output(stage.output());
    // A merged pooling keeps one of each few pixels that are computed.
    const double rows = output.height * std::max(job.poolY, 1), pixels = rows * output.width * std::max(job.poolX, 1);

    work.add(Unit::WeightByte,
             2 * inputs * taps * std::ceil(job.outputCount / double{kHwWeightLanes}) * kHwWeightLanes);
    work.add(Unit::MultiplyCycle, pixels * taps * std::ceil(inputs / (1 << mode)));
    work.add(static_cast<Unit>(static_cast<int>(Unit::PixelInMode0) + mode), pixels);
    work.add(Unit::ConvolutionRow, rows);
    work.add(Unit::EngineInput, inputs * Plane(stage.input()).pixels());
    work.add(Unit::EngineOutput, output.pixels() * job.outputCount);
    if (!flat)
        addReading(stage.input(), inputs, job.kernelY, work);
    return pixels * taps * inputs * job.outputCount;
}

/// The share of the input's channels that were there before it was widened to whole blocks.
double realChannels(DataRef input) {
    const StageRef widening = input.root().producer();
    return widening && widening.is(Expand) ? elementsOf(widening.input()) / elementsOf(widening.output()) : 1;
}

} // namespace

void engineCost(StageRef stage, Work& work) {
    work.add(Unit::EngineStart, 1);
    double products = 0;
    for (const HwDescriptor& job : descriptorsOf(stage)) {
        work.add(Unit::Descriptor, 1);
        if (job.operation == HwOperation::Pool)
            addPooling(stage, job, work);
        else
            products += addWeighted(stage, job, work);
    }
    if (const DataRef output = stage.output(); isInDdr(output))
        work.add(Unit::EngineDdrBurst, elementsOf(output) / Plane(output).width * burstsOfRow(output));
    if (const double cycles = work[Unit::MultiplyCycle]; cycles > 0)
        work.busyMultipliers = std::clamp(products * realChannels(stage.input()) / (cycles * kHwMultipliers), 0.0, 1.0);
}

} // namespace stagescope::stages
