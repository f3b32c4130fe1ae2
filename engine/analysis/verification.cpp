#include "analysis/verification.h"

#include "analysis/boxes.h"
#include "analysis/comparer.h"
#include "analysis/made_up_inputs.h"
#include "analysis/outputs/large_picture.h"
#include "analysis/trace.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "core/half.h"
#include "exec/packets.h"
#include "exec/reference.h"
#include "network/math/nans.h"
#include "network/operations.h"
#include "network/surgery.h"
#include "stages/skipped.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

constexpr const char* kWriter = "writeBlob";
/// Rounded constants can tip a step that nothing takes for a tie, but hardly on two inputs.
constexpr unsigned kSeeds = 3;

/// A large input repeats after so many values. It is a prime, so that no wrong stride meets the same ones.
constexpr std::int64_t kPeriod = 262139;

struct Range {
    float low, high;
};
/// Negative values find the most, but roots and logarithms have no use for them. A range is tried only if the
/// network gives NaN in those before it.
constexpr Range kRanges[] = {{-1, 1}, {0.0625F, 1}, {2, 8}};

NamedTensors seededInputs(const Subject& subject, Range range, unsigned seed) {
    std::set<std::string> bytePorts;
    for (const DataRef port : subject.snapshots.back()->graph.dataOf(DataUsage::Input))
        if (port->desc.type == Precision::U8)
            bytePorts.insert(port->name);
    std::mt19937 random(seed);
    NamedTensors inputs;
    for (const LayerId id : subject.network->layersOfType("Parameter")) {
        const std::string& name = subject.network->layer(id).name;
        const Port& port = subject.network->port({id});
        const bool isWhole = bytePorts.contains(name) || !isFloating(port.precision());
        const auto [low, high] = !isWhole ? range : Range{0, bytePorts.contains(name) ? 256.0F : 2.0F};
        const std::int64_t count = elementCount(port.shape());
        const Tensor drawn = randomValues({std::min(count, kPeriod)}, low, high, isWhole, random);
        const Tensor period = drawn.converted(Precision::FP16);
        Tensor& values = inputs[name] = Tensor::uninitialized(Precision::FP16, port.shape());
        for (std::int64_t start = 0; start < count; start += kPeriod)
            std::copy_n(period.values<Half>().begin(), std::min(kPeriod, count - start), &values.values<Half>()[start]);
    }
    return inputs;
}

CompareRequest requestFor(std::function<NamedTensors()> inputs) {
    CompareRequest request{.samples = {{"seeded", std::move(inputs)}}};
    request.storage = Storage::Widened;
    return request;
}

std::vector<StageRef> workingStages(const Graph& graph) {
    std::vector<StageRef> stages = graph.stages();
    std::erase_if(stages, [](StageRef stage) { return stage.category() == StageCategory::Special; });
    return stages;
}

/// The blob's graph, which has been told what its stages and tensors stand for. The bytes must outlive it.
std::shared_ptr<const Snapshot> readBack(std::span<const std::byte> blob, const Snapshot& compiled,
                                         const Progress& progress) {
    const Tensor file(Precision::U8, {std::ssize(blob)}, {const_cast<std::byte*>(blob.data()), [](std::byte*) {}});
    Rewriter edit(readBlob(file, compiled.graph.info().name, progress), kWriter);
    const std::vector<StageRef> read = workingStages(edit.graph()), written = workingStages(compiled.graph);
    for (std::size_t index = 0; read.size() == written.size() && index < read.size(); ++index) {
        edit.setOrigin(read[index], *written[index]->origin);
        for (int port = 0; port < std::min(read[index].outputCount(), written[index].outputCount()); ++port)
            if (const DataRef data = read[index].output(port), same = written[index].output(port);
                data->desc == same->desc)
                edit.setSourceTensor(data, same->sourceTensor);
    }
    return std::make_shared<Snapshot>(Snapshot{kWriter, edit.finish().graph, {}, compiled.network});
}

bool hasReference(const Subject& subject) {
    const Network& network = *subject.network;
    return network.hasWeights && subject.snapshots.back()->graph.stagesOf(stages::None).empty() &&
           std::ranges::all_of(network.layers(), [&](LayerId id) { return isKnownLayerType(network.layer(id)); });
}

bool hasNan(const NamedTensors& tensors) {
    return std::ranges::any_of(tensors, [](const auto& entry) { return math::hasNan(entry.second); });
}

/// A comparison passes over the places where the reference is not finite, so it can match without having seen a value.
enum class Seen { NothingOfAnOutput, Part, All };

