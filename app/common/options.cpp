#include "common/options.h"

#include "common/messages.h"
#include "common/option_values.h"
#include "common/plugins.h"
#include "common/project/opening.h"
#include "compiler/config.h"
#include "core/error.h"
#include "core/file_kind.h"
#include "core/files.h"
#include "core/shell.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace stagescope {
namespace {

struct OptionText {
    const char* names;
    const char* value;
    const char* help;
};

// clang-format off
constexpr OptionText kOptions[] = {
    {"ip", "U8|FP16|FP32", QT_TRANSLATE_NOOP("Options", "The precision of every input on the device.")},
    {"op", "FP16|FP32", QT_TRANSLATE_NOOP("Options", "The precision of every output.")},
    {"iop", "NAME:TYPE,...", QT_TRANSLATE_NOOP("Options", "The precisions of single inputs and outputs.")},
    {"il", "LAYOUT", QT_TRANSLATE_NOOP("Options", "The layout of every input, such as NHWC.")},
    {"ol", "LAYOUT", QT_TRANSLATE_NOOP("Options", "The layout of every output.")},
    {"iol", "NAME:LAYOUT,...", QT_TRANSLATE_NOOP("Options", "The layouts of single inputs and outputs.")},
    {"shaves VPU_NUMBER_OF_SHAVES", "N", QT_TRANSLATE_NOOP("Options", "SHAVE cores for one inference.")},
    {"cmx-slices VPU_NUMBER_OF_CMX_SLICES", "N", QT_TRANSLATE_NOOP("Options", "CMX slices for one inference.")},
    {"streams", "N", QT_TRANSLATE_NOOP("Options", "Inferences that share the chip.")},
    {"VPU_TILING_CMX_LIMIT_KB", "N", QT_TRANSLATE_NOOP("Options", "The most CMX that a tile's output may take.")},
    {"skip-pass", "PASS", QT_TRANSLATE_NOOP("Options", "Leave out this optional pass. May be repeated.")},
    {"no-hw", "", QT_TRANSLATE_NOOP("Options", "Do not use the hardware engine.")},
    {"shape", "NAME=1,3,224,224", QT_TRANSLATE_NOOP("Options", "A new shape for an input; repeatable.")},
    {"set", "KEY=VALUE", QT_TRANSLATE_NOOP("Options", "One of Intel's MYRIAD_* keys; repeatable.")},
    {"config c", "FILE", QT_TRANSLATE_NOOP("Options", "A file of such keys, one on each line.")},
    {"weights", "FILE", QT_TRANSLATE_NOOP("Options", "The .bin, if it is not beside the model.")},
    {"ir", "MODEL", QT_TRANSLATE_NOOP("Options", "The network that a blob was compiled from, for its names.")},
    {"mean", "[NAME=]A,B,C", QT_TRANSLATE_NOOP("Options", "Make the network subtract this from an input.")},
    {"scale", "[NAME=]A,B,C", QT_TRANSLATE_NOOP("Options", "Make the network divide an input by this.")},
    {"reverse-channels", "", QT_TRANSLATE_NOOP("Options", "Make the network swap RGB and BGR.")},
    {"output", "LAYER", QT_TRANSLATE_NOOP("Options", "Cut the network after this layer; repeatable.")},
    {"rescale", "", QT_TRANSLATE_NOOP("Options", "Keep tensors inside FP16's range, going by the inputs.")},
    {"input", "[NAME=]FILE", QT_TRANSLATE_NOOP("Options", "A picture, .npy, .npz or folder; repeatable.")},
    {"seed", "N", QT_TRANSLATE_NOOP("Options", "The seed for inputs that get random values.")},
    {"rgb", "", QT_TRANSLATE_NOOP("Options", "Give pictures as RGB, not BGR.")},
    {"input-mean", "A,B,C|FILE", QT_TRANSLATE_NOOP("Options", "Subtract this from pictures, on the host.")},
    {"input-scale", "A,B,C", QT_TRANSLATE_NOOP("Options", "Divide pictures by this, on the host.")},
    {"on", "TARGET", QT_TRANSLATE_NOOP("Options", "reference, simulator (the default) or usb.")},
    {"stick", "NAME", QT_TRANSLATE_NOOP("Options", "Which stick to use, as `devices` names it.")},
    {"firmware", "FILE", QT_TRANSLATE_NOOP("Options", "Intel's firmware, or the wheel that holds it.")},
    {"usb-timeout", "SECONDS", QT_TRANSLATE_NOOP("Options", "How long the stick may take for one inference (15).")},
    {"usb-log", "FILE", QT_TRANSLATE_NOOP("Options", "Write a log of the USB protocol.")},
};
// clang-format on

/// The flags that stand for one key each.
constexpr std::pair<const char*, const char*> kKeyFlags[] = {{"shaves", "MYRIAD_NUMBER_OF_SHAVES"},
                                                             {"cmx-slices", "MYRIAD_NUMBER_OF_CMX_SLICES"},
                                                             {"streams", "MYRIAD_THROUGHPUT_STREAMS"},
                                                             {"VPU_TILING_CMX_LIMIT_KB", "MYRIAD_TILING_CMX_LIMIT_KB"}};

void applyConfigFile(CompileOptions& options, const QString& file) {
    constexpr qint64 kMaxConfigBytes = 1 << 20;
    require<InputError>(QFileInfo(file).size() <= kMaxConfigBytes, "{0} is past the limit of 1 MiB for a config file",
                        file.toStdString());
    expectDownloaded(toPath(file));
    const Tensor bytes = readFile(toPath(file));
    const QByteArray raw(reinterpret_cast<const char*>(bytes.bytes()), static_cast<qsizetype>(bytes.size()));
    const QString text = QTextStream(raw).readAll().replace("\r\n", "\n").replace('\r', '\n');
    try {
        applyConfig(options, text.toStdString());
    } catch (const InputError& error) {
        throw InputError(msg("{0}, {1}", file.toStdString(), error.message()));
    }
}

/// Reads a trio of flags such as -ip, -op and -iop. The model will show whether a name is an input or an output.
template <typename Value>
void readPortFlags(const QCommandLineParser& parser, char letter, Value (*parse)(const QString&),
                   std::map<std::string, Value>& inputs, std::map<std::string, Value>& outputs) {
    for (const QString& value : parser.values(QString("i") + letter))
        inputs = {{"", parse(value)}};
    for (const QString& value : parser.values(QString("o") + letter))
        outputs = {{"", parse(value)}};
    for (const QString& list : parser.values(QString("io") + letter))
        for (const QString& entry : list.split(',', Qt::SkipEmptyParts)) {
            const auto [name, value] = splitName(entry, ':');
            require<InputError>(!name.empty(), "\"{0}\" is not of the form NAME:VALUE", entry.toStdString());
            inputs[name] = outputs[name] = parse(value);
        }
}

void readCompileOptions(const QCommandLineParser& parser, CompileOptions& options) {
    for (const QString& file : parser.values("config"))
        applyConfigFile(options, file);
    for (const QString& setting : parser.values("set"))
        applySetting(options, parseSetting(setting.toStdString()));
    for (const auto& [flag, key] : kKeyFlags)
        if (parser.isSet(flag))
            applySetting(options, {key, std::to_string(wholeNumberOf(parser, flag, -1))});
    if (parser.isSet("no-hw"))
        options.hardware = false;
    for (const QString& pass : parser.values("skip-pass"))
        options.skippedPasses.insert(pass.toStdString());
    usePluginPasses(options);
    readPortFlags(parser, 'p', parsePortPrecision, options.inputPrecisions, options.outputPrecisions);
    readPortFlags(parser, 'l', parseLayout, options.inputOrders, options.outputOrders);
}

void readChannelValues(const QCommandLineParser& parser, const QString& option, ChannelValues& values) {
    if (parser.isSet(option))
        values.clear();
    for (const QString& entry : parser.values(option)) {
        const auto [name, numbers] = splitName(entry, '=');
        values[name] = parseNumbers(numbers);
    }
}

void readPath(const QCommandLineParser& parser, const QString& option, std::filesystem::path& path) {
    if (parser.isSet(option))
        path = toPath(parser.value(option));
}

void readModelOptions(const QCommandLineParser& parser, ModelOptions& options) {
    readPath(parser, "weights", options.read.weights);
    readPath(parser, "ir", options.ir);
    readCompileOptions(parser, options.compile);
    readChannelValues(parser, "mean", options.means);
    readChannelValues(parser, "scale", options.scales);
    options.reverseChannels |= parser.isSet("reverse-channels");
    for (const QString& entry : parser.values("shape")) {
        const auto [name, sizes] = splitName(entry, '=');
        require<InputError>(!name.empty(), "--shape takes NAME=1,3,224,224, not \"{0}\"", entry.toStdString());
        options.read.shapes[name] = parseShape(sizes);
    }
    if (parser.isSet("output"))
        options.outputs.clear();
    for (const QString& layer : parser.values("output"))
        options.outputs.push_back(layer.toStdString());
    if (parser.isSet("rescale"))
        options.compile.rescale.emplace(); // the program fills in the ranges once it has the inputs
}

void readInputOptions(const QCommandLineParser& parser, InputOptions& options) {
    if (parser.isSet("input"))
        options.sources = parser.values("input");
    options.rgb |= parser.isSet("rgb");
    if (parser.isSet("seed"))
        options.seed = wholeNumberOf(parser, "seed", 0);
    if (const QString mean = parser.value("input-mean"); parser.isSet("input-mean")) {
        const bool isFile = mean.contains(QRegularExpression("\\.[A-Za-z]{3,}$"));
        options.meanImage = isFile ? mean : QString();
        options.mean = isFile ? std::vector<float>() : parseNumbers(mean);
    }
    if (parser.isSet("input-scale"))
        options.scale = parseNumbers(parser.value("input-scale"));
}

void readTargetOptions(const QCommandLineParser& parser, TargetOptions& options) {
    if (parser.isSet("on"))
        options.name = parser.value("on");
    readPath(parser, "firmware", options.firmware);
    readPath(parser, "usb-log", options.usbLog);
    if (parser.isSet("stick"))
        options.stick = parser.value("stick").toStdString();
    if (parser.isSet("usb-timeout"))
        options.usbTimeout = wholeNumberOf(parser, "usb-timeout", 1);
}

template <typename Value>
void writePortFlags(QStringList& arguments, char letter, const std::map<std::string, Value>& inputs,
                    const std::map<std::string, Value>& outputs) {
    std::map<std::string, QString> named;
    for (const auto& [flag, ports] : {std::pair("-i", &inputs), std::pair("-o", &outputs)})
        for (const auto& [name, value] : *ports) {
            const QString text = QString::fromStdString(std::string(toString(value)));
            if (name.empty())
                arguments << QString(flag) + letter << text;
            else
                named[name] = text;
        }
    for (const auto& [name, text] : named)
        arguments << QString("-io") + letter << QString::fromStdString(name) + ':' + text;
}

void writeSetting(QStringList& arguments, const Setting& setting) {
    const auto* flag = std::ranges::find_if(kKeyFlags, [&](const auto& entry) { return setting.key == entry.second; });
    if (flag != std::end(kKeyFlags))
        arguments << QString("--") + flag->first << QString::fromStdString(setting.value);
    else if (setting.key == "MYRIAD_ENABLE_HW_ACCELERATION")
        arguments << "--no-hw";
    else
        arguments << "--set" << QString::fromStdString(setting.key + "=" + setting.value);
}

template <typename Number>
void writeLists(QStringList& arguments, const char* flag, const std::map<std::string, std::vector<Number>>& lists) {
    for (const auto& [name, values] : lists) {
        QStringList numbers;
        for (const Number value : values)
            numbers << QString::number(static_cast<double>(value), 'g', 9);
        arguments << flag << (name.empty() ? QString() : QString::fromStdString(name) + '=') + numbers.join(',');
    }
}

} // namespace

