#include "stages/recorded.h"

#include "core/error.h"

#include <map>
#include <mutex>

namespace stagescope::stages {

bool isFromDump(const Graph& graph) {
    return graph.info().marks.has(kDumpMark);
}

void expectNoDump(const Graph& graph) {
    require<InputError>(!isFromDump(graph), "Intel's dumps hold no weights, so they cannot be run or written as a "
                                            "blob; open the model's .xml or its blob for that");
}

void RecordedParams::describe(Fields& fields) const {
    for (const auto& [name, value] : properties)
        fields.note(name, value);
}

const StageType& recordedType(const StageType& known) {
    // Graphs point to their types, so these last as long as the program.
    static std::mutex mutex;
    static std::map<const StageType*, StageType> types;
    const std::lock_guard lock(mutex);
    StageType type{static_cast<const StageKind&>(known)};
    type.shaves = known.shaves;
    type.buffers = known.buffers;
    type.cost = known.cost;
    return types.try_emplace(&known, type).first->second;
}

constinit const StageType UnknownRecorded{{"Unknown"}};

} // namespace stagescope::stages
