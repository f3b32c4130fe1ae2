#pragma once

#include "compiler/pass.h"
#include "exec/device.h"

#include <QStringList>

#include <list>

namespace stagescope {

class TargetPlugin;
struct Imported;
struct ReadOptions;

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
    /// Throws InputError, listing the targets and any problems(), if no plugin has that target.
    void expectTarget(const std::string& target) const { find(target); }

    /// For CompileOptions::addedPasses.
    std::vector<const Pass*> passes() const;

    /// In lower case, without the dot.
    QStringList importedSuffixes() const;
    /// Whether an importer takes this file or folder.
    bool imports(const std::filesystem::path& path) const;
    /// Throws InputError if none does, or if it fails.
    Imported import(const std::filesystem::path& path, const ReadOptions& options) const;

    /// These throw as expectTarget() does. The last two may block.
    /// Where the settings name no firmware, savedFirmware() is taken.
    std::unique_ptr<DeviceTarget> makeTarget(const std::string& target, DeviceSettings settings = {}) const;
    std::vector<DeviceInfo> devices(const std::string& target, DeviceSettings settings = {}) const;
    void reset(const std::string& target, DeviceSettings settings, const Progress& progress = {}) const;

private:
    /// Its code is loaded only when a file needs it.
    struct Importer {
        QString file;
        QStringList suffixes;
        bool folders = false;
    };

    void load(const QString& file);
    void addTarget(const QString& file, const std::string& target);
    void addPasses(const QString& file);
    const Importer* importerOf(const std::filesystem::path& path) const;
    Message withProblems(Message text) const;
    TargetPlugin& find(const std::string& target) const;

    std::map<std::string, TargetPlugin*> targets_;
    std::vector<Importer> importers_;
    std::list<Pass> passes_;
    std::vector<Message> problems_;
};

/// Gives the options the passes of the installed plugins, which no command line or project names.
void usePluginPasses(CompileOptions& options);

/// The firmware file that the user chose for all of Stagescope's programs; empty if none.
std::filesystem::path savedFirmware();
void saveFirmware(const std::filesystem::path& file);

} // namespace stagescope
