#include "analysis/reproduction.h"

#include "analysis/stage_difference.h"
#include "core/arithmetic.h"
#include "core/text.h"
#include "exec/packets.h"
#include "network/surgery.h"

#include <algorithm>
#include <limits>

namespace stagescope {
namespace {

using Options = CompileOptions;

/// The switches that can change a blob, the most used first.
constexpr std::array kSwitches{
    &Options::hardware,
    &Options::detectBatch,
    &Options::hardwareExtraSplit,
    &Options::hardwareDilation,
    &Options::mergePoolIntoConvolution,
    &Options::packDataInCmx,
    &Options::analyzeWeights,
    &Options::checkPreprocessingInsideModel,
    &Options::earlyEltwiseReluFusion,
    &Options::mergePermutes,
    &Options::replaceWithReduceMean,
    &Options::replaceWithScRelu,
    &Options::unrollTensorIterators,
    &Options::pureTensorIterators,
    &Options::disableReorder,
    &Options::disableConvertStages,
    &Options::convertBeforeBatchDetection,
};

/// Two changes that only help together are not found, but one may open the way for another.
constexpr int kMostRounds = 3;

bool isHardware(StageRef stage) {
    return stage && stage.category() == StageCategory::Hardware;
}

/// A port of the blob that the network has too.
struct SharedPort {
    std::string name;
    DataDesc inBlob;
    /// What it is unless an option says otherwise.
    DataDesc usual;
};

std::vector<SharedPort> sharedPorts(const Graph& blob, const Network& network, DataUsage usage) {
    std::map<std::string, Precision> precisions;
    for (const LayerId id : network.layersOfType(usage == DataUsage::Input ? "Parameter" : "Result")) {
        const Layer& layer = network.layer(id);
        if (usage == DataUsage::Input)
            precisions[layer.name] = layer.outputs.at(0).precision();
        else
            precisions[outputName(network, layer)] = network.input(layer, 0).precision();
    }
    std::vector<SharedPort> ports;
    for (const DataRef port : networkPorts(blob, usage))
        if (const auto found = precisions.find(port->name); found != precisions.end()) {
            const Precision own = found->second;
            const Precision usual = isFloating(own) ? Precision::FP16 : own == Precision::U8 ? own : Precision::I32;
            ports.push_back({port->name, port->desc, {usual, DimsOrder::forRank(port.rank())}});
        }
    return ports;
}

/// Sets one value for all ports where that will do, as a user would.
template <typename Value>
void takeFromPorts(std::map<std::string, Value>& option, const std::vector<SharedPort>& ports,
                   Value DataDesc::*member) {
    const auto isUsual = [&](const SharedPort& port) { return port.inBlob.*member == port.usual.*member; };
    if (option.contains("") || std::ranges::all_of(ports, isUsual))
        return;
    const Value first = ports.front().inBlob.*member;
    if (std::ranges::all_of(ports, [&](const SharedPort& port) { return port.inBlob.*member == first; }))
        option[""] = first;
    else
        for (const SharedPort& port : ports)
            if (!isUsual(port))
                option.emplace(port.name, port.inBlob.*member);
}

/// Leaves out what is the default anyway. A blob does not record its streams.
Options withResourcesOf(const Graph& blob, Options options) {
    const Resources& wanted = blob.info().resources;
    if (options.shaves || options.cmxSlices)
        return options;
    const Resources usual = options.resources();
    if (usual.shaves == wanted.shaves && usual.cmxSlices == wanted.cmxSlices)
        return options;
    Options chosen = options;
    chosen.shaves = wanted.shaves;
    chosen.cmxSlices = wanted.cmxSlices;
    if (!options.streams && wanted.streams < usual.streams)
        chosen.streams = wanted.streams;
    try {
        chosen.resources();
        return chosen;
    } catch (const InputError&) {
        return options; // the difference will name the numbers that no compilation can have
    }
}

/// How far apart two programs are. Stages that exist or compute differently count before those that only lie elsewhere.
using Distance = std::pair<std::int64_t, std::int64_t>;

Distance distanceOf(const Reproduction& attempt) {
    if (attempt.snapshots.back()->failure)
        return {std::numeric_limits<int>::max(), 0};
    Distance distance{0, std::ssize(attempt.difference.general)};
    for (const StagePair& pair : attempt.difference.stages) {
        distance.first += doesTheSame(pair) ? 0 : 1;
        distance.second +=
            std::ranges::count_if(pair.differences, [](const Difference& each) { return each.kind != kValuesDiffer; });
    }
    return distance;
}

class Search {
public:
    Search(const Graph& blob, std::shared_ptr<const Network> network, const Options& given, const Progress& progress)
        : blob_(blob), network_(std::move(network)), given_(given), progress_(progress) {}

