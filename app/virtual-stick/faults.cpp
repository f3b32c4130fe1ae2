#include "faults.h"

#include "core/error.h"
#include "core/text.h"
#include "stages/table.h"

#include <fmt/core.h>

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

struct Switch {
    std::string_view name;
    std::atomic<bool> Faults::*flag;
    std::string_view effect;
};

constexpr std::string_view kWrongType = "wrong-type=";
constexpr Switch kSwitches[] = {
    {"unplug", &Faults::unplug, "the stick vanishes during the first inference, and is then plugged in again"},
    {"hang", &Faults::hang, "the first inference never ends"},
    {"hang-later", &Faults::hangLater, "the second inference never ends"},
    {"out-of-memory", &Faults::outOfMemory, "there is no memory for the first blob"},
    {"few-outputs", &Faults::fewOutputs, "a blob with more than 8 outputs is refused"},
    {"no-reappear", &Faults::noReappear, "the stick takes its firmware and does not come back"},
    {"other-firmware", &Faults::otherFirmware, "the stick speaks another release's protocol"},
    {"upload-error", &Faults::uploadError, "the last transfer of the firmware reports an error"},
    {"slow-start", &Faults::slowStart, "the first PINGs fail, and the next is not answered"},
    {"long-replies", &Faults::longReplies, "a status has more than one word"},
    {"short-output", &Faults::shortOutput, "the outputs lack their last bytes"},
    {"failed-unload", &Faults::failedUnload, "unloading the first blob fails"},
    {"stall", &Faults::stall, "the transfer of the first blob stalls"},
    {"transfer-error", &Faults::transferError, "the transfer of the first blob fails"},
};

} // namespace

void Faults::add(const std::string& fault) {
    if (fault.starts_with(kWrongType)) {
        wrongTypes.insert(stageTypeCalled(fault.substr(kWrongType.size())));
        return;
    }
    const Switch* found = std::ranges::find(kSwitches, fault, &Switch::name);
    require<InputError>(found != std::end(kSwitches), "There is no fault \"{0}\". The faults are:\n{1}", fault,
                        describeFaults());
    this->*found->flag = true;
}

std::string describeFaults() {
    std::string lines = fmt::format("      {}TYPE  every stage of that type returns values 25% too large", kWrongType);
    for (const Switch& each : kSwitches)
        lines += fmt::format("\n      {:<17}{}", each.name, each.effect);
    return lines;
}

} // namespace stagescope::usb
