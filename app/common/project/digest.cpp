#include "common/project/digest.h"

#include "common/messages.h"
#include "common/project/project_file.h"
#include "core/text.h"
#include "network/ir/weights.h"

#include <QCryptographicHash>
#include <QDir>

#include <fstream>

namespace stagescope {
namespace fs = std::filesystem;
namespace {

/// A project may lie in a home folder, so the search for its model has limits.
constexpr int kDeepestSearch = 2;
constexpr int kMostEntries = 20'000;
constexpr std::size_t kMostCandidates = 20;

QString sha256Of(const fs::path& path, const Progress& progress) {
    std::error_code ignored;
    if (!is_regular_file(path, ignored))
        return {};
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray chunk(1 << 20, 0); file.read(chunk.data(), chunk.size()).gcount() > 0; progress.checkpoint())
        hash.addData(chunk.first(file.gcount()));
    return hash.result().toHex();
}

/// For a folder, that of the listing which sha256sum gives of its files. A project may be saved among them.
QString digestOfPath(const fs::path& path, const Progress& progress) {
    const QFileInfo entry(fromPath(path));
    if (!entry.isDir())
        return sha256Of(path, progress);
    QString listing;
    for (const QFileInfo& file : QDir(entry.filePath()).entryInfoList(QDir::Files, QDir::Name))
        if (!isProject(toPath(file.fileName())))
            listing += sha256Of(toPath(file.filePath()), progress) + "  " + file.fileName() + '\n';
    return QCryptographicHash::hash(listing.toUtf8(), QCryptographicHash::Sha256).toHex();
}

bool differ(const QString& saved, const fs::path& path, const Progress& progress) {
    return !saved.isEmpty() && saved.compare(digestOfPath(path, progress), Qt::CaseInsensitive) != 0;
}

/// What has the model's name, and then the files that have its suffix.
std::vector<fs::path> candidatesFor(const fs::path& model, const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (int seen = 0; !error && entry != end(entry) && seen < kMostEntries; entry.increment(error), ++seen) {
        if (entry.depth() == kDeepestSearch)
            entry.disable_recursion_pending();
        if (entry->path().filename() == model.filename())
            found.insert(found.begin(), entry->path());
        else if (model.has_extension() && entry->path().extension() == model.extension())
            found.push_back(entry->path());
    }
    found.resize(std::min(found.size(), kMostCandidates));
    return found;
}

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return exists(path, ignored);
}

} // namespace

fs::path weightsFileOf(const ModelOptions& options) {
    if (!options.read.weights.empty() || !equalsIgnoringCase(options.file.extension().string(), ".xml"))
        return options.read.weights;
    return ir::weightsBeside(options.file);
}

ModelDigest digestOf(const ModelOptions& options, const Progress& progress) {
    return {digestOfPath(options.file, progress), digestOfPath(weightsFileOf(options), progress)};
}

Likeness likenessOf(const ModelOptions& options, const ModelDigest& saved, const Progress& progress) {
    if (!isThere(options.file))
        return Likeness::Missing;
    if (differ(saved.model, options.file, progress))
        return Likeness::OtherModel;
    return differ(saved.weights, weightsFileOf(options), progress) ? Likeness::OtherWeights : Likeness::Same;
}

ModelOptions movedTo(ModelOptions options, const fs::path& file) {
    options.file = file;
    if (fs::path& weights = options.read.weights; !weights.empty() && !isThere(weights)) {
        const fs::path beside = file.parent_path() / weights.filename();
        weights = isThere(beside) ? beside : fs::path();
    }
    return options;
}

std::optional<ModelOptions> findModel(const ModelOptions& options, const ModelDigest& saved, const fs::path& folder,
                                      const Progress& progress) {
    if (saved.model.isEmpty())
        return std::nullopt;
    for (const fs::path& file : candidatesFor(options.file, folder))
        if (const ModelOptions moved = movedTo(options, file); likenessOf(moved, saved, progress) == Likeness::Same)
            return moved;
    return std::nullopt;
}

} // namespace stagescope
