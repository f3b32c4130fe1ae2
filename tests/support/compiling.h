#pragma once

#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "core/error.h"
#include "network/network.h"

#include <algorithm>

namespace stagescope::test {

/// After all its passes, or the one that failed.
inline Compilation attempted(const Network& network, const CompileOptions& options = {}) {
    Compilation compilation(std::make_shared<Network>(network), options);
    compilation.runAll();
    return compilation;
}

/// The same, but it throws CompileError if a pass fails.
inline Compilation compiled(const Network& network, const CompileOptions& options = {}) {
    Compilation compilation = attempted(network, options);
    if (const auto& failure = compilation.snapshots().back()->failure)
        throw CompileError(*failure);
    return compilation;
}

inline std::shared_ptr<const Snapshot> lastSnapshot(const Network& network, const CompileOptions& options = {}) {
    return attempted(network, options).snapshots().back();
}

inline const Snapshot& after(const Compilation& compilation, std::string_view pass) {
    return *compilation.snapshots().at(compilation.passIndex(pass));
}

inline const Graph& lastGraph(const Compilation& compilation) {
    return compilation.snapshots().back()->graph;
}

/// As it is read back from its blob.
inline Graph throughBlob(const Graph& graph) {
    const auto bytes = std::make_shared<std::vector<std::byte>>(writeBlob(graph));
    return readBlob(Tensor(Precision::U8, {std::ssize(*bytes)}, {bytes, bytes->data()}), "read back");
}

inline int countOf(const Graph& graph, std::string_view type) {
    return static_cast<int>(std::ranges::count(graph.stages(), type, &StageRef::typeName));
}

} // namespace stagescope::test
