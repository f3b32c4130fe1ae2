#pragma once

#include "driver/extensions.h"

#include <QStringList>

#include <list>

namespace stagescope {

class TargetPlugin;

/// The plugins in some folders. They stay loaded until the program ends. Whatever a plugin throws, also from a target
/// that it made, arrives as one of the engine's errors. Its functions may be called from any thread.
class Plugins {
public:
    /// Those that belong to this program, after those in the folders of STAGESCOPE_PLUGIN_PATH, loaded on first use.
    /// Needs a QCoreApplication.
    static const Plugins& installed();
    explicit Plugins(const QString& folder);
    explicit Plugins(const QStringList& folders);

    /// One for each file that could not be loaded.
    const std::vector<Message>& problems() const { return problems_; }
    std::vector<std::string> targetNames() const;

    /// Offers the importers, passes and targets to the driver. The plugins must outlive what it gives.
    Extensions asExtensions() const;

    /// For CompileOptions::addedPasses.
    std::vector<const Pass*> passes() const;

    /// In lower case, without the dot.
    QStringList importedSuffixes() const;

    /// These throw InputError, listing the targets and any problems(), if no plugin has that target. The last two may
    /// block.
    /// Where the settings name no firmware, savedFirmware() is taken.
    std::unique_ptr<DeviceTarget> makeTarget(const std::string& target, DeviceSettings settings = {}) const;
    std::vector<DeviceInfo> devices(const std::string& target, DeviceSettings settings = {}) const;
    void reset(const std::string& target, DeviceSettings settings, const Progress& progress = {}) const;

private:
    /// Its code is loaded only when a file needs it.
    struct ImporterFile {
        QString file;
        QStringList suffixes;
        bool folders = false;
    };

    void load(const QString& file);
    void addTarget(const QString& file, const std::string& target);
    void addPasses(const QString& file);
    TargetPlugin& find(const std::string& target) const;

    std::map<std::string, TargetPlugin*> targets_;
    std::vector<ImporterFile> importers_;
    std::list<Pass> passes_;
    std::vector<Message> problems_;
};

/// Gives the driver the installed plugins, and Qt's pictures and translations. A second call does nothing.
void extendDriver();

/// The firmware file that the user chose for all of Stagescope's programs; empty if none.
std::filesystem::path savedFirmware();
void saveFirmware(const std::filesystem::path& file);

} // namespace stagescope