Seen seenIn(const Comparison& comparison, const Graph& graph) {
    Seen seen = Seen::All;
    for (const DataRef port : networkPorts(graph, DataUsage::Output)) {
        const Metrics& metrics = std::ranges::find(comparison.outputs, port->name, &OutputComparison::name)->simulator;
        if (!holdsBoxes(port) && metrics.count < elementCount(hostShape(port)))
            seen = std::min(seen, metrics.count > 0 ? Seen::Part : Seen::NothingOfAnOutput);
    }
    return seen;
}

/// A right blob may spread a NaN further than the network does, and rank it otherwise. So only real numbers count that
/// both sides give.
bool differWhereFinite(const NamedTensors& values, const NamedTensors& trusted) {
    return std::ranges::any_of(trusted, [&](const auto& entry) {
        const auto found = values.find(entry.first);
        if (found == values.end() || found->second.size() != entry.second.size() ||
            !isFloating(entry.second.precision()))
            return false;
        std::vector<float> wanted = entry.second.floats();
        std::ranges::transform(found->second.floats(), wanted, wanted.begin(),
                               [](float value, float own) { return std::isfinite(value) ? own : value; });
        return measure(found->second, Tensor::fromFloats(entry.second.shape(), wanted)).error > Tolerances().error;
    });
}

Finding uncheckedBlob() {
    return {.severity = Severity::Warning,
            .kind = "unchecked-blob",
            .message = msg("the blob could not be checked, because the network gives NaN on every made-up input"),
            .remedy = msg("Compare it on an input of your own.")};
}

Finding wrongBlob(const std::string& layer, const std::string& pass, const Message& how) {
    Finding finding{Severity::Error, "wrong-blob", layer};
    finding.message = pass.empty()
                          ? msg("even in FP32 the blob does not compute the network: {0}", how)
                          : msg("since pass {0}, the blob does not compute the network even in FP32: {1}", pass, how);
    finding.pass = pass;
    return finding;
}

bool sameValues(const NamedTensors& values, const NamedTensors& trusted) {
    return std::ranges::all_of(trusted, [&](const auto& entry) {
        const auto found = values.find(entry.first);
        return found != values.end() && found->second.size() == entry.second.size() &&
               !(measure(found->second, entry.second).error > Tolerances().error);
    });
}

/// A result that is zero in theory, such as the mean of a norm, is FP32's own noise on both sides.
bool isNoise(const Comparison& comparison, const Graph& graph) {
    constexpr double kNoise = 1e-6;
    if (!comparison.firstBad || comparison.firstBad->cause == Blame::Underflow)
        return false;
    const StageComparison* own = comparison.find(comparison.firstBad->stage);
    return own != nullptr && std::ranges::any_of(graph.stage(own->stage).predecessors(), [&](StageRef earlier) {
               const StageComparison* input = comparison.find(earlier.id());
               return input != nullptr && own->simulator.largestError <= kNoise * input->simulator.trustedPeak();
           });
}

/// That stage does as it was asked: the firmware makes bytes only by dropping the fraction.
std::optional<Finding> lostInBytes(const Graph& graph, const std::optional<FirstBad>& bad) {
    const StageRef stage = bad && bad->stage != StageId::None ? graph.stage(bad->stage) : StageRef();
    if (!stage || stage.outputCount() != 1 || stage.output()->desc.type != Precision::U8)
        return std::nullopt;
    Finding finding{Severity::Error, "wrong-blob", bad->layer,
                    msg("the output {0} is to be U8, but its values are not whole numbers from 0 to 255",
                        stage.output().root()->name)};
    finding.remedy = msg("Scale and round it in the network, or leave out -op U8.");
    return finding;
}

/// The compiled graph knows more of ties and of layers than its blob, so it has the last word on a difference.
std::optional<Finding> explain(const Subject& subject, const Graph& blob, const NamedTensors& inputs,
                               const Progress& progress) {
    const Comparison comparison = compare(subject, requestFor([&] { return inputs; }), progress);
    if (isNoise(comparison, subject.snapshots.back()->graph))
        return std::nullopt;
    if (auto lost = lostInBytes(subject.snapshots.back()->graph, comparison.firstBad))
        return lost;
    if (const std::optional<FirstBad>& bad = comparison.firstBad; comparison.verdict == Verdict::Differs)
        return bad ? wrongBlob(bad->layer, bad->pass, bad->explanation) : wrongBlob({}, {}, msg("its outputs differ"));
    const SimulationOptions widened{.storage = Storage::Widened};
    if (sameValues(simulate(blob, inputs, widened, progress),
                   simulate(subject.snapshots.back()->graph, inputs, widened, progress)))
        return std::nullopt;
    return wrongBlob({}, kWriter, msg("it gives other outputs than the graph that it was written from"));
}

