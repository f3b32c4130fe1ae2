#include "driver/running.h"

#include "driver/inputs.h"
#include "driver/targets.h"
#include "exec/side_by_side.h"
#include "exec/true_sizes.h"
#include "network/surgery.h"

namespace stagescope {
namespace {

/// The device knows no scalars and no batch inside an axis, so the network has the last word on shapes.
void restoreShapes(NamedTensors& tensors, const Network& network) {
    const auto restore = [&](const std::string& name, const Shape& shape) {
        if (const auto found = tensors.find(name);
            found != tensors.end() && std::ssize(found->second) == elementCount(shape))
            found->second = found->second.reshaped(shape);
    };
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.type == "Result")
            restore(outputName(network, layer), network.input(layer, 0).shape());
        else
            for (int index = 0; index < std::ssize(layer.outputs); ++index)
                restore(network.tensorName({id, index}), layer.outputs[index].shape());
    }
}

/// A blob has no layers, so its tensors go by their own names.
void keepAllLayers(RunRequest& request, const Program& program, NamedTensors& kept) {
    request.onTensor = [&kept](const std::string& name, const Tensor& values) { kept[name] = values; };
    request.onStageOutput = [&kept, &program](StageId, DataId id, const Tensor& values) {
        const DataRef data = program.graph.data(id);
        if (const std::string& name = program.network ? data->sourceTensor : data->name; !name.empty())
            kept[name] = values;
    };
}

RunResult runOnce(Target& target, const Program& program, RunRequest request, bool allLayers,
                  const Progress& progress) {
    NamedTensors layers;
    if (allLayers)
        keepAllLayers(request, program, layers);
    RunResult result = target.run(program, request, progress);
    result.outputs.merge(layers);
    result.outputs = atTrueSizes(std::move(result.outputs), program.graph);
    if (program.network)
        restoreShapes(result.outputs, *program.network);
    for (auto& [name, values] : result.outputs)
        if (isFloating(values.precision()))
            values = values.converted(Precision::FP32);
    return result;
}

} // namespace

RunResult runJob(const Job& job, const RunChoices& choices, const Progress& progress) {
    const Options& options = job.options;
    Program program{job.model.network};
    if (options.target.name == "reference")
        require<InputError>(program.network != nullptr, "a blob has no source network: run it --on simulator or usb");
    else if (job.failed())
        throw CompileError(*job.snapshots.back()->failure);
    else
        program.graph = job.snapshots.at(job.snapshots.size() - 1)->graph;
    std::vector<std::unique_ptr<Target>> targets;
    targets.push_back(makeTarget(options.target));
    RunRequest request{.repeat = choices.repeat,
                       .accumulation = options.comparison.accumulation,
                       .arithmetic = options.comparison.arithmetic};
    if (!takesFolder(job.model, options.inputs)) {
        request.inputs = makeInputs(job.model, options.inputs);
        return runOnce(*targets[0], program, request, choices.allLayers, progress);
    }
    RunResult all;
    if (const std::optional<Message> skipped = skippedFiles(job.model, options.inputs))
        all.warnings.push_back(*skipped);
    const std::vector<Sample> samples = makeSamples(job.model, options.inputs);
    // A device takes one input at a time, and times that are repeated should not disturb each other.
    const int lanes = isDevice(options.target) || choices.repeat > 1 ? 1 : lanesFor(program);
    while (std::ssize(targets) < lanes)
        targets.push_back(makeTarget(options.target));
    std::vector<RunResult> results(samples.size());
    forEachOnLanes(static_cast<int>(samples.size()), lanes, progress, [&](int index, int lane, const Progress& own) {
        RunRequest one = request;
        one.inputs = samples[index].load();
        results[index] = runOnce(*targets[lane], program, std::move(one), choices.allLayers, own);
    });
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        const RunResult& one = results[index];
        all.source = one.source;
        for (const auto& [name, values] : one.outputs)
            all.outputs[sample.name + '/' + name] = values;
        all.seconds.insert(all.seconds.end(), one.seconds.begin(), one.seconds.end());
        for (const Message& warning : one.warnings)
            all.warnings.push_back(msg("{0}: {1}", sample.name, warning));
    }
    return all;
}

} // namespace stagescope
