#include "gui/panels/device_panel.h"

#include "common/messages.h"
#include "common/plugins.h"
#include "common/words.h"
#include "gui/session/wording.h"
#include "gui/widgets/sheet.h"
#include "gui/widgets/table.h"
#include "gui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace stagescope::gui {
namespace {

constexpr const char* kTarget = "usb";

Cell stateCell(const DeviceInfo& stick) {
    switch (stick.state) {
    case DeviceState::Ready:
        return {DevicePanel::tr("✓ ready"), {}, theme().good};
    case DeviceState::Connected:
        return {DevicePanel::tr("✓ connected"), {}, theme().good};
    case DeviceState::InUse:
        return {DevicePanel::tr("▲ in use"), {}, theme().warning};
    case DeviceState::LeftBooted:
        return {DevicePanel::tr("▲ left booted"), {}, theme().warning};
    case DeviceState::NoPermission:
        return {DevicePanel::tr("✖ no permission"), {}, theme().bad};
    case DeviceState::Camera:
        return {DevicePanel::tr("● camera"), {}, theme().faint};
    case DeviceState::Unreachable:
        break;
    }
    return {DevicePanel::tr("✖ unreachable"), {}, theme().bad};
}

} // namespace

DevicePanel::DevicePanel(Workspace& workspace)
    : Panel(workspace), firmware_(plainLabel()), table_(new Table(tr("Sticks"))),
      details_(new SheetView(session_, tr("State of the stick"))), scanner_(workspace.activity),
      user_(workspace.activity) {
    QBoxLayout* bar = addBar();
    const auto addButton = [&](const QString& text, void (DevicePanel::*action)()) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        bar->addWidget(button);
        return button;
    };
    bar->addWidget(commandButton(tr("Compare on the stick"), "compare.stick"));
    addButton(tr("Look again"), &DevicePanel::scan);
    addButton(tr("Test the connection"), &DevicePanel::connectToStick);
    reset_ = addButton(tr("Reset"), &DevicePanel::resetStick);
    addButton(tr("Firmware…"), &DevicePanel::chooseFirmware);
    firmware_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(firmware_, 1);
    content()->addWidget(sideBySide(table_, details_, 640));
    setFocusProxy(table_);

    refreshOn(comparer_, &Comparer::changed);
    connect(&comparer_, &Comparer::booted, this, [this](const BootEvent& event) {
        if (event.step == BootEvent::Step::Found) {
            boot_.clear();
            status_.reset();
            problem_.clear();
        }
        boot_.push_back(event);
        invalidate();
    });
    connect(&comparer_, &Comparer::deviceReported, this, [this](const DeviceStatus& status) {
        status_ = status;
        invalidate();
    });
    connect(&comparer_, &Comparer::leftStick, this, [this] {
        problem_ = comparer_.problem();
        scanned_ = false;
        invalidate();
    });
    connect(table_, &Table::rowChosen, this, [this](int row) {
        comparer_.settings.device.stick = (*sticks_)[row].name;
        invalidate();
    });
    connect(details_, &SheetView::commandRequested, this,
            [](const QString& shellCommand) { QApplication::clipboard()->setText(shellCommand); });
}

void DevicePanel::refresh() {
    const std::filesystem::path& given = comparer_.settings.device.firmware;
    const std::filesystem::path firmware = given.empty() ? savedFirmware() : given;
    firmware_->setText(firmware.empty() ? tr("An installed OpenVINO's, if there is one")
                                        : fromPath(firmware.filename()));
    firmware_->setToolTip(plainTip(fromPath(firmware)));
    if (!scanned_ && !comparer_.running())
        scan();
    const DeviceInfo* stick = chosen();
    reset_->setEnabled(stick != nullptr && stick->state == DeviceState::LeftBooted);
    table_->showRow(stick != nullptr ? static_cast<int>(stick - sticks_->data()) : -1);
    Sheet sheet;
    describeTrouble(sheet);
    describeRun(sheet);
    details_->setSheet(sheet);
}

