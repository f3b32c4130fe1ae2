#include "compiler/passes/passes.h"
#include "network/math/movement.h"
#include "stages/structural.h"
#include "stages/stubs.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

constexpr int kWeights = 1, kBiases = 2, kScales = 3;
constexpr std::string_view kSuffix = "@merge-parallel-fc";

bool canMerge(const std::vector<Use>& uses) {
    return std::ranges::all_of(uses, [first = uses[0].stage](const Use& use) {
        return use.stage.is(StubFullyConnected) && use.port == 0 &&
               use.stage.input(kBiases)->usage == first.input(kBiases)->usage &&
               use.stage.input(kScales)->usage == first.input(kScales)->usage;
    });
}

DataDesc withAllChannels(const std::vector<DataRef>& parts) {
    int channels = 0;
    for (const DataRef part : parts)
        channels += part.dim(Dim::C);
    return parts[0]->desc.withDim(Dim::C, channels);
}

/// The channels of these constants are outermost, so merging puts them end to end.
DataRef mergedConstant(Rewriter& edit, const std::vector<StageRef>& stubs, int port) {
    if (stubs[0].input(port).is(DataUsage::Fake))
        return edit.addFake();
    std::vector<DataRef> parts;
    std::vector<Content> contents;
    for (const StageRef stub : stubs) {
        parts.push_back(stub.input(port));
        contents.push_back(parts.back()->content);
    }
    return edit.duplicate(parts[0], kSuffix, withAllChannels(parts), Content::deferred([contents] {
                              std::vector<Tensor> rows;
                              for (const Content& content : contents)
                                  rows.push_back(content.values().reshaped({std::ssize(content.values())}));
                              return math::concat(rows, 0);
                          }));
}

void merge(Rewriter& edit, DataRef input) {
    const std::vector<StageRef> stubs = input.consumers();
    edit.because(
        msg("{0} fully connected stages read {1}, and one pass over it serves them all", stubs.size(), input->name),
        stubs);
    const DataRef biases = mergedConstant(edit, stubs, kBiases);
    const DataRef weights = mergedConstant(edit, stubs, kWeights);
    const DataRef scales = mergedConstant(edit, stubs, kScales);
    std::vector<DataRef> outputs;
    for (const StageRef stub : stubs) {
        outputs.push_back(stub.output());
        edit.remove(stub);
    }
    const DataRef all = edit.duplicate(outputs[0], kSuffix, withAllChannels(outputs));
    edit.rename(edit.duplicate(stubs[0], "", {input, weights, biases, scales}, {all}), "merged-fc");
    for (const StageRef stub : stubs)
        edit.absorb(all.producer(), stub);
    addSplit(edit, "merged-fc@split", Dim::C, all, outputs);
}

void run(PassContext& context) {
    for (const DataRef data : context.graph.allData())
        if (data.useCount() > 1 && canMerge(data.uses()))
            merge(context.edit, data);
}

} // namespace

const Pass mergeParallelFC{"mergeParallelFC",
                           msg("Merges fully connected stages that are the only readers of one tensor.").id(), run};

} // namespace stagescope::passes
