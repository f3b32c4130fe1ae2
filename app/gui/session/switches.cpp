#include "gui/session/switches.h"

#include "compiler/hw/stubs.h"
#include "compiler/optimize/passes.h"
#include "compiler/passes/passes.h"
#include "compiler/pipeline.h"
#include "core/text.h"
#include "driver/hardware_lists.h"

#include <algorithm>

namespace stagescope::gui {
namespace {

/// An empty white list would let every layer use the hardware.
const std::string kNoLayer = "(none)";

} // namespace

std::vector<Pass> passesWithSkipped(const Session& session) {
    if (!session.model().network)
        return session.passes();
    CompileOptions all = session.options().compile;
    all.skippedPasses.clear();
    all.withheldPasses.clear();
    return pipelineFor(*session.model().network, all);
}

bool canSwitchOff(const Session& session, std::string_view pass) {
    const int index = session.passIndex(pass);
    return index >= 0 && session.passes()[index].optional;
}

ModelOptions withPassSwitched(ModelOptions options, std::string_view pass) {
    if (options.compile.skippedPasses.erase(std::string(pass)) == 0)
        options.compile.skippedPasses.emplace(pass);
    return options;
}

bool isOptimizing(const ModelOptions& options) {
    return passes::whenOptimizing(options.compile);
}

ModelOptions withOptimizing(ModelOptions options, bool on) {
    options.compile.optimize = on;
    options.compile.asIntel = options.compile.asIntel && !on;
    return options;
}

std::string hardwareNameOf(const Item& item, const Session& session) {
    const int lowering = session.passIndex(passes::initial.name);
    const StageRef stage = principalOf(stagesOf(item, session.graph()));
    const CompileOptions& options = session.options().compile;
    if (!stage || !session.model().network || !options.hardware || lowering >= std::ssize(session.snapshots()))
        return {};
    for (const StageRef stub : stagesOf(SourceLayer{stage.layer()}, session.snapshots()[lowering]->graph)) {
        const std::string& name = stub->origin->loweredName;
        if (hw::wantsHardware(stub) || (mayUseHardware(stub) && !options.listsAllowHardware(name)))
            return lowercase(name);
    }
    return {};
}

ModelOptions withHardwareSwitched(ModelOptions options, const std::string& name) {
    CompileOptions& compile = options.compile;
    const bool white = !compile.hardwareWhiteList.empty();
    auto& list = white ? compile.hardwareWhiteList : compile.hardwareBlackList;
    list.erase(kNoLayer);
    if (list.erase(name) == 0)
        list.insert(name);
    if (white && list.empty())
        list.insert(kNoLayer);
    return options;
}

} // namespace stagescope::gui
