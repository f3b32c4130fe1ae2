#include "driver/small_case.h"

#include "analysis/verification.h"
#include "driver/arguments.h"
#include "driver/hardware_lists.h"
#include "network/ir_writer.h"

namespace stagescope {
namespace fs = std::filesystem;
namespace {

/// The user did not name it, so it must not be one that is there.
fs::path newFolder(const fs::path& wanted) {
    for (int number = 1;; ++number) {
        fs::path folder = wanted.string() + (number > 1 ? '-' + std::to_string(number) : "");
        std::error_code error;
        if (create_directory(folder, error))
            return folder;
        require<InputError>(!error || error == std::errc::file_exists, "cannot write {0}: {1}", folder.string(),
                            error.message());
    }
}

} // namespace

fs::path saveSmallCase(const Job& job, const std::string& layer, const fs::path& parent, const Progress& progress) {
    const Network& whole = *job.model.network;
    ModelOptions options{.file = "case.xml", .compile = job.options.model.compile};
    options.rescaledUnasked = job.options.model.rescaledUnasked;
    const Network part = smallCaseOf(whole, layer, options.compile, progress);
    // A part has other ports, and lacks most layers.
    if (CompileOptions& compile = options.compile; part.layers().size() != whole.layers().size()) {
        compile.inputPrecisions = compile.outputPrecisions = {};
        compile.inputOrders = compile.outputOrders = {};
        compile.portStrides = {};
        const LayerNames names(part, Graph());
        for (const std::string& name : names.unknownAmong(compile.hardwareBlackList))
            compile.hardwareBlackList.erase(name);
    }
    const fs::path folder = newFolder(parent / (job.options.model.file.stem().string() + "-case"));
    try {
        OutputFiles files;
        addIr(files, part, folder / options.file);
        files.add(folder / "command.txt", compileCommandLine(options) + '\n');
        files.commit();
    } catch (const Error&) {
        std::error_code ignored;
        remove(folder, ignored);
        throw;
    }
    return folder;
}

} // namespace stagescope
