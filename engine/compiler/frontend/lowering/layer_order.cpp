#include "compiler/frontend/lowering/layer_order.h"

#include <algorithm>
#include <set>

namespace stagescope::lowering {
namespace {

std::set<LayerId> layersInUse(const Network& network) {
    std::set<LayerId> used;
    for (std::vector<LayerId> pending = network.layersOfType("Result"); !pending.empty();) {
        const Layer& layer = network.layer(pending.back());
        pending.pop_back();
        for (const PortId input : layer.inputs)
            if (used.insert(input.layer).second)
                pending.push_back(input.layer);
    }
    return used;
}

void appendByName(const Network& network, std::vector<LayerId> layers, std::vector<LayerId>& list) {
    std::ranges::stable_sort(layers, {}, [&](LayerId id) -> const std::string& { return network.layer(id).name; });
    list.insert(list.end(), layers.begin(), layers.end());
}

std::vector<LayerId> readersOf(const Network& network, LayerId id) {
    std::vector<LayerId> readers;
    for (int output = 0; output < std::ssize(network.layer(id).outputs); ++output) {
        std::vector<LayerId> ofOutput;
        for (const PortId reader : network.readers({id, output}))
            ofOutput.push_back(reader.layer);
        appendByName(network, std::move(ofOutput), readers);
    }
    return readers;
}

} // namespace

std::vector<LayerId> legacyOrder(const Network& network, Scope scope) {
    std::set<LayerId> unvisited = layersInUse(network);
    std::vector<LayerId> sources;
    std::ranges::copy_if(unvisited, std::back_inserter(sources),
                         [&](LayerId id) { return network.layer(id).inputs.empty(); });

    struct Visit {
        LayerId layer;
        std::vector<LayerId> next;
        std::size_t taken = 0;
    };
    // The walk keeps its own stack, because a chain of layers may be longer than the call stack allows.
    std::vector<Visit> path{
        {-1, scope == Scope::LoopBody ? network.layersOfType("Parameter") : std::vector<LayerId>()}};
    appendByName(network, std::move(sources), path[0].next);
    std::vector<LayerId> finished;
    while (!path.empty()) {
        Visit& visit = path.back();
        if (visit.taken == visit.next.size()) {
            finished.push_back(visit.layer);
            path.pop_back();
        } else if (const LayerId next = visit.next[visit.taken++]; unvisited.erase(next) != 0) {
            path.push_back({next, readersOf(network, next)});
        }
    }
    return {finished.rbegin() + 1, finished.rend()};
}

} // namespace stagescope::lowering
