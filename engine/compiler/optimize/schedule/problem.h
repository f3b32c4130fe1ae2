#pragma once

#include "stages/cost/schedule.h"

// A graph whose hardware stages have their flushes, as numbers to search over.
namespace stagescope::scheduling {

constexpr int kNone = -1;

struct Task {
    /// A host runs on the engine, and a guest can be injected into one.
    enum class Role { Host, Guest, Alone, Free };

    struct Port {
        int buffer;
        /// What the task takes longer if the buffer is in DDR.
        timing::Lanes inDdr;
    };

    StageRef stage;
    Role role = Role::Free;
    /// The SHAVEs that it must have, each of which keeps a slice of CMX free of tensors.
    int shaves = 0;
    /// It is faster on more SHAVEs than that.
    bool takesMore = false;
    /// With all its buffers in CMX.
    timing::Lanes lanes;
    std::vector<Port> ports;
    std::vector<int> next;
    int awaited = 0;
    /// For a flush, the buffer that it empties.
    int flushed = kNone;
};

/// One that may lie in CMX.
struct Buffer {
    DataRef root;
    int size = 0;
    std::vector<int> users;
    /// It is a hardware stage's own output, which is in CMX unless the flush is dropped.
    bool isTile = false;
    /// The tiles that are flushed into it.
    std::vector<int> tiles;
};

struct Problem {
    /// In an order in which they can run.
    std::vector<Task> tasks;
    std::vector<Buffer> buffers;
    Resources resources;
};

Problem problemOf(const Graph& graph);

} // namespace stagescope::scheduling
