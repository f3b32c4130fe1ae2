#include "usb_target.h"

#include "blob/writer.h"
#include "connection.h"
#include "core/file_kind.h"
#include "exec/packets.h"
#include "exec/taps.h"

#include <cmath>
#include <set>

namespace stagescope::usb {
namespace {

constexpr int kAttemptsAtTaps = 3;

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
        const Bytes blob = writeBlob(program.graph);
        const Bytes input = packInputs(program.graph, request.inputs);
        RunResult result;
        std::int64_t freeMemory = 0;
        withStick(progress, [&](Session& session) {
            result = {.source = connection_->source(), .warnings = connection_->warnings()};
            progress.report(0, result.source == "stick" ? msg("Running on the stick")
                                                        : msg("Running on the virtual stick"));
            const LoadedBlob loaded = session.load(blob, program.graph.info().resources.streams, progress);
            Bytes output;
            for (int turn = 0; turn < std::max(1, request.repeat); ++turn) {
                const Clock::time_point start = Clock::now();
                output = session.infer(loaded, input, progress);
                result.seconds.push_back(secondsSince(start));
            }
            result.outputs = unpackOutputs(program.graph, output);
            keepTimes(program.graph, session.stageMilliseconds(loaded, progress), result);
            if (settings_.onStatus)
                settings_.onStatus(askStatus(session, progress));
            session.unload(loaded, progress);
            if (request.onStageOutput)
                freeMemory = std::int64_t{session.capabilities().memory} - session.memoryUsed(progress);
        });
        if (request.onStageOutput)
            tap(program.graph, request, input, roomForTaps(blob, freeMemory), result, progress);
        return result;
    }

private:
    /// If the stick has less room for taps than it said, this starts again with smaller groups.
    void tap(const Graph& graph, const RunRequest& request, const Bytes& input, std::int64_t budget, RunResult& result,
             const Progress& progress) {
        const auto infer = [&](const Graph& tapped) {
            Bytes output;
            withStick(progress, [&](Session& session) {
                const LoadedBlob loaded = session.load(writeBlob(tapped), 1, progress);
                output = session.infer(loaded, input, progress);
                session.unload(loaded, progress);
            });
            return output;
        };
        std::set<DataId> delivered;
        const RunRequest once{.inputs = request.inputs,
                              .onStageOutput = [&](StageId stage, DataId data, const Tensor& values) {
                                  if (delivered.insert(data).second)
                                      request.onStageOutput(stage, data, values);
                              }};
        for (int attempt = 1;; ++attempt, budget /= 4) {
            try {
                for (Message& warning : readStageOutputs(graph, once, result.outputs, budget, infer, progress))
                    result.warnings.push_back(std::move(warning));
                return;
            } catch (const OutOfDeviceMemory&) {
                if (attempt == kAttemptsAtTaps)
                    throw;
            }
        }
    }

    /// Boots the stick if need be. If the work ends early, for whatever reason, the stick's state is unknown: it is
    /// reset.
    void withStick(const Progress& progress, const std::function<void(Session&)>& work) {
        try {
            if (connection_ && !connection_->session().isAlive())
                connection_.reset();
            if (!connection_) {
                connection_ = std::make_unique<Connection>(settings_, log_, progress);
                if (settings_.onStatus)
                    settings_.onStatus(askStatus(connection_->session(), progress));
            }
            work(connection_->session());
        } catch (const std::exception& error) {
            log_.note(error.what());
            connection_.reset();
            throw;
        }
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
    for (const Attached& stick : Bus().sticks())
        sticks.push_back(examine(stick));
    return sticks;
}

} // namespace stagescope::usb
