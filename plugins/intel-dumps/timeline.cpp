#include "intel-dumps/timeline.h"

#include "graph/verifier.h"
#include "intel-dumps/identity.h"
#include "intel-dumps/parameters.h"
#include "stages/hardware.h"
#include "stages/movement.h"
#include "stages/recorded.h"

#include <algorithm>
#include <map>
#include <set>

namespace stagescope::dumps {
namespace {

/// A new stage names no more of its forebears than this; a layer may have had thousands of tiles.
constexpr std::size_t kMostForebears = 8;

/// Whether the verifier accepts it as a region or a reshape, which tensors of dynamic shape and of loops may not be.
bool fits(const View& view, const TensorFacts& part, const TensorFacts& whole) {
    if (part.desc.type != whole.desc.type)
        return false;
    if (view.kind == View::Kind::Reshape)
        return view.offset.empty() && part.desc.elementCount() == whole.desc.elementCount();
    return part.desc.order == whole.desc.order && part.strides == whole.strides &&
           std::ranges::all_of(view.offset.keys(), [&](Dim dim) { return part.desc.dims.has(dim); }) &&
           std::ranges::all_of(part.desc.dims.keys(), [&](Dim dim) {
               return view.offset.get(dim, 0) <= whole.desc.dim(dim) - part.desc.dim(dim);
           });
}

class Editor {
public:
    Editor(const std::string& pass, const Graph& graph, const IdentifiedDump& before, IdentifiedDump& now)
        : pass_(pass), edit_(graph, pass, reasonFor({})), before_(before), now_(now), dump_(now.dump),
          stagesBefore_(placesBefore(before.dump.stages, before.stages, dump_.stages)) {}

    Rewriter::Result run() {
        identifyTensors();
        const std::vector<bool> rewired = releaseStages();
        for (std::size_t index = 0; index < dump_.stages.size(); ++index)
            connect(index, rewired[index]);
        edit_.because(reasonFor({}));
        updateTensors();
        for (std::size_t index = 0; index < dump_.stages.size(); ++index)
            updateStage(index, rewired[index]);
        edit_.info() = dump_.info;
        edit_.info().pinnedOrder = now_.stages;
        return edit_.finish();
    }

private:
    const Graph& graph() const { return edit_.graph(); }
    DataRef tensorAt(int place) const { return graph().data(now_.tensors[place]); }

    Message reasonFor(const Attributes& attributes) const {
        const std::string origin = attributes.text("origin", "");
        return origin.empty() ? msg("Intel's dump after {0} has it so, and gives no reason", pass_)
                              : msg("Intel's dump after {0} gives its origin as \"{1}\"", pass_,
                                    origin.substr(0, origin.find("::")));
    }

    /// Scratch is left out, since only its stage can make it.
    void identifyTensors() {
        std::vector<bool> used(dump_.tensors.size());
        for (const DumpedStage& stage : dump_.stages)
            for (const auto* ports : {&stage.inputs, &stage.outputs})
                for (const int place : *ports)
                    used[place] = true;
        const std::vector<int> earlier = placesBefore(before_.dump.tensors, before_.tensors, dump_.tensors);
        for (std::size_t place = 0; place < used.size(); ++place) {
            const TensorFacts& facts = *dump_.tensors[place].facts;
            const bool isPort = facts.usage == DataUsage::Input || facts.usage == DataUsage::Output;
            require<InputError>(!used[place] || facts.usage != DataUsage::Temp, "{0} is scratch, but also at a port",
                                facts.name);
            now_.tensors.push_back(!used[place] && !isPort ? DataId::None
                                   : earlier[place] >= 0   ? before_.tensors[earlier[place]]
                                                           : edit_.addData(facts.name, facts.desc, facts.usage).id());
        }
    }

    std::vector<DataId> idsOf(const std::vector<int>& places) const {
        std::vector<DataId> ids;
        for (const int place : places)
            ids.push_back(now_.tensors[place]);
        return ids;
    }

