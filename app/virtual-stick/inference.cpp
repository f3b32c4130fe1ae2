#include "inference.h"

#include "blob/reader.h"
#include "blob/writer.h"
#include "depthai/bytes.h"
#include "exec/simulator.h"
#include "protocol/link.h"

#include <utility>

namespace stagescope::usb {
namespace {

constexpr float kWrongFactor = 1.25F;
constexpr double kMillisecondsPerSecond = 1000;

void spoil(const StridedView& output) {
    std::vector<float> values = output.load().floats();
    for (float& value : values)
        value *= kWrongFactor;
    output.store(Tensor::fromFloats(output.desc.shape(), values));
}

} // namespace

Graph loadRunnable(Bytes blob) {
    Graph graph = readBlob(depthai::fileOf(std::make_shared<Bytes>(std::move(blob))), "the blob");
    for (const StageRef stage : graph.stages())
        require(stage->foreignType.empty(), "stage {0} is of {1}, which the simulator cannot run", stage->name,
                stage.typeName());
    return graph;
}

Inference infer(const Graph& graph, ByteSpan input, const Faults& faults, const Progress& progress) {
    std::vector<double> seconds(graph.stageIdLimit());
    const Clock::time_point start = Clock::now();
    Clock::time_point stageStart = start;
    const auto afterStage = [&](const KernelCall& call, int /*item*/) {
        if (faults.wrongTypes.contains(call.stage.typeName()))
            for (const StridedView& output : call.outputs)
                if (output)
                    spoil(output);
        const StageRef entry = call.stage.host() ? call.stage.host() : call.stage;
        seconds[static_cast<int>(entry.id())] += secondsSince(std::exchange(stageStart, Clock::now()));
    };
    Inference result{
        simulatePacket(graph, input, {.afterStage = afterStage, .arithmetic = faults.arithmetic}, progress)};
    for (const StageRef stage : stagesInBlob(graph))
        result.milliseconds.push_back(
            static_cast<float>(seconds[static_cast<int>(stage.id())] * kMillisecondsPerSecond));
    result.milliseconds.push_back(0);
    result.milliseconds.push_back(static_cast<float>(secondsSince(start) * kMillisecondsPerSecond));
    return result;
}

} // namespace stagescope::usb
