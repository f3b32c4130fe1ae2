#pragma once

#include "compiler/options.h"
#include "network/ir_reader.h"

#include <QStringList>

class QCommandLineParser;

namespace stagescope {

/// Values for each channel, or one for all, by input name. The empty name stands for every image input.
using ChannelValues = std::map<std::string, std::vector<float>>;

/// What FILE and OPTIONS say: which network, and how it is compiled.
struct ModelOptions {
    std::filesystem::path file;
    ReadOptions read;
    CompileOptions compile;
    /// These become layers at the start of the network: the channels are reversed, then (input - mean) / scale.
    ChannelValues means;
    ChannelValues scales;
    bool reverseChannels = false;
    /// Layers at which the network is cut; they become its only outputs.
    std::vector<std::string> outputs;
    /// For a blob: the network that it was compiled from, which the other options are then about. See matchBlob().
    std::filesystem::path ir;
};

/// How the host makes the inputs.
struct InputOptions {
    /// Each is an .npz, a folder, or [NAME=]FILE for a picture or an .npy.
    QStringList sources;
    /// For the inputs that no source fills.
    unsigned seed = 0;
    /// Pictures are BGR unless this is set.
    bool rgb = false;
    /// Pictures become (pixel - mean) / scale. The mean is per channel, or the picture or .npy in `meanImage`.
    std::vector<float> mean;
    QString meanImage;
    std::vector<float> scale;
};

struct TargetOptions {
    /// "reference", "simulator" or "usb".
    QString name = QStringLiteral("simulator");
    std::filesystem::path firmware;
    std::filesystem::path usbLog;
    /// The name of a stick, as `devices` lists it; by default the first that is free.
    std::string stick;
    /// In seconds; 0 for the default.
    int usbTimeout = 0;
};

struct Options {
    ModelOptions model;
    InputOptions inputs;
    TargetOptions target;
    /// What the user should know of a project that these come from, such as that its model has changed.
    std::vector<Message> remarks;
};

/// Adds OPTIONS, --input and --on with their kin, and makes the parser read Intel's single-dash flags.
void addOptions(QCommandLineParser& parser);
/// Reads them back once the parser has run. `file` may be empty, or a project, whose options they then override.
/// Throws InputError for a wrong value.
Options readOptions(const QCommandLineParser& parser, const QString& file);
/// Replaces those of the options that the command line gives.
Options overridden(Options options, const QCommandLineParser& parser);

/// Whether both give the compiler the same network, however it is then compiled.
bool sameNetwork(ModelOptions left, ModelOptions right);

/// The arguments, FILE first, that readOptions() turns into these options.
QStringList toArguments(const ModelOptions& options);
/// The same as a line for a shell: `stagescope-cli compile FILE ... -o NAME.blob`.
QString compileCommandLine(const ModelOptions& options);

} // namespace stagescope
