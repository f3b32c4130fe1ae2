#pragma once

#include "analysis/findings.h"
#include "analysis/metrics.h"
#include "analysis/outputs/output_part.h"
#include "analysis/tasks/accuracy.h"
#include "analysis/tolerances.h"
#include "exec/simulator.h"

namespace stagescope {

struct CutTail;

/// What is compared: the last snapshot. The earlier ones, from the first pass on, let a pass be blamed.
struct Subject {
    /// Null for a blob, whose stages are then held against themselves run in FP32.
    std::shared_ptr<const Network> network;
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
};

/// One set of inputs. It is loaded when its turn comes, so that a folder of them need not fit in memory.
struct Sample {
    std::string name;
    std::function<NamedTensors()> load;
    /// Whether the user gave none of the values.
    bool isRandom = false;
    /// Whether made-up pictures have taken the place of random values already.
    bool isPicture = false;
    GroundTruth truth;
};

struct CompareRequest {
    /// If there is one, and it is random, its image inputs get a made-up picture in each of the usual ranges.
    std::vector<Sample> samples;
    Tolerances tolerances;
    Accumulation accumulation = Accumulation::FP32;
    Arithmetic arithmetic = Arithmetic::Chip;
    /// Widened leaves out the rounding of activations, so that only what the compiler did is left.
    Storage storage = Storage::AsCompiled;
    /// A stick to compare as well, or null.
    Target* device = nullptr;
    /// Tensors, by name, that stand in for the reference's.
    NamedTensors expected;
    /// Outputs, by name, that stand in for a device's.
    NamedTensors observed;
    /// The names of the classes, in their order. If there are none, those in the network's metadata are used.
    std::vector<std::string> labels;
    /// Set if the network was cut for a camera. Its boxes are then held against those of the whole network.
    std::shared_ptr<const CutTail> cutTail;
    /// For the names of made-up pictures.
    Message::Translator translate;
};

enum class Health {
    /// There is no figure.
    Unknown,
    Good,
    /// Past the tolerance, though the stage is right when it is given the reference's inputs.
    Inherited,
    /// Past the tolerance by the stage's own doing.
    Bad,
};

/// One row of the table. With several samples or outputs it is the worst case.
struct StageComparison {
    StageId stage = StageId::None;
    /// The output that the figures are about.
    DataId data = DataId::None;
    std::string name, type, layer;
    /// The source tensor that it was compared with, whole or in part. If empty there is none, as for a partial sum,
    /// and the trusted side is the same stage run in FP32 on the reference's inputs.
    std::string sourceTensor;
    /// The simulator against the reference.
    Metrics simulator;
    /// The error of the stage alone, given the reference's inputs.
    double ownError = kUnknown;
    /// The device against the simulator.
    std::optional<Metrics> device;
    /// The device against the simulator's run of this stage on the device's own inputs.
    double deviceOwnError = kUnknown;
    /// Only if a device measured it.
    std::optional<double> milliseconds;
    Health health = Health::Unknown;
    /// The name of the sample that gave the figures.
    std::string sample;

    /// The simulator's or the device's, whichever is larger.
    double error() const;
};

struct OutputComparison {
    std::string name;
    /// Both against the reference.
    Metrics simulator;
    std::optional<Metrics> device;
    bool matches = true;
    /// The worst one, which gave the figures.
    std::string sample;
    /// What is judged. Where near-ties were decided the other way, these figures are without them.
    std::vector<OutputPart> parts, deviceParts;
    bool rowsArePaired = false;
    /// If it decides nothing on this input: the worst of the layers that feed the decision, which are judged instead.
    std::string standIn;
    double standInError = kUnknown;

