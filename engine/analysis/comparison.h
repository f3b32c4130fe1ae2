#pragma once

#include "analysis/findings.h"
#include "analysis/metrics.h"
#include "analysis/task.h"
#include "exec/target.h"

namespace stagescope {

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
};

struct Tolerances {
    /// The largest relative L2 error of an output that still matches.
    double error = 0.03;
    /// Two boxes of one class are the same detection if their intersection over union is at least this.
    double boxOverlap = 0.5;
    /// A box that only one side has counts only if its score is at least this.
    double boxScore = 0.3;
    bool operator==(const Tolerances&) const = default;
};

struct CompareRequest {
    std::vector<Sample> samples;
    Tolerances tolerances;
    Accumulation accumulation = Accumulation::FP32;
    /// A stick to compare as well, or null.
    Target* device = nullptr;
    /// Tensors, by name, that stand in for the reference's.
    NamedTensors expected;
    /// Outputs, by name, that stand in for a device's.
    NamedTensors observed;
    /// The names of the classes, in their order.
    std::vector<std::string> labels;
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
};

struct OutputComparison {
    std::string name;
    /// Both against the reference.
    Metrics simulator;
    std::optional<Metrics> device;
    bool matches = true;
    std::string sample;
};

enum class Fault { Overflow, Underflow, Drift, Compiler, Device };

/// The stage that starts the damage which reaches an output.
struct FirstBad {
    StageId stage = StageId::None;
    std::string name, type, layer;
    Fault cause = Fault::Drift;
    /// The pass after which the result is first wrong; empty if no pass is to blame.
    std::string pass;
    Message explanation;
    Message remedy;
    /// The first sample that shows it.
    std::string sample;
    /// The driver fills it in, from the cause, the pass and the stage.
    Remedies remedies;
};

/// What each source says about each picture, for one output. Of a batch, only the first item counts.
struct TaskComparison {
    struct Picture {
        Sample sample;
        /// One for each source. An agreement is with the first.
        std::vector<Answer> answers;
        std::vector<Agreement> agreements;
    };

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

    /// Over all pictures.
    Agreement agreement(std::size_t source) const;
};

enum class Verdict { Match, Differs };

struct Comparison {
    Verdict verdict = Verdict::Match;
    /// Set if the verdict is Differs.
    std::optional<FirstBad> firstBad;
    /// In execution order.
    std::vector<StageComparison> stages;
    std::vector<OutputComparison> outputs;
    /// "virtual stick", "stick" or "observed"; empty if there is no device column.
    std::string deviceSource;
    /// What is worth knowing but does not decide the verdict, such as an overflow that does no harm.
    std::vector<Message> notes;
    /// For the outputs whose task is recognised.
    std::vector<TaskComparison> tasks;
    /// Warnings that only a run can give: an input's range, an overflow or an underflow.
    std::vector<Finding> findings;
    /// The expected and observed tensors that were left out.
    std::vector<std::string> unmatched;

    /// Null if the stage has no row.
    const StageComparison* find(StageId stage) const;
};

/// Throws InputError for wrong inputs, CompileError if the snapshot cannot run, DeviceError or Cancelled.
Comparison compare(const Subject& subject, const CompareRequest& request, const Progress& progress = {});

/// One tensor of the last snapshot, in the IR's axis order, for the first item of a batch.
struct TensorPair {
    Tensor simulated;
    /// NaN where nothing is expected: junk rows and added channels. Empty for a constant.
    Tensor trusted;
};
TensorPair inspectTensor(const Subject& subject, DataId data, const NamedTensors& inputs,
                         Accumulation accumulation = Accumulation::FP32, const Progress& progress = {});

/// The words of the JSON output.
std::string_view toString(Health health);
std::string_view toString(Fault fault);
std::string_view toString(Verdict verdict);

} // namespace stagescope
