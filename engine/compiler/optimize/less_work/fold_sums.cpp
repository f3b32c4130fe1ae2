#include "compiler/optimize/cmx.h"
#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "stages/eltwise.h"
#include "stages/structural.h"

#include <algorithm>
#include <limits>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// The engine truncates where a Sum rounds, so a shortcut that passes through it shrinks a little each time, as the
/// result of any convolution does. That is of no account beside so many convolutions on the way to an output.
constexpr int kConvolutionsForShortcut = 16;

/// For each tensor, the most convolutions in a row before an output that it leads to; the least of all such outputs.
std::map<DataRef, int> depthsOfOutputs(const std::vector<StageRef>& stages) {
    std::map<DataRef, int> behind, depths;
    for (const StageRef stage : stages) {
        int depth = 0;
        for (const DataRef input : stage.inputs())
            depth = std::max(depth, behind[input]);
        for (const DataRef output : stage.outputs())
            behind[output] = depth + (isEngineConvolution(stage) ? 1 : 0);
    }
    for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
        int least = std::numeric_limits<int>::max();
        for (const DataRef output : stage->outputs())
            least = std::min(least, depths.try_emplace(output, behind[output]).first->second);
        for (const DataRef input : stage->inputs()) {
            int& depth = depths.try_emplace(input, least).first->second;
            depth = std::min(depth, least);
        }
    }
    return depths;
}

/// An input of a Sum: the result of a convolution that nothing else reads, or a shortcut.
struct Addend {
    Addend(StageRef sum, int port) : input(sum.input(port)) {
        const auto& params = sum.params<EltwiseParams>();
        factor = port == 0 ? params.coeff1 : params.coeff2;
        if (!isPrivate(input) || !isEngineConvolution(input.producer()))
            return;
        stub = input.producer();
        input = stub.input();
        window = stub.params<WeightedParams>().window;
    }

    int groups() const { return stub.params<WeightedParams>().groups; }
    std::optional<Filter> weighted(Filter filter) const {
        const std::vector<float> factors(filter.outputs, factor), terms(filter.outputs, 0);
        return withOutputsScaled(std::move(filter), factors, terms);
    }

    DataRef input;
    StageRef stub;
    Window window;
    float factor = 1;
};

/// What it costs to have the data inside a concatenation. A SHAVE stage writes it there, and so do the tiles of a large
/// one.
double joiningTime(DataRef data, const Resources& resources) {
    StageRef source = data.producer();
    while (source && source.inputCount() == 1 && typeOf(source).shaves == ShaveNeed::TwoOrOne)
        source = source.input().producer();
    const bool isTaken = !data.is(DataUsage::Intermediate) || isOneOf(data.producer(), {&Split, &Crop, &Reshape}) ||
                         std::ranges::any_of(data.consumers(), [](StageRef reader) { return reader.is(StubConcat); });
    const bool isInCmx = isOneOf(source, {&StubConv, &StubMaxPool, &StubAvgPool}) && fitsCmx(data->desc, resources);
    return isTaken || isInCmx ? copyingTime(data->desc, resources) : 0;
}

class Fold {
public:
    Fold(PassContext& context, StageRef sum) : context_(context), sum_(sum), main_(sum, 0), other_(sum, 1) {
        if (!main_.stub || (other_.stub && !covers(main_.window, other_.window)))
            std::swap(main_, other_);
    }

    bool isPossible() const {
        const DataDesc& result = sum_.output()->desc;
        if (!main_.stub || !covers(main_.window, other_.window) || sum_.input(0)->desc != result ||
            sum_.input(1)->desc != result || other_.input.is(DataUsage::Const) ||
            (other_.stub && other_.groups() != main_.groups()))
            return false;
        const auto plane = [](DataRef data) { return data->desc.withDim(Dim::C, 1); };
        return sharesInput() || (main_.groups() == 1 && plane(main_.input) == plane(other_.input));
    }
    bool hasShortcut() const { return !other_.stub; }

    double timeBefore(ConvolutionTimes& times) const {
        const Resources& resources = context_.resources;
        const double sum = timeOf(sum_, resources), main = times.of(main_.stub);
        if (other_.stub)
            return sum + main + times.of(other_.stub);
        // finishTiles lets a Sum run beside the tiles of a large result, in place of their copies.
        return sharesInput() || fitsCmx(sum_.output()->desc, resources) ? sum + main : std::max(sum, main);
    }
    double timeAfter(ConvolutionTimes& times) const {
        const Resources& resources = context_.resources;
        if (sharesInput())
            return times.of(main_.stub);
        return times.of(ConvolutionSize{joined(), sum_.output().dim(Dim::C), main_.window}) +
               joiningTime(main_.input, resources) + joiningTime(other_.input, resources);
    }

