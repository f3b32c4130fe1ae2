#include "connection.h"

#include "protocol/firmware.h"

namespace stagescope::usb {
namespace {

constexpr double kFreeStickSeconds = 5;
constexpr double kBootSeconds = 15;
constexpr double kResetSeconds = 10;
/// How long cancelling waits for a boot that has begun, because only a stick that is up can be reset.
constexpr double kGraceSeconds = 3;
constexpr double kRescanSeconds = 1;
constexpr std::chrono::milliseconds kPollPeriod{20};

using Sticks = std::vector<Attached>;

bool lists(const Sticks& sticks, const Attached& stick) {
    return std::ranges::find(sticks, stick) != sticks.end();
}

/// Shows the sticks to `done` until it is content; false if it is not in time.
bool watch(Bus& bus, double seconds, const Progress& progress, const std::function<bool(const Sticks&)>& done) {
    const Clock::time_point start = Clock::now();
    Clock::time_point scanned = start;
    while (!done(bus.sticks())) {
        if (!bus.available() || secondsSince(start) > seconds)
            return false;
        progress.checkpoint();
        std::this_thread::sleep_for(kPollPeriod);
        if (secondsSince(scanned) > kRescanSeconds) {
            bus.rescan();
            scanned = Clock::now();
        }
    }
    return true;
}

/// What `old` has become. Nothing names a stick across a restart, so it is the newcomer in the other state; of
/// several, that on the same ports. One elsewhere is believed only when no stick is missing, as others may be booting.
std::optional<Attached> successorOf(const Attached& old, const Sticks& before, const Sticks& now) {
    std::optional<Attached> successor;
    if (!lists(now, old))
        for (const Attached& stick : now)
            if (stick.booted != old.booted && !lists(before, stick) &&
                (stick.ports == old.ports || (!successor && now.size() >= before.size())))
                successor = stick;
    return successor;
}

bool awaitRestart(Bus& bus, const Attached& old, const Sticks& before, const Progress& progress) {
    return watch(bus, kResetSeconds, progress,
                 [&](const Sticks& now) { return successorOf(old, before, now).has_value(); });
}

/// Null if it cannot be had, and then `problem` says why.
std::unique_ptr<Handle> tryClaim(const Attached& stick, Message& problem) {
    try {
        auto handle = std::make_unique<Handle>(stick);
        handle->claim();
        return handle;
    } catch (const Inaccessible& error) {
        problem = explain(diagnose(stick.name(), stick.node(), error));
        return nullptr;
    }
}

bool isCalled(const Attached& stick, const std::string& name) {
    return stick.name() == name || stick.name().starts_with(name + "-");
}

} // namespace

Connection::Connection(const DeviceSettings& settings, const Transcript& log, const Progress& progress)
    : log_(log), onBoot_(settings.onBoot) {
    std::optional<FirmwareFile> file =
        settings.firmware.empty() ? findInstalledFirmware() : readFirmware(settings.firmware);
    progress.report(0, msg("Looking for a stick"));
    std::unique_ptr<Handle> unbooted = claimFreeStick(settings.device, file.has_value(), progress);
    const Attached old = unbooted->stick();
    name_ = old.name();
    source_ = sourceOf(*unbooted);
    found_ = Clock::now();
    announce(BootEvent::Step::Found,
             unbooted->isVirtual() ? msg("Found the virtual stick {0}", name_) : msg("Found the stick {0}", name_),
             progress);

    const Message origin = file ? Message::literal(file->origin) : msg("made-up firmware");
    firmware_ = vetFirmware(std::move(file), *unbooted);
    const Dialect dialect = dialectOf(firmware_.image);
    const Sticks before = bus_.sticks();
    progress.checkpoint();
    const Progress patient{
        [&] { return secondsSince(found_) > kGraceSeconds && progress.cancelled && progress.cancelled(); },
        progress.changed};
    unbooted->upload(patchFirmware(firmware_.image), patient);
    unbooted.reset();
    announce(BootEvent::Step::Uploaded,
             msg("Uploaded {0} ({1} bytes, release {2})", origin, firmware_.image.size(),
                 firmware_.release.empty() ? msg("unknown") : Message::literal(firmware_.release)),
             progress);

    handle_ = claimBooted(old, before, patient);
    holding_.emplace(handle_->stick().name());
    announce(BootEvent::Step::Back, msg("It is back as {0}", handle_->stick().name()), progress);
    session_.emplace(*handle_, dialect, Timeouts{.work = settings.timeoutSeconds}, log_.allEvents(), progress);
    announce(BootEvent::Step::LinkUp, msg("The link is up"), progress);
}

void Connection::announce(BootEvent::Step step, const Message& text, const Progress& progress) {
    log_.note(text.text());
    if (onBoot_)
        onBoot_({step, secondsSince(found_), text});
    if (progress.changed)
        progress.changed(0, text);
}

std::unique_ptr<Handle> Connection::claimFreeStick(const std::string& wanted, bool hasFirmware,
                                                   const Progress& progress) {
    std::unique_ptr<Handle> handle;
    Message problem;
    watch(bus_, kFreeStickSeconds, progress, [&](const Sticks& sticks) {
        problem = {};
        for (const Attached& stick : sticks)
            if (handle == nullptr && !stick.booted && (wanted.empty() || isCalled(stick, wanted)))
                handle = tryClaim(stick, problem);
        return handle != nullptr;
    });
    if (handle != nullptr)
        return handle;
    if (problem.empty())
        problem = explainNoStick(bus_, wanted);
    throw DeviceError(hasFirmware ? problem
                                  : msg("{0}\nNo firmware was found either. {1}", problem, howToGetFirmware()));
}

FirmwareFile Connection::vetFirmware(std::optional<FirmwareFile> file, const Handle& stick) {
    if (!file) {
        require<InputError>(stick.isVirtual(), "No firmware was found. {0}", howToGetFirmware());
        warnings_.push_back(
            msg("No firmware was found; only the virtual stick can do without. {0}", howToGetFirmware()));
        return {{}, madeUpFirmware(Dialect::Release2021_4_2)};
    }
    if (!file->isVerified && !(stick.isVirtual() && file->image == madeUpFirmware(dialectOf(file->image))))
        warnings_.push_back(
            dialectOf(file->image) == Dialect::Release2021_4 && file->release.empty()
                ? msg("{0} may be the firmware of OpenVINO 2021.2, 2021.3 or 2021.4.0. Prefer that of 2021.4.2.",
                      file->origin)
                : msg("{0} is not the firmware of OpenVINO 2021.4.2, for which the blobs are made.", file->origin));
    return std::move(*file);
}

std::unique_ptr<Handle> Connection::claimBooted(const Attached& old, const Sticks& before, const Progress& progress) {
    std::unique_ptr<Handle> handle;
    Message problem = explainNoReturn(name_, kBootSeconds);
    bool gone = false;
    // Claiming is tried again and again, because udev sets the permissions only after the device has appeared.
    watch(bus_, kBootSeconds, progress, [&](const Sticks& now) {
        if (!gone && !lists(now, old)) {
            gone = true;
            announce(BootEvent::Step::Gone, msg("The stick has left the bus to start the firmware"), progress);
        }
        if (const auto booted = successorOf(old, before, now))
            handle = tryClaim(*booted, problem);
        return handle != nullptr;
    });
    if (handle == nullptr)
        throw DeviceError(problem);
    return handle;
}

void Connection::close() {
    const Attached old = handle_->stick();
    const Sticks before = bus_.sticks();
    try {
        session_->close();
    } catch (const DeviceError& error) {
        log_.note(error.what());
    }
    session_.reset();
    handle_.reset();
    if (lists(before, old) && !awaitRestart(bus_, old, before, {}))
        log_.note("The stick did not come back after RESET");
}

void resetStick(const std::string& name, const Progress& progress) {
    Bus bus;
    const Sticks before = bus.sticks();
    const auto stick = std::ranges::find_if(before, [&](const Attached& each) { return isCalled(each, name); });
    require<DeviceError>(stick != before.end(), "No stick is called {0}.", name);
    if (!stick->booted)
        return;
    Message problem;
    if (const std::unique_ptr<Handle> handle = tryClaim(*stick, problem)) {
        Link link(*handle, Dialect::Release2021_4_2, Side::Host);
        try {
            link.ping({Timeouts().farewell, {}, progress});
        } catch (const DeviceError&) {
            // Firmware 2021.4 has taken this PING for its RESET.
        }
        link.reset();
    } else {
        throw DeviceError(problem);
    }
    require<DeviceError>(awaitRestart(bus, *stick, before, progress),
                         "The stick {0} did not restart. Unplug it, and plug it in again.", name);
}

} // namespace stagescope::usb
