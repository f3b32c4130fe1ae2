#pragma once

#include "analysis/timing/prediction.h"
#include "stages/movement.h"
#include "stages/resizing.h"
#include "support/blob_results.h"
#include "support/compiling.h"
#include "support/ir_builder.h"

#include <QString>

#include <algorithm>

// What the tests of the optimisations between layers share.
namespace stagescope::test {

/// Six slices of CMX, so that small networks do not fit.
inline CompileOptions onSmallShare(Choices choices = {}) {
    CompileOptions options{.shaves = 6};
    options.optimize = true;
    // These would merge the layers that the tests are about.
    options.skippedPasses = {"composeConvolutions", "mergeSiblings", "poolFirst", "foldSums"};
    options.choices = std::move(choices);
    return options;
}

inline CompileOptions without(const std::string& pass, CompileOptions options = onSmallShare()) {
    options.skippedPasses.insert(pass);
    return options;
}

class Scheduled {
public:
    Scheduled(const IrBuilder& net, const CompileOptions& options)
        : net_(net), options_(options), compilation_(compiled(net.network(), options)) {}

    const Graph& graph() const { return lastGraph(compilation_); }
    /// The host would limit the FPS of such small networks.
    double speed() const { return 1 / predictTime(graph()).deviceMs; }

    std::int64_t movedBytes() const {
        std::int64_t bytes = 0;
        for (const StageRef stage : graph().stages())
            if (stage.is(stages::Copy) || stage.is(stages::Pad) || stage.is(stages::Permute))
                bytes += std::int64_t{stage.output()->desc.elementCount()} * stage.output()->desc.elementSize();
        return bytes;
    }

    int count(const StageKind& kind) const { return static_cast<int>(graph().stagesOf(kind).size()); }
    int hidden(const StageKind& kind) const {
        return static_cast<int>(
            std::ranges::count_if(graph().stagesOf(kind), [](StageRef stage) { return bool(stage.host()); }));
    }

    /// What is wrong with the blob, as it is read back and run in the device's memory; empty if nothing is.
    QString fault() const {
        constexpr double kRounding = 4e-3;
        const NamedTensors inputs = net_.randomInputs();
        return QString::fromStdString(clash() + outputsOffBy(kRounding, blobOutputs(net_.network(), inputs, options_),
                                                             referenceOutputs(net_.network(), inputs)));
    }

private:
    /// The simulator runs a pair in turn, and has no SHAVEs, so it would show neither of these.
    std::string clash() const {
        const std::vector<StageRef> order = graph().stages();
        std::map<DataRef, std::pair<int, int>> lives;
        for (const StageRef stage : order)
            if (stage.category() != StageCategory::Special)
                for (const auto& ports : {stage.inputs(), stage.outputs()})
                    for (const DataRef data : ports)
                        if (const int step = (stage.host() ? stage.host() : stage).index();
                            data->placement.location == Location::CMX)
                            lives.try_emplace(data.root(), step, step).first->second.second = step;
        for (const auto& [data, life] : lives) {
            const int start = data->placement.offset;
            for (int step = life.first; step <= life.second; ++step)
                if (start < order[step]->shaves * kCmxSliceBytes)
                    return data->name + " lies in a slice of " + order[step]->name;
            for (const auto& [other, theirs] : lives)
                if (other != data && theirs.first <= life.second && life.first <= theirs.second &&
                    other->placement.offset <= start && start < other->placement.offset + other.byteSize())
                    return data->name + " overlaps " + other->name;
        }
        return {};
    }

    const IrBuilder& net_;
    CompileOptions options_;
    Compilation compilation_;
};

inline IrBuilder::Value swish(IrBuilder::Value in, const std::string& name) {
    return in.then("Swish", name, {}, {}, 4);
}

/// Keeps the layers before it from writing a port of the network, which is in DDR whatever is optimised.
inline void endSmall(IrBuilder::Value in) {
    in.convolution("end", 8, 1, {{"strides", "4,4"}}).output();
}

/// As TensorFlow pads a 3x3 kernel of stride 2.
inline Attributes paddedAfter() {
    return {{"strides", "2,2"}, {"pads_begin", "0,0"}, {"pads_end", "1,1"}};
}

} // namespace stagescope::test
