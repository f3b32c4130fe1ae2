#include "gui/window/file_types.h"

#include "common/plugins.h"
#include "common/project/project_file.h"

#include <QDir>
#include <QImageReader>

#include <algorithm>

namespace stagescope::gui {
namespace {

QString filterOf(const QString& name, const QStringList& suffixes) {
    QStringList patterns;
    for (const QString& suffix : suffixes)
        patterns << "*." + suffix << "*." + suffix.toUpper();
    return name + " (" + patterns.join(' ') + ')';
}

bool hasInputSuffix(const QFileInfo& file) {
    const QByteArray suffix = file.suffix().toLower().toUtf8();
    return suffix == "npy" || suffix == "npz" || QImageReader::supportedImageFormats().contains(suffix);
}

} // namespace

QString FileTypes::filters(bool withProjects) {
    const QStringList models =
        QStringList{"xml", "blob", "superblob", "tar.xz", "tar.gz", "tar"} + Plugins::installed().importedSuffixes();
    QStringList filters{filterOf(tr("Models and blobs"), models), tr("All files (*)")};
    if (withProjects) {
        filters.insert(1, filterOf(tr("Projects"), {kProjectSuffix}));
        filters.prepend(filterOf(tr("Models, blobs and projects"), models + QStringList(kProjectSuffix)));
    }
    return filters.join(";;");
}

bool FileTypes::isInput(const QFileInfo& file) {
    if (!file.isDir())
        return hasInputSuffix(file);
    // Dumps often lie beside the pictures that were drawn from them.
    const QDir folder(file.filePath());
    return folder.entryList({"*.dot"}, QDir::Files).isEmpty() &&
           std::ranges::any_of(folder.entryInfoList(QDir::Files), hasInputSuffix);
}

} // namespace stagescope::gui