    /// The figure that is held against the tolerance: the worst of any part on any source.
    double error() const;
};

enum class Blame { Overflow, Underflow, Drift, Compiler, Device };

/// A finer cause, where one is known.
enum class Detail {
    None,
    LostEpsilon,
    IndexInFp16,
    /// The hardware engine rounds each product down.
    Truncation,
    /// The outputs are within the tolerance, but not the answers to their task.
    LostAgreement,
};

/// The stage that starts the damage which reaches an output.
struct FirstBad {
    StageId stage = StageId::None;
    std::string name, type, layer;
    Blame cause = Blame::Drift;
    /// The pass after which the result is first wrong; empty if no pass is to blame.
    std::string pass;
    Message explanation;
    Message remedy;
    /// The first sample that shows it.
    std::string sample;
    /// The driver fills it in, from the cause, the pass and the stage.
    Remedies remedies;
    Detail detail = Detail::None;
};

/// What each source says about each picture, for one task. Of a batch, only the first item counts.
struct TaskComparison {
    struct Picture {
        Sample sample;
        /// One for each source. An agreement is with the first.
        std::vector<Answer> answers;
        std::vector<Agreement> agreements;
    };

    /// The names of the task's outputs, joined.
    std::string output;
    /// The input that holds the picture.
    std::string picture;
    Task task;
    BoxRules rules;
    /// By class; a class past the end, or with an empty one, has none.
    std::vector<std::string> labels;
    /// "reference" or "expected", "simulator", and Comparison::deviceSource if the device gave this output.
    std::vector<std::string> sources;
    std::vector<Picture> pictures;
    /// One for each source, if the pictures have a ground truth.
    std::vector<Accuracy> accuracies;
    /// As in Tolerances.
    std::optional<double> minAgreement;

    /// Over all pictures.
    Agreement agreement(std::size_t source) const;
    /// Whether that much agreement is a match.
    bool suffices(const Agreement& agreement) const;
    /// How much accuracy a source loses against the first.
    double loss(std::size_t source) const { return accuracies.at(0).value - accuracies.at(source).value; }
};

enum class Verdict { Match, Differs };

/// The result for a made-up picture whose values span one range.
struct RangeResult {
    float low = 0, high = 0;
    Verdict verdict = Verdict::Match;
    double error = kUnknown;
    std::optional<Blame> cause;

    /// "0..255".
    std::string name() const;
};

struct Comparison {
    Verdict verdict = Verdict::Match;
    /// Set if the verdict is Differs.
    std::optional<FirstBad> firstBad;
    /// In execution order.
    std::vector<StageComparison> stages;
    std::vector<OutputComparison> outputs;
    /// "virtual stick", "stick", "camera" or "observed"; empty if there is no device column.
    std::string deviceSource;
    /// What is worth knowing but does not decide the verdict, such as an overflow that does no harm.
    std::vector<Message> notes;
    /// For the outputs whose task is recognised.
    std::vector<TaskComparison> tasks;
    /// Warnings that only a run can give: an input's range, an overflow or an underflow.
    std::vector<Finding> findings;
    /// The expected and observed tensors that were left out.
    std::vector<std::string> unmatched;
    /// Those that the figures are from.
    std::vector<Sample> samples;
    /// For a made-up picture, each range that was tried. All the rest is about the one that decided the verdict.
    std::vector<RangeResult> ranges;

    /// The worst of any output.
    double error() const;
    bool isMadeUp() const;
    /// Null if the stage has no row.
    const StageComparison* find(StageId stage) const;
};

/// Throws InputError for wrong inputs, CompileError if the snapshot cannot run, DeviceError or Cancelled.
Comparison compare(const Subject& subject, const CompareRequest& request, const Progress& progress = {});

struct OutputsVerdict {
    Verdict verdict = Verdict::Match;
    /// As Comparison::error().
    double error = kUnknown;
};
/// The verdict of compare(), without the search for a cause. Most networks need only be run, and no stage be measured.
OutputsVerdict judgeOutputs(const Subject& subject, const CompareRequest& request, const Progress& progress = {});

/// One tensor of the last snapshot, in the IR's axis order, for the first item of a batch.
struct TensorPair {
    Tensor simulated;
    /// NaN where nothing is expected: junk rows and added channels. Empty for a constant.
    Tensor trusted;
};
TensorPair inspectTensor(const Subject& subject, DataId data, const NamedTensors& inputs,
                         Accumulation accumulation = Accumulation::FP32, const Progress& progress = {},
                         Arithmetic arithmetic = Arithmetic::Chip);

/// The words of the JSON output.
std::string_view toString(Health health);
std::string_view toString(Blame blame);
/// Empty for None.
std::string_view toString(Detail detail);
std::string_view toString(Verdict verdict);

} // namespace stagescope
