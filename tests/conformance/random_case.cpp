#include "conformance/random_case.h"

#include "conformance/draft.h"

#include <algorithm>

namespace stagescope::conformance {
namespace {

/// Consecutive seeds are about each recipe in turn, so that a short run reaches them all.
void growNetwork(Draft& draft, unsigned seed) {
    std::vector<Recipe> recipes;
    std::vector<Recipe> surroundings;
    for (const auto family : {windowRecipes, arithmeticRecipes, movementRecipes, detectionRecipes, sequenceRecipes})
        for (const Recipe& recipe : family()) {
            recipes.push_back(recipe);
            surroundings.insert(surroundings.end(), recipe.weight, recipe);
        }
    const Recipe principal = recipes[seed % recipes.size()];
    for (Int before = principal.weight > 0 ? draft.dice.between(0, 3) : 0; before > 0; --before)
        draft.dice.pick(surroundings).grow(draft);
    principal.grow(draft);
    for (Int after = draft.dice.between(0, 3); after > 0; --after)
        draft.dice.pick(surroundings).grow(draft);
    draft.finish();
}

bool hasLayer(const Network& network, const std::function<bool(const Layer&)>& matches) {
    return std::ranges::any_of(network.layers(), [&](LayerId id) { return matches(network.layer(id)); });
}

void chooseResources(Dice& dice, std::vector<Setting>& settings) {
    const Int streams = dice.between(1, 3);
    if (dice.chance(20))
        settings.push_back({"MYRIAD_THROUGHPUT_STREAMS", std::to_string(streams)});
    if (dice.chance(25)) {
        const Int shaves = dice.between(1, 16 / std::max<Int>(streams, 2));
        settings.push_back({"MYRIAD_NUMBER_OF_SHAVES", std::to_string(shaves)});
        settings.push_back(
            {"MYRIAD_NUMBER_OF_CMX_SLICES", std::to_string(dice.between(shaves, 19 / std::max<Int>(streams, 2)))});
    }
    if (dice.chance(8))
        settings.push_back({"MYRIAD_TILING_CMX_LIMIT_KB", dice.word({"64", "200", "400"})});
}

void chooseSwitches(Dice& dice, const Network& network, std::vector<Setting>& settings) {
    const bool dilated =
        hasLayer(network, [](const Layer& layer) { return elementCount(layer.attributes.integers("dilations")) > 1; });
    const bool loops = !network.layersOfType("TensorIterator").empty();
    const std::vector<std::pair<Setting, int>> switches{
        {{"MYRIAD_ENABLE_HW_ACCELERATION", "NO"}, 15},
        {{"MYRIAD_HW_DILATION", "YES"}, dilated ? 50 : 0},
        {{"MYRIAD_HW_EXTRA_SPLIT", "YES"}, 8},
        {{"MYRIAD_HW_POOL_CONV_MERGE", "NO"}, 4},
        {{"MYRIAD_HW_INJECT_STAGES", "NO"}, 4},
        {{"MYRIAD_COPY_OPTIMIZATION", "NO"}, 4},
        {{"MYRIAD_PACK_DATA_IN_CMX", "NO"}, 4},
        {{"MYRIAD_DETECT_NETWORK_BATCH", "NO"}, 15},
        {{"MYRIAD_DISABLE_REORDER", "YES"}, 3},
        {{"MYRIAD_ENABLE_PERMUTE_MERGING", "NO"}, 4},
        {{"MYRIAD_ENABLE_REPL_WITH_SCRELU", "YES"}, 10},
        {{"MYRIAD_ENABLE_REPLACE_WITH_REDUCE_MEAN", "NO"}, 6},
        {{"MYRIAD_ENABLE_WEIGHTS_ANALYSIS", "NO"}, 4},
        {{"MYRIAD_CHECK_PREPROCESSING_INSIDE_MODEL", "NO"}, 4},
        {{"MYRIAD_ENABLE_EARLY_ELTWISE_RELU_FUSION", "NO"}, 4},
        {{"MYRIAD_ENABLE_TENSOR_ITERATOR_UNROLLING", "YES"}, loops ? 40 : 0}};
    for (const auto& [setting, percent] : switches)
        if (dice.chance(percent))
            settings.push_back(setting);
    if (const std::vector<LayerId> convolutions = network.layersOfType("Convolution");
        !convolutions.empty() && dice.chance(8))
        settings.push_back(
            {dice.word({"MYRIAD_HW_BLACK_LIST", "MYRIAD_HW_WHITE_LIST"}), network.layer(dice.pick(convolutions)).name});
}

} // namespace

RandomCase::RandomCase(unsigned seed) {
    Dice dice(seed);
    builder_ = std::make_unique<test::IrBuilder>(dice.chance(75) ? Precision::FP16 : Precision::FP32, seed);
    Draft draft(dice, *builder_);
    if (seed >= kFirstDynamicSeed)
        growDynamicNetwork(draft, seed >= kFirstRareSeed   ? Tails::Rare
                                  : seed >= kFirstLoopSeed ? Tails::Loops
                                                           : Tails::Usual);
    else
        growNetwork(draft, seed);

    const Network& network = builder_->network();
    // A precision applies to every port, and would make nonsense of indices.
    if (!hasLayer(network, [](const Layer& layer) {
            return layer.type != "Const" && !std::ranges::all_of(layer.outputs, isFloating, &Port::precision);
        })) {
        if (dice.chance(25))
            inputPrecision_ = dice.pick<Precision>({Precision::U8, Precision::U8, Precision::FP32});
        if (dice.chance(15))
            outputPrecision_ = Precision::FP32;
    }
    chooseResources(dice, settings_);
    chooseSwitches(dice, network, settings_);
}

CompileOptions RandomCase::options() const {
    CompileOptions options{.asIntel = true};
    if (inputPrecision_)
        options.inputPrecisions[""] = *inputPrecision_;
    if (outputPrecision_)
        options.outputPrecisions[""] = *outputPrecision_;
    for (const Setting& setting : settings_)
        applySetting(options, setting);
    return options;
}

std::vector<std::string> RandomCase::arguments() const {
    std::vector<std::string> words;
    if (inputPrecision_)
        words.insert(words.end(), {"-ip", std::string(toString(*inputPrecision_))});
    if (outputPrecision_)
        words.insert(words.end(), {"-op", std::string(toString(*outputPrecision_))});
    for (const Setting& setting : settings_)
        words.insert(words.end(), {"--set", setting.key + "=" + setting.value});
    return words;
}

} // namespace stagescope::conformance
