#include "analysis/comparison.h"

#include "analysis/comparer.h"
#include "analysis/input_range.h"
#include "analysis/made_up_inputs.h"
#include "analysis/trace.h"
#include "core/blocks.h"
#include "exec/memory.h"
#include "exec/packets.h"
#include "network/surgery.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stagescope {
namespace {

constexpr float kBrightestPixel = 255;

/// None if the network takes no picture. One that takes bytes, or scales its input itself, gets pixels.
std::vector<RangeResult> usualRanges(const Subject& subject) {
    std::vector<DataRef> pictures = networkPorts(graphOf(subject), DataUsage::Input);
    std::erase_if(pictures,
                  [](DataRef input) { return colourAxis(hostShape(input)) < 0 || input->desc.type == Precision::I32; });
    if (pictures.empty())
        return {};
    if (std::ranges::any_of(pictures, [](DataRef input) { return input->desc.type == Precision::U8; }) ||
        (subject.network && hasPreprocessing(*subject.network)))
        return {{0, kBrightestPixel}};
    return {{0, 1}, {-1, 1}, {0, kBrightestPixel}};
}

/// For the inputs that take one, with pixels in 0..255. The random values seed them.
NamedTensors picturesFor(const NamedTensors& random, const Graph& graph) {
    NamedTensors pictures;
    for (const DataRef port : networkPorts(graph, DataUsage::Input))
        if (const auto input = random.find(port->name);
            input != random.end() && colourAxis(input->second.shape()) >= 0 && port->desc.type != Precision::I32) {
            const float first = input->second.converted(Precision::FP32).values<float>()[0];
            pictures[port->name] =
                madeUpPicture(input->second.shape(), 0, kBrightestPixel, std::bit_cast<unsigned>(first));
        }
    return pictures;
}

/// The random values with pictures in their place.
Sample withPictures(NamedTensors inputs, const NamedTensors& pictures, const RangeResult& range,
                    const Message::Translator& translate) {
    for (const auto& [name, pixels] : pictures)
        inputs[name] = pixelsInRange(pixels, range.low, range.high);
    return {msg("a made-up picture in {0}", range.name()).text(translate), [inputs] { return inputs; }, true, true};
}

/// The reference gave no finite value, as for negative inputs to a logarithm.
bool saysNothing(const RangeResult& range) {
    return range.verdict == Verdict::Match && std::isnan(range.error);
}

/// Nobody knows the range that the network was made for. A fault of the compiler or the device is one in any range, but
/// what FP16 does to the values counts only if it spoils every range that suits the network's first layers.
Comparison compareInRanges(const Subject& subject, CompareRequest request, std::vector<RangeResult> ranges,
                           const Progress& progress) {
    const NamedTensors random = request.samples.front().load(), pictures = picturesFor(random, graphOf(subject));
    const auto count = static_cast<double>(ranges.size());
    std::optional<Comparison> chosen;
    int chosenRank = std::numeric_limits<int>::min();
    for (int index = 0; index < std::ssize(ranges); ++index) {
        RangeResult& range = ranges[index];
        request.samples = {withPictures(random, pictures, range, request.translate)};
        Comparison result =
            compareSamples(subject, request, Depth::Stages, partOf(progress, index / count, (index + 1) / count));
        range.verdict = result.verdict;
        range.error = result.error();
        if (result.firstBad)
            range.cause = result.firstBad->cause;
        const bool isCertain = range.cause == Blame::Compiler || range.cause == Blame::Device;
        const bool suits =
            !subject.network || ranges.size() == 1 ||
            inputRangeFindings(*subject.network, request.samples.front().load(), {progress.cancelled}).empty();
        // Drift is a matter of degree, too weak a reason to overrule another range.
        const int rank = isCertain                     ? 5
                         : saysNothing(range)          ? -1
                         : !range.cause                ? (suits ? 4 : 2)
                         : !suits                      ? 0
                         : range.cause == Blame::Drift ? 1
                                                       : 3;
        if (rank > chosenRank) {
            chosenRank = rank;
            chosen = std::move(result);
        }
    }
    if (!std::ranges::all_of(ranges, saysNothing))
        std::erase_if(ranges, saysNothing);
    chosen->ranges = std::move(ranges);
    return std::move(*chosen);
}

Comparison compareTo(Depth depth, const Subject& subject, const CompareRequest& request, const Progress& progress) {
    const bool isFree = request.samples.size() == 1 && request.samples.front().isRandom && request.expected.empty() &&
                        request.observed.empty() && !request.samples.front().isPicture;
    const std::vector<RangeResult> ranges = isFree ? usualRanges(subject) : std::vector<RangeResult>();
    return ranges.empty() ? compareSamples(subject, request, depth, progress)
                          : compareInRanges(subject, request, ranges, progress);
}

} // namespace

