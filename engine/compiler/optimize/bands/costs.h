#pragma once

#include "compiler/optimize/bands/chain.h"
#include "compiler/optimize/bands/layer_price.h"

#include <set>

namespace stagescope {
class Overlap;
}

namespace stagescope::banding {

struct Cost {
    double microseconds = 0;
    /// What copies write.
    double movedBytes = 0;

    Cost operator+(const Cost& other) const {
        return {microseconds + other.microseconds, movedBytes + other.movedBytes};
    }
};

/// Predicts what the later passes will make of layers, whole and in bands.
class Costs {
public:
    /// `prices` is by stage, and has all the layers that will be asked about.
    Costs(const Graph& graph, const std::map<StageRef, LayerPrice>& prices);

    Cost whole(const RowLayer& layer) const;
    /// Null if a band does not fit CMX.
    std::optional<Cost> inBands(const Chain& chain, int bands) const;
    /// Fewer cannot fit.
    int fewestBands(const Chain& chain) const;
    /// Whether finishTiles will run the stage that reads the layer's output on each of its tiles.
    bool isFinishedInTiles(StageRef stage) const;

private:
    /// The rows that a link writes.
    struct Heights {
        double mean = 0;
        int most = 0;
        /// Some band writes more than its share.
        bool hasJunk = false;
    };

    void guessWhatStays(const Graph& graph);
    bool stays(DataRef data) const { return staying_.contains(data); }
    int partsOf(StageRef stage) const;
    void addEngine(Overlap& part, const LayerPrice& price, double rows, bool fromDdr, double factor = 1) const;
    std::optional<Cost> inBands(const Chain& chain, int bands, const std::vector<Heights>& heights,
                                std::int64_t mostKept) const;

    const std::map<StageRef, LayerPrice>& prices_;
    const Resources resources_;
    /// The tensors that CMX can hold whole if nothing is cut into bands.
    std::set<DataRef> staying_;
};

} // namespace stagescope::banding
