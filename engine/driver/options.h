#pragma once

#include "analysis/comparison.h"
#include "compiler/options.h"
#include "network/ir_reader.h"

// All that a user can choose. driver/option_table.h gives each its flag, its help and its place in a project.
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
    /// Whether the ranges in `compile` are a job's own doing. They are then not written or saved, and a job under other
    /// options decides anew.
    bool rescaledUnasked = false;
    /// What the search of --optimize had chosen when a project was saved. Opening keeps those that it would not find
    /// again.
    Choices savedChoices;

    bool operator==(const ModelOptions&) const = default;
};

/// How the host makes the inputs.
struct InputOptions {
    /// Each is an .npz, a folder, or [NAME=]FILE for a picture or an .npy.
    std::vector<std::string> sources;
    /// For the inputs that no source fills.
    unsigned seed = 0;
    /// Pictures are BGR unless this is set.
    bool rgb = false;
    /// Pictures become (pixel - mean) / scale. The mean is per channel, or the picture or .npy in `meanImage`.
    std::vector<float> mean;
    std::filesystem::path meanImage;
    std::vector<float> scale;
    /// Values that a program has in memory, by input name, as an .npz would give them. They win over the sources.
    std::shared_ptr<const NamedTensors> arrays;

    /// Whether the user gave any values.
    bool isGiven() const { return !sources.empty() || arrays; }
    bool operator==(const InputOptions&) const = default;
};

struct TargetOptions {
    /// "reference", "simulator", "usb", or a plugin's target.
    std::string name = "simulator";
    std::filesystem::path firmware;
    std::filesystem::path usbLog;
    /// The name of a stick, as `devices` lists it; by default the first that is free.
    std::string stick;
    /// In seconds; 0 for the default.
    int usbTimeout = 0;

    bool operator==(const TargetOptions&) const = default;
};

/// What a comparison takes besides its inputs. Each may be empty.
struct CompareFiles {
    /// .npz files.
    std::filesystem::path expected, observed;
    /// A text file with the name of a class on each line.
    std::filesystem::path labels;
    /// For a folder of pictures: a COCO file, or a folder of YOLO files.
    std::filesystem::path truth;
    /// A folder in which a camera's results were saved; see driver/capturing.h.
    std::filesystem::path captured;

    bool operator==(const CompareFiles&) const = default;
};

/// How the simulator computes, and what it is held against.
struct ComparisonOptions {
    Accumulation accumulation = Accumulation::FP32;
    Arithmetic arithmetic = Arithmetic::Chip;
    Tolerances tolerances;
    CompareFiles files;

    bool operator==(const ComparisonOptions&) const = default;
};

struct Options {
    ModelOptions model;
    InputOptions inputs;
    TargetOptions target;
    ComparisonOptions comparison;

    bool operator==(const Options&) const = default;
};

/// Whether both give the compiler the same network, however it is then compiled.
bool sameNetwork(ModelOptions left, ModelOptions right);

/// Whether they hold --rescale.
bool asksToRescale(const ModelOptions& options);
/// Takes back the rescaling that nobody asked for.
void dropUnaskedRescaling(ModelOptions& options);
/// Has the ranges for rescaling measured again, if the options rescale.
void forgetRanges(ModelOptions& options);

} // namespace stagescope
