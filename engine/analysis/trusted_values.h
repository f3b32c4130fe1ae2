#pragma once

#include "analysis/counterparts.h"
#include "analysis/runners.h"

namespace stagescope {

/// The reference's tensors that a graph has whole, and the network's inputs and outputs, by name. The request's
/// expected ones take their place. Without a network there are only those and the inputs. `isWanted` may leave out some
/// data.
NamedTensors referenceTensors(Runners& runners, const NamedTensors& inputs, const Progress& progress,
                              const std::function<bool(DataRef)>& isWanted = {});

/// What each tensor of a graph should hold, worked out beside a simulation: the reference's values where it has a
/// counterpart, and otherwise what its stage gives in FP32 for trusted inputs. Tensors are NaN where nothing is
/// expected.
class TrustedValues {
public:
    /// The runners must outlive it.
    TrustedValues(Runners& runners, NamedTensors reference);

    struct Step {
        /// For a stage that computes, junk is as the simulator had it. Constants are left empty.
        std::vector<Tensor> inputs;
        /// Empty where there is no telling.
        std::vector<Tensor> outputs;
    };
    /// To be called after each stage of the simulation.
    Step follow(const KernelCall& call, int item);

    /// For an output of the network, or data that is still to be read. Empty if there is no telling.
    Tensor valuesOf(DataRef data, int item) const;
    /// An output as the user should receive it, once all stages have run: the whole batch, and boxes item by item.
    Tensor outputValues(DataRef port) const;
    /// The source tensor that the data is compared with; empty if there is none.
    std::string sourceOf(DataRef data) const;

private:
    void forgetAfter(StageRef stage, int item);
    Tensor itemOfTensor(const Counterpart& counterpart, int item) const;
    Tensor inputValues(const KernelCall& call, int port, int item) const;

    Runners& runners_;
    const Graph& graph_;
    NamedTensors reference_;
    Counterparts counterparts_;
    /// The reference's tensors, by the index of the last stage that needs them.
    std::multimap<int, std::string> lastNeeded_;
    std::map<std::pair<DataId, int>, Tensor> computed_;
};

/// The reference's tensor for an output as the device would lay it out, which lists boxes item by item.
Tensor asTheDeviceLists(const Tensor& reference, DataRef port);

/// Whether nothing is expected of some elements.
bool hasGaps(const Tensor& values);

/// Whether the stage computes no new values.
bool onlyMoves(StageRef stage);
/// Whether the stage can be run alone and in any order, which a loop's start and end cannot.
bool runsAlone(StageRef stage);
/// False for a LoopEnd before its last turn, whose outputs are not yet whole.
bool hasFinished(const KernelCall& call);

} // namespace stagescope
