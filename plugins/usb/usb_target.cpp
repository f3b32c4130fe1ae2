#include "usb_target.h"

#include "blob/stamp.h"
#include "blob/writer.h"
#include "connection.h"
#include "core/file_kind.h"
#include "exec/packets.h"
#include "exec/taps.h"

#include <cmath>

namespace stagescope::usb {
namespace {

/// The bytes of taps that fit beside the blob. With one executor the stick keeps two packets of each FIFO, and a tenth
/// is left for what its allocator wastes.
std::int64_t roomForTaps(const Bytes& blob, std::int64_t freeMemory) {
    const BlobSummary summary(blob);
    return (freeMemory * 9 / 10 - std::ssize(blob) - summary.scratchBytes) / 2 - summary.inputBytes -
           summary.outputBytes;
}

/// The log is opened before the command has read its files, so it must know by itself what it may replace.
const std::filesystem::path& logPathOf(const DeviceSettings& settings) {
    require<InputError>(Transcript::couldStartWith(startOf(settings.log)),
                        "{0} would replace a file that is not an earlier USB log; give the log another name",
                        settings.log.string());
    return settings.log;
}

/// Bytes that the stick did not send read as NaN, so that they cannot pass for results.
Bytes completed(Bytes output, const LoadedBlob& blob) {
    output.resize(blob.summary.outputBytes, std::byte{0xff});
    return output;
}

class UsbTarget final : public DeviceTarget {
public:
    explicit UsbTarget(const DeviceSettings& settings) : settings_(settings), log_(logPathOf(settings)) {}

    ~UsbTarget() override {
        if (connection_)
            connection_->close();
    }

    DeviceStatus status(const Progress& progress) override {
        DeviceStatus status;
        withStick(progress, [&](Session& session) { status = askStatus(session, progress); });
        return status;
    }

    RunResult run(const Program& program, const RunRequest& request, const Progress& progress) override {
        const Bytes blob = unstamped(writeBlob(program.graph));
        const Bytes input = packInputs(program.graph, request.inputs);
        withStick(progress, [](Session&) {});
        expectReadable(program.graph, connection_->firmware());
        RunResult result{.source = connection_->source(), .warnings = connection_->warnings()};
        std::int64_t memory = 0;
        LoadedBlob loaded{BlobSummary(blob)};
        withStick(progress, [&](Session& session) {
            progress.report(0, result.source == "stick" ? msg("Running on the stick")
                                                        : msg("Running on the virtual stick"));
            memory = session.capabilities().memory;
            loaded = session.load(blob, program.graph.info().resources.streams, progress);
            Bytes output;
            for (int turn = 0; turn < std::max(1, request.repeat); ++turn) {
                const Clock::time_point start = Clock::now();
                output = session.infer(loaded, input, progress);
                result.seconds.push_back(secondsSince(start));
            }
            if (output.size() < loaded.summary.outputBytes)
                result.warnings.push_back(msg("The stick sent only {0} of the {1} bytes of the outputs.", output.size(),
                                              loaded.summary.outputBytes));
            result.outputs = unpackOutputs(program.graph, completed(std::move(output), loaded));
        });
        tidyUp(result, [&](Session& session) {
            keepTimes(program.graph, session.stageMilliseconds(loaded, progress), result);
            if (settings_.onStatus)
                settings_.onStatus(askStatus(session, progress));
            session.unload(loaded, progress);
            if (request.onStageOutput)
                memory -= session.memoryUsed(progress);
        });
        if (request.onStageOutput)
            tap(program.graph, request, input, roomForTaps(blob, memory), result, progress);
        return result;
    }

private:
    void tap(const Graph& graph, const RunRequest& request, const Bytes& input, std::int64_t budget, RunResult& result,
             const Progress& progress) {
        const auto infer = [&](const Graph& tapped) {
            const Bytes blob = unstamped(writeBlob(tapped));
            LoadedBlob loaded{BlobSummary(blob)};
            Bytes output;
            withStick(progress, [&](Session& session) {
                loaded = session.load(blob, 1, progress);
                output = completed(session.infer(loaded, input, progress), loaded);
            });
            tidyUp(result, [&](Session& session) { session.unload(loaded, progress); });
            return output;
        };
        for (Message& warning : readStageOutputs(graph, request, result.outputs, budget, infer, progress))
            result.warnings.push_back(std::move(warning));
    }

    /// For what follows an inference, on the same connection. A fault there costs a reset, but not the results.
    void tidyUp(RunResult& result, const std::function<void(Session&)>& work) {
        try {
            resettingOnFault([&] { work(connection_->session()); });
        } catch (const DeviceError& error) {
            if (std::ranges::none_of(result.warnings,
                                     [&](const Message& known) { return known.text() == error.what(); }))
                result.warnings.push_back(error.message());
        }
    }

    /// If the work ends early, for whatever reason, the stick's state is unknown.
    void resettingOnFault(const std::function<void()>& work) {
        try {
            work();
        } catch (const std::exception& error) {
            log_.note(error.what());
            connection_.reset();
            throw;
        }
    }

    /// Boots the stick if need be.
    void withStick(const Progress& progress, const std::function<void(Session&)>& work) {
        resettingOnFault([&] {
            if (connection_ && !connection_->session().isAlive())
                connection_.reset();
            if (!connection_) {
                connection_ = std::make_unique<Connection>(settings_, log_, progress);
                if (settings_.onStatus)
                    settings_.onStatus(askStatus(connection_->session(), progress));
            }
            work(connection_->session());
        });
    }

    DeviceStatus askStatus(Session& session, const Progress& progress) const {
        const Thermal thermal = session.thermal(progress);
        return {.name = connection_->name(),
                .source = connection_->source(),
                .memoryUsed = session.memoryUsed(progress),
                .memoryTotal = session.capabilities().memory,
                .temperature = std::isfinite(thermal.degrees) ? std::optional<double>(thermal.degrees) : std::nullopt,
                .throttling = thermal.throttling};
    }

    static void keepTimes(const Graph& graph, const std::vector<float>& milliseconds, RunResult& result) {
        const std::vector<StageRef> stages = stagesInBlob(graph);
        for (std::size_t index = 0; index < stages.size(); ++index)
            if (std::isfinite(milliseconds.at(index)) && milliseconds[index] >= 0)
                result.stageMilliseconds[stages[index].id()] = milliseconds[index];
    }

    const DeviceSettings settings_;
    const Transcript log_;
    std::unique_ptr<Connection> connection_;
};

} // namespace

std::unique_ptr<DeviceTarget> makeUsbTarget(const DeviceSettings& settings) {
    return std::make_unique<UsbTarget>(settings);
}

std::vector<DeviceInfo> listSticks() {
    std::vector<DeviceInfo> sticks;
    const Bus bus;
    for (const Attached& stick : bus.sticks())
        sticks.push_back(examine(stick));
    for (const Attached& camera : bus.cameras())
        sticks.push_back(describeCamera(camera));
    return sticks;
}

} // namespace stagescope::usb
