#include "plugins.h"

#include "core/text.h"
#include "importer_plugin.h"
#include "messages.h"
#include "pass_plugin.h"
#include "pictures.h"
#include "target_plugin.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QLibrary>
#include <QPluginLoader>
#include <QSettings>

#include <mutex>

namespace stagescope {
namespace {

constexpr const char* kSettingsName = "stagescope";
constexpr const char* kFirmwareKey = "usb/firmware";

/// Calls into a plugin, and turns what it throws into an error that the programs know.
template <typename Failure = DeviceError, typename Call>
auto guarded(const std::string& plugin, const Call& call) {
    try {
        return call();
    } catch (const Error&) {
        throw;
    } catch (const std::exception& error) {
        throw Failure(msg("The plugin {0} failed: {1}", plugin, error.what()));
    } catch (...) {
        throw Failure(msg("The plugin {0} failed and gave no reason.", plugin));
    }
}

template <typename Interface>
Interface& instanceOf(const QString& file) {
    const std::string name = file.toStdString();
    QPluginLoader loader(file);
    auto* plugin = qobject_cast<Interface*>(guarded<InputError>(name, [&] { return loader.instance(); }));
    require<InputError>(plugin != nullptr, "The plugin {0} cannot be loaded: {1}", name,
                        loader.errorString().toStdString());
    return *plugin;
}

/// The version of ours that a plugin of this interface should have been built for.
std::string counterpartOf(const QString& interface) {
    const std::vector<std::string> ours{STAGESCOPE_TARGET_PLUGIN_IID, STAGESCOPE_IMPORTER_PLUGIN_IID,
                                        STAGESCOPE_PASS_PLUGIN_IID};
    for (const std::string& candidate : ours)
        if (candidate.starts_with(interface.section('/', 0, 0).toStdString() + '/'))
            return candidate;
    return joined(ours);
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

Imported importWith(const QString& file, const std::filesystem::path& path, const ReadOptions& options) {
    const std::string name = file.toStdString();
    auto& plugin = instanceOf<ImporterPlugin>(file);
    Imported imported = guarded<InputError>(name, [&] { return plugin.read(path, options); });
    require<InputError>(imported.network || !imported.snapshots.empty(), "The plugin {0} found nothing in {1}.", name,
                        path.string());
    return imported;
}

DeviceSettings withSavedFirmware(DeviceSettings settings) {
    if (settings.firmware.empty())
        settings.firmware = savedFirmware();
    return settings;
}

} // namespace

const Plugins& Plugins::installed() {
    static const Plugins plugins(
        qEnvironmentVariable("STAGESCOPE_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)
        << QCoreApplication::applicationDirPath() + "/../" STAGESCOPE_PLUGIN_DIR);
    return plugins;
}

Plugins::Plugins(const QString& folder) : Plugins(QStringList{folder}) {}

Plugins::Plugins(const QStringList& folders) {
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            try {
                if (QLibrary::isLibrary(file.fileName()))
                    load(file.absoluteFilePath());
            } catch (const Error& error) {
                problems_.push_back(error.message());
            }
        }
    }
}

void Plugins::load(const QString& file) {
    const std::string name = file.toStdString();
    const QPluginLoader loader(file);
    // The metadata is read without running any of the plugin's code.
    const QJsonObject about = loader.metaData();
    require<InputError>(!about.isEmpty(), "{0} is not a plugin: {1}", name, loader.errorString().toStdString());
    const std::string version = about["IID"].toString().toStdString();
    const QJsonValue details = about["MetaData"];
    if (version == STAGESCOPE_TARGET_PLUGIN_IID)
        addTarget(file, details["target"].toString().toStdString());
    else if (version == STAGESCOPE_PASS_PLUGIN_IID)
        addPasses(file);
    else if (version == STAGESCOPE_IMPORTER_PLUGIN_IID)
        importers_.push_back({file, details["suffixes"].toVariant().toStringList(), details["folders"].toBool()});
    else
        throw InputError(msg("The plugin {0} was built for {1}, but this Stagescope has {2}. Build it again.", name,
                             version, counterpartOf(about["IID"].toString())));
}

void Plugins::addTarget(const QString& file, const std::string& target) {
    require<InputError>(!target.empty() && !targets_.contains(target),
                        "The plugin {0} must name a target that no other plugin has.", file.toStdString());
    auto& plugin = instanceOf<TargetPlugin>(file);
    targets_[target] = &plugin;
}

void Plugins::addPasses(const QString& file) {
    auto& plugin = instanceOf<PassPlugin>(file);
    const std::vector<Pass> offered = guarded<InputError>(file.toStdString(), [&] { return plugin.passes(); });
    // A pass that has no place is turned away here, so that it does not stop every compilation.
    CompileOptions trial{.addedPasses = passes()};
    for (const Pass& pass : offered)
        trial.addedPasses.push_back(&pass);
    try {
        // A description is a message id, in which a brace has a meaning.
        for (const Pass& pass : offered)
            guarded<InputError>(std::string(pass.name), [&] { return msg(pass.description).text(); });
        standardPipeline(trial);
    } catch (const Error& error) {
        throw InputError(msg("The plugin {0} failed: {1}", file.toStdString(), error.message()));
    }
    passes_.insert(passes_.end(), offered.begin(), offered.end());
}

std::vector<const Pass*> Plugins::passes() const {
    std::vector<const Pass*> passes;
    for (const Pass& pass : passes_)
        passes.push_back(&pass);
    return passes;
}

QStringList Plugins::importedSuffixes() const {
    QStringList suffixes;
    for (const ImporterFile& importer : importers_)
        suffixes += importer.suffixes;
    return suffixes;
}

Extensions Plugins::asExtensions() const {
    Extensions offered{.passes = passes(), .problems = problems_};
    for (const ImporterFile& plugin : importers_) {
        Importer& importer =
            offered.importers.emplace_back(Importer{{}, plugin.folders, std::bind_front(importWith, plugin.file)});
        for (const QString& suffix : plugin.suffixes)
            importer.suffixes.push_back(suffix.toStdString());
    }
    for (const std::string& name : targetNames())
        offered.devices[name] = [this, name](const DeviceSettings& settings) { return makeTarget(name, settings); };
    return offered;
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
    throw InputError(
        asExtensions().withProblems(msg("There is no target \"{0}\"; the targets are {1}.", target, joined(known))));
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

void extendDriver() {
    static std::once_flag once;
    std::call_once(once, [] {
        Extensions& installed = extensions() = Plugins::installed().asExtensions();
        installed.decodePicture = decodePicture;
        installed.pictureSuffixes = pictureSuffixes();
        installed.translate = translationOf;
    });
}

std::filesystem::path savedFirmware() {
    return QSettings(kSettingsName, kSettingsName).value(kFirmwareKey).toString().toStdString();
}

void saveFirmware(const std::filesystem::path& file) {
    const std::filesystem::path saved = file.empty() ? file : std::filesystem::absolute(file);
    QSettings(kSettingsName, kSettingsName).setValue(kFirmwareKey, QString::fromStdString(saved.string()));
}

} // namespace stagescope
