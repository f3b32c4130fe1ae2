// Built twice for plugins_test: as a plugin that throws, and with WRONG_VERSION as one for another interface.
#include "common/target_plugin.h"

#include <QObject>

using namespace stagescope;

class FaultyPlugin final : public QObject, public TargetPlugin {
    Q_OBJECT
#ifdef WRONG_VERSION
    Q_PLUGIN_METADATA(IID "org.stagescope.TargetPlugin/0" FILE "faulty_plugin.json")
#else
    Q_PLUGIN_METADATA(IID STAGESCOPE_TARGET_PLUGIN_IID FILE "faulty_plugin.json")
#endif
    Q_INTERFACES(stagescope::TargetPlugin)

    struct FaultyTarget final : DeviceTarget {
        RunResult run(const Program&, const RunRequest&, const Progress&) override { throw 42; }
        DeviceStatus status(const Progress&) override { throw Cancelled(); }
    };

public:
    std::vector<DeviceInfo> devices(const DeviceSettings&) override {
        throw std::logic_error("out of order");
    }
    std::unique_ptr<DeviceTarget> makeTarget(const DeviceSettings&) override {
        return std::make_unique<FaultyTarget>();
    }
    void reset(const DeviceSettings& settings, const Progress&) override {
        throw std::runtime_error(settings.firmware);
    }
};

#include "faulty_plugin.moc"