std::string RangeResult::name() const {
    return msg("{0}..{1}", low, high).text();
}

double OutputComparison::error() const {
    double worst = parts.empty() ? std::fmax(simulator.error, device ? device->error : 0) : 0;
    for (const std::vector<OutputPart>* list : {&parts, &deviceParts})
        for (const OutputPart& part : *list)
            worst = std::fmax(worst, part.negligible && part.matches ? 0 : part.error);
    return std::fmax(worst, standInError);
}

double StageComparison::error() const {
    return std::fmax(simulator.error, device ? device->error : kUnknown);
}

double Comparison::error() const {
    double worst = kUnknown;
    for (const OutputComparison& output : outputs)
        if (!std::isnan(output.simulator.error) || output.rowsArePaired || output.error() > 0)
            worst = std::fmax(worst, output.error());
    return worst;
}

bool Comparison::isMadeUp() const {
    return !samples.empty() && samples.front().isRandom;
}

Comparison compare(const Subject& subject, const CompareRequest& request, const Progress& progress) {
    const BlockReuse reuse;
    return compareTo(Depth::Stages, subject, request, progress);
}

OutputsVerdict judgeOutputs(const Subject& subject, const CompareRequest& request, const Progress& progress) {
    const Comparison comparison = compareTo(Depth::Outputs, subject, request, progress);
    return {comparison.verdict, comparison.error()};
}

const StageComparison* Comparison::find(StageId stage) const {
    const auto row = std::ranges::find(stages, stage, &StageComparison::stage);
    return row == stages.end() ? nullptr : &*row;
}

TensorPair inspectTensor(const Subject& subject, DataId data, const NamedTensors& inputs, Accumulation accumulation,
                         const Progress& progress, Arithmetic arithmetic) {
    const Graph& graph = graphOf(subject);
    if (const DataRef constant = graph.data(data); constant.is(DataUsage::Const))
        return {StridedView::of(constantBytes(constant), constant->desc).load(), {}};
    const NamedTensors given = asTheDeviceTakes(inputs, graph);
    const CompareRequest request{.accumulation = accumulation, .arithmetic = arithmetic};
    Runners runners(subject.network, graph, request);
    TrustedValues trusted(runners, referenceTensors(runners, given, partOf(progress, 0, 0.3)));
    TensorPair pair;
    const auto follow = [&](const KernelCall& call, int item) {
        if (item > 0 || pair.simulated || !hasFinished(call))
            return;
        const TrustedValues::Step step = trusted.follow(call, item);
        for (std::size_t port = 0; port < call.inputs.size(); ++port)
            if (call.stage->inputs[port] == data && call.inputs[port])
                pair = {call.inputs[port].load(), step.inputs[port]};
        for (std::size_t port = 0; port < call.outputs.size(); ++port)
            if (call.stage->outputs[port] == data && call.outputs[port])
                pair = {call.outputs[port].load(), step.outputs[port]};
    };
    runners.simulate(given, follow, partOf(progress, 0.3, 1));
    return pair;
}

std::string_view toString(Health health) {
    return std::array{"unknown", "good", "inherited", "bad"}.at(static_cast<int>(health));
}

std::string_view toString(Blame blame) {
    return std::array{"overflow", "underflow", "drift", "compiler", "device"}.at(static_cast<int>(blame));
}

std::string_view toString(Detail detail) {
    return std::array{"", "lost-epsilon", "index-in-fp16", "truncation", "lost-agreement"}.at(static_cast<int>(detail));
}

std::string_view toString(Verdict verdict) {
    return verdict == Verdict::Match ? "match" : "differs";
}

} // namespace stagescope
