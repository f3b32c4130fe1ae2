#pragma once

#include "protocol/bytes.h"

// What the host and the firmware say to each other on the two monitor streams.
namespace stagescope::usb {

constexpr const char* kDeviceMonitor = "deviceMonitor";
constexpr const char* kGraphMonitor = "graphMonitor";
constexpr std::size_t kDeviceMonitorBytes = 2048;
constexpr std::size_t kGraphMonitorBytes = 4096;

constexpr std::uint32_t kChipShaves = 16;
constexpr std::uint32_t kChipCmxSlices = 19;

/// Written to an input FIFO, this stops the device's reader.
constexpr std::uint32_t kStopWord = 0xdead;

/// Sent as the type and one argument.
enum class DeviceCommand : std::uint32_t {
    Thermal = 0,
    Capabilities = 1,
    MemoryUsed = 2,
    WatchdogPing = 4,
    RedirectOutput = 5,
    SetPowerMode = 6,
    ResetPowerMode = 7,
    AsynchronousDma = 8,
};

/// The throttling level, then 25 temperatures, all floats.
constexpr std::size_t kThermalBytes = 104;

struct Capabilities {
    static constexpr std::size_t kBytes = 40;

    std::uint32_t graphs = 0;
    std::uint32_t fifos = 0;
    std::uint32_t memory = 0;
    std::uint32_t executors = 0;

    Bytes encode() const;
    static Capabilities decode(ByteSpan reply);
};

/// All the tensors of one packet, as the firmware describes them. Shapes are taken from the blob instead.
struct TensorDescriptor {
    static constexpr std::size_t kBytes = 20;

    std::uint32_t n = 0, c = 0, w = 0, h = 0;
    std::uint32_t bytes = 0;

    Bytes encode() const;
    static TensorDescriptor decode(ByteSpan packet);
};

struct GraphCommand {
    enum Type : std::uint32_t {
        Allocate,
        Deallocate,
        Trigger,
        Verify,
        AllocationVerify,
        BufferAllocate,
        BufferDeallocate,
        GetTiming,
        GetDebug,
    };

    Type type = Allocate;
    /// Of the graph, or of the FIFO for the two buffer commands.
    std::uint32_t id = 0;
    std::string stream;
    std::uint32_t inputFifo = 0;
    std::uint32_t outputFifo = 0;
    std::uint32_t executors = 0;
    std::uint32_t elements = 0;
    TensorDescriptor descriptor;
    /// A FIFO is written by the host, or else read by it.
    bool hostWrites = false;

    Bytes encode() const;
    /// Keeps only the fields that the type uses, as Intel's host leaves the others unset. Throws DeviceError.
    static GraphCommand decode(ByteSpan packet);
};

enum class Status : std::uint32_t {
    Success = 0,
    UnsupportedElement = 3,
    InvalidHandle = 4,
    OutOfResources = 5,
    ShaveSliceMismatch = 7,
    OutOfMemory = 10,
};

/// What the protocol needs to know of a blob.
struct BlobSummary {
    /// The part that is sent ahead, to be verified.
    static constexpr std::size_t kHeaderBytes = 132;

    /// Throws DeviceError if `blob` is shorter than the header.
    explicit BlobSummary(ByteSpan blob);
    bool fitsChip(std::uint32_t executors) const;

    /// Whether it has the magic number, and the one version that the firmware reads.
    bool isOfOurFormat;
    std::uint32_t stages;
    std::uint32_t inputBytes;
    std::uint32_t outputBytes;
    std::uint32_t scratchBytes;
    std::uint32_t cmxSlices;
    std::uint32_t shaves;
};

} // namespace stagescope::usb
