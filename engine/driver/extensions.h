#pragma once

#include "compiler/compilation.h"
#include "exec/device.h"
#include "network/ir_reader.h"

namespace stagescope {

/// What a file holds: a network to compile, or else the snapshots of a compilation that took place elsewhere.
struct Imported {
    std::optional<Network> network;
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
};

struct Importer {
    /// Without the dot, in any case.
    std::vector<std::string> suffixes;
    /// Whether it also takes a folder of such files.
    bool folders = false;
    /// Throws InputError, naming the file and the cause.
    std::function<Imported(const std::filesystem::path&, const ReadOptions&)> read;
};

/// The size and the colours in which a picture is wanted.
struct PictureFormat {
    int width = 0, height = 0;
    /// 1 for grey, or 3.
    int channels = 3;
    bool rgb = false;
};

/// What the program around the engine adds to it. The functions may be called from any thread.
struct Extensions {
    /// The first that takes a file reads it.
    std::vector<Importer> importers;
    /// They join every compilation, and must last as long as the program.
    std::vector<const Pass*> passes;
    /// By the name that --on takes. Making a target does not touch a device yet.
    std::map<std::string, std::function<std::unique_ptr<DeviceTarget>(const DeviceSettings&)>> devices;
    /// Gives a picture file's pixels, resized, as FP32 values in 0..255, row by row. Throws InputError, naming the
    /// file.
    std::function<Tensor(const std::filesystem::path&, const PictureFormat&)> decodePicture;
    /// Of the files that it reads, without the dot.
    std::vector<std::string> pictureSuffixes;
    /// For the little text that is not kept as a Message, such as the name of a sample.
    Message::Translator translate;
    /// Why something else could not be added. An error about what is missing repeats them.
    std::vector<Message> problems;

    /// Null if none takes this file or folder.
    const Importer* importerOf(const std::filesystem::path& path) const;
    Message withProblems(Message text) const;
    /// Adds `passes` to those that the options have.
    void addPassesTo(CompileOptions& options) const;
};

/// The program's. Fill it in before the first job, and leave it alone afterwards.
Extensions& extensions();

/// Whether the file's name ends in a dot and one of these, in any case.
bool hasSuffix(const std::filesystem::path& file, const std::vector<std::string>& suffixes);

} // namespace stagescope
