#include "analysis/timing/prediction.h"

#include "compiler/memory/spill.h"
#include "compiler/options.h"
#include "core/error.h"
#include "stages/cost/costs.h"
#include "stages/cost/schedule.h"
#include "stages/loop.h"
#include "stages/recorded.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

using namespace timing;
using Kind = TimeCause::Kind;

/// A price that no measurement supports may be wrong by this factor.
constexpr double kUnsupportedFactor = 3;
/// Every network that was timed ran in two streams.
constexpr int kMeasuredStreams = 2;
constexpr double kMicrosecondsPerMs = 1e3, kMicrosecondsPerSecond = 1e6;

using Shares = std::vector<CauseTime>;

Shares engineShares(StageRef stage, const Work& work, const Lanes& lanes, const Prices& prices) {
    const Lanes whole = lanesOf(work, prices);
    const double part = whole[Lane::Arithmetic] > 0 ? lanes[Lane::Arithmetic] / whole[Lane::Arithmetic] : 0;
    const auto timeOf = [&](Unit unit) { return part * work[unit] * prices[unit]; };
    const double multiplying = timeOf(Unit::MultiplyCycle), busy = multiplying * work.busyMultipliers;
    const double useful = isDepthwiseTile(stage) ? busy / std::max(stage.output().dim(Dim::C, 1), 1) : busy;
    const double pooling = timeOf(Unit::MaximumPixel) + timeOf(Unit::AveragePixel);
    Lanes unhindered = lanes;
    unhindered[Lane::Load] = unhindered[Lane::Ddr] = 0;
    return {{{Kind::EngineWork}, useful + pooling},
            {{Kind::DepthwiseWaste}, busy - useful},
            {{Kind::IdleChannels}, multiplying - busy},
            {{Kind::EngineMemory}, lanes.duration() - unhindered.duration()},
            {{Kind::Overhead}, lanes[Lane::Start]},
            {{.kind = Kind::Overhead, .ofPixels = true},
             unhindered.duration() - lanes[Lane::Start] - multiplying - pooling}};
}

/// They add up to the stage's duration.
Shares sharesOf(StageRef stage, const Work& work, const Lanes& lanes, const Prices& prices) {
    if (stage.category() == StageCategory::Hardware)
        return engineShares(stage, work, lanes, prices);
    if (isCopy(stage))
        return {{{Kind::Copies, demandOf(stage)}, lanes.duration()}};
    return {{{.kind = Kind::Shaves, .type = std::string(stage.typeName())}, lanes.duration()}};
}

class Predictor {
public:
    Predictor(const Graph& graph, int streams, const Prices& prices) : graph_(graph), prices_(prices) {
        result_.streams = streams;
    }

    Prediction run() {
        price();
        place();
        rank();
        addRates();
        return std::move(result_);
    }

private:
    void price() {
        std::vector<double> runs{static_cast<double>(graph_.info().batch)};
        for (const StageRef stage : graph_.stages()) {
            if (stage.category() == StageCategory::Special || stage.category() == StageCategory::Source)
                continue;
            const int code = stage->kind->code;
            if (code == stages::LoopStart.code)
                runs.push_back(runs.back() * stages::parameterOf(stage, "iterations",
                                                                 stages::parameterOf(stage, "iterations-count", 1)));
            const StageTime& time = result_.stages.emplace_back(StageTime{
                .stage = stage.id(),
                .engine = stage.category(),
                .layer = stage->marks.text(kSpill, stage.layer().empty() ? stage->name : stage.layer()),
                .supported = typeOf(stage).cost != nullptr && prices_.supportedTypes.contains(stage.typeName()),
                .work = workOf(stage),
                .runs = runs.back()});
            const Lanes lanes = lanesOf(time.work, prices_);
            lanes_.push_back(result_.streams == 1 ? onBothEngines(lanes, time.work[Unit::Descriptor]) : lanes);
            if (code == stages::LoopEnd.code && runs.size() > 1)
                runs.pop_back();
        }
    }

    /// An injected stage comes straight after its host.
    bool isGuest(std::size_t index) const {
        return index > 0 && index < result_.stages.size() &&
               graph_.stage(result_.stages[index].stage)->host == result_.stages[index - 1].stage;
    }

    double slotOf(const std::vector<Lanes>& lanes, std::size_t index) const {
        if (isGuest(index))
            return 0;
        return result_.stages[index].runs *
               (isGuest(index + 1) ? pairDuration(lanes[index], lanes[index + 1], prices_) : lanes[index].duration());
    }

    void place() {
        std::map<TimeCause, double> causes;
        for (std::size_t index = 0; index < lanes_.size(); ++index) {
            StageTime& time = result_.stages[index];
            const StageTime* host = isGuest(index) ? &result_.stages[index - 1] : nullptr;
            time.start = host != nullptr ? host->start : alone_;
            time.duration = time.runs * lanes_[index].duration();
            time.microseconds = slotOf(lanes_, index);
            time.added = host != nullptr ? host->microseconds - host->duration : time.duration;
            alone_ += time.microseconds;

            const Shares shares = sharesOf(graph_.stage(time.stage), time.work, lanes_[index], prices_);
            time.cause = std::ranges::max(shares, {}, &CauseTime::microseconds).cause;
            const double each = lanes_[index].duration();
            for (const auto& [cause, microseconds] : shares)
                if (const double part = each > 0 ? time.added * microseconds / each : time.added; part > 0)
                    causes[cause] += time.causes.emplace_back(CauseTime{cause, part}).microseconds;
        }
        for (const auto& [cause, microseconds] : causes)
            result_.causes.push_back({cause, microseconds});
        std::ranges::stable_sort(result_.causes, std::greater(), &CauseTime::microseconds);
    }

