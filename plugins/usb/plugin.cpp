#include "common/target_plugin.h"
#include "connection.h"
#include "usb_target.h"

#include <QObject>

namespace stagescope::usb {

class UsbPlugin final : public QObject, public TargetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID STAGESCOPE_TARGET_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(stagescope::TargetPlugin)

public:
    std::vector<DeviceInfo> devices(const DeviceSettings& /*settings*/) override { return listSticks(); }
    std::unique_ptr<DeviceTarget> makeTarget(const DeviceSettings& settings) override {
        return makeUsbTarget(settings);
    }
    void reset(const DeviceSettings& settings, const Progress& progress) override {
        resetStick(settings.device, progress);
    }
};

} // namespace stagescope::usb

#include "plugin.moc"
