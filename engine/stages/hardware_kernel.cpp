#include "stages/hardware_kernel.h"

#include "core/error.h"
#include "core/half.h"
#include "network/math/convolution.h"
#include "stages/hardware_operands.h"
#include "stages/prepared.h"
#include "stages/view_sliding.h"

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

math::Ending activationOf(const HwDescriptor& job) {
    math::Ending ending;
    if (job.withRelu) {
        ending.threshold = static_cast<float>(job.threshold);
        ending.below = static_cast<float>(job.a0);
        ending.above = static_cast<float>(job.a1);
        // A factor of zero must not turn an infinity into NaN.
        if (job.a0 == 0)
            ending.floor = std::numeric_limits<float>::lowest();
    }
    if (job.withClamp) {
        ending.low = 0;
        ending.high = job.clampMax;
    }
    return ending;
}

/// From the first bytes of a part of the input to those of a part of the output.
using Work = std::function<void(std::byte* input, std::byte* output)>;

Work workOf(ViewSliding sliding) {
    return [ready = std::move(sliding)](std::byte* input, std::byte* output) { ready.run(input, output); };
}

ViewSliding pooling(const math::Window& window, const StridedView& input, const StridedView& output,
                    math::Sliding::Options options, std::vector<math::Ending> endings = {}) {
    return {std::make_shared<const math::PackedFilter>(
                math::PackedFilter::ofPooling(output.desc.dim(Dim::C), elementCount(window.kernel))),
            window,
            input,
            output,
            options,
            std::move(endings)};
}

/// Dense FP32 planes that have no bytes yet.
StridedView densePlanes(const Shape& shape) {
    const DataDesc desc = DataDesc::fromShape(Precision::FP32, shape);
    return {nullptr, desc, StrideRules::compact().stridesFor(desc)};
}

/// Turns descriptors into steps, for which it reads the weights, the biases and the scales.
class Engine {
public:
    struct Step {
        /// A port, counting the inputs and then the outputs, and how far into it the work begins.
        struct Place {
            int port;
            std::ptrdiff_t offset;
        };
        Place input, output;
        Work work;
    };

    Engine(const KernelCall& call, SharedFilters& shared) : call_(call), shared_(shared) {
        for (int port = 0; port < std::ssize(call.inputs) + std::ssize(call.outputs); ++port)
            if (viewAt(call, port))
                ports_.push_back(port);
    }

    static const StridedView& viewAt(const KernelCall& call, int port) {
        return port < std::ssize(call.inputs) ? call.inputs[port] : call.outputs[port - call.inputs.size()];
    }