    /// Frees the ports of the stages that went or have others now, and says which of the new list need theirs.
    std::vector<bool> releaseStages() {
        std::vector<bool> rewired, stays(before_.stages.size());
        for (std::size_t index = 0; index < dump_.stages.size(); ++index) {
            const DumpedStage& wanted = dump_.stages[index];
            const int earlier = stagesBefore_[index];
            now_.stages.push_back(earlier >= 0 ? before_.stages[earlier] : StageId::None);
            const StageRef stage = graph().stage(now_.stages.back());
            rewired.push_back(!stage || stage->inputs != idsOf(wanted.inputs) ||
                              stage->outputs != idsOf(wanted.outputs) ||
                              stage->scratch.size() != wanted.scratch.size());
            if (!stage)
                continue;
            stays[earlier] = true;
            if (stage.host() && (wanted.host < 0 || now_.stages[wanted.host] != stage->host))
                edit_.undoInjection(stage.host());
            if (rewired.back())
                edit_.disconnect(stage);
        }
        removeStagesBut(stays);
        return rewired;
    }

    void removeStagesBut(const std::vector<bool>& stays) {
        std::map<DataId, StageId> writers;
        for (std::size_t index = 0; index < dump_.stages.size(); ++index)
            for (const int output : dump_.stages[index].outputs)
                if (now_.stages[index] != StageId::None)
                    writers[now_.tensors[output]] = now_.stages[index];
        for (std::size_t place = 0; place < stays.size(); ++place) {
            if (stays[place])
                continue;
            const StageRef stage = graph().stage(before_.stages[place]);
            if (auto& gone = goneByLayer_[stage.layer()]; gone.size() < kMostForebears && !stage.layer().empty())
                gone.push_back(stage);
            // A stage that stays, and now writes this one's output, has taken over its work.
            std::vector<StageRef> heirs;
            if (const auto writer = stage->outputs.empty() ? writers.end() : writers.find(stage->outputs.front());
                writer != writers.end())
                heirs.push_back(graph().stage(writer->second));
            edit_.because(msg("Intel's dump after {0} no longer has it", pass_), heirs);
            edit_.remove(stage);
        }
    }

    void connect(std::size_t index, bool rewired) {
        const DumpedStage& wanted = dump_.stages[index];
        if (now_.stages[index] == StageId::None) {
            edit_.because(reasonFor(wanted.facts->attributes), goneByLayer_[wanted.facts->origin.loweredName],
                          wanted.facts->origin);
            now_.stages[index] = edit_.addStage(stages::UnknownRecorded, wanted.name, {}, {}).id();
        } else if (rewired) {
            edit_.because(reasonFor({}));
        }
        const StageRef stage = graph().stage(now_.stages[index]);
        for (std::size_t port = 0; rewired && port < wanted.inputs.size(); ++port)
            edit_.addInput(stage, tensorAt(wanted.inputs[port]));
        for (std::size_t port = 0; rewired && port < wanted.outputs.size(); ++port)
            edit_.addOutput(stage, tensorAt(wanted.outputs[port]));
        for (std::size_t port = 0; port < wanted.scratch.size(); ++port) {
            const TensorFacts& facts = *dump_.tensors[wanted.scratch[port]].facts;
            require<InputError>(facts.usage == DataUsage::Temp, "{0} is scratch, but also at a port", facts.name);
            if (rewired)
                edit_.rename(edit_.addScratch(stage, facts.desc), facts.name);
            now_.tensors[wanted.scratch[port]] = stage->scratch[port];
        }
    }

    std::optional<View> viewOf(const DumpedTensor& tensor) const {
        if (tensor.parent < 0 || now_.tensors[tensor.parent] == DataId::None ||
            tensor.facts->usage != DataUsage::Intermediate)
            return std::nullopt;
        View view = tensor.view;
        if (!fits(view, *tensor.facts, *dump_.tensors[tensor.parent].facts))
            view = {.kind = View::Kind::Bytes, .fillsParent = view.fillsParent};
        view.parent = now_.tensors[tensor.parent];
        return view;
    }

