#include "compiler/passes/passes.h"
#include "compiler/passes/reshaping.h"
#include "core/arithmetic.h"
#include "stages/resizing.h"
#include "stages/structural.h"
#include "stages/stubs.h"

// A kernel that is dilated by d meets every d-th pixel, so it is a dense kernel over one phase of the input: the pixels
// whose position leaves one remainder. The phases are pulled apart, convolved one by one, and woven together again.
namespace stagescope::passes {
namespace {

using namespace stages;

constexpr int kRowPixels = kHardwareAlignment / 2;
constexpr float kMaxGrowth = 1.8F;

/// The figures along one axis.
struct Phases {
    Phases(int size, int alignment, int kernel, int stride, int dilation, int before, int after)
        : kernel(kernel), dilation(dilation), extended(alignUp(size, dilation * alignment)),
          inputSize(extended / dilation), count(std::max(dilation / stride, 1)),
          denseStride(std::max(stride / dilation, 1)), padBefore(before / dilation), padAfter(after / dilation),
          wovenSize((extended + before + after - dilation * (kernel - 1) - 1 + stride) / stride),
          outputSize(wovenSize / count) {}

    bool padsSuffice() const { return (inputSize + padBefore + padAfter - kernel) / denseStride + 1 == outputSize; }
    int padFor(int results) const { return (results - 1) * denseStride + kernel - padBefore - inputSize; }

    int kernel, dilation;
    /// The input's size, once every phase has whole rows.
    int extended;
    /// Of one phase.
    int inputSize;
    /// The phases that the stride does not skip.
    int count;
    int denseStride, padBefore, padAfter;
    int wovenSize, outputSize;
};

class DilationSplitter {
public:
    DilationSplitter(Rewriter& edit, StageRef stub)
        : edit_(edit), stub_(stub), params_(stub.params<WeightedParams>()), inputs_(stub.inputs()),
          output_(stub.output()), name_(stub->name), layer_(stub->origin->loweredName),
          x_(inputs_[0].dim(Dim::W), kRowPixels, window().kernelX, window().strideX, window().dilationX,
             window().padLeft, window().padRight),
          y_(inputs_[0].dim(Dim::H), 1, window().kernelY, window().strideY, window().dilationY, window().padTop,
             window().padBottom) {}

    Message obstacle(bool asIntel) const;
    void split();

private:
    const Window& window() const { return params_.window; }
    float growth() const;
    DataRef reshape(const std::string& name, DataRef input, std::string_view suffix, const Shape& shape);
    DataRef extendedInput();
    DataRef convolvePhase(DataRef input, DataRef woven, DataRef result);
    void weave(DataRef columns);