class Verifier {
public:
    Verifier(const Subject& subject, std::span<const std::byte> blob, const Progress& progress)
        : subject_(subject), readBack_{subject.network, {readBack(blob, *subject.snapshots.back(), progress)}},
          progress_(progress) {}

    std::optional<Finding> run() const {
        const std::optional<Finding> first = attempt(0);
        for (unsigned seed = 1; first && seed < kSeeds; ++seed)
            if (attempt(seed))
                return first;
        return std::nullopt;
    }

private:
    std::optional<Finding> attempt(unsigned seed) const {
        const Graph& blob = readBack_.snapshots.back()->graph;
        std::optional<Range> differing;
        bool isPartlyChecked = false;
        for (const Range range : kRanges) {
            const CompareRequest request = requestFor([&] { return seededInputs(subject_, range, seed); });
            if (matchesInBands(readBack_, request, progress_))
                return std::nullopt;
            const Comparison comparison = compareSamples(readBack_, request, Depth::Outputs, progress_);
            const bool matches = comparison.verdict == Verdict::Match;
            const Seen seen = seenIn(comparison, blob);
            if (matches && seen == Seen::All)
                return std::nullopt;
            const NamedTensors inputs = request.samples.front().load();
            NamedTensors trusted = runReferenceInBands(*subject_.network, inputs, {}, progress_);
            if (!hasNan(trusted)) {
                trusted.clear();
                return matches ? std::nullopt : explain(subject_, blob, inputs, progress_);
            }
            if (matches)
                isPartlyChecked = isPartlyChecked || seen == Seen::Part;
            else if (differWhereFinite(simulate(blob, inputs, {.storage = Storage::Widened}, progress_), trusted))
                differing = range;
        }
        if (differing)
            return explain(subject_, blob, seededInputs(subject_, *differing, seed), progress_);
        return isPartlyChecked ? std::nullopt : std::optional(uncheckedBlob());
    }

    const Subject& subject_;
    const Subject readBack_;
    const Progress& progress_;
};

/// The layers that are at most `distance` steps before `first`, or after it.
std::set<LayerId> around(const Network& network, LayerId first, int distance, bool after) {
    std::set<LayerId> found{first};
    for (int step = 0; step < distance; ++step)
        for (const LayerId id : std::set(found)) {
            std::vector<PortId> next = after ? std::vector<PortId>() : network.layer(id).inputs;
            for (int output = 0; after && output < std::ssize(network.layer(id).outputs); ++output)
                std::ranges::copy(network.readers({id, output}), std::back_inserter(next));
            for (const PortId port : next)
                if (const Layer& layer = network.layer(port.layer); !layer.inputs.empty() && !layer.outputs.empty())
                    found.insert(port.layer);
        }
    return found;
}

std::vector<std::string> namesOf(const Network& network, const std::set<LayerId>& layers) {
    std::vector<std::string> names;
    for (const LayerId id : layers)
        names.push_back(network.layer(id).name);
    return names;
}

} // namespace

std::optional<Finding> verifyBlob(const Subject& subject, std::span<const std::byte> blob, const Progress& progress) {
    if (!subject.network || !hasReference(subject))
        return std::nullopt;
    const Progress checking{progress.cancelled, [&](double fraction, const Message&) {
                                progress.report(fraction, msg("Checking the blob"));
                            }};
    try {
        return Verifier(subject, blob, checking).run();
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return wrongBlob({}, {}, error.message());
    }
}

Network smallCaseOf(const Network& network, const std::string& layer, CompileOptions options,
                    const Progress& progress) {
    const std::vector<LayerId> layers = network.layers();
    const auto culprit = std::ranges::find_if(layers, [&](LayerId id) {
        return network.layer(id).name == layer || std::ranges::count(network.layer(id).sourceLayers, layer) > 0;
    });
    // These name ports, which a part does not have.
    options.inputPrecisions = options.outputPrecisions = {};
    options.inputOrders = options.outputOrders = {};
    options.portStrides = {};
    for (int distance = 0; culprit != layers.end() && distance <= 4; ++distance)
        try {
            const auto part = std::make_shared<Network>(network);
            cutAt(*part, namesOf(network, around(network, *culprit, distance, true)));
            cutBefore(*part, namesOf(network, around(network, *culprit, distance, false)));
            Compilation compilation(part, options);
            const auto last = compilation.runAll(progress);
            if (last->failure)
                continue;
            const auto found = verifyBlob({part, compilation.snapshots()}, writeBlob(last->graph, progress), progress);
            if (found && found->severity == Severity::Error)
                return *part;
        } catch (const InputError&) {
            // It cannot be cut there.
        }
    return network;
}

} // namespace stagescope
