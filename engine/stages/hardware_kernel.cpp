#include "stages/hardware_kernel.h"

#include "core/arithmetic.h"
#include "core/error.h"
#include "core/half.h"
#include "network/math/convolution.h"
#include "network/math/gemm.h"
#include "network/math/movement.h"
#include "network/math/parallel.h"
#include "network/math/pooling.h"
#include "stages/chip_kernel.h"
#include "stages/hardware.h"

#include <algorithm>
#include <utility>

namespace stagescope::stages {
namespace {

/// Descriptors that differ only in covering the next range of outputs are run as one.
std::vector<HwDescriptor> joinRanges(const std::vector<HwDescriptor>& jobs) {
    std::vector<HwDescriptor> runs;
    for (const HwDescriptor& job : jobs) {
        require(job.mode >= 0 && job.mode < kHwModeCount, "the hardware engine has no mode {0}", job.mode);
        const int most = job.operation == HwOperation::Pool ? kHwMultipliers : kHwMultipliers >> job.mode;
        require(job.firstOutput >= 0 && job.outputCount > 0 && job.outputCount <= most,
                "a descriptor in mode {0} cannot make {1} channels from channel {2} on", job.mode, job.outputCount,
                job.firstOutput);
        if (!runs.empty() && job.operation != HwOperation::FullyConnected) {
            HwDescriptor continued = job;
            continued.firstOutput -= runs.back().outputCount;
            continued.outputCount = runs.back().outputCount;
            if (continued == runs.back()) {
                runs.back().outputCount += job.outputCount;
                continue;
            }
        }
        runs.push_back(job);
    }
    return runs;
}

/// The engine knows planes and channels. It steps through a batch as if it were more channels.
StridedView asPlanes(const StridedView& view) {
    const DataDesc& desc = view.desc;
    const int channels = desc.dim(Dim::C);
    const int batch = desc.dim(Dim::N, 1);
    require(desc.rank() <= 4 && (batch == 1 || view.strides[Dim::N] == std::int64_t{channels} * view.strides[Dim::C]),
            "the hardware engine cannot step through a tensor {0} with strides {1}", toString(desc),
            toString(view.strides));
    const int element = desc.elementSize();
    return {view.bytes,
            DataDesc::fromShape(desc.type, {1, channels * batch, desc.dim(Dim::H, 1), desc.dim(Dim::W, 1)}),
            {{Dim::W, view.strides.get(Dim::W, element)},
             {Dim::H, view.strides.get(Dim::H, element)},
             {Dim::C, view.strides[Dim::C]},
             {Dim::N, element}}};
}

StridedView channelsOf(const StridedView& view, int first, int count) {
    return view.region({{Dim::C, first}}, {{Dim::C, count}});
}

/// The weights of the job's outputs and of some inputs.
StridedView packedPart(const StridedView& weights, const HwDescriptor& job, int firstInput, int inputs, int area) {
    require(weights.desc.rank() == 4 && weights.desc.dim(Dim::W) == kHwWeightLanes &&
                weights.desc.dim(Dim::H) == area && job.firstOutput % kHwWeightLanes == 0,
            "a tensor {0} does not hold packed weights for {1} taps from channel {2} on", toString(weights.desc), area,
            job.firstOutput);
    return weights.region({{Dim::N, job.firstOutput / kHwWeightLanes}, {Dim::C, firstInput}},
                          {{Dim::N, divideUp(job.outputCount, kHwWeightLanes)}, {Dim::C, inputs}});
}

/// As [outputs][inputs][area].
Tensor unpack(const StridedView& part, const HwDescriptor& job) {
    const int blocks = part.desc.dim(Dim::N), inputs = part.desc.dim(Dim::C), area = part.desc.dim(Dim::H);
    const StridedView lanesOutside{part.bytes,
                                   DataDesc::fromShape(part.desc.type, {blocks, kHwWeightLanes, inputs, area}),
                                   {{Dim::N, part.strides[Dim::N]},
                                    {Dim::C, part.strides[Dim::W]},
                                    {Dim::H, part.strides[Dim::C]},
                                    {Dim::W, part.strides[Dim::H]}}};
    return math::sliceAxis(lanesOutside.load().reshaped({blocks * kHwWeightLanes, inputs, area}), 0,
                           {0, job.outputCount})
        .converted(Precision::FP32);
}

/// An input that was widened ends in channels that nobody wrote. Their weights are zero, and they must stay harmless.
Tensor loadWritten(const StridedView& planes, const Tensor& weights) {
    const std::span<const float> values = weights.values<float>();
    const std::int64_t area = weights.shape()[2];
    const std::int64_t row = weights.shape()[1] * area;
    std::int64_t used = 0;
    for (std::int64_t start = 0; start < std::ssize(values); start += row)
        for (std::int64_t index = row; index > used; --index)
            if (values[start + index - 1] != 0)
                used = alignUp(index, area);
    Tensor input = planes.load().converted(Precision::FP32);
    const std::int64_t planeSize = std::int64_t{planes.desc.dim(Dim::W)} * planes.desc.dim(Dim::H);
    std::ranges::fill(input.values<float>().subspan(used / area * planeSize), 0.0F);
    return input;
}

chip::Ending endingOf(const HwDescriptor& job) {
    chip::Ending ending;
    if (job.withRelu) {
        ending.threshold = static_cast<float>(job.threshold);
        ending.below = static_cast<float>(job.a0);
        ending.above = static_cast<float>(job.a1);
    }
    if (job.withClamp) {
        ending.low = 0;
        ending.high = job.clampMax;
    }
    return ending;
}

Tensor sumOnChip(const StridedView& input, const StridedView& packed, const HwDescriptor& job, math::Window window) {
    return chip::convolve(input.load(), packed.load().converted(Precision::FP32),
                          {std::move(window), job.outputCount, 1 << job.mode});
}

math::Window windowOf(const HwDescriptor& job, int top, int left, const Shape& outputSize) {
    return {.kernel = {job.kernelY, job.kernelX},
            .strides = {job.stride, job.stride},
            .padsBegin = {top, left},
            .outputSize = outputSize};
}

/// An average does not say which sides are padded. An axis is, unless the output is too short for that.
int averagePadding(const HwDescriptor& job, int kernel, int input, int output) {
    return job.padded && output > (input + kernel / 2 - kernel) / job.stride ? kernel / 2 : 0;
}

class Engine {
public:
    explicit Engine(const KernelCall& call)
        : arithmetic_(call.arithmetic), halfSums_(call.accumulation == Accumulation::FP16) {
        std::ranges::copy_if(call.inputs, std::back_inserter(buffers_), &StridedView::bytes);
        firstOutput_ = static_cast<int>(buffers_.size());
        std::ranges::copy_if(call.outputs, std::back_inserter(buffers_), &StridedView::bytes);
    }

