#include "analysis/outputs/large_picture.h"

#include "analysis/boxes.h"
#include "analysis/comparer.h"
#include "analysis/outputs/parts.h"
#include "analysis/runners.h"
#include "analysis/tasks/decoding.h"
#include "analysis/tasks/recognition.h"
#include "analysis/tasks/task_comparison.h"
#include "analysis/ties.h"
#include "analysis/trace.h"
#include "core/arithmetic.h"
#include "exec/packets.h"
#include "exec/reference.h"
#include "network/bands/grouping.h"
#include "network/surgery.h"
#include "stages/detection.h"

#include <algorithm>

namespace stagescope {
namespace {

constexpr int kRows = 2, kColumns = 3;

/// Null unless the network has one output, which is large, and can have no task but a segmentation.
DataRef largePictureOf(const Network& network, const Graph& graph, const Banding& banding) {
    const std::vector<DataRef> outputs = networkPorts(graph, DataUsage::Output);
    const std::vector<LayerId> results = network.layersOfType("Result");
    if (outputs.size() != 1 || results.size() != 1 || outputs[0]->desc.elementCount() <= banding.largeValues)
        return {};
    const Layer& result = network.layer(results[0]);
    const Shape& shape = network.input(result, 0).shape();
    const auto suitsPicture = [&](DataRef input) { return isAtMostSegmented(shape, hostShape(input)); };
    const bool suits = shape == hostShape(outputs[0]) && outputName(network, result) == outputs[0]->name &&
                       std::ranges::all_of(networkPorts(graph, DataUsage::Input), suitsPicture);
    const StageRef maker = makerOf(outputs[0]);
    return suits && !(maker && maker.is(stages::RegionYolo)) ? outputs[0] : DataRef();
}

/// The pixels that a segmentation is judged by, of the simulator and of the reference.
class ThinnedMaps {
public:
    explicit ThinnedMaps(const Shape& shape) : step_(thinningStep(shape[kRows], shape[kColumns])) {}

    void add(const Tensor& values, const Tensor& trusted, math::Range rows) {
        const std::int64_t first = alignUp(rows.start, step_) - rows.start;
        if (first >= rows.count)
            return;
        const Shape& shape = trusted.shape();
        const std::vector<math::Range> pixels{{0, shape[0]},
                                              {0, shape[1]},
                                              {first, divideUp(rows.count - first, step_), step_},
                                              {0, divideUp(shape[kColumns], step_), step_}};
        values_.push_back(math::slice(values, pixels));
        trusted_.push_back(math::slice(trusted, pixels));
    }

    /// However the map would be read.
    bool agree(const Tolerances& tolerances) const {
        const NamedTensors values{{"", math::concat(values_, kRows)}}, trusted{{"", math::concat(trusted_, kRows)}};
        const TaskComparison judge{.minAgreement = tolerances.minAgreement};
        const auto agreesAs = [&](Task::Coding coding) {
            return judge.suffices(
                agreementOf({TaskKind::Segmentation, coding, {""}}, values, trusted, rulesOf(tolerances)));
        };
        return trusted_.front().shape()[1] > 1 ? agreesAs(Task::Coding::Scores)
                                               : agreesAs(Task::Coding::Mask) && agreesAs(Task::Coding::Classes);
    }

private:
    std::int64_t step_;
    std::vector<Tensor> values_, trusted_;
};

} // namespace

bool matchesInBands(const Subject& subject, const CompareRequest& request, const Progress& progress, Banding banding) {
    const Graph& graph = graphOf(subject);
    const DataRef output = largePictureOf(*subject.network, graph, banding);
    if (!output || !DeadPages::canFollow(graph) || std::ranges::any_of(graph.stages(), makesDecisions) ||
        !gainsFromBands(*subject.network, banding))
        return false;
    const Lineage lineage(graph);
    const PartFinder finder(output, lineage);
    if (!finder.hasOneOrigin())
        return false;

    // The inputs are made anew for each side, so that they are not held while the simulator is at its fullest.
    const auto inputs = [&] { return asTheDeviceTakes(request.samples.at(0).load(), graph); };
    const Tensor simulated =
        simulateLeanly(graph, inputs(), simulationOptionsOf(request), partOf(progress, 0, 0.6)).at(output->name);
    handBackFreedBlocks();
    PartFinder::Bands bands(finder);
    ThinnedMaps maps(simulated.shape());
    banding.takeOutput = [&](const Tensor& trusted, math::Range rows) {
        const Tensor values = math::sliceAxis(simulated, kRows, rows);
        bands.add(values, trusted);
        maps.add(values, trusted, rows);
    };
    runReferenceInBands(*subject.network, inputs(), banding, partOf(progress, 0.6, 1));
    const std::optional<OutputPart> part = bands.result(request.tolerances);
    return part && part->matches && part->metrics.count == std::ssize(simulated) &&
           !decidesNothing(*part, request.tolerances) && maps.agree(request.tolerances);
}

} // namespace stagescope
