#include "stages/cost/costs.h"

#include "core/arithmetic.h"
#include "stages/cost/estimate.h"
#include "stages/structural.h"

#include <algorithm>
#include <cmath>

namespace stagescope::stages {
namespace {

constexpr double kElementsInWord = kHardwareAlignment / 2.0;

/// An input or an output of the engine.
struct Port {
    explicit Port(DataRef data)
        : planes{data.dim(Dim::W, 1), data.dim(Dim::H, 1), data.dim(Dim::C, 1), isInDdr(data)},
          rows(elementsOf(data) / planes.width),
          rowBursts(burstsOfRun(std::int64_t{planes.width} * data->desc.elementSize(),
                                data.strides().get(Dim::H, kHardwareAlignment))) {}
    explicit Port(const Planes& planes)
        : planes(planes), rows(planes.elements() / planes.width),
          rowBursts(burstsOfRun(std::int64_t{2} * planes.width, planes.rowBytes())) {}

    Planes planes;
    double rows;
    /// The engine fetches a row of one channel at a time, so narrow rows waste most of each burst.
    double rowBursts;
};

/// Counts the work of one stage, descriptor by descriptor.
class Counter {
public:
    Counter(const Port& input, const Port& output, Work& work) : input_(input), output_(output.planes), work_(work) {
        work_.add(Unit::EngineStart, 1);
        if (output_.inDdr)
            work_.add(Unit::EngineDdrBurst, output.rows * output.rowBursts);
    }

    void add(const HwDescriptor& job, int times = 1) {
        times_ = times;
        count(Unit::Descriptor, 1);
        if (job.operation == HwOperation::Pool)
            addPooling(job);
        else
            addWeighted(job);
    }

    /// Those that the descriptors' channels need.
    double products() const { return products_; }

private:
    void count(Unit unit, double amount) { work_.add(unit, times_ * amount); }

    void addReading(double channels, int kernelRows) {
        const Planes& planes = input_.planes;
        const double firstRows = channels * std::min(std::max(kernelRows, 1), planes.height);
        if (planes.inDdr) {
            count(Unit::FirstDdrBurst, firstRows * input_.rowBursts);
            count(Unit::EngineDdrBurst, channels * planes.height * input_.rowBursts);
        } else {
            count(Unit::FirstCmxWord, firstRows * std::ceil(planes.width / kElementsInWord));
        }
    }

    void addPooling(const HwDescriptor& job) {
        count(job.poolKind == HwPoolKind::Max ? Unit::MaximumPixel : Unit::AveragePixel, output_.pixels());
        count(Unit::PoolingRow, output_.height);
        count(Unit::PoolingInput, input_.planes.pixels());
        addReading(job.outputCount, job.kernelY);
    }

    void addWeighted(const HwDescriptor& job) {
        const bool flat = job.operation == HwOperation::FullyConnected;
        const int mode = std::clamp(job.mode, 0, kHwModeCount - 1);
        const double inputs = flat ? job.inputCount : input_.planes.channels;
        const double taps = flat ? 1 : static_cast<double>(job.kernelX) * job.kernelY;
        // A merged pooling keeps one of each few pixels that are computed.
        const double rows = static_cast<double>(output_.height) * std::max(job.poolY, 1);
        const double pixels = rows * output_.width * std::max(job.poolX, 1);

        count(Unit::WeightByte,
              2 * inputs * taps * std::ceil(job.outputCount / double{kHwWeightLanes}) * kHwWeightLanes);
        count(Unit::MultiplyCycle, pixels * taps * std::ceil(inputs / (1 << mode)));
        count(static_cast<Unit>(static_cast<int>(Unit::PixelInMode0) + mode), pixels);
        count(Unit::ConvolutionRow, rows);
        count(Unit::EngineInput, inputs * input_.planes.pixels());
        count(Unit::EngineOutput, output_.pixels() * job.outputCount);
        if (!flat)
            addReading(inputs, job.kernelY);
        products_ += times_ * pixels * taps * inputs * job.outputCount;
    }

    const Port input_;
    const Planes output_;
    Work& work_;
    double times_ = 1, products_ = 0;
};

/// The share of the input's channels that were there before it was widened to whole blocks.
double realChannels(DataRef input) {
    const StageRef widening = input.root().producer();
    return widening && widening.is(Expand) ? elementsOf(widening.input()) / elementsOf(widening.output()) : 1;
}

} // namespace

std::int64_t Planes::rowBytes() const {
    return alignUp<std::int64_t>(std::int64_t{2} * std::max(width, wholeWidth), kHardwareAlignment);
}

std::int64_t Planes::bytes() const {
    return Planes{width}.rowBytes() * height * channels;
}

Work engineWork(const Planes& input, const Planes& output, const HwDescriptor& plan) {
    Work work;
    Counter counter(Port{input}, Port{output}, work);
    counter.add(plan, output.channels / plan.outputCount);
    HwDescriptor last = plan;
    last.outputCount = output.channels % plan.outputCount;
    if (last.outputCount > 0)
        counter.add(last);
    return work;
}

void engineCost(StageRef stage, Work& work) {
    Counter counter(Port(stage.input()), Port(stage.output()), work);
    for (const HwDescriptor& job : descriptorsOf(stage))
        counter.add(job);
    if (const double cycles = work[Unit::MultiplyCycle]; cycles > 0)
        work.busyMultipliers =
            std::clamp(counter.products() * realChannels(stage.input()) / (cycles * kHwMultipliers), 0.0, 1.0);
}

} // namespace stagescope::stages
