#pragma once

#include "graph/graph.h"
#include "intel-dumps/dot.h"

#include <unordered_map>

// What one of Intel's dumps says, checked for form but not yet a graph.
namespace stagescope::dumps {

/// What a tensor's label holds.
struct TensorFacts {
    std::string name;
    DataUsage usage = DataUsage::Intermediate;
    DataDesc desc;
    StrideRules rules;
    DimValues strides;
    MemoryKind memory = MemoryKind::DDR;
    Placement placement;
    std::string sourceTensor;
    Attributes marks;
};

/// What a stage's label holds.
struct StageFacts {
    std::string name;
    std::string type;
    Origin origin;
    int shaves = 0;
    Attributes attributes;
};

/// Numbers in these are places in the dump's own lists.
struct DumpedTensor {
    std::string address;
    std::shared_ptr<const TensorFacts> facts;
    /// If it is a view. The view's own `parent` is not set.
    int parent = -1;
    View view;
};

struct DumpedStage {
    std::string address;
    /// With the type that it stands for in place of the address that Intel's compiler prints into a copy's name.
    std::string name;
    std::shared_ptr<const StageFacts> facts;
    /// Without those of an injected stage, which a dump lists for its host too.
    std::vector<int> inputs, outputs, scratch;
    int host = -1;
};

struct Dump {
    GraphInfo info;
    std::vector<DumpedTensor> tensors;
    /// In execution order.
    std::vector<DumpedStage> stages;
};

/// Most labels stay the same from one pass to the next. It reads each once, and gives the same facts for it again.
class DumpReader {
public:
    /// Throws InputError with the cause.
    Dump read(const DotGraph& dot);

private:
    std::unordered_map<std::string, std::shared_ptr<const TensorFacts>> tensors_;
    std::unordered_map<std::string, std::shared_ptr<const StageFacts>> stages_;
};

} // namespace stagescope::dumps