void addOptions(QCommandLineParser& parser) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const OptionText& option : kOptions)
        parser.addOption(
            {QString(option.names).split(' '), QCoreApplication::translate("Options", option.help), option.value});
}

Options readOptions(const QCommandLineParser& parser, const QString& file) {
    if (!isProject(toPath(file)))
        return overridden({.model = {.file = toPath(file)}}, parser);
    const OpenedProject opened =
        openProject(toPath(file), [&](const Options& saved) { return overridden(saved, parser); });
    expectModelFound(opened);
    return opened.project.options;
}

Options overridden(Options options, const QCommandLineParser& parser) {
    readModelOptions(parser, options.model);
    readInputOptions(parser, options.inputs);
    readTargetOptions(parser, options.target);
    return options;
}

bool sameNetwork(ModelOptions left, ModelOptions right) {
    left.compile = right.compile = {};
    return toArguments(left) == toArguments(right);
}

QStringList toArguments(const ModelOptions& options) {
    QStringList arguments{fromPath(options.file)};
    if (!options.ir.empty())
        arguments << "--ir" << fromPath(options.ir);
    if (!options.read.weights.empty())
        arguments << "--weights" << fromPath(options.read.weights);
    writeLists(arguments, "--shape", options.read.shapes);
    writePortFlags(arguments, 'p', options.compile.inputPrecisions, options.compile.outputPrecisions);
    writePortFlags(arguments, 'l', options.compile.inputOrders, options.compile.outputOrders);
    for (const Setting& setting : settingsOf(options.compile))
        writeSetting(arguments, setting);
    for (const std::string& pass : options.compile.skippedPasses)
        arguments << "--skip-pass" << QString::fromStdString(pass);
    writeLists(arguments, "--mean", options.means);
    writeLists(arguments, "--scale", options.scales);
    if (options.compile.rescale)
        arguments << "--rescale";
    if (options.reverseChannels)
        arguments << "--reverse-channels";
    for (const std::string& layer : options.outputs)
        arguments << "--output" << QString::fromStdString(layer);
    return arguments;
}

QString compileCommandLine(const ModelOptions& options) {
    QStringList words{"stagescope-cli", "compile"};
    for (const QString& argument : toArguments(options) + QStringList{"-o", fromPath(options.file.stem()) + ".blob"})
        words << QString::fromStdString(quotedForShell(argument.toStdString()));
    return words.join(' ');
}

} // namespace stagescope
