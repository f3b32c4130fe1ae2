#include "compiler/optimize/cmx.h"
#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// Each merge goes through all readers, and through the concatenation that they feed.
constexpr int kMostReaders = 64;

bool mayJoin(StageRef stub) {
    return isEngineConvolution(stub) && stub.params<WeightedParams>().groups == 1 &&
           !stub.params<WeightedParams>().tail.pool &&
           (isReplaceable(stub.output()) || stub.output().is(DataUsage::Output));
}

bool endAlike(const HardwareTail& left, const HardwareTail& right) {
    const auto of = [](const HardwareTail& tail) {
        return std::tuple(tail.withRelu, tail.negativeSlope, tail.withClamp, tail.clampMax);
    };
    return of(left) == of(right);
}

/// The port of a concatenation of channels that reads the first result, if the next one reads the second.
std::optional<Use> neighbouringPorts(DataRef first, DataRef second) {
    const StageRef concat = first.soleConsumer();
    if (!isPrivate(first) || !isPrivate(second) || !isOneOf(concat, {&StubConcat}) || second.soleConsumer() != concat ||
        concat.params<RegionParams>().axis != Dim::C || second.uses()[0].port != first.uses()[0].port + 1 ||
        !isFixed(concat))
        return std::nullopt;
    return first.uses()[0];
}

/// Two convolutions of one tensor, as one whose outputs are those of the first and then those of the second.
struct Pair {
    StageRef first, second;
    Window window;
    double saved = 0;
};

std::optional<Pair> pairOf(StageRef first, StageRef second, ConvolutionTimes& times, const Resources& resources) {
    if (neighbouringPorts(second.output(), first.output()))
        std::swap(first, second);
    const auto &left = first.params<WeightedParams>(), &right = second.params<WeightedParams>();
    const Window window = covers(left.window, right.window) ? left.window : right.window;
    const auto plane = [](StageRef stub) { return stub.output()->desc.withDim(Dim::C, 1); };
    if (!endAlike(left.tail, right.tail) || !covers(window, left.window) || !covers(window, right.window) ||
        plane(first) != plane(second))
        return std::nullopt;
    const int outputs = first.output().dim(Dim::C) + second.output().dim(Dim::C);
    const double before = times.of(first) + times.of(second);
    double after = times.of(ConvolutionSize{first.input()->desc, outputs, window});
    // A part of a tensor has to be copied into a concatenation, where the engine might have written it.
    if (!neighbouringPorts(first.output(), second.output()))
        for (const DataRef part : {first.output(), second.output()})
            if (std::ranges::any_of(part.consumers(), [](StageRef reader) { return reader.is(StubConcat); }))
                after += copyingTime(part->desc, resources);
    return worthIt(before, after) ? std::optional(Pair{first, second, window, before - after}) : std::nullopt;
}

/// Lets `whole` stand for the parts that are read at that port and the next.
void joinPorts(Rewriter& edit, Use use, DataRef whole) {
    std::vector<DataRef> parts = use.stage.inputs();
    const DataRef output = use.stage.output();
    parts.erase(parts.begin() + use.port);
    parts[use.port] = whole;
    edit.remove(use.stage);
    if (parts.size() == 1)
        edit.setOutput(whole.producer(), 0, output);
    else
        addConcat(edit, use.stage->name, Dim::C, parts, output);
}

void merge(PassContext& context, const Pair& pair) {
    Rewriter& edit = context.edit;
    const auto& [first, second, window, saved] = pair;
    const auto filterOf = [&](StageRef stub) {
        return Filter::of(stub).widened(stub.params<WeightedParams>().window, pair.window);
    };
    const Filter filter = filterOf(first).followedBy(filterOf(second));
    const std::vector parts{first.output(), second.output()};
    const std::optional<Use> port = neighbouringPorts(parts[0], parts[1]);
    edit.because(msg("{0} and {1} read the same tensor, and the hardware engine has room for the channels of both",
                     first->name, second->name),
                 {first, second});
    context.decisions.record(first.layer(), saved);
    const DataRef whole = edit.duplicate(parts[0], "@siblings", parts[0]->desc.withDim(Dim::C, filter.outputs));
    edit.absorb(first, second);
    edit.remove(second);
    edit.setOutput(first, 0, whole);
    store(edit, first, filter, window);
    if (port)
        joinPorts(edit, *port, whole);
    else
        addSplit(edit, whole->name, Dim::C, whole, parts);
}

/// The pair that saves most goes first, and may then take in a third.
void mergeReaders(PassContext& context, ConvolutionTimes& times, DataRef input) {
    constexpr std::size_t kMostSiblings = 16;
    for (;;) {
        std::vector<StageRef> readers = input.consumers();
        std::erase_if(readers, [](StageRef reader) { return !mayJoin(reader); });
        readers.resize(std::min(readers.size(), kMostSiblings));
        std::optional<Pair> best;
        for (std::size_t first = 0; first < readers.size(); ++first)
            for (std::size_t second = first + 1; second < readers.size(); ++second)
                if (const auto pair = pairOf(readers[first], readers[second], times, context.resources);
                    pair && (!best || pair->saved > best->saved))
                    best = pair;
        if (!best)
            return;
        context.progress.checkpoint();
        merge(context, *best);
    }
}

void run(PassContext& context) {
    ConvolutionTimes times(context.resources);
    for (const DataRef data : context.graph.allData())
        if ((data.producer() || data.is(DataUsage::Input)) && data.useCount() > 1 && data.useCount() <= kMostReaders)
            mergeReaders(context, times, data);
}

} // namespace

const Pass mergeSiblings{"mergeSiblings", msg("Makes one convolution of narrow ones that read the same tensor.").id(),
                         run, whenOptimizingHardware};

} // namespace stagescope::passes
