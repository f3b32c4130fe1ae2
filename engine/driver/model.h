#pragma once

#include "compiler/compilation.h"
#include "driver/options.h"

namespace stagescope {

struct CameraModel;

struct ModelInput {
    std::string name;
    Shape shape;
    /// What the device takes, under the options that the model was opened with.
    Precision precision = Precision::FP16;
};

/// An opened FILE. Exactly one of `network`, `blob` and `recorded` is set.
struct Model {
    /// To be given to a Compilation.
    std::shared_ptr<const Network> network;
    /// The only snapshot of a file that is compiled already.
    std::shared_ptr<const Snapshot> blob;
    std::vector<ModelInput> inputs;
    /// The snapshots of a compilation that took place elsewhere, such as Intel's dumps. They may lack what a run needs.
    std::vector<std::shared_ptr<const Snapshot>> recorded;
    /// What a job made of the range of U8 inputs: that it rescaled the network, or what that could not cure.
    std::vector<Finding> rangeFindings;
    /// Its heads, and what else DepthAI's files say of it. It may be null.
    std::shared_ptr<const CameraModel> camera;
};

/// Throws InputError, naming the file and the cause.
Model openModel(const ModelOptions& options, const Progress& progress = {});

/// The model of a network that is open already. Throws InputError if the options name ports that it lacks.
Model modelOf(std::shared_ptr<const Network> network, const CompileOptions& options);

/// Goes by the file's first bytes.
bool isBlob(const std::filesystem::path& file);

/// Finished already, unless the model is a network.
Compilation compilationOf(const Model& model, const CompileOptions& options);

} // namespace stagescope
