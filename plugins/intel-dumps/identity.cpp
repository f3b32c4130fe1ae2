#include "intel-dumps/identity.h"

#include <unordered_map>

namespace stagescope::dumps {
namespace {

/// The pass markFastStages appends this to names.
constexpr std::string_view kFastStageSuffix = "@fast-stage";

std::string identityOf(const DumpedStage& stage) {
    return stage.facts->type + ' ' + stage.name.substr(0, stage.name.find(kFastStageSuffix));
}

std::string identityOf(const DumpedTensor& tensor) {
    return std::string(toString(tensor.facts->usage)) + ' ' + tensor.facts->name;
}

template <typename Item, typename Id>
std::vector<int> match(const std::vector<Item>& before, const std::vector<Id>& ids, const std::vector<Item>& now) {
    std::vector<int> places(now.size(), -1);
    std::vector<bool> taken(before.size());
    for (const bool byAddress : {true, false}) {
        const auto keyOf = [&](const Item& item) { return (byAddress ? item.address : "") + identityOf(item); };
        std::unordered_map<std::string, std::vector<int>> waiting;
        for (int place = static_cast<int>(before.size()) - 1; place >= 0; --place)
            if (!taken[place] && ids[place] != Id::None)
                waiting[keyOf(before[place])].push_back(place);
        for (std::size_t index = 0; index < now.size() && !waiting.empty(); ++index)
            if (const auto found = places[index] < 0 ? waiting.find(keyOf(now[index])) : waiting.end();
                found != waiting.end() && !found->second.empty()) {
                taken[places[index] = found->second.back()] = true;
                found->second.pop_back();
            }
    }
    return places;
}

} // namespace

std::vector<int> placesBefore(const std::vector<DumpedStage>& before, const std::vector<StageId>& ids,
                              const std::vector<DumpedStage>& now) {
    return match(before, ids, now);
}

std::vector<int> placesBefore(const std::vector<DumpedTensor>& before, const std::vector<DataId>& ids,
                              const std::vector<DumpedTensor>& now) {
    return match(before, ids, now);
}

} // namespace stagescope::dumps
