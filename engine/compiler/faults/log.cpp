#include "compiler/faults/log.h"

namespace stagescope {

bool FaultLog::strikes(Fault fault, const std::string& layer) {
    FaultRecord record{fault, layer, asIntel_};
    if (records_.empty() || records_.back() != record)
        records_.push_back(std::move(record));
    return asIntel_;
}

} // namespace stagescope
