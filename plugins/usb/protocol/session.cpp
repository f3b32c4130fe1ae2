#include "protocol/session.h"

#include "core/require_counted.h"
#include "exec/device.h"

#include <array>

namespace stagescope::usb {
namespace {

constexpr std::chrono::seconds kWatchdogPeriod{1};
/// How long the firmware gets to open its own streams first. In 2021.4 ids collide if both ends do so at once.
constexpr double kHeadStartSeconds = 1;
/// The host never writes to an output FIFO, but must open it.
constexpr std::size_t kOutputFifoBytes = 64;
constexpr std::size_t kMebibyte = std::size_t{1} << 20;

std::string graphStream(std::uint32_t id) {
    return "graphBuffer" + std::to_string(id);
}

std::string fifoStream(std::uint32_t id) {
    return "FIFO" + std::to_string(id);
}

[[noreturn]] void throwStatus(Status status, const Wait& wait) {
    switch (status) {
    case Status::OutOfMemory:
        throw DeviceRefusal(failedWhile(wait, msg("it is out of memory. Try --streams 1, a smaller --shape, or cut the "
                                                  "network with --output.")));
    case Status::OutOfResources:
    case Status::ShaveSliceMismatch:
        throw DeviceRefusal(
            failedWhile(wait, msg("it cannot give the blob the SHAVEs and CMX slices that it wants. Compile with "
                                  "fewer: --shaves and --cmx-slices.")));
    case Status::UnsupportedElement:
        throw DeviceRefusal(failedWhile(wait, msg("the blob has a stage that this firmware does not support.")));
    default:
        throw DeviceRefusal(
            failedWhile(wait, msg("it answered with the error status {0}.", static_cast<std::int32_t>(status))));
    }
}

void expectDue(bool isRight, std::size_t sent, std::size_t due, const Wait& wait) {
    require<DeviceError>(isRight, "The stick failed while {0}: it sent {1} bytes where {2} were due.", wait.activity,
                         sent, due);
}

void checkFits(const BlobSummary& blob, std::size_t blobBytes, const Capabilities& stick) {
    requireCounted<DeviceError>(blob.fitsChip(1),
                                "The blob wants {0} SHAVE and {1} CMX slices, but the stick has {2} and {3}. Compile "
                                "with fewer: --shaves and --cmx-slices.",
                                "The blob wants {0} SHAVEs and {1} CMX slices, but the stick has {2} and {3}. Compile "
                                "with fewer: --shaves and --cmx-slices.",
                                blob.shaves, blob.cmxSlices, kChipShaves, kChipCmxSlices);
    const std::size_t least = blobBytes + blob.scratchBytes + blob.inputBytes + blob.outputBytes;
    require<DeviceRefusal>(least <= stick.memory,
                           "The blob wants at least {0} MiB of memory, but the stick has {1} MiB. Try a smaller "
                           "--shape, or cut the network with --output.",
                           least / kMebibyte, stick.memory / kMebibyte);
}

} // namespace

Session::Session(Channel& channel, Dialect dialect, const Timeouts& timeouts, Observer observer,
                 const Progress& progress)
    : timeouts_(timeouts), link_(channel, dialect, Side::Host, std::move(observer)) {
    try {
        greet(dialect, progress);
        open(progress);
    } catch (const Error&) {
        stopWatchdog();
        link_.reset();
        throw;
    }
}

Session::~Session() {
    stopWatchdog();
    link_.reset();
}

void Session::greet(Dialect dialect, const Progress& progress) {
    try {
        link_.ping({timeouts_.greeting, msg("answering the first PING"), progress});
    } catch (const DeviceError& error) {
        // Silence, a wrong response and vanishing all mean the same here: one release's PING is another's RESET.
        throw DeviceError(
            msg("The stick seems to run firmware of another release: it does not answer PING as {0} does. "
                "Use the firmware of OpenVINO 2021.4.2 or 2021.4 (--firmware). If you do, the USB port "
                "may give too little power. {1}",
                toString(dialect), error.message()));
    }
    const Wait headStart{kHeadStartSeconds, msg("starting"), progress};
    if (link_.awaitOpened(kDeviceMonitor, headStart))
        link_.awaitOpened(kGraphMonitor, headStart);
}

void Session::open(const Progress& progress) {
    const Wait wait{timeouts_.reply, msg("starting"), progress};
    link_.open(kDeviceMonitor, kDeviceMonitorBytes, wait);
    watchdog_ = std::jthread([this](const std::stop_token& stop) { feedWatchdog(stop); });
    capabilities_ = Capabilities::decode(ask(DeviceCommand::Capabilities, Capabilities::kBytes, wait));
    link_.open(kGraphMonitor, kGraphMonitorBytes, wait);
    link_.write(kDeviceMonitor, packWords(DeviceCommand::SetPowerMode, 0), wait);
    link_.write(kDeviceMonitor, packWords(DeviceCommand::AsynchronousDma, 1), wait);
}

void Session::feedWatchdog(const std::stop_token& stop) {
    const Wait wait{timeouts_.reply, {}, {.cancelled = [&] { return stop.stop_requested(); }}};
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    try {
        while (!stop.stop_requested()) {
            link_.write(kDeviceMonitor, packWords(DeviceCommand::WatchdogPing, 0), wait);
            stopped.wait_for(lock, stop, kWatchdogPeriod, [] { return false; });
        }
    } catch (const DeviceError&) {
        link_.fail(msg("it seems to hang (the watchdog's pings timed out)."));
    } catch (const Cancelled&) {
        // The session is ending.
    }
}

void Session::stopWatchdog() {
    watchdog_ = {};
}

Bytes Session::readExactly(const std::string& stream, std::size_t size, const Wait& wait) {
    Bytes reply = link_.read(stream, wait);
    expectDue(reply.size() == size, reply.size(), size, wait);
    return reply;
}

std::uint32_t Session::readWord(const std::string& stream, const Wait& wait) {
    const Bytes reply = link_.read(stream, wait);
    expectDue(reply.size() >= kWordBytes, reply.size(), kWordBytes, wait);
    return wordAt(reply, 0);
}

Bytes Session::ask(DeviceCommand command, std::size_t replySize, const Wait& wait) {
    link_.write(kDeviceMonitor, packWords(command, 0), wait);
    return readExactly(kDeviceMonitor, replySize, wait);
}

void Session::send(const GraphCommand& command, const Wait& wait) {
    link_.write(kGraphMonitor, command.encode(), wait);
}

void Session::expectSuccess(const Wait& wait) {
    if (const auto status = static_cast<Status>(readWord(kGraphMonitor, wait)); status != Status::Success)
        throwStatus(status, wait);
}

void Session::perform(const GraphCommand& command, const Wait& wait) {
    send(command, wait);
    expectSuccess(wait);
}

Thermal Session::thermal(const Progress& progress) {
    const Bytes reply =
        ask(DeviceCommand::Thermal, kThermalBytes, {timeouts_.reply, msg("reporting its temperature"), progress});
    const auto level = wordAt<float>(reply, 0);
    return {.throttling = level >= 2 ? 2 : static_cast<int>(level >= 1), .degrees = wordAt<float>(reply, 4)};
}

std::uint32_t Session::memoryUsed(const Progress& progress) {
    const Wait wait{timeouts_.reply, msg("reporting its memory"), progress};
    link_.write(kDeviceMonitor, packWords(DeviceCommand::MemoryUsed, 0), wait);
    return readWord(kDeviceMonitor, wait);
}

std::uint32_t Session::addFifo(ByteSpan descriptor, std::uint32_t elements, bool hostWrites, const Wait& wait) {
    const std::uint32_t id = nextFifo_++;
    const GraphCommand command{.type = GraphCommand::BufferAllocate,
                               .id = id,
                               .stream = fifoStream(id),
                               .elements = elements,
                               .descriptor = TensorDescriptor::decode(descriptor),
                               .hostWrites = hostWrites};
    link_.open(command.stream, hostWrites ? std::size_t{command.descriptor.bytes} * elements : kOutputFifoBytes, wait);
    perform(command, wait);
    return id;
}

LoadedBlob Session::load(const Bytes& blob, std::uint32_t executors, const Progress& progress) {
    LoadedBlob loaded{BlobSummary(blob), nextGraph_++};
    const BlobSummary& summary = loaded.summary;
    checkFits(summary, blob.size(), capabilities_);
    while (executors > 1 && (executors > capabilities_.executors || !summary.fitsChip(executors)))
        --executors;

    const Wait wait{std::max(timeouts_.work, timeouts_.reply), msg("loading the blob"), progress};
    const std::string stream = graphStream(loaded.id);
    const auto command = [&](GraphCommand::Type type) {
        return GraphCommand{.type = type, .id = loaded.id, .stream = stream, .executors = executors};
    };
    link_.open(stream, blob.size(), wait);
    send(command(GraphCommand::Verify), wait);
    link_.write(stream, {blob.begin(), blob.begin() + BlobSummary::kHeaderBytes}, wait);
    expectSuccess(wait);

    send(command(GraphCommand::Allocate), wait);
    link_.write(stream, blob, wait);
    // These come even if the load has failed, and then only the status says why.
    const Bytes input = link_.read(stream, wait), output = link_.read(stream, wait), stages = link_.read(stream, wait);
    expectSuccess(wait);
    const auto describes = [](const Bytes& packet, std::uint32_t bytes) {
        return packet.size() == TensorDescriptor::kBytes && TensorDescriptor::decode(packet).bytes == bytes;
    };
    require<DeviceError>(describes(input, summary.inputBytes) && describes(output, summary.outputBytes) &&
                             stages.size() >= kWordBytes && wordAt(stages, 0) == summary.stages,
                         "The stick failed while {0}: it reports other inputs, outputs or stages than the blob has.",
                         wait.activity);
    perform(command(GraphCommand::AllocationVerify), wait);

    loaded.inputFifo = addFifo(input, 2 * executors, true, wait);
    loaded.outputFifo = addFifo(output, 2 * executors, false, wait);
    return loaded;
}

Bytes Session::infer(const LoadedBlob& blob, Bytes input, const Progress& progress) {
    const Wait wait{timeouts_.reply, msg("running the network"), progress};
    link_.write(fifoStream(blob.inputFifo), std::move(input), wait);
    send({.type = GraphCommand::Trigger, .id = blob.id, .inputFifo = blob.inputFifo, .outputFifo = blob.outputFifo},
         wait);
    try {
        const Wait result{timeouts_.work, wait.activity, progress};
        expectSuccess(result);
        Bytes output = link_.read(fifoStream(blob.outputFifo), result);
        expectDue(output.size() <= blob.summary.outputBytes, output.size(), blob.summary.outputBytes, wait);
        return output;
    } catch (const TimedOut& error) {
        throw TimedOut(msg("{0} If the network really needs longer, raise --usb-timeout.", error.message()));
    }
}

std::vector<float> Session::stageMilliseconds(const LoadedBlob& blob, const Progress& progress) {
    const Wait wait{timeouts_.reply, msg("reporting the stages' times"), progress};
    send({.type = GraphCommand::GetTiming, .id = blob.id}, wait);
    // Two totals follow the stages.
    const Bytes reply = readExactly(kGraphMonitor, (std::size_t{blob.summary.stages} + 2) * kWordBytes, wait);
    expectSuccess(wait);
    std::vector<float> times(blob.summary.stages);
    for (std::size_t stage = 0; stage < times.size(); ++stage)
        times[stage] = wordAt<float>(reply, stage * kWordBytes);
    return times;
}

void Session::unload(const LoadedBlob& blob, const Progress& progress) {
    const Wait wait{timeouts_.reply, msg("unloading the blob"), progress};
    link_.write(fifoStream(blob.inputFifo), packWords(kStopWord), wait);
    for (const std::uint32_t fifo : {blob.inputFifo, blob.outputFifo}) {
        perform({.type = GraphCommand::BufferDeallocate, .id = fifo}, wait);
        link_.close(fifoStream(fifo), wait);
    }
    perform({.type = GraphCommand::Deallocate, .id = blob.id}, wait);
    link_.close(graphStream(blob.id), wait);
}

void Session::close() {
    stopWatchdog();
    const Wait wait{timeouts_.farewell, msg("closing")};
    link_.close(kDeviceMonitor, wait);
    link_.close(kGraphMonitor, wait);
}

} // namespace stagescope::usb
