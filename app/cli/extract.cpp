#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/inputs.h"
#include "common/messages.h"
#include "core/npz.h"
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

void expectNothingReplaced(std::filesystem::path output, const ModelOptions& model) {
    std::error_code ignored;
    require<InputError>(!equivalent(output, model.file, ignored), "{0} would replace the model", output.string());
    const std::filesystem::path weights =
        model.read.weights.empty() ? ir::weightsBeside(model.file) : model.read.weights;
    output.replace_extension(".bin");
    // A .bin would also be found before the model's own .BIN.
    require<InputError>(!equivalent(ir::weightsBeside(output), weights, ignored),
                        "{0} would replace the model's weights", output.string());
}

} // namespace

Status extractCommand(const Invocation& invocation) {
    const auto& [parser, options] = invocation;
    std::filesystem::path output = toPath(parser.value("o"));
    require<InputError>(parser.isSet("from") && output.extension() == ".xml",
                        "extract needs --from LAYER and -o OUT.xml");
    expectNothingReplaced(output, options.model);
    const OpenedFile file(options, OpenedFile::Use::Values);
    const Model& model = file.model();
    require<InputError>(model.network != nullptr, "extract needs the network's IR: a blob has no layers");

    std::vector<std::string> first;
    for (const QString& layer : parser.values("from"))
        first.push_back(layer.toStdString());
    Network part = *model.network;
    cutBefore(part, first);
    const NamedTensors inputs = inputsOf(part, model, options.inputs);
    OutputFiles files;
    addIr(files, part, output);
    addNpz(files, output.replace_extension(".npz"), inputs);
    files.commit();
    return Status::Fine;
}

} // namespace stagescope::cli
