#pragma once

#include "graph/nodes.h"
#include "graph/shared_table.h"

namespace stagescope {

class DataRef;
class Graph;
struct Use;

/// A handle on a stage of one Graph object, which must outlive it and stay where it is. It always shows the stage's
/// present state. It is false if it is null or its stage was removed; a removed stage can be read until the pass ends.
class StageRef {
public:
    StageRef() = default;
    StageRef(const Graph& graph, StageId id) : graph_(&graph), id_(id) {}

    explicit operator bool() const;
    const Stage* operator->() const;
    StageId id() const { return id_; }
    const Graph& graph() const { return *graph_; }

    bool is(const StageKind& kind) const { return (*this)->kind == &kind; }
    StageCategory category() const { return (*this)->kind->category; }
    std::string_view typeName() const;
    /// The principal source layer; empty if the source has no layers.
    const std::string& layer() const;
    template <typename P>
    const P& params() const {
        return (*this)->params.as<P>();
    }

    int inputCount() const { return static_cast<int>((*this)->inputs.size()); }
    int outputCount() const { return static_cast<int>((*this)->outputs.size()); }
    /// These throw if there is no such port.
    DataRef input(int port = 0) const;
    DataRef output(int port = 0) const;
    std::vector<DataRef> inputs() const;
    std::vector<DataRef> outputs() const;
    std::vector<DataRef> scratch() const;

    StageRef host() const { return {*graph_, (*this)->host}; }
    StageRef injected() const { return {*graph_, (*this)->injected}; }
    /// The distinct producers of its inputs, and consumers of its outputs, by rising id; with the stages that it
    /// awaits, and those that wait for it.
    std::vector<StageRef> predecessors() const;
    std::vector<StageRef> successors() const;
    /// Its place in Graph::stages(). The first call after an edit orders the whole graph again.
    int index() const;

    bool operator==(const StageRef& other) const { return id_ == other.id_; }
    auto operator<=>(const StageRef& other) const { return id_ <=> other.id_; }

private:
    [[noreturn]] void missing() const;

    const Graph* graph_ = nullptr;
    StageId id_ = StageId::None;
};

/// A handle on data, under the same rules as StageRef.
class DataRef {
public:
    DataRef() = default;
    DataRef(const Graph& graph, DataId id) : graph_(&graph), id_(id) {}

    explicit operator bool() const;
    const Data* operator->() const;
    DataId id() const { return id_; }
    const Graph& graph() const { return *graph_; }

    bool is(DataUsage usage) const { return (*this)->usage == usage; }
    int dim(Dim which) const { return (*this)->desc.dim(which); }
    int dim(Dim which, int fallback) const { return (*this)->desc.dim(which, fallback); }
    DimsOrder order() const { return (*this)->desc.order; }
    int rank() const { return (*this)->desc.rank(); }

    StageRef producer() const { return {*graph_, (*this)->producer}; }
    /// One entry for each input port that reads it, in the order in which they were connected.
    std::vector<Use> uses() const;
    std::vector<StageRef> consumers() const;
    int useCount() const { return static_cast<int>((*this)->readers.size()); }
    /// Null unless exactly one port reads it.
    StageRef soleConsumer() const;

    /// The data that it is a view of, or null.
    DataRef parent() const;
    /// The owner of its buffer: itself, unless it is a view.
    DataRef root() const;
    std::vector<DataRef> children() const;
    /// The data that holds its sizes at run time; null if they are fixed.
    DataRef shapeHolder() const;
    std::vector<DataRef> shaped() const;
    /// In bytes. A region has its parent's.
    DimValues strides() const;
    bool meets(const StrideRules& rules) const { return rules.metBy((*this)->desc, strides()); }
    int byteSize() const { return stagescope::byteSize((*this)->desc, strides()); }
    /// Bytes from the start of root() to its first element.
    int offsetInRoot() const;

    bool operator==(const DataRef& other) const { return id_ == other.id_; }
    auto operator<=>(const DataRef& other) const { return id_ <=> other.id_; }

private:
    [[noreturn]] void missing() const;