    void run(const HwDescriptor& job) {
        require(job.output >= firstOutput_, "a descriptor writes to buffer {0}, which is no output", job.output);
        const StridedView input = asPlanes(buffer(job.input));
        const StridedView output = asPlanes(buffer(job.output));
        // What has been widened to FP32 is run to see the result without rounding.
        onChip_ = arithmetic_ == Arithmetic::Chip && input.desc.type == Precision::FP16;
        if (job.operation == HwOperation::FullyConnected)
            return multiply(job, input, output);
        for (const int size : {job.kernelX, job.kernelY, job.stride})
            require(size > 0 && size <= kHwMultipliers, "a descriptor's window cannot have a size or step of {0}",
                    size);
        const StridedView target = channelsOf(output, job.firstOutput, job.outputCount);
        if (job.operation == HwOperation::Pool)
            pool(job, channelsOf(input, job.firstOutput, job.outputCount), target);
        else
            convolve(job, input, target);
    }

private:
    const StridedView& buffer(int place) const {
        require(place >= 0 && place < std::ssize(buffers_), "a descriptor names buffer {0} of {1}", place,
                buffers_.size());
        return buffers_[place];
    }

    /// The biases or scales of the job's outputs; empty if it has none.
    Tensor perChannel(int place, const HwDescriptor& job) const {
        if (place == -1)
            return {};
        return channelsOf(asPlanes(buffer(place)), job.firstOutput, job.outputCount).load().converted(Precision::FP32);
    }

    /// On the chip the biases come after the sums; otherwise the sums began with them.
    void finish(const HwDescriptor& job, Tensor& result, float factor = 1) const {
        const Tensor scales = perChannel(job.scales, job);
        const Tensor biases = onChip_ && job.operation != HwOperation::Pool ? perChannel(job.biases, job) : Tensor();
        if (!onChip_ && !job.withRelu && !job.withClamp && !scales && factor == 1)
            return;
        const std::int64_t planeSize = std::ssize(result.values<float>()) / job.outputCount;
        math::parallelFor(job.outputCount, planeSize, [&](std::int64_t begin, std::int64_t end) {
            chip::Ending ending = endingOf(job);
            for (std::int64_t channel = begin; channel < end; ++channel) {
                ending.bias = biases ? biases.values<float>()[channel] : 0;
                ending.scale = factor * (scales ? scales.values<float>()[channel] : 1);
                (onChip_ ? chip::finish : chip::finishUnrounded)(
                    result.values<float>().subspan(channel * planeSize, planeSize), ending);
            }
        });
    }

