#pragma once

#include "network/network.h"
#include "stages/stage_type.h"

namespace stagescope::stages {

struct SourceLayerParams {
    /// Layer::inputs may be out of date; the stage's ports are not.
    std::shared_ptr<const Layer> layer;
    /// Data cannot tell a scalar from a list of one value.
    std::vector<Shape> inputShapes;

    void describe(Fields& fields) const;
};

/// A layer of the source network that is not yet lowered. It computes in FP32. Parameters and constants are data, and
/// have no stage; nor has a Result, unless it must copy an input, a constant or another output.
extern const StageType SourceLayer;

/// The SourceLayer stages of a graph, by layer.
std::map<LayerId, StageRef> stagesByLayer(const Graph& graph);
/// Whether only the data decides the size of the layer's result. No stage can hold that before it is lowered.
bool hasOpenSize(StageRef stage);

} // namespace stagescope::stages
