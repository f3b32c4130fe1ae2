#include "gui/view/pane_overlay.h"

#include "analysis/timing/prediction.h"
#include "gui/session/workspace.h"
#include "gui/view/signs.h"

#include <algorithm>

namespace stagescope::gui {
namespace {

/// Those that a stick measured, or else the predicted ones.
StageTimes timesOf(const Diagram& diagram, const Comparer& comparer, const Predictor& predictor) {
    // Before it has its memory, a stage with the same id may still do other work.
    if (!diagram.snapshot->graph.info().memory)
        return {};
    if (const auto& result = comparer.result();
        result &&
        std::ranges::any_of(result->stages, [](const StageComparison& row) { return row.milliseconds.has_value(); }))
        return {[&comparer](StageId stage) { return comparer.millisecondsOf(stage).value_or(0); },
                comparer.deviceName()};
    const auto& prediction = predictor.prediction();
    if (!prediction)
        return {};
    return {[prediction](StageId stage) {
        const StageTime* time = prediction->find(stage);
        return time != nullptr ? time->microseconds / 1000 : 0;
    }};
}

} // namespace

Overlay overlayOf(const Diagram& diagram, const GraphChoices& choices, const OverlaySources& sources) {
    const auto& [session, comparer, predictor, workspace] = sources;
    const Snapshot& snapshot = *diagram.snapshot;
    const StageErrors errors =
        workspace == nullptr ? StageErrors()
                             : StageErrors{workspace->errors.after(snapshot), workspace->errors.absenceAfter(snapshot)};
    const bool showsFigures = choices.overlay != OverlayKind::Engine && choices.overlay != OverlayKind::Family;
    Overlay overlay = diagram.diff && !showsFigures
                          ? changeOverlay(diagram)
                          : makeOverlay(choices.overlay, diagram, errors, timesOf(diagram, comparer, predictor));
    overlay.legend.explainsShapes = std::ranges::any_of(diagram.edges, &Edge::isShape);
    if (workspace != nullptr)
        addSigns(diagram, session, workspace->annotations, overlay);
    if (!session.search().empty())
        dimAllBut(session.search().find(snapshot.graph), diagram, overlay);
    const bool upstream = choices.focus == GraphFocus::Upstream;
    if ((upstream || choices.focus == GraphFocus::Downstream) && !isNothing(session.selection()))
        dimAllBut(traceFrom(session.selection(), snapshot.graph, upstream), diagram, overlay);
    return overlay;
}

} // namespace stagescope::gui
