#include "analysis/rejections.h"

#include "analysis/cuts.h"
#include "compiler/passes/passes.h"
#include "graph/too_large.h"
#include "stages/skipped.h"

#include <algorithm>

namespace stagescope {
namespace {

Finding errorAt(StageRef stage, std::string kind, const Message& cause, Message remedy) {
    const std::string_view type = stage->origin->loweredType.empty() ? stage.typeName() : stage->origin->loweredType;
    return {.severity = Severity::Error,
            .kind = std::move(kind),
            .layer = stage.layer(),
            .message = msg("{0} ({1}): {2}", stage.layer(), type, cause),
            .remedy = std::move(remedy),
            .stages = {stage.id()},
            .cause = std::string(type) + ' ' + cause.text()};
}

Finding refusalOf(StageRef stage) {
    const auto& [kind, cause] = stage.params<stages::UnsupportedParams>();
    switch (kind) {
    case stages::UnsupportedParams::Kind::NoStage:
        return errorAt(stage, "unsupported-layer", cause,
                       msg("Express it in layers that the stick has, or compute it on the host."));
    case stages::UnsupportedParams::Kind::NotYetSupported:
        return errorAt(stage, "not-yet-supported", cause,
                       msg("The stick can run it: compile with Intel's compile_tool, and open the blob."));
    default:
        return errorAt(stage, "rejected-layer", cause,
                       msg("Change the layer to a form that the stick accepts, or compute it on the host."));
    }
}

/// Goes back for as long as stages only pass the type on.
Message originOfType(DataRef data) {
    const Precision type = data->desc.type;
    for (StageRef stage = data.producer(); stage; stage = data.producer()) {
        const std::vector<DataRef> inputs = stage.inputs();
        const auto same = std::ranges::find_if(
            inputs, [&](DataRef input) { return input->desc.type == type && !input.is(DataUsage::Const); });
        if (same == inputs.end())
            return msg("the {0} comes from layer {1} ({2})", deviceTypeName(type), stage.layer(), stage.typeName());
        data = *same;
    }
    return data.is(DataUsage::Const) ? msg("the {0} comes from the constant {1}", deviceTypeName(type), data->name)
                                     : msg("the {0} comes from the input {1}", deviceTypeName(type), data->name);
}

Finding failedCheckOf(StageRef stage, const Message& cause) {
    const std::string named = cause.arguments().empty() ? std::string() : cause.arguments()[0].text();
    const std::vector<DataRef> inputs = stage.inputs();
    const auto input = std::ranges::find(inputs, named, [](DataRef data) { return data->name; });
    if (input == inputs.end())
        return errorAt(stage, "rejected-layer", cause,
                       msg("Change the layer's types or ports to those that the stick accepts."));
    return errorAt(stage, "wrong-type", msg("{0}; {1}", cause, originOfType(*input)),
                   msg("Put a Convert to a type that it accepts before {0}, or change the type where it comes from.",
                       stage.layer()));
}

std::optional<Finding> rejectionOf(StageRef stage) {
    if (stage.is(stages::Unsupported))
        return refusalOf(stage);
    try {
        if (const auto check = typeOf(stage).initialCheck)
            check(stage);
        return std::nullopt;
    } catch (const CompileError& error) {
        return failedCheckOf(stage, error.message());
    }
}

void offerCuts(std::vector<Finding>& findings, const Graph& graph, const Cuts& cuts) {
    const std::vector<std::string> whole = cuts.whole();
    for (Finding& finding : findings) {
        finding.cuts = cuts.before(graph.stage(finding.stages.front())->origin->layers);
        if (!whole.empty())
            finding.remedies.candidates.emplace_back(edits::CutAt{whole});
    }
}

} // namespace

std::vector<Finding> rejectionsOf(const Snapshot& snapshot, const Network* source) {
    if (!snapshot.failure)
        return {};
    std::vector<Finding> findings;
    std::set<std::string> reported, leftOut;
    // Later passes make stages that the initial checks are not meant for.
    const bool isFresh = snapshot.pass == passes::initial.name || snapshot.pass == passes::initialCheck.name;
    for (const StageRef stage : isFresh ? snapshot.graph.stages() : std::vector<StageRef>()) {
        std::optional<Finding> finding = rejectionOf(stage);
        if (!finding)
            continue;
        leftOut.insert(stage->origin->layers.begin(), stage->origin->layers.end());
        finding->pass = snapshot.pass;
        if (reported.insert(finding->layer).second)
            findings.push_back(std::move(*finding));
    }
    if (source != nullptr)
        offerCuts(findings, snapshot.graph, Cuts(*source, leftOut));
    if (findings.empty())
        findings.push_back({.severity = Severity::Error,
                            .kind = "pass-failed",
                            .message = *snapshot.failure,
                            .remedy = msg("Look at the graph that pass {0} left.", snapshot.pass),
                            .pass = snapshot.pass,
                            .remedies = {{edits::UseResources{}, edits::UseResources{.streams = 1},
                                          edits::SetKey{"MYRIAD_ENABLE_HW_ACCELERATION", "NO"}}}});
    for (Finding& finding : findings)
        if (saysTooLarge(finding.message)) {
            finding.kind = "too-large";
            finding.remedy = msg("Use a smaller input or batch.");
        }
    return findings;
}

} // namespace stagescope
