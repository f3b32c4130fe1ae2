#pragma once

#include "gui/widgets/panel.h"

class QPushButton;

namespace stagescope::gui {

class Sheet;
class SheetView;
class Table;

/// The sticks and their troubles, the firmware, and what the last boot and run reported.
class DevicePanel : public Panel {
    Q_OBJECT
public:
    explicit DevicePanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void scan();
    void connectToStick();
    void resetStick();
    void chooseFirmware();
    /// Runs `work`, and then lists the sticks again.
    void useStick(const QString& title, const std::function<void(const DeviceSettings&, const Progress&)>& work);
    /// Null if there are no sticks.
    const DeviceInfo* chosen() const;
    void describeTrouble(Sheet& sheet) const;
    void describeRun(Sheet& sheet) const;

    QLabel* firmware_;
    QPushButton* reset_;
    Table* table_;
    SheetView* details_;
    /// Null until they have been listed.
    std::shared_ptr<const std::vector<DeviceInfo>> sticks_;
    bool scanned_ = false;
    std::vector<BootEvent> boot_;
    std::optional<DeviceStatus> status_;
    QString problem_;
    Worker scanner_;
    Worker user_;
};

} // namespace stagescope::gui
