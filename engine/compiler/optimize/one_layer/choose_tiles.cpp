#include "compiler/optimize/one_layer/engine_layers.h"
#include "compiler/optimize/one_layer/error_allowance.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::passes {
namespace {

using namespace hw;

struct Setting {
    const Knob* knob;
    std::optional<int> TileWishes::*wish;
    int TileChoice::*value;
};

constexpr std::array<Setting, 7> kSettings{{{&kModeKnob, &TileWishes::mode, &TileChoice::mode},
                                            {&kInputGroupsKnob, &TileWishes::inputGroups, &TileChoice::inputGroups},
                                            {&kLastModeKnob, &TileWishes::lastMode, &TileChoice::lastMode},
                                            {&kCopyInputKnob, &TileWishes::copiesInput, &TileChoice::copiesInput},
                                            {&kOutputGroupsKnob, &TileWishes::outputGroups, &TileChoice::outputGroups},
                                            {&kColumnsKnob, &TileWishes::columns, &TileChoice::columns},
                                            {&kRowsKnob, &TileWishes::rows, &TileChoice::rows}}};

Message describe(const TileChoice& choice) {
    Message text =
        msg("mode {0}, with {1}x{2} tiles of the plane, {3} of the input channels and {4} of the output channels",
            choice.mode, choice.columns, choice.rows, choice.inputGroups, choice.outputGroups);
    if (choice.lastMode != choice.mode)
        text = msg("{0}, and the last input channels in mode {1}", text, choice.lastMode);
    return choice.copiesInput == 1 ? msg("{0}, from a copy of the input", text) : text;
}

class Chooser {
public:
    explicit Chooser(PassContext& context) : context_(context), finder_(context.resources) {}

    void choose(const LayerStubs& layer) {
        TileWishes wishes;
        for (const Setting& setting : kSettings)
            wishes.*setting.wish = context_.decisions.given(layer.layer, *setting.knob);
        taken_ = {};
        saved_ = 0;
        std::vector<std::optional<TileChoice>> choices;
        for (const StageRef stub : layer.stubs)
            choices.push_back(chooseFor(stub, wishes));
        if (std::ranges::any_of(choices, [](const auto& choice) { return choice.has_value(); }))
            record(layer.layer, wishes,
                   std::ranges::count(choices, choices[0]) == std::ssize(choices) ? choices[0] : std::nullopt);
    }

private:
    std::optional<TileChoice> chooseFor(StageRef stub, const TileWishes& wishes) {
        const ConvolutionProblem problem = problemOf(stub).value();
        const Surroundings around = surroundingsOf(stub);
        const bool given = wishes != TileWishes{};
        const auto& usual = finder_.usual(problem, around);
        const auto& fastest = fastestFor(stub, usual, wishes);
        if (!fastest) {
            if (given)
                refuse(stub, withRowCrop(problem, stub), around, wishes);
            return std::nullopt;
        }
        const Estimate before = usual ? usual->estimate : estimateOnShaves(problem, context_.resources);
        if (!given && !stub->marks.has(kHighestMode) &&
            (!improves(before, fastest->estimate) || (!usual && !mayLose(stub, lossOf(stub, fastest->choice.mode)))))
            return std::nullopt;

        const double from = std::round(before.microseconds), to = std::round(fastest->estimate.microseconds);
        context_.edit.because(
            usual ? msg("{0}: a predicted {1} µs, against {3} µs for Intel's choice, {2}", describe(fastest->choice),
                        to, describe(usual->choice), from)
                  : msg("{0}: a predicted {1} µs; Intel's compiler finds no tiles, and the SHAVEs take {2} µs",
                        describe(fastest->choice), to, from),
            {stub});
        setTileChoice(context_.edit.marks(stub), fastest->choice);
        // The pass that made a stub for these tiles has counted their gain.
        if (!stub->marks.has(kHighestMode))
            saved_ += before.microseconds - fastest->estimate.microseconds;
        return fastest->choice;
    }

