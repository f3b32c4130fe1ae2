#pragma once

#include <string>
#include <vector>

namespace stagescope {

/// A fault of Intel's compiler; compiler/faults/table.h lists them.
enum class Fault;

/// A place where one of Intel's faults applies.
struct FaultRecord {
    Fault fault;
    /// The layer of the file.
    std::string layer;
    /// Whether it was repeated, and not corrected.
    bool struck = false;

    bool operator==(const FaultRecord&) const = default;
};

/// Decides between Intel's way and the right one, and remembers each time that it was asked.
class FaultLog {
public:
    explicit FaultLog(bool asIntel) : asIntel_(asIntel) {}

    /// Whether to repeat the fault. Ask only once it is certain that Intel's way would go wrong for this layer.
    bool strikes(Fault fault, const std::string& layer);
    const std::vector<FaultRecord>& records() const { return records_; }

private:
    bool asIntel_;
    std::vector<FaultRecord> records_;
};

} // namespace stagescope
