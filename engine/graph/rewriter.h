#pragma once

#include "graph/changes.h"
#include "graph/graph.h"

namespace stagescope {

struct Progress;

/// The only way to change a graph. It edits its own copy, and records what was done and why.
/// Handles passed to it must be those of graph().
class Rewriter {
public:
    /// `reason` stands until because() gives a better one.
    explicit Rewriter(const Graph& before = {}, std::string pass = {}, Message reason = {});
    Rewriter(const Rewriter&) = delete;
    Rewriter& operator=(const Rewriter&) = delete;
    ~Rewriter();

    const Graph& graph() const { return graph_; }
    GraphInfo& info() { return graph_.info_; }

    /// From now on because() is a checkpoint, so any pass that edits can be cancelled. `progress` must outlive this.
    void watch(const Progress& progress);

    /// Explains the edits that follow. New stages take their origin from `from`, the first of which is the principal.
    void because(Message reason, const std::vector<StageRef>& from = {});
    /// The same, for stages that come straight from the source network.
    void because(Message reason, const std::vector<StageRef>& from, Origin origin);

    DataRef addData(std::string name, const DataDesc& desc, DataUsage usage = DataUsage::Intermediate);
    DataRef addConstant(std::string name, const DataDesc& desc, Content content);
    DataRef addFake();
    /// New, unconnected data with the original's marks, its shape edge and its name plus `suffix`. The duplicate of a
    /// network input or output is intermediate; that of a constant has its content unless another is given. Given none
    /// for another number of elements, it is intermediate too.
    DataRef duplicate(DataRef original, std::string_view suffix, std::optional<DataDesc> desc = {},
                      Content content = {});
    /// Nothing may read or write it. Data that nothing uses is removed anyway when the pass ends.
    void remove(DataRef data);

    void rename(DataRef data, std::string name);
    void setDesc(DataRef data, const DataDesc& desc);
    void setContent(DataRef data, Content content);
    void setStrideRules(DataRef data, const StrideRules& rules);
    /// Adds rules at the positions that have none yet.
    void requireStrides(DataRef data, const StrideRules& rules);
    void setMemory(DataRef data, MemoryKind memory);
    void place(DataRef data, const Placement& placement);
    /// A pass that gives existing data other values must clear this.
    void setSourceTensor(DataRef data, std::string name);
    Attributes& marks(DataRef data);
    /// Puts the data inside view->parent's buffer, as its last child, or with no view gives it its own again.
    void setView(DataRef data, const std::optional<View>& view);
    /// The stage that writes the data now awaits the one that writes the holder, unless they are one or neighbours.
    void setShapeEdge(DataRef data, const std::optional<ShapeEdge>& edge);

    /// The outputs must have no producer.
    StageRef addStage(const StageKind& kind, std::string name, const std::vector<DataRef>& inputs,
                      const std::vector<DataRef>& outputs, Params params = {});
    /// A new stage with the original's type, parameters, marks and scratch sizes, and its name plus `suffix`.
    StageRef duplicate(StageRef original, std::string_view suffix, const std::vector<DataRef>& inputs,
                       const std::vector<DataRef>& outputs);
    /// Frees the stage's ports, so that its replacement can take them.
    void disconnect(StageRef stage);
    /// Disconnects it too.
    void remove(StageRef stage);

    void addInput(StageRef stage, DataRef data);
    void addOutput(StageRef stage, DataRef data);
    DataRef addScratch(StageRef stage, const DataDesc& desc);
    DataRef addScratch(StageRef stage, int bytes);
    /// The port becomes the last reader of `data`.
    void setInput(StageRef stage, int port, DataRef data);
    void setOutput(StageRef stage, int port, DataRef data);
    /// Makes every reader of `from` read `to`.
    void redirectUses(DataRef from, DataRef to);

    void rename(StageRef stage, std::string name);
    void setKind(StageRef stage, const StageKind& kind, std::string foreignType = {});
    void setParams(StageRef stage, Params params);
    void setShaves(StageRef stage, int shaves);
    void setOrigin(StageRef stage, Origin origin);
    /// Records that `stage` now does the work of `other`'s source layers too.
    void absorb(StageRef stage, StageRef other);
    Attributes& marks(StageRef stage);
    void postpone(StageRef stage);
    /// Makes `stage` follow `earlier`, until one of them is disconnected.
    void await(StageRef stage, StageRef earlier);
    void inject(StageRef host, StageRef guest);
    void undoInjection(StageRef host);

    /// Removes data that no stage uses, other than the network's inputs and outputs and holders of shapes.
    void removeUnusedData();

    struct Result {
        Graph graph;
        Changes changes;
    };
    /// Ends the pass. Neither the rewriter nor its handles may be used afterwards.
    Result finish();

private:
    struct Journal;

    Stage& edit(StageRef stage);
    Data& edit(DataRef data);
    /// For the links that mirror a stage's ports, which are not a change to the data itself.
    Data& editLinks(DataId data);
    void claim(DataRef output, StageRef producer);
    void stopAwaiting(StageRef stage, StageRef earlier);

    Graph graph_;
    std::unique_ptr<Journal> journal_;
};

} // namespace stagescope
