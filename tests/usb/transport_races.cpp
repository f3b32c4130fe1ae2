// Built with ThreadSanitizer, and run by bench_stick under a virtual stick that unplugs once and hangs once.
#include "connection.h"
#include "core/files.h"

#include <cstdio>

using namespace stagescope;
using namespace stagescope::usb;

namespace {

/// Runs inferences for longer than the watchdog's period, while another thread lists the sticks.
void exercise(const DeviceSettings& settings, const Bytes& blob, const Progress& progress) {
    const Transcript log(settings.log);
    Connection connection(settings, log, {});
    const std::jthread lister([] {
        for (const Attached& stick : Bus().sticks())
            examine(stick);
    });
    Session& session = connection.session();
    const LoadedBlob loaded = session.load(blob, 2, {});
    for (const auto start = Clock::now(); secondsSince(start) < 1.2;) {
        session.infer(loaded, Bytes(loaded.summary.inputBytes), progress);
        session.stageMilliseconds(loaded, {});
        session.thermal({});
    }
    session.unload(loaded, {});
    connection.close();
}

} // namespace

/// The arguments are a blob, a firmware file and a log.
int main(int /*count*/, char** arguments) {
    const Tensor file = readFile(arguments[1]);
    const Bytes blob(file.bytes(), file.bytes() + file.byteSize());
    const DeviceSettings settings{.firmware = arguments[2], .log = arguments[3]};
    std::string outcomes;
    for (int turn = 0; turn < 4; ++turn) {
        const auto start = Clock::now();
        try {
            exercise(settings, blob, {.cancelled = [&] { return turn == 1 && secondsSince(start) > 2; }});
            outcomes += " ran";
        } catch (const Cancelled&) {
            outcomes += " cancelled";
        } catch (const DeviceError&) {
            outcomes += " failed";
        }
    }
    std::puts(outcomes.c_str());
    return outcomes == " failed cancelled ran ran" ? 0 : 1;
}
