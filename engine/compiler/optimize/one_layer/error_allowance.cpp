#include "compiler/optimize/one_layer/error_allowance.h"

#include "compiler/hw/depthwise.h"
#include "compiler/hw/fastest.h"
#include "compiler/hw/stubs.h"

#include <algorithm>
#include <set>

namespace stagescope::passes {
namespace {

using namespace stages;

constexpr std::string_view kTaken = "loss-taken";
constexpr float kGrowth = 1.45F, kGrowthOfProducts = 1.35F;

std::vector<DataId> outputsAfter(StageRef first) {
    std::vector<DataId> outputs;
    std::set<StageRef> seen{first};
    for (std::vector<StageRef> open{first}; !open.empty();) {
        const StageRef stage = open.back();
        open.pop_back();
        for (const DataRef data : stage.outputs())
            if (data.is(DataUsage::Output))
                outputs.push_back(data.id());
        for (const StageRef next : stage.successors())
            if (seen.insert(next).second)
                open.push_back(next);
    }
    return outputs;
}

} // namespace

EngineLoss lossOf(StageRef stub, int mode) {
    const Window& window = stub.params<WeightedParams>().window;
    const int weights = stub.input(1)->desc.elementCount() / stub.output().dim(Dim::C);
    // Optimisations and depthwise layers have zeros among the weights, which lose nothing.
    const bool isSparse = stub.input(1)->marks.has(hw::kDepthwiseWeights) || stub->marks.has(hw::kHighestMode);
    const auto products = static_cast<float>(isSparse ? std::min(window.kernelX * window.kernelY, weights) : weights);
    return {hw::truncationLoss(mode, !stub.input(2).is(DataUsage::Fake)), products * products};
}

void markAsTaken(Rewriter& edit, StageRef stub, const EngineLoss& loss) {
    edit.marks(stub).set(kTaken, std::vector{loss.ofSums, loss.ofProducts});
}

ErrorAllowance::ErrorAllowance(const Graph& graph) {
    std::vector<EngineLoss> losses(graph.dataIdLimit());
    std::map<std::string, StageRef> moved;
    for (const StageRef stage : graph.stages()) {
        if (stage->marks.has(kTaken))
            moved.emplace(stage.layer(), stage);
        const bool counts = stage.is(StubConv) && hw::wantsHardware(stage) && !stage->marks.has(kTaken);
        const EngineLoss own = counts ? lossOf(stage, 0) : EngineLoss{};
        EngineLoss loss = own;
        for (const DataId input : stage->inputs) {
            const EngineLoss& before = losses[static_cast<int>(input)];
            loss = {std::max(loss.ofSums, before.ofSums + own.ofSums),
                    std::max(loss.ofProducts, before.ofProducts + own.ofProducts)};
        }
        for (const DataId output : stage->outputs)
            losses[static_cast<int>(output)] = loss;
    }
    for (const DataRef output : graph.dataOf(DataUsage::Output)) {
        const EngineLoss& loss = losses[static_cast<int>(output.id())];
        left_[output.id()] = {(kGrowth - 1) * loss.ofSums,
                              (kGrowthOfProducts * kGrowthOfProducts - 1) * loss.ofProducts};
    }
    for (const auto& [layer, stub] : moved) {
        const std::vector<float> taken = stub->marks.reals(kTaken);
        subtract(outputsAfter(stub), {taken.at(0), taken.at(1)});
    }
}

bool ErrorAllowance::take(StageRef stub, const EngineLoss& loss) {
    const std::vector<DataId> outputs = outputsAfter(stub);
    if (std::ranges::any_of(outputs, [&](DataId output) {
            return left_[output].ofSums < loss.ofSums ||
                   (loss.ofProducts > 0 && left_[output].ofProducts < loss.ofProducts);
        }))
        return false;
    subtract(outputs, loss);
    return true;
}

void ErrorAllowance::subtract(const std::vector<DataId>& outputs, const EngineLoss& loss) {
    for (const DataId output : outputs) {
        left_[output].ofSums -= loss.ofSums;
        left_[output].ofProducts -= loss.ofProducts;
    }
}

} // namespace stagescope::passes
