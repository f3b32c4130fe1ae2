#include "support/branching_network.h"

#include "compiler/compilation.h"

#include <algorithm>
#include <cstring>

namespace stagescope::test {

BranchingNetwork::BranchingNetwork(const CompileOptions& options, std::int64_t batch) {
    const auto stem =
        net.input("data", {batch, 3, 12, 12}).convolution("stem", 8, 3).bias("stem/add").relu("stem/relu");
    const auto side = stem.then("Sigmoid", "side");
    const auto wide = stem.convolution("wide", 8, 3).relu("wide/relu");
    const auto joined = wide.concat("joined", {side});
    joined.maxPool("pool", 2, 2).reshape("flat", {batch, 576}).fullyConnected("fc", 10).softmax("prob").output();
    joined.then("Tanh", "left").concat("features", {joined.then("Sigmoid", "right")}).output();
    graph = finishedGraph(net.network(), options);
    inputs = net.randomInputs();
}

Graph finishedGraph(const Network& network, const CompileOptions& options) {
    const auto last = Compilation(std::make_shared<Network>(network), options).runAll();
    if (last->failure)
        throw CompileError(*last->failure);
    return last->graph;
}

bool sameBits(const Tensor& left, const Tensor& right) {
    return left.precision() == right.precision() && left.shape() == right.shape() &&
           std::memcmp(left.bytes(), right.bytes(), left.byteSize()) == 0;
}

bool sameBits(const NamedTensors& left, const NamedTensors& right) {
    return std::ranges::equal(left, right, [](const auto& one, const auto& other) {
        return one.first == other.first && sameBits(one.second, other.second);
    });
}

} // namespace stagescope::test
