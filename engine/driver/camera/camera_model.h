#pragma once

#include "analysis/tasks/cut_tail.h"
#include "depthai/head.h"
#include "driver/job.h"

namespace stagescope {

/// What is known of a model beyond its layers, because it is for a camera or came in one of DepthAI's files.
struct CameraModel {
    std::vector<depthai::Json> heads;
    /// The inputs that want their pictures as RGB.
    std::set<std::string> rgbInputs;
    std::optional<CutTail> cutTail;
    /// What was done to the network unasked.
    std::vector<Finding> notes;
    bool isFromArchive = false;
    /// The whole of it, if the model is one blob of a superblob.
    Tensor superblob;
};

/// A blob, a superblob or an NN Archive, of which `model` is a blob or an ONNX file.
struct UnpackedFile {
    Tensor model;
    /// As if the archive were a folder.
    std::filesystem::path path;
    /// Those given, with the mean and scale of an archive's config where they have none.
    ModelOptions options;
    CameraModel camera;
};

/// Whether it is a superblob or an archive, going by its first bytes.
bool isPacked(const std::filesystem::path& file);
/// A superblob gives the blob for the options' SHAVEs, or else for 8. Throws InputError, naming the file.
UnpackedFile unpackFile(const ModelOptions& options, const Progress& progress = {});

/// Applies the options to a network through `apply`. Under --for oak, a YOLO also gets the scale and the colours that
/// it was trained on, and loses its tail, each unless the options say otherwise.
void prepareForCamera(Network& network, ModelOptions options, CameraModel& camera,
                      const std::function<void(Network&, const ModelOptions&)>& apply);

/// Whether the job's blob fits beside a camera's own work. None unless it is meant for one.
std::optional<Finding> cameraFitOf(const Job& job);

} // namespace stagescope
