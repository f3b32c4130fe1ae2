#include "cli/commands.h"
#include "cli/console.h"
#include "common/allocator.h"
#include "common/flags.h"
#include "common/language.h"
#include "common/messages.h"
#include "common/plugins.h"
#include "common/terminal.h"
#include "core/input_guard.h"
#include "core/spelling.h"
#include "driver/blob_match.h"

#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QScopeGuard>

#include <clocale>
#include <csignal>

namespace stagescope::cli {
namespace {

struct Command {
    std::string name;
    QString summary;
    Status (*run)(const Invocation&);
    QList<QCommandLineOption> options;
    /// The most files that it takes. If any, it needs the first.
    int files = 1;
    /// The rows of the table that it takes, besides those that every FILE takes.
    OptionGroups groups;
};

std::vector<Command> commands() {
    const QCommandLineOption json("json", Cli::tr("Print JSON."));
    const QCommandLineOption after("after", Cli::tr("Stop after this pass."), "PASS");
    const OptionGroups running{OptionGroup::Target, OptionGroup::Device, OptionGroup::Simulation};
    OptionGroups comparing = running;
    comparing.insert(OptionGroup::Comparison);
    return {
        {"compile",
         Cli::tr("Write the blob, or a superblob or an NN Archive for DepthAI."),
         compileCommand,
         {{"o", Cli::tr("A .blob, .superblob or .tar.xz; by default the model's name with .blob, in this folder."),
           "OUT"},
          json,
          {"labels", Cli::tr("The names of the classes for DepthAI, one on each line."), "FILE"},
          {"no-verify", Cli::tr("Do not check the blob against the network before it is written.")},
          {"depthai", Cli::tr("Stamp the blob with the release, 2021.4, as Luxonis does for DepthAI.")},
          {"d", Cli::tr("As in Intel's compile_tool; it must be MYRIAD."), "DEVICE"},
          {"log_level", Cli::tr("As in Intel's compile_tool; it has no effect."), "LEVEL"}},
         1,
         {OptionGroup::Simulation}},
        {"passes", Cli::tr("List the passes, and what each did."), passesCommand, {json}},
        {"dump",
         Cli::tr("Print the graph after a pass."),
         dumpCommand,
         {after, json, {"format", Cli::tr("The default is text."), "json|text|dot|svg"}}},
        {"check", Cli::tr("List what does not compile, would be wrong, or is slow."), checkCommand, {json}},
        {"compare",
         Cli::tr("Say whether the blob does what the FP32 network does, and if not, why."),
         compareCommand,
         {json,
          after,
          {"all", Cli::tr("Print every stage, picture and note.")},
          {"report", Cli::tr("Write the result as one HTML page too."), "OUT.html"}},
         1,
         comparing},
        {"capture",
         Cli::tr("Write tapped blobs and a script that runs them on an OAK, for compare --captured."),
         captureCommand,
         {{"o", Cli::tr("Where they go."), "FOLDER"}}},
        {"diff",
         Cli::tr("Find the first pass and stage in which FILE and OTHER differ."),
         diffCommand,
         {json, {"other", Cli::tr("More OPTIONS, in quotes, for the second side only."), "OPTIONS"}},
         2},
        {"extract",
         Cli::tr("Cut some layers out, with their real inputs, as a small IR."),
         extractCommand,
         {{"from", Cli::tr("The first layer; repeatable. --output names the last."), "LAYER"},
          {"o", Cli::tr("The IR. Its weights (.bin) and inputs (.npz) go beside it."), "OUT.xml"}}},
        {"run",
         Cli::tr("Run the network, and save its outputs."),
         runCommand,
         {after,
          {"all-layers", Cli::tr("Save every layer's output too.")},
          {"repeat", Cli::tr("Run this many inferences, for timing."), "N"},
          {"o", Cli::tr("Where the results go."), "OUT.npz"}},
         1,
         running},
        {"profile",
         Cli::tr("Predict FPS and latency, and say where the time goes."),
         profileCommand,
         {json,
          {"all", Cli::tr("List every layer, not only the slowest.")},
          {"counters", Cli::tr("Show the times in this report of benchmark_app -pc beside them."), "FILE"},
          {"work", Cli::tr("In the JSON, add what each stage's time is made of, and the prices.")}},
         1,
         {OptionGroup::Target, OptionGroup::Device}},
        {"sweep",
         Cli::tr("Predict FPS for each number of SHAVEs, and recommend one."),
         sweepCommand,
         {json, {"extra-slices", Cli::tr("CMX slices beyond one for each SHAVE."), "N", "0"}}},
        {"devices",
         Cli::tr("List the sticks, and what is wrong with them."),
         devicesCommand,
         {json,
          {"boot", Cli::tr("Boot a stick, and show the steps, its memory and its temperature.")},
          {"self-test", Cli::tr("Run small networks on a stick, and say where it parts from the simulator.")},
          {"o", Cli::tr("The self-test's file; by default stagescope-self-test.json."), "OUT.json"},
          {"reset", Cli::tr("First reset this stick, which was left booted."), "NAME"}},
         0,
         {OptionGroup::Blob, OptionGroup::Target, OptionGroup::Device}},
    };
}

QString overview() {
    QString lines = Cli::tr("Usage: stagescope-cli COMMAND FILE [OPTIONS]") + "\n\n";
    for (const Command& command : commands())
        lines += "  " + text(command.name).leftJustified(9) + command.summary + '\n';
    return lines + '\n' +
           Cli::tr("FILE is an IR, an ONNX file, a blob, a superblob, an NN Archive, a folder of dumps or a project. "
                   "COMMAND --help lists the "
                   "options.") +
           '\n';
}

Command commandNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : commands())
        if (names.emplace_back(command.name) == name)
            return command;
    throw InputError(msg("there is no command {0}; the nearest is {1}", name, nearestWord(name, names)));
}

