#include "analysis/earliest.h"

namespace stagescope {

DataRef Earliest::before(DataRef data) {
    if (!found_.empty())
        return foundFor(data);
    found_.resize(graph_.dataIdLimit());
    const auto placeOf = [](DataRef each) { return std::pair(each.producer().index(), each.id()); };
    for (const StageRef stage : graph_.stages()) {
        DataRef first;
        for (const DataRef input : stage.inputs())
            if (const DataRef found = foundFor(input); found && (!first || placeOf(found) < placeOf(first)))
                first = found;
        for (const DataRef output : stage.outputs())
            if (!blocks_ || !blocks_(output))
                foundFor(output) = first || !counts_(output) ? first : output;
    }
    return foundFor(data);
}

} // namespace stagescope
