#pragma once

#include "compiler/faults/log.h"
#include "compiler/options.h"
#include "core/progress.h"
#include "graph/rewriter.h"

namespace stagescope {

class Network;

/// What a pass works with. It knows nothing of who is watching.
struct PassContext {
    Rewriter& edit;
    const Graph& graph;
    const CompileOptions& options;
    const Resources& resources;
    /// The source network as the front end's steps have left it. Such a step puts a changed copy here.
    std::shared_ptr<const Network>& network;
    const Progress& progress;
    FaultLog& faults;
    DecisionLog& decisions;

    /// See FaultLog::strikes().
    bool strikes(Fault fault, StageRef stage) const { return faults.strikes(fault, stage.layer()); }
};

/// Copies the options that a pass reads. The pass sees the default of every other one, asIntel apart.
template <auto... Members>
void reading([[maybe_unused]] const CompileOptions& given, [[maybe_unused]] CompileOptions& seen) {
    ((seen.*Members = given.*Members), ...);
}

struct Pass {
    std::string_view name;
    /// A sentence for the user on what the pass does. It is a message id, so that it can be translated.
    const char* description = "";
    /// Throws CompileError if the network cannot be compiled.
    void (*run)(PassContext&) = nullptr;
    /// Null if the pass always runs.
    bool (*enabled)(const CompileOptions&) = nullptr;
    /// Whether it only optimises, so that the blob is still right without it.
    bool optional = false;
    /// Of one of CompileOptions::addedPasses: the pass that it follows, whether or not that one runs.
    std::string_view after;
    /// One of reading<>(); null if it may read any option.
    void (*reads)(const CompileOptions& given, CompileOptions& seen) = nullptr;
};

inline bool withHardware(const CompileOptions& options) {
    return options.hardware;
}

} // namespace stagescope
