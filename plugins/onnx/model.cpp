#include "onnx/model.h"

#include "core/error.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

void listReads(const Node& node, std::vector<std::string>& names) {
    std::ranges::remove_copy(node.inputs, std::back_inserter(names), "");
    for (const auto& [key, attribute] : node.attributes) {
        if (attribute.graph == nullptr)
            continue;
        for (const Node& inner : attribute.graph->nodes)
            listReads(inner, names);
        for (const TensorInfo& output : attribute.graph->outputs)
            names.push_back(output.name);
    }
}

std::map<std::string, const Node*> producersIn(const Graph& graph) {
    std::map<std::string, const Node*> producers;
    for (const Node& node : graph.nodes)
        for (const std::string& output : node.outputs)
            require<InputError>(output.empty() || producers.emplace(output, &node).second, "two tensors are called {0}",
                                output);
    return producers;
}

/// The nodes that the outputs need are put in the order of the file, as far as that is one in which they can run.
class Sorter {
public:
    explicit Sorter(const Graph& graph) : producers_(producersIn(graph)) {}

    void visit(const std::string& tensor) {
        // It keeps its own stack, because a chain of nodes may be longer than the call stack allows.
        for (enter(tensor); !path_.empty();) {
            auto& [node, unread] = path_.back();
            if (unread.empty()) {
                finished_[node] = true;
                order.push_back(node);
                path_.pop_back();
                continue;
            }
            const std::string next = std::move(unread.back());
            unread.pop_back();
            enter(next);
        }
    }

    std::vector<const Node*> order;

private:
    void enter(const std::string& tensor) {
        const auto producer = producers_.find(tensor);
        if (producer == producers_.end())
            return;
        const auto [state, isNew] = finished_.emplace(producer->second, false);
        require<InputError>(isNew || state->second, "tensor {0} is part of a cycle: it depends on itself", tensor);
        if (isNew)
            path_.emplace_back(producer->second, tensorsReadBy(*producer->second));
    }

    std::map<std::string, const Node*> producers_;
    std::map<const Node*, bool> finished_;
    std::vector<std::pair<const Node*, std::vector<std::string>>> path_;
};

} // namespace

std::vector<std::string> tensorsReadBy(const Node& node) {
    std::vector<std::string> names;
    listReads(node, names);
    return names;
}

std::vector<const Node*> executionOrder(const Graph& graph) {
    Sorter needed(graph);
    for (const TensorInfo& output : graph.outputs)
        needed.visit(output.name);
    std::ranges::sort(needed.order);
    Sorter sorter(graph);
    for (const Node* node : needed.order)
        for (const std::string& output : node->outputs)
            sorter.visit(output);
    return sorter.order;
}

std::set<std::string> tensorsNeededBy(const Graph& graph) {
    std::set<std::string> names;
    for (const TensorInfo& output : graph.outputs)
        names.insert(output.name);
    for (const Node* node : executionOrder(graph))
        for (std::string& name : tensorsReadBy(*node))
            names.insert(std::move(name));
    return names;
}

} // namespace stagescope::onnx
