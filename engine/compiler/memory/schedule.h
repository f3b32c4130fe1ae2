#pragma once

#include "compiler/memory/pool.h"
#include "core/message.h"
#include "graph/graph.h"

// Walks the stages in order, giving each buffer room from its first writer to its last reader, and each stage SHAVEs.
// The two compete: a SHAVE works in a CMX slice of its own, and buffers fill the slices from the other end.
namespace stagescope {

constexpr int kBufferAlignment = 64;
/// The mark on a buffer that is in CMX only for speed, and may be moved out again.
constexpr std::string_view kOptionalInCmx = "optionalInCmx";

/// The first point at which CMX runs out.
struct Shortage {
    StageRef stage;
    /// The output that finds no room; null if it is SHAVEs that are lacking.
    DataRef output;
    /// The buffers in CMX at that moment, by rising id.
    std::vector<DataRef> occupants;

    Message describe() const;
};

struct Schedule {
    struct Buffer {
        DataRef data;
        MemoryKind memory;
        int offset;
    };

    /// If a buffer was moved it is listed twice, and the later entry counts.
    std::vector<Buffer> buffers;
    std::vector<std::pair<StageRef, int>> shaves;
    int cmxBytes = 0;
    int ddrBytes = 0;
};

/// The room that a buffer has.
struct Lease {
    int offset = 0;
    int size = 0;
    int readsLeft = 0;
    MemoryKind memory = MemoryKind::DDR;
    bool operator==(const Lease&) const = default;
};

/// What is in CMX between two stages.
struct CmxState {
    Pool pool;
    std::map<DataId, Lease> leases;
    bool operator==(const CmxState&) const = default;
};

/// For some buffers that the stages use, after how many of their reads each is free. The state counts none for these.
using GivenReads = std::vector<std::pair<DataId, int>>;

/// Takes `state` through some consecutive stages, leaving DDR aside. Passes use it through Trials.
std::optional<Shortage> findShortage(const Graph& graph, const std::vector<StageId>& order, CmxState& state,
                                     const GivenReads& given = {});
/// Throws CompileError if there is a shortage that moving optional buffers to DDR does not end.
Schedule makeSchedule(const Graph& graph);

/// The bytes that a buffer takes.
int bufferSize(DataRef root);

} // namespace stagescope
