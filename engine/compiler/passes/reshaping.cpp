#include "compiler/passes/reshaping.h"

#include "stages/movement.h"

namespace stagescope::passes {

void addTranspose(Rewriter& edit, std::string name, DataRef input, DataRef output, const std::vector<int>& order) {
    DimValues sources;
    for (int axis = 0; axis < input.rank(); ++axis)
        sources.set(dimOfAxis(axis, input.rank()), static_cast<int>(dimOfAxis(order.at(axis), input.rank())));
    stages::addPermute(edit, std::move(name), input, output, sources);
}

} // namespace stagescope::passes