    Reproduction run() {
        Options first = given_;
        const auto inputs = sharedPorts(blob_, *network_, DataUsage::Input);
        const auto outputs = sharedPorts(blob_, *network_, DataUsage::Output);
        takeFromPorts(first.inputPrecisions, inputs, &DataDesc::type);
        takeFromPorts(first.inputOrders, inputs, &DataDesc::order);
        takeFromPorts(first.outputPrecisions, outputs, &DataDesc::type);
        takeFromPorts(first.outputOrders, outputs, &DataDesc::order);
        const Reproduction plain = best_ = attempt(first);
        // No option gives a network other inputs.
        const bool isHopeless = inputs.size() != networkPorts(blob_, DataUsage::Input).size();
        for (int round = 0; round < kMostRounds && !isHopeless; ++round) {
            const Distance before = distanceOf(best_);
            tryEverything();
            if (distanceOf(best_) == before)
                break;
        }
        // Between programs that stay far apart, some change always helps a little by chance.
        return 2 * distanceOf(best_).first <= distanceOf(plain).first ? best_ : plain;
    }

private:
    void tryEverything() {
        const Options defaults;
        for (const auto option : kSwitches)
            if (given_.*option == defaults.*option)
                tryWith([&](Options& options) { options.*option = !(options.*option); });
        for (const auto option : {&Options::injectStages, &Options::eliminateCopies})
            for (const bool value : {false, true})
                if (!(given_.*option).has_value())
                    tryWith([&](Options& options) { options.*option = value; });
        if (!given_.tilingCmxLimitKib)
            tryWith([&](Options& options) { options.tilingCmxLimitKib = largestTileKib(); });
        if (given_.hardwareWhiteList.empty())
            tryBlackList();
    }

    /// The tightest limit that allows all of the blob's tiles also leads to them.
    std::optional<int> largestTileKib() const {
        std::optional<int> largest;
        for (const StageRef stage : blob_.stages())
            if (isHardware(stage))
                largest = std::max(largest.value_or(0), divideUp(tileBytes(stage.output()->desc), 1024));
        return largest;
    }

    static int tileBytes(const DataDesc& desc) {
        return byteSize(desc, StrideRules().with(1, StrideRule::Aligned).stridesFor(desc));
    }

    /// Takes the first layer that the blob does not run on the hardware off it, for as long as that helps.
    void tryBlackList() {
        const auto isAmiss = [&](const StagePair& pair) {
            return !doesTheSame(pair) && isHardware(best_.snapshots.back()->graph.stage(pair.right));
        };
        for (bool helped = true; helped;) {
            const auto amiss = std::ranges::find_if(best_.difference.stages, isAmiss);
            if (amiss == best_.difference.stages.end())
                return;
            const std::string layer = lowercase(best_.snapshots.back()->graph.stage(amiss->right)->origin->loweredName);
            helped = tryWith([&](Options& options) { options.hardwareBlackList.insert(layer); });
        }
    }

    /// Keeps the change if it brings the compilation nearer.
    bool tryWith(const std::function<void(Options&)>& change) {
        if (distanceOf(best_) == Distance())
            return false;
        Options options = best_.options;
        options.shaves = given_.shaves;
        options.cmxSlices = given_.cmxSlices;
        options.streams = given_.streams;
        change(options);
        Reproduction next = attempt(options);
        const bool isNearer = distanceOf(next) < distanceOf(best_);
        if (isNearer)
            best_ = std::move(next);
        return isNearer;
    }

    Reproduction attempt(const Options& options) {
        progress_.report(-1, msg("Looking for the blob's options: attempt {0}", ++attempts_));
        Reproduction result{withResourcesOf(blob_, options)};
        Compilation compilation(network_, result.options);
        const auto last = compilation.runAll({.cancelled = progress_.cancelled});
        result.snapshots = compilation.snapshots();
        result.difference =
            last->failure ? GraphDifference{Resemblance::OtherProgram} : differenceOf(blob_, last->graph);
        return result;
    }

    const Graph& blob_;
    std::shared_ptr<const Network> network_;
    const Options& given_;
    const Progress& progress_;
    Reproduction best_;
    int attempts_ = 0;
};

} // namespace

Reproduction reproduce(const Graph& blob, const std::shared_ptr<const Network>& network, const CompileOptions& given,
                       const Progress& progress) {
    return Search(blob, network, given, progress).run();
}

Graph withNamesOf(const Graph& blob, const Graph& compiled) {
    const GraphDifference difference = differenceOf(blob, compiled);
    Rewriter edit(blob);
    const Graph& graph = edit.graph();
    for (const StagePair& pair : difference.stages) {
        if (!doesTheSame(pair))
            continue;
        const StageRef stage = graph.stage(pair.left), model = compiled.stage(pair.right);
        edit.rename(stage, model->name);
        edit.setOrigin(stage, *model->origin);
        for (const auto& ports : {stage.inputs(), stage.outputs(), stage.scratch()})
            for (const DataRef data : ports)
                if (const DataRef same = compiled.data(difference.toRight(data.id()));
                    same && !data.is(DataUsage::Input) && !data.is(DataUsage::Output))
                    edit.rename(data, same->name);
    }
    // A stage that stands for shared bytes goes with the layer that reads them, or else with the one that wrote them.
    for (const StageRef stage : graph.stages())
        if (stage.category() == StageCategory::Special) {
            edit.rename(stage, stage.output()->name);
            if (const auto near = stage.successors().empty() ? stage.predecessors() : stage.successors(); !near.empty())
                edit.setOrigin(stage, *near.front()->origin);
        }
    return edit.finish().graph;
}

} // namespace stagescope
