#include "analysis/findings.h"
#include "analysis/timing/prediction.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "depthai/bytes.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "fuzz/blob_mutator.h"
#include "fuzz/networks.h"
#include "support/branching_network.h"
#include "support/errors.h"

#include <algorithm>

namespace stagescope::fuzz {
namespace {

bool isSmall(const Graph& graph) {
    return std::ranges::all_of(graph.allData(), [&](DataRef data) {
        return data.is(DataUsage::Temp) || elementCount(data->desc.shape()) * graph.info().batch <= kMostElementsToRun;
    });
}

void run(std::string_view input) {
    const Graph graph = readBlob(depthai::fileOf(depthai::bytesOf(input)), "fuzzed");
    for (const StageRef stage : graph.stages())
        parametersOf(stage);
    findingsOf({std::make_shared<const Snapshot>(Snapshot{"blob", graph})});
    if (!std::isfinite(predictTime(graph).fps))
        throw std::logic_error("the predicted FPS is not a number");
    // A blob of an older format cannot be written again.
    test::complaint([&] { expectReadable(writeBlob(graph)); });
    if (!isSmall(graph))
        return;
    NamedTensors inputs;
    for (const DataRef port : networkPorts(graph, DataUsage::Input))
        inputs[port->name] = inputValues(hostShape(port));
    const bool halfSums = std::hash<std::string_view>()(input) % 8 == 0;
    simulate(graph, inputs, {halfSums ? Accumulation::FP16 : Accumulation::FP32});
}

std::vector<std::string> seeds() {
    std::vector<std::string> blobs;
    for (const std::int64_t batch : {1, 2})
        blobs.push_back(textOf(writeBlob(test::BranchingNetwork({}, batch).graph)));
    for (const Sample& sample : sampleNetworks())
        // Some samples are there to show what does not compile.
        test::complaint(
            [&] { blobs.push_back(textOf(writeBlob(test::finishedGraph(sample.network, sample.options)))); });
    return blobs;
}

} // namespace

const Parser kBlob{"blob", run, seeds, mutateBlob};

} // namespace stagescope::fuzz
