#include "common/importer_plugin.h"
#include "intel-dumps/reader.h"

#include <QObject>

namespace stagescope::dumps {

class DumpsPlugin final : public QObject, public ImporterPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID STAGESCOPE_IMPORTER_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(stagescope::ImporterPlugin)

public:
    Imported read(const std::filesystem::path& path, const ReadOptions& /*options*/) override {
        return {.snapshots = readDumps(path)};
    }
};

} // namespace stagescope::dumps

#include "plugin.moc"
