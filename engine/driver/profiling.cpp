#include "driver/profiling.h"

#include "analysis/memory_fit.h"
#include "core/error.h"
#include "driver/running.h"
#include "driver/text_file.h"
#include "stages/cost/costs.h"
#include "stages/movement.h"
#include "stages/resizing.h"

namespace stagescope {
namespace {

template <typename Key>
Json entryOrNull(const std::map<Key, double>& times, const Key& key) {
    const auto found = times.find(key);
    return found != times.end() ? Json(found->second) : Json();
}

Json layersOf(const Profile& profile) {
    Json list = Json::array();
    for (const LayerTime& layer : profile.prediction.layers) {
        Json& json = list.emplace_back();
        json["name"] = layer.name;
        json["microseconds"] = layer.microseconds;
        json["supported"] = layer.supported;
        if (profile.measured)
            json["measured_microseconds"] = entryOrNull(profile.measured->layers, layer.name);
    }
    return list;
}

Json stagesOf(const Profile& profile, bool withWork) {
    constexpr std::size_t kMostFields = 12;
    Json list = Json::array();
    for (const StageTime& time : profile.prediction.stages) {
        const StageRef stage = profile.snapshot->graph.stage(time.stage);
        Json& json = list.emplace_back(Json::object());
        json.get_ref<Json::object_t&>().reserve(kMostFields);
        json["name"] = stage->name;
        json["layer"] = time.layer;
        json["type"] = stage.typeName();
        json["engine"] = toString(time.engine);
        json["microseconds"] = time.microseconds;
        json["start"] = time.start;
        json["duration"] = time.duration;
        json["host"] = stage.host() ? Json(stage.host()->name) : Json();
        json["supported"] = time.supported;
        if (profile.measured)
            json["measured_microseconds"] = entryOrNull(profile.measured->stages, time.stage);
        if (!withWork)
            continue;
        json["runs"] = time.runs;
        Json& work = json["work"] = Json::object();
        for (const UnitFacts& facts : allUnits())
            if (time.work[facts.unit] != 0)
                work[std::string(facts.name)] = time.work[facts.unit];
    }
    return list;
}

Json causesOf(const Prediction& prediction) {
    Json list = Json::array();
    for (const auto& [cause, microseconds] : prediction.causes)
        list.push_back(
            {{"cause", toString(cause.kind)}, {"detail", orNull(detailOf(cause))}, {"microseconds", microseconds}});
    return list;
}

Json toJson(const MeasuredTimes& measured) {
    Json unmatched = Json::array();
    for (const Counter& counter : measured.unmatched)
        unmatched.push_back({{"name", counter.name}, {"microseconds", counter.microseconds}});
    return {{"source", measured.source}, {"device_ms", measured.microseconds / 1000}, {"unmatched", unmatched}};
}

std::int64_t movedBytesOf(const Graph& graph, const Prediction& prediction) {
    double bytes = 0;
    for (const StageTime& time : prediction.stages)
        if (const StageRef stage = graph.stage(time.stage);
            stage.is(stages::Copy) || stage.is(stages::Pad) || stage.is(stages::Permute))
            bytes += time.runs * stages::elementsOf(stage.output()) * stage.output()->desc.elementSize();
    return static_cast<std::int64_t>(bytes);
}

Json modelOf(const Graph& graph) {
    const Prices& prices = fittedPrices();
    Json units = Json::array();
    for (const UnitFacts& facts : allUnits())
        units.push_back({{"name", facts.name}, {"lane", toString(facts.lane)}, {"microseconds", prices[facts.unit]}});
    return {{"units", units},
            {"schedule",
             {{"injection", prices.injection},
              {"ddrContention", prices.ddrContention},
              {"startContention", prices.startContention},
              {"streamPause", prices.streamPause},
              {"hostTurn", prices.hostTurn},
              {"roundTrip", prices.roundTrip},
              {"usbByte", prices.usbByte}}},
            {"transferred_bytes", std::int64_t{graph.info().memory->input} + graph.info().memory->output}};
}

} // namespace

Profile profileJob(const Job& job) {
    const std::shared_ptr<const Snapshot> last = job.snapshots.at(job.snapshots.size() - 1);
    if (last->failure)
        throw CompileError(*last->failure);
    Profile profile{last, predictTime(last->graph)};
    profile.memoryBytes = deviceMemoryOf(last->graph, profile.prediction.streams).total();
    profile.movedBytes = movedBytesOf(last->graph, profile.prediction);
    profile.tooLarge = tooLarge(*last);
    return profile;
}

void measureOnTarget(Profile& profile, const Job& job, const Progress& progress) {
    const RunResult result = runJob(job, {}, progress);
    require<InputError>(!result.stageMilliseconds.empty(), "the target {0} does not time stages; a stick does",
                        job.options.target.name);
    profile.measured =
        measuredOnDevice(result.source, result.stageMilliseconds, profile.snapshot->graph, profile.prediction);
}

void measureByCounters(Profile& profile, const std::filesystem::path& report) {
    const std::string text = readText(report);
    try {
        profile.measured = measuredByCounters(parseCounterReport(text), profile.snapshot->graph, profile.prediction);
    } catch (const InputError& error) {
        throw InputError(msg("cannot read the counters in {0}: {1}", report.string(), error.message()));
    }
}

Json toJson(const Profile& profile, bool withWork) {
    const Prediction& prediction = profile.prediction;
    Json json{{"source", "prediction"},
              {"fps", prediction.fps},
              {"fps_low", prediction.fpsLow},
              {"fps_high", prediction.fpsHigh},
              {"latency_ms", prediction.latencyMs},
              {"latency_low_ms", prediction.latencyLowMs},
              {"latency_high_ms", prediction.latencyHighMs},
              {"device_ms", prediction.deviceMs},
              {"streams", prediction.streams},
              {"limited_by", prediction.limitedByHost ? "host" : "device"},
              {"memory_bytes", profile.memoryBytes},
              {"moved_bytes", profile.movedBytes},
              {"fits", !profile.tooLarge},
              {"measured", profile.measured ? toJson(*profile.measured) : Json()},
              {"causes", nullptr},
              {"layers", nullptr},
              {"stages", nullptr}};
    if (withWork)
        json["model"] = modelOf(profile.snapshot->graph);
    // Filled last, since an ordered object copies its members when it grows.
    json["causes"] = causesOf(prediction);
    json["layers"] = layersOf(profile);
    json["stages"] = stagesOf(profile, withWork);
    return json;
}

Json toJson(const std::vector<SweepPoint>& points) {
    Json list = Json::array();
    for (const SweepPoint& point : points) {
        const auto predicted = [&](double value) { return point.failure ? Json() : Json(value); };
        list.push_back({{"shaves", point.shaves},
                        {"cmx_slices", point.cmxSlices},
                        {"streams", point.streams},
                        {"fps", predicted(point.fps)},
                        {"fps_low", predicted(point.fpsLow)},
                        {"fps_high", predicted(point.fpsHigh)},
                        {"latency_ms", predicted(point.latencyMs)},
                        {"hardware_stages", point.hardwareStages},
                        {"spills", point.spills},
                        {"copies", point.copies},
                        {"cmx_bytes", point.memory.cmx},
                        {"ddr_bytes", point.memory.bss},
                        {"failure", orNull(point.failure.value_or(Message()))}});
    }
    const SweepPoint* best = recommendedOf(points);
    return {{"source", "prediction"},
            {"recommended",
             best != nullptr
                 ? Json{{"shaves", best->shaves}, {"cmx_slices", best->cmxSlices}, {"streams", best->streams}}
                 : Json()},
            {"sweep", list}};
}

} // namespace stagescope