/// For a blob with --ir: what to open in its place. Says on standard error how well the two match.
ModelOptions optionsForBlob(const ModelOptions& options) {
    const BlobMatch match = matchBlob(options, consoleProgress());
    for (const Message& sentence : match.summary)
        printDiagnostics(linesOf(sentence));
    return match.toOpen;
}

/// JSON and dumps are read by programs, and are always English. An error that ends the command is translated.
Status runInItsLanguage(const Command& command, const Invocation& invocation) {
    if (command.name != "dump" && !invocation.parser.optionNames().contains("json"))
        return command.run(invocation);
    const auto restore = qScopeGuard([language = currentLanguage()] { useLanguage(language); });
    useLanguage("en");
    return command.run(invocation);
}

Status execute(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addPositionalArgument(text(command.name), Cli::tr("The command."));
    parser.addOption({{"h", "help"}, Cli::tr("Show this help.")});
    parser.addOptions(command.options);
    if (command.files > 0) {
        parser.addPositionalArgument(
            "FILE",
            Cli::tr("An IR (.xml), an ONNX file, a blob, a superblob, an NN Archive, a folder of dumps or a project."));
        parser.addOption({"m", Cli::tr("FILE, as Intel's compile_tool takes it."), "FILE"});
    }
    if (command.files > 1)
        parser.addPositionalArgument("OTHER", Cli::tr("The second side; by default FILE again."), "[OTHER]");
    OptionGroups groups = command.groups;
    if (command.files > 0)
        groups.insert({OptionGroup::Network, OptionGroup::Compiler, OptionGroup::Blob, OptionGroup::Inputs,
                       OptionGroup::Pictures});
    addOptions(parser, groups);
    addLanguageOption(parser);
    if (!parser.parse(arguments))
        throw InputError(msg("{0} See stagescope-cli {1} --help.", parser.errorText().toStdString(), command.name));
    if (parser.isSet("help")) {
        print(parser.helpText());
        return Status::Fine;
    }
    const QStringList files =
        parser.positionalArguments().mid(1) + (command.files > 0 ? parser.values("m") : QStringList());
    require<InputError>(command.files == 0 || !files.empty(), "{0} needs a FILE", command.name);
    require<InputError>(files.size() <= command.files, "{0} does not expect the argument {1}", command.name,
                        files.value(files.size() - 1).toStdString());
    for (const Message& problem : Plugins::installed().problems())
        printDiagnostics(linesOf(problem, Cli::tr("warning: %1")));
    extendDriver();
    Invocation invocation = invocationOf(parser, toPath(files.value(0)), givenOptions(parser));
    if (ModelOptions& model = invocation.options.model; command.files == 1 && !model.ir.empty())
        model = optionsForBlob(model);
    return runInItsLanguage(command, invocation);
}

Status dispatch(const QStringList& arguments) {
    if (arguments.size() < 2) {
        printDiagnostics(overview().trimmed().split('\n'));
        return Status::WrongUsage;
    }
    if (QStringList{"-h", "--help", "help"}.contains(arguments[1]))
        print(overview());
    else if (arguments[1] == "--version")
        print("stagescope-cli " STAGESCOPE_VERSION "\n");
    else
        return execute(commandNamed(arguments[1].toStdString()), arguments);
    return Status::Fine;
}

Status statusOf(const Error& error) {
    if (dynamic_cast<const InputError*>(&error) != nullptr)
        return Status::WrongUsage;
    if (dynamic_cast<const DeviceError*>(&error) != nullptr)
        return Status::DeviceFault;
    return dynamic_cast<const Cancelled*>(&error) != nullptr ? Status::Interrupted : Status::Failed;
}

} // namespace
} // namespace stagescope::cli

int main(int argc, char** argv) {
    using namespace stagescope;
    keepFreedBlocks();
    const InputGuard guard;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(STAGESCOPE_VERSION);
    // Graphviz would write the locale's decimal commas into SVG.
    std::setlocale(LC_NUMERIC, "C");
    // A limit on the size of files is then an error like a full disk, not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
    // libpng complains of harmless colour profiles in many pictures.
    QLoggingCategory::setFilterRules("qt.gui.imageio=false");
    try {
        return static_cast<int>(cli::dispatch(applyLanguageOption(argumentsOf(argc, argv))));
    } catch (const Error& error) {
        cli::printError(error.message());
        return static_cast<int>(cli::statusOf(error));
    } catch (const std::exception& error) {
        cli::printError(Message::literal(error.what()));
        return static_cast<int>(cli::Status::Failed);
    }
}
