#include "stages/hardware_kernel.h"

#include "core/arithmetic.h"
#include "core/error.h"
#include "network/math/convolution.h"
#include "network/math/floats.h"
#include "network/math/gemm.h"
#include "network/math/movement.h"
#include "network/math/pooling.h"
#include "stages/hardware.h"

#include <algorithm>
#include <limits>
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

/// The weights of the job's outputs and of some inputs, as [outputs][inputs][area].
Tensor unpack(const StridedView& weights, const HwDescriptor& job, int firstInput, int inputs, int area) {
    require(weights.desc.rank() == 4 && weights.desc.dim(Dim::W) == kHwWeightLanes &&
                weights.desc.dim(Dim::H) == area && job.firstOutput % kHwWeightLanes == 0,
            "a tensor {0} does not hold packed weights for {1} taps from channel {2} on", toString(weights.desc), area,
            job.firstOutput);
    const int blocks = divideUp(job.outputCount, kHwWeightLanes);
    const StridedView part = weights.region({{Dim::N, job.firstOutput / kHwWeightLanes}, {Dim::C, firstInput}},
                                            {{Dim::N, blocks}, {Dim::C, inputs}});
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

/// The ReLU, the scale and the clamp, in this order, as one formula.
struct Activation {
    static constexpr float kEndless = std::numeric_limits<float>::infinity();

    explicit Activation(const HwDescriptor& job)
        : threshold(static_cast<float>(job.threshold)), below(static_cast<float>(job.withRelu ? job.a0 : 1)),
          above(static_cast<float>(job.withRelu ? job.a1 : 1)), low(job.withClamp ? 0 : -kEndless),
          high(job.withClamp ? job.clampMax : kEndless) {}

    float threshold, below, above, low, high;
    float scale = 1;
};

STAGESCOPE_WIDE_VECTORS void activate(std::span<float> values, Activation how) {
    // A factor of zero must not turn an infinity into NaN.
    const float floor = how.below == 0 ? std::numeric_limits<float>::lowest() : -Activation::kEndless;
    for (float& value : values) {
        const float factor = value < how.threshold ? how.below : how.above;
        const float scaled = (value < floor ? floor : value) * factor * how.scale;
        const float raised = scaled < how.low ? how.low : scaled;
        value = raised > how.high ? how.high : raised;
    }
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
    explicit Engine(const KernelCall& call) : halfSums_(call.accumulation == Accumulation::FP16) {
        std::ranges::copy_if(call.inputs, std::back_inserter(buffers_), &StridedView::bytes);
        firstOutput_ = static_cast<int>(buffers_.size());
        std::ranges::copy_if(call.outputs, std::back_inserter(buffers_), &StridedView::bytes);
    }

    void run(const HwDescriptor& job) {
        require(job.output >= firstOutput_, "a descriptor writes to buffer {0}, which is no output", job.output);
        const StridedView input = asPlanes(buffer(job.input));
        const StridedView output = asPlanes(buffer(job.output));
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

    void finish(const HwDescriptor& job, Tensor& result) const {
        const Tensor scales = perChannel(job.scales, job);
        if (!job.withRelu && !job.withClamp && !scales)
            return;
        Activation activation(job);
        const std::size_t planeSize = result.size() / job.outputCount;
        for (int channel = 0; channel < job.outputCount; ++channel) {
            activation.scale = scales ? scales.values<float>()[channel] : 1;
            activate(result.values<float>().subspan(channel * planeSize, planeSize), activation);
        }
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
        const Tensor weights = unpack(packed, job, 0, inputs, job.kernelX * job.kernelY);
        const Shape size{output.desc.dim(Dim::H) * pool[0], output.desc.dim(Dim::W) * pool[1]};
        const int pads = job.padded ? 1 : 0;
        Tensor result =
            math::convolve(loadWritten(channelsOf(input, 0, inputs), weights), weights, perChannel(job.biases, job),
                           {windowOf(job, pads * job.kernelY / 2, pads * job.kernelX / 2, size), 1, halfSums_});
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
        } else {
            require(job.poolKind == HwPoolKind::Average, "the hardware engine has no pooling of kind {0}",
                    static_cast<int>(job.poolKind));
            result = math::sumPool(input.load(),
                                   windowOf(job, averagePadding(job, job.kernelY, input.desc.dim(Dim::H), height),
                                            averagePadding(job, job.kernelX, input.desc.dim(Dim::W), width),
                                            {height, width}));
            // The engine cannot leave the padding out of the count.
            for (float& value : result.values<float>())
                value /= static_cast<float>(job.kernelX * job.kernelY);
        }
        finish(job, result);
        output.store(result);
    }

    void multiply(const HwDescriptor& job, const StridedView& input, const StridedView& output) {
        require(job.inputCount > 0 && (!sums_ || std::ssize(sums_.values<float>()) == job.outputCount),
                "a fully connected descriptor with {0} inputs and {1} outputs does not continue the sums before it",
                job.inputCount, job.outputCount);
        const Tensor weights = unpack(buffer(job.weights), job, job.firstInput, job.inputCount, 1);
        sums_ = math::fullyConnected(loadWritten(channelsOf(input, job.firstInput, job.inputCount), weights), weights,
                                     sums_ ? sums_ : perChannel(job.biases, job), job.outputCount, halfSums_);
        if (job.accumulate)
            return;
        Tensor result = std::exchange(sums_, {});
        finish(job, result);
        // The last range of outputs is filled up past the tensor's end.
        const int count = std::min(job.outputCount, output.desc.dim(Dim::C) - job.firstOutput);
        channelsOf(output, job.firstOutput, count).store(math::sliceAxis(result, -1, {0, count}));
    }

    bool halfSums_;
    std::vector<StridedView> buffers_;
    int firstOutput_ = 0;
    /// What fully connected descriptors have summed so far.
    Tensor sums_;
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
