#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/terminal.h"
#include "core/input_guard.h"
#include "core/npz.h"
#include "driver/inputs.h"
#include "network/ir/weights.h"
#include "network/ir_writer.h"
#include "network/surgery.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

/// What the reference gives for the tensors that are the inputs of `part`.
NamedTensors inputsOf(const Network& part, const Model& whole, const InputOptions& options) {
    NamedTensors inputs;
    for (const LayerId id : part.layersOfType("Parameter"))
        inputs[part.layer(id).name] = {};
    RunRequest request{.inputs = makeInputs(whole, options)};
    request.onTensor = [&](const std::string& name, const Tensor& values) {
        if (inputs.contains(name))
            inputs[name] = values;
    };
    for (const auto& [name, values] : request.inputs)
        request.onTensor(name, values);
    makeReference()->run({whole.network}, request, consoleProgress());
    return inputs;
}

} // namespace

Status extractCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    const std::filesystem::path output = toPath(parser.value("o"));
    require<InputError>(parser.isSet("from") && output.extension() == ".xml",
                        "extract needs --from LAYER and -o OUT.xml");
    noteOutput(output);
    // A .bin would also be found before the model's own .BIN.
    noteOutput(ir::weightsBeside(output));
    const Job job = openFile(invocation, Purpose::Values);
    const Model& model = job.model;
    require<InputError>(model.network != nullptr, "extract needs the network's IR: a blob has no layers");

    std::vector<std::string> first;
    for (const QString& layer : parser.values("from"))
        first.push_back(layer.toStdString());
    Network part = *model.network;
    cutBefore(part, first);
    const NamedTensors inputs = inputsOf(part, model, job.options.inputs);
    OutputFiles files;
    addIr(files, part, output);
    const auto values = std::filesystem::path(output).replace_extension(".npz");
    addNpz(files, values, inputs, consoleProgress());
    files.commit();
    printDiagnostics(
        linesOf(msg("Wrote {0} with its weights, and its inputs as {1}.", output.string(), values.string())));
    return Status::Fine;
}

} // namespace stagescope::cli
