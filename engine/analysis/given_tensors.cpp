#include "analysis/given_tensors.h"

#include "analysis/counterparts.h"
#include "core/text.h"
#include "exec/packets.h"
#include "exec/true_sizes.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Axes of size 1 do not count, and a camera hands its outputs over flat.
bool fits(Shape given, Shape wanted) {
    std::erase(given, 1);
    std::erase(wanted, 1);
    return given == wanted || (given.size() == 1 && given[0] == elementCount(wanted));
}

class Matcher {
public:
    Matcher(const Network* network, const Graph& graph, Comparison& result)
        : network_(network), graph_(graph), result_(result) {
        for (const LayerId id : network != nullptr ? network->layers() : std::vector<LayerId>())
            for (PortId port{id}; port.index < std::ssize(network->layer(id).outputs); ++port.index)
                sourceShapes_[network->tensorName(port)] = network->port(port).shape();
    }

    /// `what` names the tensors, and `absent` says why one that the network has is not among the candidates.
    NamedTensors match(const NamedTensors& tensors, const std::vector<DataRef>& candidates, const Message& what,
                       const char* absent) {
        std::map<std::string, Shape> shapes;
        for (const DataRef data : candidates)
            if (const std::string& name = sourceTensorOf(data); !name.empty())
                shapes[name] = sourceShapes_.contains(name) ? sourceShapes_.at(name) : hostShape(data);
        NamedTensors matched;
        std::vector<std::string> unknown, gone;
        std::vector<Message> misfits;
        for (const auto& [given, values] : tensors) {
            const bool isKnown = network_ == nullptr || shapes.contains(given);
            const std::string name = isKnown ? given : tensorNameFor(*network_, given);
            const auto shape = shapes.find(name);
            if (shape != shapes.end() && fits(values.shape(), shape->second)) {
                matched[name] = values.reshaped(shape->second);
                continue;
            }
            result_.unmatched.push_back(given);
            if (shape == shapes.end())
                (sourceShapes_.contains(name) ? gone : unknown).push_back(given);
            else
                misfits.push_back(msg("of the {0}, {1} is left out: its shape is {2}, but the network's is {3}", what,
                                      given, toString(values.shape()), toString(shape->second)));
        }
        if (!unknown.empty())
            misfits.push_back(msg("these {0} match nothing in the graph by name and size: {1}", what, joined(unknown)));
        if (!gone.empty())
            misfits.emplace_back(absent, std::vector{Message::literal(joined(gone))});
        if (matched.empty() && !misfits.empty())
            throw InputError(
                msg("none of the {0} has the name and size of one in the graph, whose outputs are {1}; {2}", what,
                    describeOutputs(), misfits.front()));
        result_.notes.insert(result_.notes.end(), misfits.begin(), misfits.end());
        return matched;
    }

private:
    std::string describeOutputs() const {
        std::vector<std::string> names;
        for (const DataRef port : networkPorts(graph_, DataUsage::Output))
            names.push_back(port->name + " (" + toString(hostShape(port)) + ")");
        return joined(names);
    }

    const Network* network_;
    const Graph& graph_;
    Comparison& result_;
    std::map<std::string, Shape> sourceShapes_;
};

} // namespace

void matchGivenTensors(CompareRequest& request, const Network* network, const Graph& graph, Comparison& result) {
    if (request.expected.empty() && request.observed.empty())
        return;
    require<InputError>(request.samples.size() == 1,
                        "expected and observed tensors belong to one input, not to a folder of them");
    Matcher matcher(network, graph, result);
    request.expected = matcher.match(atLargestSizes(request.expected, graph), graph.allData(), msg("expected tensors"),
                                     msg("these expected tensors are not compared, because the compiler has fused them "
                                         "away; --after source keeps them all: {0}")
                                         .id());
    request.observed = matcher.match(atLargestSizes(request.observed, graph), networkPorts(graph, DataUsage::Output),
                                     msg("observed outputs"),
                                     msg("these observed tensors are not compared, because they are no outputs; "
                                         "--output makes them so: {0}")
                                         .id());
    request.observed = withClearedRoom(std::move(request.observed), graph);
    if (request.samples.front().isRandom)
        result.notes.push_back(msg("the inputs are random values; give those that the expected or observed tensors "
                                   "were made from with --input"));
}

} // namespace stagescope
