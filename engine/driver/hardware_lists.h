#pragma once

#include "graph/graph.h"

#include <set>

// The compiler reads the hardware's black and white lists by Origin::loweredName, but a user may list a layer by any
// name under which we show it. All names here are in lower case, as the lists are.
namespace stagescope {

class Network;

/// Whether the lists decide where this stage of passes::initial runs.
bool mayUseHardware(StageRef stage);

/// Of the layers, and of their tensors.
std::vector<std::string> layerNamesOf(const Network& network);

class LayerNames {
public:
    /// `lowered` is the graph that passes::initial makes of the network.
    LayerNames(const Network& network, const Graph& lowered);

    /// A name that leads to nothing which may use the hardware stays as it is.
    std::set<std::string> lowered(const std::set<std::string>& names) const;
    std::vector<std::string> unknownAmong(const std::set<std::string>& names) const;

private:
    /// Null if the name is unknown.
    const std::set<std::string>* find(std::string name) const;

    std::map<std::string, std::set<std::string>> lowered_;
};

} // namespace stagescope
