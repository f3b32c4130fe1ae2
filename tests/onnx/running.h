#pragma once

#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "exec/simulator.h"
#include "network/network.h"

#include <cstring>

namespace stagescope::test {

inline NamedTensors runReference(const Network& network, const NamedTensors& inputs) {
    return makeReference()->run({std::make_shared<Network>(network)}, {inputs}, {}).outputs;
}

/// Writes the blob and reads it again. Throws CompileError if there is none.
inline Graph blobOf(const Network& network) {
    const auto last = Compilation(std::make_shared<Network>(network), {}).runAll();
    if (last->failure)
        throw CompileError(*last->failure);
    const std::vector<std::byte> bytes = writeBlob(last->graph);
    Tensor file = Tensor::uninitialized(Precision::U8, {std::ssize(bytes)});
    std::memcpy(file.bytes(), bytes.data(), bytes.size());
    return readBlob(file, "blob");
}

} // namespace stagescope::test