    Rewriter& edit_;
    StageRef stub_;
    WeightedParams params_;
    std::vector<DataRef> inputs_;
    DataRef output_;
    std::string name_, layer_;
    Phases x_, y_;
};

float DilationSplitter::growth() const {
    return std::max(static_cast<float>(x_.extended) / static_cast<float>(inputs_[0].dim(Dim::W)),
                    static_cast<float>(y_.extended) / static_cast<float>(inputs_[0].dim(Dim::H)));
}

Message DilationSplitter::obstacle(bool asIntel) const {
    const auto nested = [](int a, int b) { return a % b == 0 || b % a == 0; };
    if (params_.groups != 1)
        return msg("it is both dilated and depthwise");
    if (window().padLeft % x_.dilation != 0 || window().padTop % y_.dilation != 0)
        return msg("its padding is not a multiple of its dilation");
    if (!nested(x_.dilation, window().strideX) || !nested(y_.dilation, window().strideY))
        return msg("neither its stride nor its dilation is a multiple of the other");
    if (inputs_[0].dim(Dim::N) > 1)
        return msg("it is dilated and has a batch of {0}", inputs_[0].dim(Dim::N));
    if (inputs_[0].order() != DimsOrder::NCHW || output_.order() != DimsOrder::NCHW)
        return msg("it is dilated and its data is not in NCHW order");
    if (growth() >= kMaxGrowth)
        return msg("taking its dilation apart would pad its input to {0}x{1}", x_.extended, y_.extended);
    // Phases of unequal sizes cannot be woven, unless the odd results are cropped. Intel's compiler does not ask.
    if (!asIntel && (y_.wovenSize % y_.count != 0 || x_.outputSize * x_.count < output_.dim(Dim::W)))
        return msg("its padding is not a multiple of its dilation");
    return {};
}

DataRef DilationSplitter::reshape(const std::string& name, DataRef input, std::string_view suffix, const Shape& shape) {
    const DataRef output = edit_.duplicate(input, suffix, halves(shape));
    addReshape(edit_, name, input, output);
    return output;
}

DataRef DilationSplitter::extendedInput() {
    const DataRef input = inputs_[0];
    if (growth() <= 1)
        return input;
    const DataRef extended = edit_.duplicate(input, "@extended-input",
                                             input->desc.withDim(Dim::W, x_.extended).withDim(Dim::H, y_.extended));
    addPad(edit_, name_ + "@padding", input, extended,
           {.after = {{Dim::W, x_.extended - input.dim(Dim::W)}, {Dim::H, y_.extended - input.dim(Dim::H)}}});
    return extended;
}

/// The hardware writes whole rows, so a narrower result is cropped into `result`. Returns the data that has it.
DataRef DilationSplitter::convolvePhase(DataRef input, DataRef woven, DataRef result) {
    const int width = alignUp(x_.outputSize, kRowPixels);
    WeightedParams dense = params_;
    dense.window = {x_.kernel,      y_.kernel,
                    x_.denseStride, y_.denseStride,
                    x_.padBefore,   x_.padsSuffice() && width == x_.outputSize ? x_.padAfter : x_.padFor(width),
                    y_.padBefore,   y_.padsSuffice() ? y_.padAfter : y_.padFor(y_.wovenSize)};
    const DataRef rows = edit_.duplicate(woven, "@Sub_OutputData", result->desc.withDim(Dim::W, width));
    edit_.addStage(StubConv, layer_ + "@SubDataConv", {input, inputs_[1], inputs_[2], inputs_[3]}, {rows}, dense);
    if (width == x_.outputSize)
        return rows;
    addCrop(edit_, name_ + "@SubConvOutputData", rows, result);
    return result;
}

/// `columns` has an item for each phase across.
void DilationSplitter::weave(DataRef columns) {
    const int channels = output_.dim(Dim::C);
    const DataRef pixels =
        edit_.duplicate(columns, "@Permuted-OutputData", halves({channels, y_.wovenSize, x_.outputSize, x_.count}));
    addTranspose(edit_, layer_ + "@Permute-OutputData", columns, pixels, {1, 2, 3, 0});
    const std::string name = name_ + "@copy-Permute-OutputData";
    if (growth() <= 1) {
        addReshape(edit_, name, pixels, output_);
        return;
    }
    const DataRef image = reshape(name, pixels, "@Reinterpret-OutputData",
                                  {1, channels, y_.wovenSize, std::int64_t{x_.outputSize} * x_.count});
    addCrop(edit_, name_ + "@crop-to-OutputData", image, output_);
}

void DilationSplitter::split() {
    edit_.because(
        msg("the hardware cannot dilate by {0}x{1}, so {2} interleaved parts of the input are convolved apart",
            x_.dilation, y_.dilation, x_.count * y_.count),
        {stub_});
    edit_.remove(stub_);
    const int inChannels = inputs_[0].dim(Dim::C);
    const int outChannels = output_.dim(Dim::C);

    // The phases across become items of the batch. Those down come to lie side by side in longer rows.
    const DataRef input = extendedInput();
    const DataRef pixels = reshape(name_ + "@copy-reinterpret-input-data", input, "@reinterpret-input-data",
                                   {inChannels, y_.extended, x_.inputSize, x_.dilation});
    const DataRef columns =
        edit_.duplicate(input, "@permuted-input-data", halves({x_.dilation, inChannels, y_.extended, x_.inputSize}));
    addTranspose(edit_, layer_ + "@permute-input-data", pixels, columns, {3, 0, 1, 2});
    const DataRef sideBySide =
        reshape(name_ + "@Reshape-Permuted-inputdata", columns, "@Reshape-Permuted-inputdata",
                {x_.dilation, inChannels, y_.inputSize, std::int64_t{x_.inputSize} * y_.dilation});

    const DataRef woven = edit_.duplicate(output_, "@SubTensors-OutputData",
                                          halves({x_.count, outChannels, y_.wovenSize, x_.outputSize}));
    std::vector<DataRef> phases, results;
    std::vector<DimValues> phaseOffsets, resultOffsets;
    for (int across = 0; across < x_.count; ++across)
        for (int down = 0; down < y_.count; ++down) {
            phases.push_back(
                edit_.duplicate(columns, "@Sub-InputData", halves({1, inChannels, y_.inputSize, x_.inputSize})));
            results.push_back(
                edit_.duplicate(woven, "@Sub_OutputData", halves({1, outChannels, y_.outputSize, x_.outputSize})));
            phaseOffsets.push_back(
                {{Dim::N, across * x_.dilation / x_.count}, {Dim::W, down * y_.dilation / y_.count * x_.inputSize}});
            resultOffsets.push_back({{Dim::N, across}, {Dim::W, down * x_.outputSize}});
        }
    addSplit(edit_, name_ + "@Split-Permuted-InputData", phaseOffsets, sideBySide, phases);
    for (std::size_t phase = 0; phase < phases.size(); ++phase)
        results[phase] = convolvePhase(phases[phase], woven, results[phase]);

    const DataRef gathered =
        edit_.duplicate(woven, "@Reshape-Permuted-outputdata",
                        halves({x_.count, outChannels, y_.outputSize, std::int64_t{x_.outputSize} * y_.count}));
    addConcat(edit_, name_ + "@Concat-Sub-OutputData", resultOffsets, results, gathered);
    addReshape(edit_, name_ + "@Reshape-conv-outputdata", gathered, woven);
    weave(woven);
}

void run(PassContext& context) {
    for (const StageRef stub : context.graph.stagesOf(StubConv)) {
        auto params = stub.params<WeightedParams>();
        if (!params.tryHardware || !params.window.dilated())
            continue;
        DilationSplitter splitter(context.edit, stub);
        params.softwareReason = splitter.obstacle(context.options.asIntel);
        if (params.softwareReason.empty()) {
            splitter.split();
            continue;
        }
        params.tryHardware = false;
        context.edit.because(msg("it cannot use the hardware: {0}", params.softwareReason), {stub});
        context.edit.setParams(stub, params);
    }
}

} // namespace

const Pass reshapeDilationConv{
    "reshapeDilationConv",
    msg("Turns each dilated convolution into dense ones over interleaved parts of its input, for the hardware engine.")
        .id(),
    run, [](const CompileOptions& options) { return options.hardware && options.hardwareDilation; }};

} // namespace stagescope::passes
