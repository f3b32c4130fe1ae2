#include "driver/options.h"

namespace stagescope {

bool sameNetwork(ModelOptions left, ModelOptions right) {
    // A network may be cut for a camera.
    if (left.compile.device != right.compile.device)
        return false;
    left.compile = right.compile;
    left.savedChoices = right.savedChoices;
    left.rescaledUnasked = right.rescaledUnasked;
    left.read.weightsOptional = right.read.weightsOptional;
    return left == right;
}

bool asksToRescale(const ModelOptions& options) {
    return options.compile.rescale && (!options.rescaledUnasked || options.compile.rescale->empty());
}

void dropUnaskedRescaling(ModelOptions& options) {
    if (!asksToRescale(options))
        options.compile.rescale.reset();
    options.rescaledUnasked = false;
}

void forgetRanges(ModelOptions& options) {
    dropUnaskedRescaling(options);
    if (options.compile.rescale)
        options.compile.rescale->clear();
}

} // namespace stagescope