    /// A higher mode than Intel's must be asked for, or be clearly faster and within the allowance for errors.
    const std::optional<TimedTiles>& fastestFor(StageRef stub, const std::optional<TimedTiles>& usual,
                                                const TileWishes& wishes) {
        const auto upTo = [&, problem = withRowCrop(problemOf(stub).value(), stub),
                           around = surroundingsOf(stub) ](int mode) -> auto& {
            TileWishes limited = wishes;
            limited.highestMode = mode;
            return finder_.fastest(problem, around, limited);
        };
        const int plain = highestModeOf(stub, usual);
        const auto mayHave = [&](const TimedTiles& tiles) {
            const EngineLoss loss = lossOf(stub, tiles.choice.mode);
            return mayLose(stub, usual ? EngineLoss{loss.ofSums - lossOf(stub, plain).ofSums} : loss);
        };
        const auto& any = upTo(stages::kHwModeCount - 1);
        if (!any || any->choice.mode <= plain || wishes.mode || (wishes != TileWishes{} && !upTo(plain))) {
            // What is asked for uses up the allowance too, so that recorded choices leave the same to later layers.
            if (any && wishes != TileWishes{})
                mayHave(*any);
            return any;
        }
        const auto& safe = upTo(plain);
        for (int mode = any->choice.mode; safe && mode > plain && !stub->marks.has(kHighestMode); --mode)
            if (const auto& higher = upTo(mode);
                higher && worthIt(safe->estimate.microseconds, higher->estimate.microseconds) && mayHave(*higher))
                return higher;
        return safe;
    }

    /// The stubs of a layer lie side by side, so only the one that loses most counts.
    bool mayLose(StageRef stub, const EngineLoss& loss) {
        const EngineLoss more{std::max(loss.ofSums - taken_.ofSums, 0.0F),
                              std::max(loss.ofProducts - taken_.ofProducts, 0.0F)};
        if (more.ofSums == 0 && more.ofProducts == 0)
            return true;
        if (!allowance_)
            allowance_.emplace(context_.graph);
        if (!allowance_->take(stub, more))
            return false;
        taken_ = {taken_.ofSums + more.ofSums, taken_.ofProducts + more.ofProducts};
        return true;
    }

    /// Blames the first knob with which, together with those before it, nothing fits.
    void refuse(StageRef stub, const ConvolutionProblem& problem, const Surroundings& around,
                const TileWishes& wishes) {
        TileWishes some;
        for (const Setting& setting : kSettings) {
            some.*setting.wish = wishes.*setting.wish;
            if (!(some.*setting.wish) || finder_.fastest(problem, around, some))
                continue;
            context_.decisions.refuse(stub.layer(), *setting.knob,
                                      setting.knob == &kModeKnob && *some.mode >= stages::kHwModeCount
                                          ? msg("the engine's modes are 0 to {0}", stages::kHwModeCount - 1)
                                          : msg("a convolution from {0} to {1} channels of {2}x{3} pixels has no such "
                                                "tiles that fit the engine",
                                                problem.inputs, problem.outputs, problem.plane.x.output,
                                                problem.plane.y.output));
        }
    }

    /// Where a layer's stubs differ, only what was given can be said for all of them.
    void record(const std::string& layer, const TileWishes& wishes, const std::optional<TileChoice>& common) {
        if (!common && wishes == TileWishes{})
            context_.decisions.record(layer, saved_);
        for (const Setting& setting : kSettings)
            if (const auto value = common ? (*common).*setting.value : wishes.*setting.wish)
                context_.decisions.record(layer, *setting.knob, *value, std::exchange(saved_, 0));
    }

    PassContext& context_;
    TileFinder finder_;
    std::optional<ErrorAllowance> allowance_;
    /// Of the present layer.
    EngineLoss taken_;
    double saved_ = 0;
};

void run(PassContext& context) {
    Chooser chooser(context);
    forEachLayer(
        context, [](StageRef stub) { return problemOf(stub).has_value(); },
        [&](const LayerStubs& layer) { chooser.choose(layer); });
}

} // namespace

const Knob kModeKnob{"mode", msg("The engine's mode, from 0 to 4: it takes 2^N input channels at a time.").id()};
const Knob kLastModeKnob{
    "last-mode",
    msg("The mode of the last tile over the input channels. If it is lower than the others', those are full.").id()};
const Knob kCopyInputKnob{"copy-input",
                          msg("Whether each tile's input is first copied, to be read from CMX: 0 or 1.").id()};
const Knob kInputGroupsKnob{"input-groups", msg("The number of tiles over the input channels.").id()};
const Knob kOutputGroupsKnob{"output-groups", msg("The number of tiles over the output channels.").id()};
const Knob kColumnsKnob{"columns", msg("The number of tiles over the width.").id()};
const Knob kRowsKnob{"rows", msg("The number of tiles over the height.").id()};

const Pass chooseTiles{"chooseTiles",
                       msg("Gives each convolution the mode and the tiles with the lowest predicted time.").id(), run,
                       whenOptimizingHardware};

} // namespace stagescope::passes
