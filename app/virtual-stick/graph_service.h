#pragma once

#include "inference.h"
#include "protocol/commands.h"
#include "protocol/link.h"

namespace stagescope::usb {

/// No figures are known for a Neural Compute Stick 2; these are near those of the first generation.
constexpr Capabilities kVirtualCapabilities{.graphs = 10, .fifos = 20, .memory = 500U << 20, .executors = 3};

/// Thrown when the fault `unplug` strikes.
struct Unplugged {};

/// Tells the user of something that the virtual stick cannot do, which the wire has no words for.
void complain(const Message& message);

/// The part of the firmware that holds graphs and FIFOs, and answers on graphMonitor.
class GraphService {
public:
    GraphService(Link& link, Dialect release, Faults& faults, const Wait& wait)
        : link_(link), release_(release), faults_(faults), wait_(wait) {}

    /// Waits for one command and carries it out.
    void serve();
    /// Any thread may ask.
    std::uint32_t memoryUsed() const { return static_cast<std::uint32_t>(used_); }

private:
    struct Loaded {
        std::string stream;
        Graph graph;
        std::size_t memory = 0;
        /// What ALLOCATION_VERIFY will say.
        Status allocation = Status::Success;
        std::vector<float> milliseconds;
    };
    struct Fifo {
        std::string stream;
        bool hostWrites = false;
        std::size_t memory = 0;
    };

    Status carryOut(const GraphCommand& command);
    Status allocate(const GraphCommand& command);
    Status reserve(Loaded& loaded, const BlobSummary& blob, std::size_t blobBytes, std::uint32_t executors);
    Status addFifo(const GraphCommand& command);
    Status removeFifo(std::uint32_t id);
    Status report(const GraphCommand& command, const Loaded& loaded);
    void run(const GraphCommand& trigger);

    Link& link_;
    const Dialect release_;
    Faults& faults_;
    const Wait& wait_;
    std::map<std::uint32_t, Loaded> graphs_;
    std::map<std::uint32_t, Fifo> fifos_;
    std::atomic<std::size_t> used_ = 0;
    int inferences_ = 0;
};

} // namespace stagescope::usb
