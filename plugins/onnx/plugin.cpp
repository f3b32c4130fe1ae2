#include "common/importer_plugin.h"
#include "onnx/reader.h"

#include <QObject>

namespace stagescope::onnx {

class OnnxPlugin final : public QObject, public ImporterPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID STAGESCOPE_IMPORTER_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(stagescope::ImporterPlugin)

public:
    Imported read(const std::filesystem::path& path, const ReadOptions& options) override {
        return {.network = readOnnx(path, options)};
    }
};

} // namespace stagescope::onnx

#include "plugin.moc"
