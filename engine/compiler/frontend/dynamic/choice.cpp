#include "compiler/frontend/dynamic/choice.h"

#include "compiler/compilation.h"
#include "compiler/faults/table.h"
#include "compiler/frontend/bounding/bounding.h"
#include "compiler/frontend/dynamic/steps.h"
#include "compiler/frontend/formulas/formulas.h"
#include "compiler/frontend/legalize/legalize.h"
#include "compiler/frontend/rewrites/steps.h"
#include "core/error.h"
#include "network/open/marks.h"

#include <algorithm>

namespace stagescope::dynamic {
namespace {

/// Rewrites a copy of the network as by default, and leaves no trace in the compilation.
struct Rehearsal {
    Rehearsal(const Network& network, const Progress& progress)
        : numbering(rewrites::Numbering::startFor(network)), edit(network, numbering, faults, progress) {}

    bool rewrote(LayerId id) const { return edit.history().rewrites.contains(id); }

    rewrites::Numbering numbering;
    FaultLog faults{false};
    Editor edit;
};

/// Nothing shows that these are right with shape edges.
bool needsFixedSizes(const CompileOptions& options) {
    return options.optimize || options.rescale || !options.addedPasses.empty() || !options.skippedPasses.empty() ||
           !options.outputOrders.empty() || !options.portStrides.empty();
}

bool movesBoxesByClass(PassContext& context) {
    Rehearsal rehearsal(*context.network, context.progress);
    rewrites::separateClasses(rehearsal.edit);
    for (const LayerId id : context.network->layersOfType("NonMaxSuppression"))
        if (rehearsal.rewrote(id))
            context.faults.strikes(Fault::OverflowingFormula, context.network->layer(id).name);
    return !rehearsal.edit.history().rewrites.empty();
}

/// Whether the blob has the outputs of the static form, with as much room.
bool hasSameOutputs(const Graph& graph, const Network& network) {
    std::map<std::string, Shape> left;
    for (const DataRef data : graph.dataOf(DataUsage::Output))
        left[data->name] = data->desc.shape();
    const auto takes = [&](const std::string& name, const Shape& shape) {
        const auto output = left.extract(name);
        return output && output.mapped() == (shape.empty() ? Shape{1} : shape);
    };
    const auto isThere = [&](LayerId result) {
        const std::string name = network.layer(result).attributes.text("name");
        const Port& port = network.port(network.layer(result).inputs.at(0));
        return takes(name, port.shape()) &&
               (!open::isOpen(port) || takes(name + open::kShapeSuffix, {std::ssize(port.shape())}));
    };
    return std::ranges::all_of(network.layersOfType("Result"), isThere) && left.empty();
}

/// The static form never comes to the places where these are found. It notes any other fault itself.
bool isOfOpenSizes(Fault fault, std::string_view pass) {
    const bool refusesLoop = fault == Fault::MissingLayer && pass == kChoosingPass;
    return refusesLoop || fault == Fault::UnfollowedSize || fault == Fault::MisfollowedSize ||
           fault == Fault::SharedShape;
}

/// Where no fault strikes, the default takes every branch that this trial takes.
bool compilesWithoutFault(PassContext& context) {
    CompileOptions options = context.options;
    options.asIntel = true;
    Compilation trial(context.network, options);
    while (!trial.finished()) {
        context.progress.checkpoint();
        trial.step();
        const Snapshot& last = *trial.snapshots().back();
        for (const FaultRecord& record : last.faults)
            if (isOfOpenSizes(record.fault, last.pass))
                context.faults.strikes(record.fault, record.layer);
        if (last.failure || !last.faults.empty())
            return false;
    }
    return hasSameOutputs(trial.snapshots().back()->graph, *context.network);
}

/// The rules that correct layers are not offered one with an open size, so the trial is silent about those. Here they
/// see it at its largest size.
bool needsCorrection(const PassContext& context) {
    Rehearsal fixed(*context.network, context.progress);
    rewrites::foldConstants(fixed.edit);
    rewrites::giveOlderForms(fixed.edit);
    std::vector<LayerId> open = fixed.edit.network().layers();
    std::erase_if(open, [&](LayerId id) { return !rewrites::hasOpenPort(fixed.edit.valueOf(id)); });
    Network largest = fixed.edit.network();
    for (const LayerId id : largest.layers())
        for (Port& port : largest.edit(id).outputs)
            port.parameters.erase(open::kOpenAxes);
    try {
        Rehearsal folded(largest, context.progress);
        rewrites::foldConstants(folded.edit);
        Rehearsal corrected(folded.edit.network(), context.progress);
        rewrites::fuseFormulas(corrected.edit);
        rewrites::legalizeLayers(corrected.edit);
        return std::ranges::any_of(open, [&](LayerId id) { return corrected.rewrote(id); });
    } catch (const CompileError&) {
        return true;
    }
}

} // namespace

bool takesShapeEdges(PassContext& context) {
    if (!canFollowIntel(*context.network))
        return false;
    return context.options.asIntel || (!needsFixedSizes(context.options) && !movesBoxesByClass(context) &&
                                       compilesWithoutFault(context) && !needsCorrection(context));
}

} // namespace stagescope::dynamic
