#include "conformance/intel_cache.h"

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QTemporaryDir>

namespace stagescope::conformance {
namespace {

namespace fs = std::filesystem;

QByteArray contentOf(const fs::path& path) {
    const Tensor file = readFile(path);
    return {reinterpret_cast<const char*>(file.bytes()), static_cast<qsizetype>(file.byteSize())};
}

/// The folder is named after the content too, so that a changed generator never meets an old answer.
fs::path writeCase(const RandomCase& randomCase, unsigned seed, const fs::path& cache) {
    const QTemporaryDir temporary;
    const fs::path model = randomCase.builder().write(temporary.path().toStdString());
    const std::string arguments = joined(randomCase.arguments(), " ") + "\n";
    const QByteArray content = contentOf(model) + contentOf(model.parent_path() / "model.bin") + arguments.c_str();
    const QByteArray digest = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(8);

    const fs::path folder = cache / (std::to_string(seed) + "-" + digest.toStdString());
    fs::create_directories(folder);
    fs::copy(model.parent_path(), folder, fs::copy_options::skip_existing | fs::copy_options::recursive);
    writeFile(folder / "arguments.txt", arguments);
    return folder / model.filename();
}

} // namespace

IntelResult askIntel(const RandomCase& randomCase, unsigned seed, const QStringList& command, const fs::path& cache) {
    const fs::path model = writeCase(randomCase, seed, cache);
    const fs::path blob = model.parent_path() / "intel.blob";
    const fs::path refusal = model.parent_path() / "refusal.txt";
    if (!fs::exists(blob) && !fs::exists(refusal)) {
        QStringList arguments = command.mid(1) << "compile" << model.c_str() << "-o" << blob.c_str();
        for (const std::string& argument : randomCase.arguments())
            arguments << argument.c_str();
        QProcess tool;
        tool.start(command.first(), arguments);
        require<InputError>(tool.waitForStarted(), "{0} cannot be started", command.first().toStdString());
        tool.waitForFinished(-1);
        const std::string errors = tool.readAllStandardError().simplified().toStdString();
        // A status of the stick's driver is no verdict on the network.
        require<DeviceError>(fs::exists(blob) || errors.find(" NC_") == std::string::npos, "{0}", errors);
        if (!fs::exists(blob))
            writeFile(refusal, errors.empty() ? "it crashed" : errors);
    }
    return fs::exists(blob) ? IntelResult{model, contentOf(blob)}
                            : IntelResult{model, {}, contentOf(refusal).toStdString()};
}

} // namespace stagescope::conformance
