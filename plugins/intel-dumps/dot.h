#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stagescope::dumps {

/// What matters of a DOT graph. Nodes are in the order of the file.
struct DotGraph {
    struct Node {
        std::string name;
        std::string label;
    };
    struct Edge {
        /// Places in `nodes`.
        int tail = 0, head = 0;
        std::string label;
    };

    std::string label;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// The first graph in the text. Throws InputError with Graphviz's complaint. May be called from any thread.
DotGraph parseDot(std::string_view text);

} // namespace stagescope::dumps
