#pragma once

#include "exec/device.h"

#include <QString>

namespace stagescope {

class TargetPlugin;

/// The plugins in one folder. They stay loaded until the program ends. Whatever a plugin throws, also from a target
/// that it made, arrives as one of the engine's errors. Its functions may be called from any thread.
class Plugins {
public:
    /// Those that belong to this program, loaded on first use. Needs a QCoreApplication.
    static const Plugins& installed();
    explicit Plugins(const QString& folder);

    /// One for each file that could not be loaded.
    const std::vector<Message>& problems() const { return problems_; }
    std::vector<std::string> targetNames() const;

    /// These throw InputError, with any problems(), if no plugin has that target. The last two may block.
    /// Where the settings name no firmware, savedFirmware() is taken.
    std::unique_ptr<DeviceTarget> makeTarget(const std::string& target, DeviceSettings settings = {}) const;
    std::vector<DeviceInfo> devices(const std::string& target, DeviceSettings settings = {}) const;
    void reset(const std::string& target, DeviceSettings settings, const Progress& progress = {}) const;

private:
    void load(const QString& file);
    TargetPlugin& find(const std::string& target) const;

    std::map<std::string, TargetPlugin*> targets_;
    std::vector<Message> problems_;
};

/// The firmware file that the user chose for all of Stagescope's programs; empty if none.
std::filesystem::path savedFirmware();
void saveFirmware(const std::filesystem::path& file);

} // namespace stagescope