    const Graph* graph_ = nullptr;
    DataId id_ = DataId::None;
};

/// An input port of a stage.
struct Use {
    StageRef stage;
    int port = 0;
    bool operator==(const Use&) const = default;
};

constexpr int kCmxSliceBytes = 128 * 1024;

/// The share of the chip that one inference may use.
struct Resources {
    int shaves = 0;
    int cmxSlices = 0;
    int streams = 1;
    /// The most that a hardware stage's output may take, in bytes.
    int tilingCmxLimit = 0;
};

/// The size of each location, in bytes.
struct MemoryUse {
    int input = 0;
    int output = 0;
    int blob = 0;
    int bss = 0;
    int cmx = 0;
};

struct GraphInfo {
    std::string name;
    /// The device runs the stages once for each item of a batch that was taken out of the network's ports.
    int batch = 1;
    Resources resources;
    /// Set once all data has its placement.
    std::optional<MemoryUse> memory;
    /// If not empty, the execution order, in place of the usual rule. It must list every stage.
    std::vector<StageId> pinnedOrder;
    /// Of a blob that was read: its whole constants section, with the bytes that no stage refers to.
    Tensor constantsSection;
    Attributes marks;
};

/// Stages and data. A copy is a snapshot: it is cheap, shares all records, and may be read from several threads.
class Graph {
public:
    const GraphInfo& info() const { return info_; }

    StageRef stage(StageId id) const { return {*this, id}; }
    DataRef data(DataId id) const { return {*this, id}; }
    /// In execution order, an injected stage straight after its host. Test each handle if you remove stages meanwhile.
    std::vector<StageRef> stages() const;
    std::vector<StageRef> stagesOf(const StageKind& kind) const;
    int stageCount() const { return stageCount_; }
    /// In the order of creation.
    std::vector<DataRef> allData() const;
    std::vector<DataRef> dataOf(DataUsage usage) const;
    /// Whether any data has a shape edge.
    bool isDynamic() const;
    /// One more than the highest id so far, for tables indexed by id.
    int stageIdLimit() const { return stages_.size(); }
    int dataIdLimit() const { return data_.size(); }

private:
    friend class DataRef;
    friend class Rewriter;
    friend class StageRef;

    struct Order;
    const Order& order() const;

    /// What has been worked out about a view; see nesting.cpp.
    struct Nesting {
        std::optional<DataId> root;
        std::optional<DimValues> strides;
        std::optional<int> offset;
    };
    template <typename Answer>
    Answer answerFor(DataRef view, std::optional<Answer> Nesting::*field, bool (*needsParent)(DataRef),
                     Answer (*compute)(DataRef)) const;
    /// After an edit that may move the data within its root, or the views in it.
    void forgetNesting(DataRef changed);
    void completeNestings();

    GraphInfo info_;
    SharedTable<Stage> stages_;
    SharedTable<Data> data_;
    int stageCount_ = 0;
    /// Null only inside a Rewriter, after an edit; so snapshots never write to it.
    mutable std::shared_ptr<const Order> order_;
    /// Only inside a Rewriter do some views lack answers, and `unanswered_` lists those.
    mutable SharedTable<Nesting> nestings_;
    std::vector<DataId> unanswered_;
};

inline StageRef::operator bool() const {
    const Stage* stage = graph_ != nullptr ? graph_->stages_.find(static_cast<int>(id_)) : nullptr;
    return stage != nullptr && !stage->removed;
}

inline const Stage* StageRef::operator->() const {
    const Stage* stage = graph_ != nullptr ? graph_->stages_.find(static_cast<int>(id_)) : nullptr;
    if (stage == nullptr) [[unlikely]]
        missing();
    return stage;
}

inline DataRef::operator bool() const {
    const Data* data = graph_ != nullptr ? graph_->data_.find(static_cast<int>(id_)) : nullptr;
    return data != nullptr && !data->removed;
}

inline const Data* DataRef::operator->() const {
    const Data* data = graph_ != nullptr ? graph_->data_.find(static_cast<int>(id_)) : nullptr;
    if (data == nullptr) [[unlikely]]
        missing();
    return data;
}

} // namespace stagescope
