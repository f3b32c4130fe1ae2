// Lays out graphs with Graphviz for the window. Graphviz cannot be interrupted and is not thread-safe, so it runs in
// this process of its own, which the window can end at any time. layout/dot_process.cpp is the other side.
//
// Request: RANK_GAP NODE_GAP NODES EDGES, then WIDTH HEIGHT PIN for each node and TAIL HEAD for each edge.
// Reply, on one line: WIDTH HEIGHT, then X Y for each node and COUNT X Y X Y ... for each edge.
#include <gvc.h>

#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr double kPointsPerInch = 72;
/// Above this many nodes, a quick picture is worth more than the best one.
constexpr int kLargeGraph = 400;

// Graphviz before 3.0 takes char* for text that it does not change.
void set(void* object, std::string name, std::string value) {
    std::string unset;
    agsafeset(object, name.data(), value.data(), unset.data());
}

std::string readInches() {
    double points = 0;
    std::cin >> points;
    return std::to_string(points / kPointsPerInch);
}

Agraph_t* addRank(Agraph_t* graph, std::string rank) {
    Agraph_t* subgraph = agsubg(graph, rank.data(), 1);
    set(subgraph, "rank", rank);
    return subgraph;
}

struct Request {
    Agraph_t* graph = agopen(nullptr, Agdirected, nullptr);
    std::vector<Agnode_t*> nodes;
    std::vector<Agedge_t*> edges;
};

bool read(Request& request) {
    Agraph_t* graph = request.graph;
    set(graph, "ranksep", readInches());
    set(graph, "nodesep", readInches());
    int nodeCount = 0;
    int edgeCount = 0;
    std::cin >> nodeCount >> edgeCount;
    if (nodeCount > kLargeGraph) {
        set(graph, "nslimit", "4");
        set(graph, "mclimit", "0.3");
    }
    Agraph_t* const pinned[] = {nullptr, addRank(graph, "source"), addRank(graph, "sink")};
    for (int index = 0; index < nodeCount && std::cin; ++index) {
        Agnode_t* node = request.nodes.emplace_back(agnode(graph, std::to_string(index).data(), 1));
        set(node, "shape", "box");
        set(node, "label", "");
        set(node, "fixedsize", "true");
        set(node, "width", readInches());
        set(node, "height", readInches());
        if (int pin = 0; std::cin >> pin && (pin == 1 || pin == 2))
            agsubnode(pinned[pin], node, 1);
    }
    for (int index = 0, tail = 0, head = 0; index < edgeCount && std::cin >> tail >> head; ++index) {
        Agedge_t* edge = agedge(graph, request.nodes.at(tail), request.nodes.at(head), nullptr, 1);
        set(request.edges.emplace_back(edge), "dir", "none");
    }
    return !std::cin.fail();
}

void reply(const Request& request) {
    const boxf bounds = GD_bb(request.graph);
    const auto write = [&](pointf point) { std::cout << ' ' << point.x - bounds.LL.x << ' ' << bounds.UR.y - point.y; };
    std::cout << bounds.UR.x - bounds.LL.x << ' ' << bounds.UR.y - bounds.LL.y;
    for (Agnode_t* node : request.nodes)
        write(ND_coord(node));
    for (Agedge_t* edge : request.edges) {
        const splines* route = ED_spl(edge);
        const int count = route != nullptr && route->size > 0 ? static_cast<int>(route->list[0].size) : 0;
        std::cout << ' ' << count;
        for (int index = 0; index < count; ++index)
            write(route->list[0].list[index]);
    }
    std::cout << std::endl;
}

} // namespace

int main() {
    std::ios::sync_with_stdio(false);
    std::cout.precision(9);
    GVC_t* context = gvContext();
    for (Request request; read(request); request = {}) {
        if (gvLayout(context, request.graph, "dot") != 0)
            return 1;
        reply(request);
        gvFreeLayout(context, request.graph);
        agclose(request.graph);
    }
    return 0;
}
