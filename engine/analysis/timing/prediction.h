#pragma once

#include "analysis/timing/causes.h"
#include "stages/cost/prices.h"

// How long a compiled network would take on a device. Nothing here is measured: say "predicted" wherever it is shown.
namespace stagescope {

struct CauseTime {
    TimeCause cause;
    double microseconds = 0;
};

/// The times of a stage in one inference that has the device to itself. They cover all turns of a loop, and all items
/// of a batch.
struct StageTime {
    StageId stage = StageId::None;
    /// Hardware, Shave or Dma.
    StageCategory engine = StageCategory::Shave;
    /// Whose time it counts as. As in OpenVINO's counters, a spill is that of the layer which needed the room.
    /// A stage without a layer, as in a blob, stands for itself.
    std::string layer;
    /// On a timeline, in microseconds. An injected stage starts with its host.
    double start = 0, duration = 0;
    /// What a device's counter would show: a host has the time of the pair, and an injected stage has none.
    double microseconds = 0;
    /// What the inference would save without it. An injected stage adds only what its host does not hide.
    double added = 0;
    /// `added`, by cause, and where most of its time goes.
    std::vector<CauseTime> causes;
    TimeCause cause;
    /// Whether any measurement supports the price of its type. If not, it widens the range.
    bool supported = true;
    Work work;
    /// How often it runs in one inference.
    double runs = 1;
};

struct LayerTime {
    std::string name;
    double microseconds = 0;
    bool supported = true;
};

struct Prediction {
    /// Frames a second with all streams busy. An inference has as many frames as GraphInfo::batch says.
    double fps = 0, fpsLow = 0, fpsHigh = 0;
    /// One inference by itself: as the host sees it over USB 3, with its range, and on the device alone.
    double latencyMs = 0, latencyLowMs = 0, latencyHighMs = 0, deviceMs = 0;
    int streams = 1;
    /// Whether USB and the host take longer for a frame than the device does.
    bool limitedByHost = false;
    /// In execution order, without the stages that cost nothing.
    std::vector<StageTime> stages;
    /// The slowest first. Each of the two lists adds up to deviceMs.
    std::vector<LayerTime> layers;
    std::vector<CauseTime> causes;

    /// Null for a stage that costs nothing.
    const StageTime* find(StageId stage) const;

private:
    friend Prediction predictTime(const Graph&, std::optional<int>, const Prices&);
    std::vector<int> places_;
};

/// Whether the graph has its memory and its SHAVEs, as a compilation's last snapshot and a blob have.
bool isPredictable(const Graph& graph);
/// The graph's own number, or for a blob or a dump, which record none, two if there is room for two.
int streamsOf(const Graph& graph);
/// Two if the chip has room for two such shares, since it has two hardware engines.
int streamsThatFit(const Resources& share);

/// Throws InputError unless the graph is predictable. By default there are streamsOf(graph) streams.
Prediction predictTime(const Graph& graph, std::optional<int> streams = {}, const Prices& prices = fittedPrices());

/// "Predicted: 93 FPS (80 to 108), and 21 ms for one inference."
Message summaryOf(const Prediction& prediction);
/// To three digits, which is more than a prediction is good for.
double rounded(double value);

} // namespace stagescope
