// How far the corpus is from FP32 under the chip's arithmetic: as Intel compiles it, and with --rescale.
#include "analysis/ranges.h"
#include "common/plugins.h"
#include "compiler/scaling/plan.h"
#include "driver/inputs.h"
#include "exec/simulator.h"
#include "network/surgery.h"
#include "stages/stubs.h"
#include "support/figures.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QCoreApplication>

#include <cmath>
#include <cstdio>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

/// A near-tie that falls the other way would hide all else, so layers that decide are cut off.
std::shared_ptr<const Network> withoutDecisions(Network network) {
    for (const LayerId id : network.executionOrder()) {
        const Layer& layer = network.layer(id);
        const bool detects = layer.type == "DetectionOutput";
        if (!detects && layer.type != "ArgMax" && layer.type != "TopK" && layer.type != "CTCGreedyDecoder")
            continue;
        std::vector cuts{network.tensorName(layer.inputs[0])};
        if (detects)
            cuts.push_back(network.tensorName(layer.inputs[1]));
        cutAt(network, cuts);
        break;
    }
    return std::make_shared<Network>(std::move(network));
}

struct Trial {
    std::shared_ptr<const Network> network;
    NamedTensors inputs, expected;

    /// Of the worst output.
    double errorWith(const CompileOptions& options) const {
        Compilation compilation(network, options);
        const auto last = compilation.runAll();
        if (last->failure)
            return NAN;
        double worst = 0;
        for (const auto& [name, values] : simulate(last->graph, inputs)) {
            const double error = test::relativeError(values, expected.at(name));
            worst = std::max(worst, std::isnan(error) ? INFINITY : error);
        }
        return worst;
    }
};

/// The largest sum that the engine holds in Intel's blob.
float intelsLargestSum(const Trial& trial, const TensorRanges& ranges) {
    Compilation compilation(trial.network, {.asIntel = true});
    const auto scaled = compilation.runTo(compilation.passIndex("analyzeWeightableLayers"));
    float largest = 0;
    for (const StageRef stage : scaled->graph.stages())
        if (stage->params.is<stages::WeightedParams>() && ranges.contains(scaling::sumsKeyOf(stage)))
            largest = std::max(largest, ranges.at(scaling::sumsKeyOf(stage)) *
                                            stage.params<stages::WeightedParams>().scaleFactor);
    return largest;
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const fs::path corpus = test::sharedDir() / "corpus";
    if (!fs::exists(corpus)) {
        std::puts("The accuracy of the corpus was skipped: ../shared is not beside this checkout.\n");
        return 0;
    }
    extendDriver();
    std::printf("%-46s %12s %10s %10s %7s\n", "model", "Intel's sums", "Intel", "--rescale", "ratio");
    std::vector<double> ratios;
    for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(corpus / "models"), {})) {
        const Model model = modelOf(withoutDecisions(*openModel({folder / "model.xml"}).network), {});
        if (std::ranges::none_of(model.inputs, [](const ModelInput& input) { return colourAxis(input.shape) >= 0; }))
            continue;
        const auto picture = [&](const char* name) { return InputOptions{{(corpus / "images" / name).string()}}; };
        Trial trial{model.network, makeInputs(model, picture("face-astronaut.png"))};
        trial.expected = makeReference()->run({trial.network}, {trial.inputs}, {}).outputs;
        // The ranges come from another picture than the error does.
        const TensorRanges ranges = measureRanges(trial.network, makeSamples(model, picture("people-pilots.jpg")));
        const double intel = trial.errorWith({.asIntel = true});
        const double rescaled = trial.errorWith({.rescale = ranges});
        std::printf("%-46s %12.0f %10.5f %10.5f %7.2f\n", folder.filename().c_str(), intelsLargestSum(trial, ranges),
                    intel, rescaled, rescaled / intel);
        std::fflush(stdout);
        if (std::isfinite(intel))
            ratios.push_back(rescaled / intel);
    }
    std::ranges::sort(ratios);
    const double median = (ratios[(ratios.size() - 1) / 2] + ratios[ratios.size() / 2]) / 2;
    return test::report("\nThe error with --rescale against that of Intel's blob, median", median, 0.5) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
