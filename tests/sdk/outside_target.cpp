// A target that is not "usb". It refuses each program by the name of its output, which shows that the program came.
#include "common/target_plugin.h"

#include <QObject>

using namespace stagescope;

class BoardPlugin final : public QObject, public TargetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID STAGESCOPE_TARGET_PLUGIN_IID FILE "outside_target.json")
    Q_INTERFACES(stagescope::TargetPlugin)

    struct Board final : DeviceTarget {
        RunResult run(const Program& program, const RunRequest&, const Progress&) override {
            throw DeviceError(msg("the board was given {0}", program.graph.dataOf(DataUsage::Output).at(0)->name));
        }
        DeviceStatus status(const Progress&) override { return {.name = "board"}; }
    };

public:
    std::vector<DeviceInfo> devices(const DeviceSettings&) override { return {{.name = "the board"}}; }
    std::unique_ptr<DeviceTarget> makeTarget(const DeviceSettings&) override { return std::make_unique<Board>(); }
    void reset(const DeviceSettings&, const Progress&) override {}
};

#include "outside_target.moc"
