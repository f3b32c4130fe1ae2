#include "plugins.h"

#include "core/text.h"
#include "target_plugin.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>
#include <QLibrary>
#include <QPluginLoader>
#include <QSettings>

namespace stagescope {
namespace {

constexpr const char* kSettingsName = "stagescope";
constexpr const char* kFirmwareKey = "usb/firmware";

/// Calls into a plugin, and turns what it throws into an error that the programs know.
template <typename Call>
auto guarded(const std::string& plugin, const Call& call) {
    try {
        return call();
    } catch (const Error&) {
        throw;
    } catch (const std::exception& error) {
        throw DeviceError(msg("The plugin {0} failed: {1}", plugin, error.what()));
    } catch (...) {
        throw DeviceError(msg("The plugin {0} failed and gave no reason.", plugin));
    }
}

class GuardedTarget final : public DeviceTarget {
public:
    GuardedTarget(std::string name, std::unique_ptr<DeviceTarget> target)
        : name_(std::move(name)), target_(std::move(target)) {}

    RunResult run(const Program& program, const RunRequest& request, const Progress& progress) override {
        return guarded(name_, [&] { return target_->run(program, request, progress); });
    }
    DeviceStatus status(const Progress& progress) override {
        return guarded(name_, [&] { return target_->status(progress); });
    }

private:
    std::string name_;
    std::unique_ptr<DeviceTarget> target_;
};

DeviceSettings withSavedFirmware(DeviceSettings settings) {
    if (settings.firmware.empty())
        settings.firmware = savedFirmware();
    return settings;
}

} // namespace

const Plugins& Plugins::installed() {
    static const Plugins plugins(QCoreApplication::applicationDirPath() + "/../" STAGESCOPE_PLUGIN_DIR);
    return plugins;
}

Plugins::Plugins(const QString& folder) {
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        try {
            if (QLibrary::isLibrary(file.fileName()))
                load(file.absoluteFilePath());
        } catch (const Error& error) {
            problems_.push_back(error.message());
        }
    }
}

void Plugins::load(const QString& file) {
    const std::string name = file.toStdString();
    QPluginLoader loader(file);
    // The metadata is read without running any of the plugin's code.
    const QJsonObject about = loader.metaData();
    require<InputError>(!about.isEmpty(), "{0} is not a plugin: {1}", name, loader.errorString().toStdString());
    const std::string version = about["IID"].toString().toStdString();
    require<InputError>(version == STAGESCOPE_TARGET_PLUGIN_IID,
                        "The plugin {0} was built for {1}, but this Stagescope has {2}. Build it again.", name, version,
                        STAGESCOPE_TARGET_PLUGIN_IID);
    const std::string target = about["MetaData"]["target"].toString().toStdString();
    require<InputError>(!target.empty() && !targets_.contains(target),
                        "The plugin {0} must name a target that no other plugin has.", name);
    auto* plugin = qobject_cast<TargetPlugin*>(guarded(name, [&] { return loader.instance(); }));
    require<InputError>(plugin != nullptr, "The plugin {0} cannot be loaded: {1}", name,
                        loader.errorString().toStdString());
    targets_[target] = plugin;
}

std::vector<std::string> Plugins::targetNames() const {
    std::vector<std::string> names;
    for (const auto& [name, plugin] : targets_)
        names.push_back(name);
    return names;
}

TargetPlugin& Plugins::find(const std::string& target) const {
    if (const auto found = targets_.find(target); found != targets_.end())
        return *found->second;
    std::vector<std::string> known = targetNames();
    known.insert(known.begin(), {"reference", "simulator"});
    Message text = msg("There is no target \"{0}\"; the targets are {1}.", target, joined(known));
    for (const Message& problem : problems_)
        text = msg("{0} {1}", text, problem);
    throw InputError(text);
}

std::unique_ptr<DeviceTarget> Plugins::makeTarget(const std::string& target, DeviceSettings settings) const {
    auto made = guarded(target, [&] { return find(target).makeTarget(withSavedFirmware(std::move(settings))); });
    require<DeviceError>(made != nullptr, "The plugin {0} made no target.", target);
    return std::make_unique<GuardedTarget>(target, std::move(made));
}

std::vector<DeviceInfo> Plugins::devices(const std::string& target, DeviceSettings settings) const {
    return guarded(target, [&] { return find(target).devices(withSavedFirmware(std::move(settings))); });
}

void Plugins::reset(const std::string& target, DeviceSettings settings, const Progress& progress) const {
    guarded(target, [&] { find(target).reset(withSavedFirmware(std::move(settings)), progress); });
}

std::filesystem::path savedFirmware() {
    return QSettings(kSettingsName, kSettingsName).value(kFirmwareKey).toString().toStdString();
}

void saveFirmware(const std::filesystem::path& file) {
    const std::filesystem::path saved = file.empty() ? file : std::filesystem::absolute(file);
    QSettings(kSettingsName, kSettingsName).setValue(kFirmwareKey, QString::fromStdString(saved.string()));
}

} // namespace stagescope
