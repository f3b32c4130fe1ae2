#include "compiler/passes/passes.h"

#include "core/text.h"

namespace stagescope::passes {
namespace {

std::string memoriesOf(const std::vector<DataRef>& ports) {
    std::vector<std::string> names;
    for (const DataRef data : ports)
        names.emplace_back(toString(data->memory));
    return "[" + joined(names) + "]";
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        context.edit.rename(stage, stage->name + "@" + memoriesOf(stage.inputs()) + "->" + memoriesOf(stage.outputs()));
}

} // namespace

const Pass annotateMemoryTypes{"annotateMemoryTypes",
                               "Adds to each stage's name where its inputs and outputs are, DDR or CMX.", run,
                               [](const CompileOptions& options) { return options.annotateMemoryTypes; }};

} // namespace stagescope::passes
