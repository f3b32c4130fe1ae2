#pragma once

#include "protocol/commands.h"
#include "protocol/link.h"

namespace stagescope::usb {

/// In seconds.
struct Timeouts {
    /// The first PING, which is repeated meanwhile. Silence here means firmware of another release.
    double greeting = 15;
    double reply = 12;
    /// One inference, or loading one blob.
    double work = 15;
    double farewell = 5;
};

/// A blob on the stick, with its two FIFOs.
struct LoadedBlob {
    BlobSummary summary;
    std::uint32_t id = 0;
    std::uint32_t inputFifo = 0;
    std::uint32_t outputFifo = 0;
};

struct Thermal {
    int throttling = 0;
    /// NaN if the stick gave none.
    float degrees = 0;
};

/// The host's dialogue with booted firmware, in the order in which Intel's host holds it. Use it from one thread at a
/// time. Its functions throw DeviceError or Cancelled, after which it can only be destroyed.
class Session {
public:
    Session(Channel& channel, Dialect dialect, const Timeouts& timeouts, Observer observer, const Progress& progress);
    /// Resets the stick.
    ~Session();

    /// False once the stick is known to be gone, as when it was unplugged between two calls.
    bool isAlive() const { return !link_.failed(); }
    const Capabilities& capabilities() const { return capabilities_; }
    Thermal thermal(const Progress& progress);
    std::uint32_t memoryUsed(const Progress& progress);

    /// Uses fewer executors if the blob or the stick has no room for so many.
    LoadedBlob load(const Bytes& blob, std::uint32_t executors, const Progress& progress);
    /// The stick may give fewer bytes than the outputs take.
    Bytes infer(const LoadedBlob& blob, Bytes input, const Progress& progress);
    /// Of the latest inference, in the order of the blob's stages.
    std::vector<float> stageMilliseconds(const LoadedBlob& blob, const Progress& progress);
    void unload(const LoadedBlob& blob, const Progress& progress);
    /// The last call of a session that has had no fault.
    void close();

private:
    void greet(Dialect dialect, const Progress& progress);
    void open(const Progress& progress);
    void feedWatchdog(const std::stop_token& stop);
    void stopWatchdog();

    Bytes readExactly(const std::string& stream, std::size_t size, const Wait& wait);
    /// As for Intel's host, only the first word counts.
    std::uint32_t readWord(const std::string& stream, const Wait& wait);
    Bytes ask(DeviceCommand command, std::size_t replySize, const Wait& wait);
    void send(const GraphCommand& command, const Wait& wait);
    void expectSuccess(const Wait& wait);
    void perform(const GraphCommand& command, const Wait& wait);
    std::uint32_t addFifo(ByteSpan descriptor, std::uint32_t elements, bool hostWrites, const Wait& wait);

    const Timeouts timeouts_;
    Link link_;
    Capabilities capabilities_;
    std::uint32_t nextGraph_ = 0;
    std::uint32_t nextFifo_ = 0;
    std::jthread watchdog_;
};

} // namespace stagescope::usb