    void rank() {
        std::map<std::string, std::size_t> places;
        for (const StageTime& time : result_.stages) {
            const auto [place, isNew] = places.try_emplace(time.layer, result_.layers.size());
            if (isNew)
                result_.layers.push_back({time.layer});
            result_.layers[place->second].microseconds += time.microseconds;
            result_.layers[place->second].supported &= time.supported;
        }
        std::ranges::stable_sort(result_.layers, std::greater(), &LayerTime::microseconds);
    }

    /// The device's time for each inference while all streams are busy.
    double devicePeriod() const {
        double inDdr = 0, total = 0, onEngines = 0;
        for (std::size_t index = 0; index < lanes_.size(); ++index)
            inDdr += result_.stages[index].runs * lanes_[index].inDdr();
        std::vector<Lanes> shared;
        for (const Lanes& lanes : lanes_)
            shared.push_back(contended(lanes, result_.streams - 1, alone_ > 0 ? inDdr / alone_ : 0, prices_));
        for (std::size_t index = 0; index < shared.size(); ++index) {
            total += slotOf(shared, index);
            onEngines += result_.stages[index].engine == StageCategory::Hardware ? slotOf(shared, index) : 0;
        }
        return std::max((total + prices_.streamPause) / result_.streams, onEngines / kEngines);
    }

    void addRates() {
        const MemoryUse& memory = *graph_.info().memory;
        const double transfers = (static_cast<double>(memory.input) + memory.output) * prices_.usbByte;
        const double device = devicePeriod(), host = prices_.hostTurn + transfers;
        double doubtful = 0;
        for (const StageTime& time : result_.stages)
            doubtful += time.supported || alone_ == 0 ? 0 : time.added / alone_;
        const double slower = 1 + doubtful * (kUnsupportedFactor - 1),
                     faster = 1 - doubtful * (1 - 1 / kUnsupportedFactor);
        const double spread = std::pow(prices_.spread, result_.streams == kMeasuredStreams ? 1 : 2);

        const double frames = kMicrosecondsPerSecond * graph_.info().batch;
        result_.fps = frames / period(device, host);
        result_.fpsLow = frames / period(device * slower, host) / spread;
        result_.fpsHigh = frames / period(device * faster, host) * spread;
        result_.limitedByHost = host > device;
        const auto latency = [&](double factor) {
            return (alone_ * factor + prices_.roundTrip + transfers) / kMicrosecondsPerMs;
        };
        result_.latencyMs = latency(1);
        result_.latencyLowMs = latency(faster) / spread;
        result_.latencyHighMs = latency(slower) * spread;
        result_.deviceMs = alone_ / kMicrosecondsPerMs;
    }

    const Graph& graph_;
    const Prices& prices_;
    Prediction result_;
    /// For each of result_.stages, in one run.
    std::vector<Lanes> lanes_;
    /// The microseconds of an inference that has the device to itself.
    double alone_ = 0;
};

} // namespace

const StageTime* Prediction::find(StageId stage) const {
    const auto id = static_cast<std::size_t>(stage);
    return id < places_.size() && places_[id] >= 0 ? &stages[places_[id]] : nullptr;
}

bool isPredictable(const Graph& graph) {
    return graph.info().memory.has_value();
}

int streamsThatFit(const Resources& share) {
    const Resources chip = CompileOptions{.streams = 1}.resources();
    return kEngines * share.shaves <= chip.shaves && kEngines * share.cmxSlices <= chip.cmxSlices ? kEngines : 1;
}

int streamsOf(const Graph& graph) {
    return stages::isFromDump(graph) ? streamsThatFit(graph.info().resources) : graph.info().resources.streams;
}

Prediction predictTime(const Graph& graph, std::optional<int> streams, const Prices& prices) {
    require<InputError>(isPredictable(graph), "the time can only be predicted once the tensors have their memory and "
                                              "the stages their SHAVEs, which the pass allocateResources gives them");
    Prediction prediction = Predictor(graph, streams.value_or(streamsOf(graph)), prices).run();
    prediction.places_.assign(graph.stageIdLimit(), -1);
    for (int place = 0; place < std::ssize(prediction.stages); ++place)
        prediction.places_[static_cast<int>(prediction.stages[place].stage)] = place;
    return prediction;
}

double rounded(double value) {
    if (value == 0 || !std::isfinite(value))
        return value;
    const double scale = std::pow(10, 2 - std::floor(std::log10(std::abs(value))));
    return std::round(value * scale) / scale;
}

Message summaryOf(const Prediction& prediction) {
    return msg("Predicted: {0} FPS ({1} to {2}), and {3} ms for one inference.", rounded(prediction.fps),
               rounded(prediction.fpsLow), rounded(prediction.fpsHigh), rounded(prediction.latencyMs));
}

} // namespace stagescope