void DevicePanel::scan() {
    scanned_ = true;
    const auto job = [this, settings = comparer_.deviceSettings()](const Progress&) {
        auto sticks = std::make_shared<std::vector<DeviceInfo>>(Plugins::installed().devices(kTarget, settings));
        return [this, sticks] {
            sticks_ = sticks;
            const auto of = cellsOf(sticks_);
            table_->setContent(
                {{tr("Stick"), 0, of([](const DeviceInfo& stick) { return qs(stick.name); })},
                 {tr("State"), 16, of(stateCell)},
                 {tr("Kind"), 13, of([](const DeviceInfo& stick) { return Words::source(stick.source); })}},
                static_cast<int>(sticks->size()));
            invalidate();
        };
    };
    scanner_.run(tr("Looking for sticks"), job, [this](const QString& problem) {
        problem_ = problem;
        invalidate();
    });
}

const DeviceInfo* DevicePanel::chosen() const {
    if (!sticks_ || sticks_->empty())
        return nullptr;
    const auto rank = [&](const DeviceInfo& stick) {
        return std::pair(stick.name == comparer_.settings.device.stick, stick.state == DeviceState::Ready);
    };
    return &*std::max_element(sticks_->begin(), sticks_->end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
}

void DevicePanel::useStick(const QString& title,
                           const std::function<void(const DeviceSettings&, const Progress&)>& work) {
    const auto finish = [this](const QString& problem) {
        problem_ = problem;
        scan();
    };
    DeviceSettings settings = comparer_.deviceSettings();
    if (const DeviceInfo* stick = chosen())
        settings.device = stick->name;
    const auto job = [work, settings, finish](const Progress& progress) {
        work(settings, progress);
        return [finish] { finish({}); };
    };
    user_.run(title, job, finish);
}

void DevicePanel::connectToStick() {
    useStick(tr("Booting the stick"), [](const DeviceSettings& settings, const Progress& progress) {
        settings.onStatus(Plugins::installed().makeTarget(kTarget, settings)->status(progress));
    });
}

void DevicePanel::resetStick() {
    // It comes back under another name.
    useStick(tr("Resetting the stick"), [](const DeviceSettings& settings, const Progress& progress) {
        Plugins::installed().reset(kTarget, settings, progress);
    });
    comparer_.settings.device.stick.clear();
}

void DevicePanel::chooseFirmware() {
    const QString file = QFileDialog::getOpenFileName(
        this, tr("Choose Intel's firmware"), {}, tr("Firmware, or a wheel with it (*.mvcmd *.whl);;All files (*)"));
    if (file.isEmpty())
        return;
    saveFirmware(comparer_.settings.device.firmware = toPath(file));
    problem_.clear();
    invalidate();
}

void DevicePanel::describeTrouble(Sheet& sheet) const {
    sheet.paragraph(Rich::coloured(problem_, theme().bad));
    const DeviceInfo* stick = chosen();
    if (stick == nullptr) {
        if (sticks_)
            sheet.paragraph(tr("No stick was found. Plug in a Neural Compute Stick 2 and press Look again, or try the "
                               "virtual one: stagescope-virtual-stick -- stagescope"));
        return;
    }
    sheet.paragraph(sentence(stick->problem));
    if (const QString command = qs(stick->command); !command.isEmpty())
        sheet.paragraph(Rich::bold(command) << Rich::commandLink(tr("Copy this command"), command));
    if (stick->problem.empty() && problem_.isEmpty() && boot_.empty())
        sheet.paragraph(tr("The stick is free. Compare on it, or test the connection, to see how it boots."));
}

void DevicePanel::describeRun(Sheet& sheet) const {
    if (status_) {
        sheet.section(tr("Reported by the %1 %2").arg(Words::source(status_->source), qs(status_->name)));
        sheet.row(tr("Memory in use"),
                  tr("%1 of %2").arg(Wording::bytes(status_->memoryUsed), Wording::bytes(status_->memoryTotal)));
        sheet.row(tr("Temperature"),
                  status_->temperature ? tr("%1 °C").arg(*status_->temperature, 0, 'f', 1) : tr("not reported"));
        if (status_->throttling > 0)
            sheet.row(tr("Throttling"), Rich::coloured(tr("It is too hot, and runs more slowly."), theme().warning));
    }
    sheet.section(tr("Boot"));
    for (const BootEvent& event : boot_)
        sheet.row(tr("%1 s").arg(event.seconds, 0, 'f', 2), sentence(event.text));
}

} // namespace stagescope::gui