    void updateTensors() {
        const std::set<DataId> present(now_.tensors.begin(), now_.tensors.end());
        for (const DataId id : before_.tensors)
            if (const DataRef data = graph().data(id); data && !present.contains(id))
                edit_.remove(data);
        // All old views go first, or two tensors that swap places would be inside each other for a moment.
        std::vector<std::pair<DataRef, View>> views;
        for (int place = 0; place < std::ssize(dump_.tensors); ++place) {
            const DataRef data = tensorAt(place);
            if (!data)
                continue;
            const std::optional<View> view = viewOf(dump_.tensors[place]);
            update(data, *dump_.tensors[place].facts, view && view->kind == View::Kind::Region);
            if (data->view && data->view != view)
                edit_.setView(data, std::nullopt);
            if (view && !data->view)
                views.emplace_back(data, *view);
        }
        for (const auto& [data, view] : views)
            edit_.setView(data, view);
    }

    void update(DataRef data, const TensorFacts& facts, bool isRegion) {
        edit_.setDesc(data, facts.desc);
        const bool follows = isRegion || facts.rules.stridesFor(facts.desc) == facts.strides;
        edit_.setStrideRules(data, follows ? facts.rules : StrideRules::fixed(facts.strides));
        edit_.setMemory(data, facts.memory);
        edit_.place(data, facts.placement);
        if (data->sourceTensor != facts.sourceTensor)
            edit_.setSourceTensor(data, facts.sourceTensor);
        if (data->marks != facts.marks)
            edit_.marks(data) = facts.marks;
    }

    void updateStage(std::size_t index, bool rewired) {
        const DumpedStage& wanted = dump_.stages[index];
        const StageRef stage = graph().stage(now_.stages[index]);
        if (stage->name != wanted.name)
            edit_.rename(stage, wanted.name);
        edit_.setShaves(stage, wanted.facts->shaves);
        if (wanted.host >= 0 && !stage.host())
            edit_.inject(graph().stage(now_.stages[wanted.host]), stage);
        // The engine's parameters hold only for ports that they were checked against.
        const bool isSame = !rewired && before_.dump.stages[stagesBefore_[index]].facts == wanted.facts;
        if (!isSame || stage.is(stages::MyriadXHwOp) || stage.is(stages::Permute))
            define(stage, *wanted.facts, isSame);
    }

    void define(StageRef stage, const StageFacts& facts, bool isSame) {
        const Definition definition = definitionOf(facts, stage);
        if (isSame && definition.type == stage->kind)
            return;
        const Params old = stage->params;
        const bool keepsType = definition.type == stage->kind;
        const std::vector<Property> shown = keepsType ? parametersOf(stage) : std::vector<Property>();
        edit_.setKind(stage, *definition.type, definition.foreignType);
        edit_.setParams(stage, definition.params);
        if (stage.is(stages::MyriadXHwOp) && facts.attributes.has("hwOps.size"))
            edit_.setParams(stage, stages::HardwareParams{.descriptors = stages::descriptorsOf(stage)});
        // A change in the compiler's bookkeeping alone is none that the user could see.
        if (keepsType && parametersOf(stage) == shown)
            edit_.setParams(stage, old);
        if (*stage->origin != facts.origin)
            edit_.setOrigin(stage, facts.origin);
    }

    const std::string& pass_;
    Rewriter edit_;
    const IdentifiedDump& before_;
    IdentifiedDump& now_;
    const Dump& dump_;
    /// For each stage of the dump, its place in the dump before, or -1.
    std::vector<int> stagesBefore_;
    /// The stages that this pass removed, from which the new ones of their layer are taken to come.
    std::map<std::string, std::vector<StageRef>> goneByLayer_;
};

} // namespace

Snapshot snapshotAfter(const std::string& pass, const Graph& graph, IdentifiedDump& state, Dump next) {
    IdentifiedDump now{std::move(next)};
    auto [edited, changes] = Editor(pass, graph, state, now).run();
    state = std::move(now);
    Snapshot snapshot{pass, std::move(edited), std::move(changes)};
    try {
        verify(snapshot.graph);
    } catch (const CompileError& error) {
        snapshot.failure = msg("pass {0} left an invalid graph: {1}", pass, error.message());
    }
    return snapshot;
}

} // namespace stagescope::dumps
