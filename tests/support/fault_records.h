#pragma once

#include "compiler/compilation.h"

namespace stagescope::test {

inline CompileOptions asIntel() {
    CompileOptions options;
    options.asIntel = true;
    return options;
}

/// The places where one of Intel's faults applied, in all passes that ran.
inline std::vector<FaultRecord> faultsOf(const Network& network, const CompileOptions& options) {
    Compilation compilation(std::make_shared<Network>(network), options);
    compilation.runAll();
    std::vector<FaultRecord> records;
    for (const auto& snapshot : compilation.snapshots())
        records.insert(records.end(), snapshot->faults.begin(), snapshot->faults.end());
    return records;
}

} // namespace stagescope::test
