#include "compiler/front_end_cases.h"
#include "conformance/random_case.h"
#include "fuzz/networks.h"
#include "network/surgery.h"
#include "stages/layer_samples.h"

namespace stagescope::fuzz {
namespace {

using Build = void (*)(test::IrBuilder&);

constexpr unsigned kRandomCases = 250;
/// Small seeds run faster, and a mutation is more likely to hit what matters in them.
constexpr std::int64_t kMostElementsInAll = 20'000;

std::vector<Build> layerSamples() {
    using namespace test::samples;
    return {activations, arithmetic, logic,     reductions, normalizations, shaping, resizing,
            indexing,    matrices,   weighted,  singleShot, yolo,           regions, detectron,
            priorGrid,   sequences,  recurrent, runningSum, lastState};
}

std::vector<Build> frontEndCases() {
    using namespace test::cases;
    return {scalesAndBiases,
            arithmetic,
            activations,
            normalizations,
            reductions,
            paddings,
            slices,
            reshapes,
            shuffles,
            batchBlocks,
            repeats,
            matrixProducts,
            einsums,
            sequenceWindows,
            resizes,
            indices,
            priorBoxes,
            moreActivations,
            layerNormalization,
            factorsBeforeWeights,
            deconvolutions,
            swappedBlocks,
            scattersAndPatches,
            truthValues,
            batchWithSlices,
            batchOfThree,
            lstmSequence,
            lstmLoop};
}

void addEachOutput(std::vector<Sample>& samples, Build build) {
    test::IrBuilder net;
    build(net);
    const Network& whole = net.network();
    for (const LayerId result : whole.layersOfType("Result")) {
        Network part = whole;
        cutAt(part, {whole.layer(whole.layer(result).inputs.at(0).layer).name});
        samples.push_back({part});
        if (!part.layersOfType("TensorIterator").empty())
            samples.push_back({part, {.pureTensorIterators = true}});
        if (!part.layersOfType("Convolution").empty() || !part.layersOfType("GroupConvolution").empty())
            samples.push_back({part, {.hardware = false}});
    }
}

std::int64_t elementsIn(const Network& network) {
    std::int64_t count = 0;
    for (const LayerId id : network.layers())
        for (const Port& port : network.layer(id).outputs)
            count += elementCount(port.shape());
    return count;
}

} // namespace

std::vector<Sample> sampleNetworks() {
    std::vector<Sample> samples;
    for (const auto family : {layerSamples, frontEndCases})
        for (const Build build : family())
            addEachOutput(samples, build);
    for (unsigned seed = 0; seed < kRandomCases; ++seed) {
        const conformance::RandomCase random(seed);
        samples.push_back({random.builder().network(), random.options()});
    }
    std::erase_if(samples, [](const Sample& sample) { return elementsIn(sample.network) > kMostElementsInAll; });
    return samples;
}

} // namespace stagescope::fuzz
