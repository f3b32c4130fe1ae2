// The real host and the virtual stick hold a whole session over two pipes. An input is the firmware's release and a
// list of faults in the cable, which strike either direction, so both sides are tested in every state that they reach.
#include "blob/writer.h"
#include "fuzz/mutations.h"
#include "pipe.h"
#include "protocol/firmware.h"
#include "protocol/session.h"
#include "protocol/transcript.h"
#include "support/branching_network.h"
#include "virtual_firmware.h"

#include <bit>
#include <utility>

namespace stagescope::fuzz {
namespace {

using namespace usb;

/// A damaged session may wait for what never comes. The cable is pulled when it has been silent for so long.
constexpr std::chrono::milliseconds kSilence{40};
constexpr Timeouts kPatient{.greeting = 60, .reply = 60, .work = 60};
/// Somewhat more than either side sends in a session, and than the bytes of the blob.
constexpr int kEventsInSession = 100, kPayloadBytes = 600;

/// As it lies in the input.
struct Damage {
    enum Kind : std::uint8_t { Header, Payload, Resize, Drop, Repeat, Garble, KindCount };

    std::uint8_t toHost = 0;
    /// Counts the events of that direction: all of them, or for Payload and Resize those that have a payload.
    std::uint8_t event = 0;
    std::uint8_t kind = Header;
    std::uint8_t word = 0;
    std::uint32_t value = 0;
};

/// What the two ends of a cable share.
struct Cable {
    Dialect dialect;
    std::vector<Damage> damage;
    Pipe toHost{}, toDevice{};
    std::atomic<bool> struck = false;
    std::atomic<int> transfers = 0;
};

class DamagedEnd final : public Channel {
public:
    DamagedEnd(Cable& cable, Side side)
        : cable_(cable), toHost_(side == Side::Device),
          pipes_(toHost_ ? cable.toDevice : cable.toHost, toHost_ ? cable.toHost : cable.toDevice) {}

    std::size_t read(std::span<std::byte> into) override { return pipes_.read(into); }
    void interrupt() override { pipes_.interrupt(); }

    /// Gathers an event with its payload.
    void write(ByteSpan transfer) override {
        ++cable_.transfers;
        message_ += textOf(transfer);
        const Event event = decodeEvent(std::as_bytes(std::span(message_)), cable_.dialect);
        const bool hasPayload = event.kind == EventKind::Write && !event.response;
        if (hasPayload && message_.size() < kEventBytes + event.size)
            return;
        for (const Damage& damage : cable_.damage)
            if (strikes(damage, hasPayload))
                apply(damage);
        ++events_;
        payloads_ += hasPayload ? 1 : 0;
        const std::string message = std::exchange(message_, {});
        pipes_.write(std::as_bytes(std::span(message)));
    }

private:
    bool strikes(const Damage& damage, bool hasPayload) const {
        const bool onPayload = damage.kind == Damage::Payload || damage.kind == Damage::Resize;
        return (damage.toHost != 0) == toHost_ &&
               (onPayload ? hasPayload && damage.event == payloads_ : damage.event == events_);
    }

    void apply(const Damage& damage) {
        constexpr std::size_t kSizeOffset = 76;
        cable_.struck = true;
        const std::size_t payload = std::max(message_.size(), kEventBytes + 1) - kEventBytes;
        switch (damage.kind) {
        case Damage::Header:
            return putNumber(message_, damage.word * kWordBytes % kEventBytes, damage.value);
        case Damage::Payload:
            return putNumber(message_, kEventBytes + damage.word * kWordBytes % payload, damage.value);
        case Damage::Resize:
            message_.resize(kEventBytes + damage.word);
            return putNumber(message_, kSizeOffset, damage.word);
        case Damage::Drop:
            return message_.clear();
        case Damage::Repeat:
            message_ += message_.substr(0, kEventBytes + kPayloadBytes);
            return;
        default:
            message_.resize(damage.word, static_cast<char>(damage.value));
        }
    }

    Cable& cable_;
    const bool toHost_;
    PipeChannel pipes_;
    std::string message_;
    int events_ = 0, payloads_ = 0;
};

void pullWhenSilent(const std::stop_token& stop, Cable& cable) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    for (int seen = -1; !stop.stop_requested() && !(cable.struck && seen == cable.transfers);) {
        seen = cable.transfers;
        stopped.wait_for(lock, stop, kSilence, [] { return false; });
    }
    cable.toHost.close();
    cable.toDevice.close();
}

const Bytes& smallBlob() {
    static const Bytes blob = [] {
        test::IrBuilder net;
        net.input("x", {1, 8}).softmax("y").output();
        return writeBlob(test::finishedGraph(net.network()));
    }();
    return blob;
}

/// Logs describe what was sent, so they are parsers too.
const Transcript& log() {
    static const Transcript transcript("/dev/null");
    return transcript;
}

void holdSession(Channel& channel, Dialect dialect) {

    Session session(channel, dialect, kPatient, log().allEvents(), {});
    session.thermal({});
    const LoadedBlob blob = session.load(smallBlob(), 2, {});
    session.infer(blob, Bytes(blob.summary.inputBytes), {});
    session.stageMilliseconds(blob, {});
    session.memoryUsed({});
    session.unload(blob, {});
    session.close();
}

void run(std::string_view input) {
    Cable cable{numberAt(input, 0, 1) % 2 == 0 ? Dialect::Release2021_4_2 : Dialect::Release2021_4};
    for (std::size_t offset = 1; offset + sizeof(Damage) <= input.size(); offset += sizeof(Damage))
        cable.damage.push_back(std::bit_cast<Damage>(numberAt(input, offset, sizeof(Damage))));
    DamagedEnd host(cable, Side::Host), device(cable, Side::Device);
    Faults faults;
    const std::jthread stick([&] { runFirmware(device, madeUpFirmware(cable.dialect), faults, log().hostCommands()); });
    const std::jthread guard(pullWhenSilent, std::ref(cable));
    holdSession(host, cable.dialect);
}

std::vector<std::string> seeds() {
    return {std::string(1, '\0'), std::string(1, '\1')};
}

void mutate(std::string& input, Dice& dice) {
    const auto byte = [](std::int64_t number) { return static_cast<std::uint8_t>(number); };
    Damage damage{.toHost = byte(dice.between(0, 1)),
                  .event = byte(dice.between(0, kEventsInSession)),
                  .kind = byte(dice.chance(40) ? int{Damage::Payload} : dice.between(0, Damage::KindCount - 1)),
                  .word = byte(dice.chance(50) ? dice.number({0, 1, 18, 19, 20}) : dice.between(0, kPayloadBytes / 4)),
                  .value = static_cast<std::uint32_t>(nastyInteger(dice.between(0, 16), dice))};
    if (damage.kind == Damage::Payload || damage.kind == Damage::Resize)
        damage.event /= 4;
    // Few sessions outlive several faults.
    input.resize(1 + std::min<std::size_t>(input.size() / sizeof damage, dice.between(0, 2)) * sizeof damage);
    input += textOf(std::as_bytes(std::span(&damage, 1)));
}

} // namespace

const Parser kXlink{"xlink", run, seeds, mutate, 60};

} // namespace stagescope::fuzz
