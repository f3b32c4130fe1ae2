#include "cli/console.h"
#include "cli/opened_file.h"
#include "cli/output_path.h"
#include "common/inputs.h"
#include "common/messages.h"
#include "common/option_values.h"
#include "common/targets.h"
#include "common/terminal.h"
#include "common/words.h"
#include "core/npy.h"
#include "network/surgery.h"

#include <QCommandLineParser>

namespace stagescope::cli {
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

void reportTimes(const RunResult& result) {
    std::vector<double> seconds = result.seconds;
    std::ranges::sort(seconds);
    if (seconds.size() > 1)
        printDiagnostic(
            Cli::tr("%1: the median of %n inference(s) is %2 ms on this computer's clock", nullptr,
                    static_cast<int>(seconds.size()))
                .arg(Words::source(result.source), QString::number(seconds[seconds.size() / 2] * 1000, 'f', 2)));
}

} // namespace

Status runCommand(const Invocation& invocation) {
    const auto& [parser, options] = invocation;
    require<InputError>(parser.isSet("o"), "say where the results go, with -o OUT.npz");
    expectApartFromModel(toPath(parser.value("o")), options.model);
    RunRequest request{.repeat = parser.isSet("repeat") ? wholeNumberOf(parser, "repeat", 1) : 1,
                       .accumulation = accumulationOf(parser)};
    const std::unique_ptr<Target> target = makeTarget(options.target);
    const OpenedFile file(options, OpenedFile::Use::Values);
    const Model& model = file.model();
    request.inputs = makeInputs(model, options.inputs);

    Program program{model.network};
    if (options.target.name == "reference") {
        require<InputError>(model.network != nullptr, "a blob has no source network: run it --on simulator or usb");
        require<InputError>(!parser.isSet("after"), "the reference runs the source network, so it takes no --after");
    } else {
        const Snapshots snapshots = file.compile(parser.value("after"));
        if (snapshots.back()->failure)
            return reportFailure(options.model.file, snapshots);
        program.graph = snapshots.back()->graph;
    }

    NamedTensors tensors;
    if (parser.isSet("all-layers"))
        keepAllLayers(request, program, tensors);
    const RunResult result = target->run(program, request, consoleProgress());
    for (const auto& [name, values] : result.outputs)
        tensors[name] = values;
    if (model.network)
        restoreShapes(tensors, *model.network);
    for (auto& [name, values] : tensors)
        if (isFloating(values.precision()))
            values = values.converted(Precision::FP32);
    writeNpz(toPath(parser.value("o")), tensors);
    for (const Message& warning : result.warnings)
        printDiagnostics(linesOf(warning, Cli::tr("warning: %1")));
    reportTimes(result);
    return Status::Fine;
}

} // namespace stagescope::cli
