#pragma once

#include "exec/target.h"

// A device shows only the network's outputs. A tap is a Copy stage, put straight after a stage of the finished graph,
// from that stage's output to a further network output. Copies need no SHAVEs, and nothing else moves or changes.
namespace stagescope {

struct Tap {
    /// None for a tap on an input of the network, which comes before all stages.
    StageId stage = StageId::None;
    DataId source = DataId::None;
    /// In the tapped graph.
    DataId output = DataId::None;
};

/// A Permute that keeps the order copies too, but on a SHAVE, whose slice of CMX may hold a tensor at that moment.
enum class TapStage { Copy, Permute };

/// Taps for every stage's outputs, in execution order, in as few groups as there can be if a group's outputs may take
/// `budget` bytes. An output that is larger than that is a group of its own. No group has more than a few dozen taps or
/// 16 MB, because a long packet may starve the device's watchdog.
std::vector<std::vector<Tap>> planTaps(const Graph& graph, std::int64_t budget);

/// The graph with these taps, whose `output` it sets. All ids, and the places of the network's own outputs in the
/// packet, stay as they are. In a loop, a tap keeps the last turn. Throws CompileError unless the graph is allocated.
Graph addTaps(const Graph& graph, std::vector<Tap>& taps, TapStage type = TapStage::Copy);

/// As addTaps(), after `taps` has gained one on each input, whose values are known.
Graph addControlledTaps(const Graph& graph, std::vector<Tap>& taps, TapStage type = TapStage::Copy);

/// There is no result for one group of taps, though there may be for the others.
class MissingRun : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// One inference of a tapped graph on a device; gives the output packet.
using TappedInference = std::function<std::vector<std::byte>(const Graph& tapped)>;

/// Serves request.onStageOutput with one inference for each group of planTaps(). Returns a warning for each of the
/// network's outputs that was not, bit for bit, what the run without taps gave. The inputs are tapped as a control:
/// if they come back changed, the device's Copy is faulty, and Permute stages are used instead, with a warning.
/// A group that meets a DeviceRefusal is tried in smaller parts, and a MissingRun is left out. After any other fault,
/// what has been read stays, with a warning.
std::vector<Message> readStageOutputs(const Graph& graph, const RunRequest& request, const NamedTensors& untapped,
                                      std::int64_t budget, const TappedInference& infer, const Progress& progress = {});

} // namespace stagescope
