#pragma once

#include "network/ir/recovery.h"
#include "network/ir/weights.h"
#include "network/network.h"

#include <pugixml.hpp>

#include <set>

namespace stagescope::ir {

constexpr int kFirstOpsetVersion = 10;

/// The layers and edges under `net`, with the shapes that the file declares. An input's may hold kOpenSize.
Network readGraph(pugi::xml_node net, int version, Weights& weights);

/// Reads the network, the body of a loop, or a branch of an If.
class GraphReader {
public:
    GraphReader(int version, Weights& weights, Doubts& doubts, int depth)
        : version_(version), weights_(weights), doubts_(doubts), depth_(depth) {}

    void read(pugi::xml_node graph);
    /// After any port map has supplied the inputs that no edge does.
    void connect();

    Network network;

private:
    /// One side of an If.
    struct Branch {
        Network network;
        /// For each of its Parameters, the input of the If that it stands for.
        std::map<LayerId, int> inputs;
        /// Its Result for each output of the If.
        std::map<int, LayerId> outputs;
    };

    /// What edges and port maps refer to.
    struct Entry {
        LayerId id = -1;
        Shape inputPorts, outputPorts;
        std::vector<PortId> sources;
        std::vector<Branch> branches = {};
    };

    bool isLegacy() const { return version_ < kFirstOpsetVersion; }
    void addLayer(pugi::xml_node node);
    LayerId add(Layer layer);
    Entry& entry(const Attributes& link, const char* key);
    PortId output(const Entry& owner, std::int64_t port) const;
    PortId& source(Entry& owner, std::int64_t port) const;
    void noteEdge(const Attributes& edge);
    std::string endName(const Attributes& edge, const char* key) const;

    // inner_graphs.cpp
    /// The Parameter that a link leads to. Old IRs name the input port that reads it instead.
    LayerId parameterAt(const Attributes& link, const char* layerKey, const char* portKey);
    /// The Result that a link comes from. Old IRs name the output port that it reads instead.
    LayerId resultAt(const Attributes& link, const char* layerKey, const char* portKey);
    LayerId ofType(LayerId id, std::string_view type) const;
    std::shared_ptr<LoopBody> readBody(pugi::xml_node node, const Entry& outer, Attributes& attributes);
    Branch readBranch(pugi::xml_node node, const std::string& side, const Entry& outer);
    /// Gives the inputs that chooseBranches() expects of the If.
    std::vector<PortId> withBranchesAdded(const Entry& entry);

    int version_;
    Weights& weights_;
    Doubts& doubts_;
    int depth_;
    std::map<std::int64_t, Entry> entries_;
    std::set<LayerId> vague_;
};

} // namespace stagescope::ir
