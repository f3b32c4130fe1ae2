#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "stages/kernel.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

Content joinedContent(StageRef concat) {
    std::vector<std::pair<DataDesc, Content>> parts;
    for (const DataRef input : concat.inputs())
        parts.emplace_back(input->desc, input->content);
    return Content::deferred(
        [parts, desc = concat.output()->desc, offsets = concat.params<stages::RegionParams>().offsets] {
            Tensor joined(desc.type, desc.shape());
            for (std::size_t index = 0; index < parts.size(); ++index) {
                const auto& [partDesc, content] = parts[index];
                copyElements(StridedView::of(content.values(), partDesc),
                             StridedView::of(joined, desc).region(offsets[index], partDesc.dims));
            }
            return joined;
        });
}

void run(PassContext& context) {
    const auto isOwnConstant = [](DataRef input) { return input.is(DataUsage::Const) && input.useCount() == 1; };
    for (const StageRef concat : context.graph.stagesOf(stages::StubConcat)) {
        const DataRef output = concat.output();
        if (output.is(DataUsage::Output) || !std::ranges::all_of(concat.inputs(), isOwnConstant))
            continue;
        context.edit.because(counted("the {0} input of {1} is a constant, so it is joined now",
                                     "all {0} inputs of {1} are constants, so they are joined now", concat.inputCount(),
                                     concat->name),
                             {concat});
        const DataRef constant = context.edit.addConstant(output->name, output->desc, joinedContent(concat));
        context.edit.setSourceTensor(constant, output->sourceTensor);
        context.edit.redirectUses(output, constant);
        context.edit.remove(concat);
    }
}

} // namespace

const Pass eliminateConstConcat{"eliminateConstConcat", "Replaces a concatenation of constants with one constant.",
                                run};

} // namespace stagescope::passes
