#include "faults.h"

#include "core/error.h"
#include "core/text.h"
#include "stages/table.h"

#include <algorithm>

namespace stagescope::usb {
namespace {

std::string stageTypeCalled(const std::string& name) {
    std::vector<std::string> known;
    for (const StageType* type : allStageTypes()) {
        if (type->code < 0)
            continue;
        if (equalsIgnoringCase(type->name, name))
            return std::string(type->name);
        known.emplace_back(type->name);
    }
    std::ranges::sort(known);
    throw InputError(msg("A blob has no stages of the type \"{0}\". The types are {1}.", name, joined(known)));
}

} // namespace

void Faults::add(const std::string& fault) {
    constexpr std::string_view kWrongType = "wrong-type=";
    if (fault.starts_with(kWrongType))
        wrongTypes.insert(stageTypeCalled(fault.substr(kWrongType.size())));
    else if (fault == "unplug")
        unplug = true;
    else if (fault == "hang")
        hang = true;
    else if (fault == "no-reappear")
        noReappear = true;
    else if (fault == "out-of-memory")
        outOfMemory = true;
    else if (fault == "other-firmware")
        otherFirmware = true;
    else
        throw InputError(msg("There is no fault \"{0}\". The faults are wrong-type=TYPE, unplug, hang, no-reappear, "
                             "out-of-memory and other-firmware.",
                             fault));
}

} // namespace stagescope::usb
