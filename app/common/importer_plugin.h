#pragma once

#ifndef Q_MOC_RUN // The moc of Qt 6.4 cannot parse <concepts>.
#include "driver/extensions.h"
#endif

#include <QtPlugin>

namespace stagescope {

/// A plugin that reads a kind of file. Its JSON metadata names it and says what it takes:
/// {"importer": "onnx", "suffixes": ["onnx"]}, with "folders": true if it also takes a folder of such files.
class ImporterPlugin {
public:
    virtual ~ImporterPlugin() = default;

    /// Throws InputError, naming the file and the cause. May be called from any thread.
    virtual Imported read(const std::filesystem::path& path, const ReadOptions& options) = 0;
};

} // namespace stagescope

/// The number rises with every change to ImporterPlugin or to the types that it uses.
#define STAGESCOPE_IMPORTER_PLUGIN_IID "org.stagescope.ImporterPlugin/2"
Q_DECLARE_INTERFACE(stagescope::ImporterPlugin, STAGESCOPE_IMPORTER_PLUGIN_IID)