    void convolve(const HwDescriptor& job, const StridedView& input, const StridedView& output) const {
        const bool pools = job.operation == HwOperation::ConvolutionAndPool;
        require(pools || job.operation == HwOperation::Convolution, "the hardware engine has no operation {0}",
                static_cast<int>(job.operation));
        const Shape pool{pools ? job.poolY : 1, pools ? job.poolX : 1};
        require(std::ranges::min(pool) > 0 && std::ranges::max(pool) <= 15,
                "a descriptor cannot pool {0}x{1} results of its convolution", pool[1], pool[0]);
        const StridedView& packed = buffer(job.weights);
        const int inputs = std::min(input.desc.dim(Dim::C), packed.desc.dim(Dim::C));
        const StridedView part = packedPart(packed, job, 0, inputs, job.kernelX * job.kernelY);
        const Shape size{output.desc.dim(Dim::H) * pool[0], output.desc.dim(Dim::W) * pool[1]};
        const int pads = job.padded ? 1 : 0;
        const math::Window window = windowOf(job, pads * job.kernelY / 2, pads * job.kernelX / 2, size);
        Tensor result;
        if (onChip_) {
            result = sumOnChip(channelsOf(input, 0, inputs), part, job, window);
        } else {
            const Tensor weights = unpack(part, job);
            result = math::convolve(loadWritten(channelsOf(input, 0, inputs), weights), weights,
                                    perChannel(job.biases, job), {window, 1, halfSums_});
        }
        finish(job, result);
        output.store(pools ? math::maxPool(result, {.kernel = pool, .strides = pool}) : result);
    }

    void pool(const HwDescriptor& job, const StridedView& input, const StridedView& output) const {
        const int height = output.desc.dim(Dim::H);
        const int width = output.desc.dim(Dim::W);
        Tensor result;
        if (job.poolKind == HwPoolKind::Max) {
            // A repeated edge never changes a maximum, but it does say where the windows start.
            const int edges = job.padded ? job.repeatedEdges : 0;
            result = math::maxPool(input.load(),
                                   windowOf(job, (edges & kRepeatTop) != 0 ? job.kernelY / 2 : 0,
                                            (edges & kRepeatLeft) != 0 ? job.kernelX / 2 : 0, {height, width}));
            finish(job, result);
        } else {
            require(job.poolKind == HwPoolKind::Average, "the hardware engine has no pooling of kind {0}",
                    static_cast<int>(job.poolKind));
            const math::Window window =
                windowOf(job, averagePadding(job, job.kernelY, input.desc.dim(Dim::H), height),
                         averagePadding(job, job.kernelX, input.desc.dim(Dim::W), width), {height, width});
            result = (onChip_ ? chip::sumPool : math::sumPool)(input.load(), window);
            // The engine cannot leave the padding out of the count.
            const float share = 1 / static_cast<float>(job.kernelX * job.kernelY);
            finish(job, result, onChip_ ? toFloat(toHalf(share)) : share);
        }
        output.store(result);
    }

    /// The descriptors of a fully connected layer take its inputs in ranges, and the last one ends the sums.
    void multiply(const HwDescriptor& job, const StridedView& input, const StridedView& output) {
        require(job.inputCount > 0 &&
                    (!open_ || (open_->outputCount == job.outputCount &&
                                std::int64_t{open_->firstInput} + open_->inputCount == job.firstInput)),
                "a fully connected descriptor with {0} inputs and {1} outputs does not continue the sums before it",
                job.inputCount, job.outputCount);
        channelsOf(input, job.firstInput, job.inputCount); // throws unless the range is inside the input
        if (open_)
            open_->inputCount += job.inputCount;
        else
            open_ = job;
        if (job.accumulate)
            return;
        const HwDescriptor whole = *std::exchange(open_, {});
        const StridedView values = channelsOf(input, whole.firstInput, whole.inputCount);
        const StridedView part = packedPart(buffer(job.weights), job, whole.firstInput, whole.inputCount, 1);
        Tensor result;
        if (onChip_) {
            const math::Window point{.kernel = {1, 1}, .strides = {1, 1}, .padsBegin = {0, 0}, .outputSize = {1, 1}};
            result = sumOnChip(values, part, job, point).reshaped({1, job.outputCount});
        } else {
            const Tensor weights = unpack(part, job);
            result = math::fullyConnected(loadWritten(values, weights), weights, perChannel(job.biases, job),
                                          job.outputCount, halfSums_);
        }
        finish(job, result);
        // The last range of outputs is filled up past the tensor's end.
        const int count = std::min(job.outputCount, output.desc.dim(Dim::C) - job.firstOutput);
        channelsOf(output, job.firstOutput, count).store(math::sliceAxis(result, -1, {0, count}));
    }

    Arithmetic arithmetic_;
    bool halfSums_;
    bool onChip_ = false;
    std::vector<StridedView> buffers_;
    int firstOutput_ = 0;
    /// The first of the fully connected descriptors whose sums go on, with the inputs of them all.
    std::optional<HwDescriptor> open_;
};

} // namespace

void runHardwareStage(const KernelCall& call) {
    const std::vector<HwDescriptor> jobs = joinRanges(descriptorsOf(call.stage));
    require(!jobs.empty(), "the hardware stage has no descriptors");
    Engine engine(call);
    for (const HwDescriptor& job : jobs)
        engine.run(job);
}

} // namespace stagescope::stages