    /// False if FP16 cannot hold the weights.
    bool make() {
        const std::optional<Filter> first = main_.weighted(Filter::of(main_.stub));
        if (!first)
            return false;
        const std::optional<Filter> second =
            other_.weighted(other_.stub ? Filter::of(other_.stub) : Filter::identityLike(*first));
        const std::optional<Filter> both =
            second ? sumOf(*first, second->widened(other_.window, main_.window), sharesInput()) : std::nullopt;
        if (!both)
            return false;
        Rewriter& edit = context_.edit;
        const StageRef stub = main_.stub;
        edit.because(other_.stub ? msg("{0} has the weights of {1} too, and so gives the sum {2}", stub->name,
                                       other_.stub->name, sum_->name)
                                 : msg("{0} takes {1} with weights of one, and so gives the sum {2}", stub->name,
                                       other_.input->name, sum_->name),
                     {stub, sum_});
        const DataRef output = sum_.output();
        for (const StageRef gone : {sum_, other_.stub})
            if (gone) {
                edit.absorb(stub, gone);
                edit.remove(gone);
            }
        edit.setOutput(stub, 0, output);
        if (!sharesInput()) {
            const DataRef input = edit.addData(stub->name + "@addends", joined());
            addConcat(edit, input->name, Dim::C, {main_.input, other_.input}, input);
            edit.setInput(stub, 0, input);
        }
        store(edit, stub, *both);
        return true;
    }

private:
    bool sharesInput() const { return main_.input == other_.input; }
    DataDesc joined() const {
        return main_.input->desc.withDim(Dim::C, main_.input.dim(Dim::C) + other_.input.dim(Dim::C));
    }

    PassContext& context_;
    StageRef sum_;
    Addend main_, other_;
};

/// Says whether a shortcut now passes through the engine.
bool foldSum(PassContext& context, ConvolutionTimes& times, StageRef sum, bool mayShrink,
             std::set<std::string>& decided) {
    Fold fold(context, sum);
    if (!fold.isPossible())
        return false;
    const auto layer = std::string(sum.layer());
    const double before = fold.timeBefore(times), after = fold.timeAfter(times);
    const bool isHarmless = !fold.hasShortcut() || mayShrink;
    // The knob is for the first of a layer's sums.
    const bool hasKnob = decided.insert(layer).second;
    const std::optional<int> given = hasKnob ? context.decisions.given(layer, kFoldSum) : std::nullopt;
    if (given > 1)
        context.decisions.refuse(layer, kFoldSum, msg("it must be 0 or 1"));
    const bool folds = (given ? *given == 1 : isHarmless && worthIt(before, after)) && fold.make();
    if (hasKnob)
        context.decisions.record(layer, kFoldSum, folds ? 1 : 0, folds ? before - after : 0);
    else if (folds)
        context.decisions.record(layer, before - after);
    return folds && fold.hasShortcut();
}

void run(PassContext& context) {
    ConvolutionTimes times(context.resources);
    const std::vector<StageRef> stages = context.graph.stages();
    const std::map<DataRef, int> depths = depthsOfOutputs(stages);
    // The most folded shortcuts on a way to each tensor.
    std::map<DataRef, int> folded;
    std::set<std::string> decided;
    for (const StageRef stage : stages) {
        int count = 0;
        for (const DataRef input : stage.inputs())
            count = std::max(count, folded[input]);
        const std::vector<DataRef> outputs = stage.outputs();
        if (stage.is(Sum) && isFixed(stage) &&
            stage.params<EltwiseParams>().postOperation == EltwiseParams::PostOperation::None &&
            foldSum(context, times, stage, (count + 1) * kConvolutionsForShortcut <= depths.at(outputs[0]), decided))
            ++count;
        for (const DataRef output : outputs)
            folded[output] = count;
    }
}

} // namespace

const Knob kFoldSum{"fold-sum", msg("1 if the convolution before a sum computes that too, and otherwise 0.").id()};

const Pass foldSums{"foldSums", msg("Lets a convolution add another one, or a residual shortcut, to its result.").id(),
                    run, whenOptimizingHardware};

} // namespace stagescope::passes