    void add(const HwDescriptor& job) {
        require(job.output >= std::ranges::count_if(call_.inputs, &StridedView::bytes),
                "a descriptor writes to buffer {0}, which is no output", job.output);
        const StridedView input = asPlanes(buffer(job.input));
        const StridedView output = asPlanes(buffer(job.output));
        // What has been widened to FP32 is run to see the result without rounding.
        onChip_ = call_.arithmetic == Arithmetic::Chip && input.desc.type == Precision::FP16;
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

    std::vector<Step> steps;

private:
    const StridedView& buffer(int place) const {
        require(place >= 0 && place < std::ssize(ports_), "a descriptor names buffer {0} of {1}", place, ports_.size());
        return viewAt(call_, ports_[place]);
    }

    void addStep(const HwDescriptor& job, const StridedView& input, const StridedView& output, Work work) {
        steps.push_back({{ports_[job.input], input.bytes - buffer(job.input).bytes},
                         {ports_[job.output], output.bytes - buffer(job.output).bytes},
                         std::move(work)});
    }

    /// The biases or scales of the job's outputs; empty if it has none.
    std::vector<float> perChannel(int place, const HwDescriptor& job) const {
        if (place == -1)
            return {};
        return channelsOf(asPlanes(buffer(place)), job.firstOutput, job.outputCount).load().floats();
    }

    std::vector<math::Ending> endingsOf(const HwDescriptor& job, const std::vector<float>& biases,
                                        float factor = 1) const {
        const std::vector<float> scales = perChannel(job.scales, job);
        std::vector<math::Ending> endings(job.outputCount, activationOf(job));
        for (std::size_t channel = 0; channel < endings.size(); ++channel) {
            endings[channel].scale = factor * (channel < scales.size() ? scales[channel] : 1);
            if (channel < biases.size())
                endings[channel].bias = biases[channel];
        }
        return endings;
    }

    /// The job's sums and all that follows them. The output may have fewer channels than the job.
    Work filtering(const HwDescriptor& job, const StridedView& weights, const math::Window& window,
                   const StridedView& input, const StridedView& output) const {
        const int outputs = output.desc.dim(Dim::C);
        std::vector<float> biases = perChannel(job.biases, job);
        if (onChip_ || call_.accumulation == Accumulation::FP32)
            return workOf({shared_.packed(weights, outputs, onChip_ ? 1 << job.mode : 1),
                           window,
                           input,
                           output,
                           {.truncates = onChip_},
                           endingsOf(job, biases)});
        // Sums in FP16 begin with the bias.
        biases.resize(outputs);
        return [window, input, unpacked = unpack(weights, outputs), starts = Tensor::fromFloats({outputs}, biases),
                ending = pooling({.kernel = {1, 1}}, densePlanes(output.desc.shape()), output, {}, endingsOf(job, {}))](
                   std::byte* from, std::byte* to) {
            const Tensor values = loadWritten({from, input.desc, input.strides}, unpacked);
            ending.run(math::convolve(values, unpacked, starts, {window, 1, true}).bytes(), to);
        };
    }

    void convolve(const HwDescriptor& job, const StridedView& planes, const StridedView& output) {
        const bool pools = job.operation == HwOperation::ConvolutionAndPool;
        require(pools || job.operation == HwOperation::Convolution, "the hardware engine has no operation {0}",
                static_cast<int>(job.operation));
        const Shape pool{pools ? job.poolY : 1, pools ? job.poolX : 1};
        require(std::ranges::min(pool) > 0 && std::ranges::max(pool) <= 15,
                "a descriptor cannot pool {0}x{1} results of its convolution", pool[1], pool[0]);
        const StridedView& packed = buffer(job.weights);
        const int inputs = std::min(planes.desc.dim(Dim::C), packed.desc.dim(Dim::C));
        const StridedView weights = packedPart(packed, job, 0, inputs, job.kernelX * job.kernelY);
        const StridedView input = channelsOf(planes, 0, inputs);
        const Shape size{output.desc.dim(Dim::H) * pool[0], output.desc.dim(Dim::W) * pool[1]};
        const int pads = job.padded ? 1 : 0;
        const math::Window window = windowOf(job, pads * job.kernelY / 2, pads * job.kernelX / 2, size);
        if (!pools)
            return addStep(job, input, output, filtering(job, weights, window, input, output));
        const StridedView sums = densePlanes({1, job.outputCount, size[0], size[1]});
        addStep(job, input, output,
                [shape = sums.desc.shape(), first = filtering(job, weights, window, input, sums),
                 second = pooling({.kernel = pool, .strides = pool}, sums, output,
                                  {math::Sliding::Operation::Maximum})](std::byte* from, std::byte* to) {
                    Tensor between = Tensor::uninitialized(Precision::FP32, shape);
                    first(from, between.bytes());
                    second.run(between.bytes(), to);
                });
    }

    void pool(const HwDescriptor& job, const StridedView& input, const StridedView& output) {
        const int height = output.desc.dim(Dim::H);
        const int width = output.desc.dim(Dim::W);
        if (job.poolKind == HwPoolKind::Max) {
            // A repeated edge never changes a maximum, but it does say where the windows start.
            const int edges = job.padded ? job.repeatedEdges : 0;
            const math::Window window = windowOf(job, (edges & kRepeatTop) != 0 ? job.kernelY / 2 : 0,
                                                 (edges & kRepeatLeft) != 0 ? job.kernelX / 2 : 0, {height, width});
            return addStep(job, input, output,
                           workOf(pooling(window, input, output, {math::Sliding::Operation::Maximum, onChip_},
                                          endingsOf(job, {}))));
        }
        require(job.poolKind == HwPoolKind::Average, "the hardware engine has no pooling of kind {0}",
                static_cast<int>(job.poolKind));
        const math::Window window =
            windowOf(job, averagePadding(job, job.kernelY, input.desc.dim(Dim::H), height),
                     averagePadding(job, job.kernelX, input.desc.dim(Dim::W), width), {height, width});
        // The engine cannot leave the padding out of the count.
        const float share = 1 / static_cast<float>(job.kernelX * job.kernelY);
        addStep(job, input, output,
                workOf(pooling(window, input, output, {.truncates = onChip_},
                               endingsOf(job, {}, onChip_ ? toFloat(toHalf(share)) : share))));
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
        const StridedView weights = packedPart(buffer(job.weights), job, whole.firstInput, whole.inputCount, 1);
        // The last range of outputs is filled up past the tensor's end.
        const StridedView target =
            channelsOf(output, job.firstOutput, std::min(job.outputCount, output.desc.dim(Dim::C) - job.firstOutput));
        const math::Window point{.kernel = {1, 1}, .outputSize = {target.desc.dim(Dim::H), target.desc.dim(Dim::W)}};
        if (target.desc.elementCount() > 0)
            addStep(job, values, target, filtering(job, weights, point, values, target));
    }

    const KernelCall& call_;
    SharedFilters& shared_;
    bool onChip_ = false;
    /// Those that are not fake, which are what descriptors count.
    std::vector<int> ports_;
    /// The first of the fully connected descriptors whose sums go on, with the inputs of them all.
    std::optional<HwDescriptor> open_;
};

} // namespace

PreparedKernel prepareHardwareStage(const KernelCall& sample, SharedFilters& shared) {
    const std::vector<HwDescriptor> jobs = joinRanges(descriptorsOf(sample.stage));
    require(!jobs.empty(), "the hardware stage has no descriptors");
    Engine engine(sample, shared);
    for (const HwDescriptor& job : jobs)
        engine.add(job);
    return [steps = std::move(engine.steps)](const KernelCall& call) {
        for (const Engine::Step& step : steps)
            step.work(Engine::viewAt(call, step.input.port).bytes + step.input.offset,
                      Engine::viewAt(call, step.output.port).bytes + step.output.offset);
    };
}

void runHardwareStage(const KernelCall& call) {
    runUnprepared<prepareHardwareStage>(call);
}

} // namespace stagescope::stages
