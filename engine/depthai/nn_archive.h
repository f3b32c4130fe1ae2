#pragma once

#include "depthai/head.h"
#include "depthai/tar.h"
#include "graph/graph.h"

// An NN Archive is a tar file with a model, and a config.json that describes its inputs, outputs and heads.
namespace stagescope::depthai {

struct ArchiveInput {
    std::string name;
    /// What is still to be done to its values. Each is empty if that is nothing.
    std::vector<float> mean, scale;
    bool takesRgb = false;
};

struct NnArchive {
    /// Its suffix says what the model is.
    std::string modelPath;
    Bytes model;
    std::vector<ArchiveInput> inputs;
    /// Each has a parser and metadata.
    std::vector<Json> heads;
};

/// Throws InputError with the cause.
NnArchive readNnArchive(ByteView file, const Progress& progress = {});

/// `graph` is that of the model's blob, and gives the ports.
Bytes writeNnArchive(NnArchive archive, const Graph& graph, Compression compression, const Progress& progress = {});

} // namespace stagescope::depthai
