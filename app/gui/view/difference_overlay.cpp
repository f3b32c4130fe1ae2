#include "analysis/graph_difference.h"
#include "gui/session/wording.h"
#include "gui/view/overlay.h"
#include "gui/widgets/theme.h"

#include <algorithm>

namespace stagescope::gui {
namespace {

class Differences {
    Q_DECLARE_TR_FUNCTIONS(Differences)
};

} // namespace

Overlay changeOverlay(const Diagram& diagram) {
    Overlay overlay;
    overlay.marks.resize(diagram.nodes.size());
    for (std::size_t index = 0; index < diagram.nodes.size(); ++index)
        if (const Node& node = diagram.nodes[index]; node.touched())
            overlay.marks[index].colour = overlay.marks[index].tagColour = theme().of(node.change());
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Changed, ChangeKind::Removed})
        overlay.legend.entries.push_back({Wording::change(kind), theme().of(kind),
                                          kind == ChangeKind::Removed ? StageCategory::Special : StageCategory::Shave});
    return overlay;
}

void tagDifferences(const GraphDifference& difference, bool isFirst, const Diagram& diagram, Overlay& overlay) {
    enum class VerdictSummary : char { Alike, Differs, Alone };
    std::vector<VerdictSummary> standings(diagram.snapshot->graph.stageIdLimit());
    for (const StagePair& pair : difference.stages)
        if (const StageId own = isFirst ? pair.left : pair.right; own != StageId::None && !pair.differences.empty())
            standings[static_cast<int>(own)] =
                (isFirst ? pair.right : pair.left) == StageId::None ? VerdictSummary::Alone : VerdictSummary::Differs;
    const QString alone = Differences::tr("only here");
    const QString differs = Differences::tr("differs");
    for (std::size_t index = 0; index < diagram.nodes.size(); ++index) {
        const std::vector<StageId>& stages = diagram.nodes[index].stages;
        const auto count = [&](VerdictSummary standing) {
            return std::count_if(stages.begin(), stages.end(),
                                 [&](StageId stage) { return standings[static_cast<int>(stage)] == standing; });
        };
        Mark& mark = overlay.marks[index];
        // A bad stage is the graver news.
        if (count(VerdictSummary::Alike) == std::ssize(stages) || mark.tagColour == theme().bad)
            continue;
        const bool isAlone = count(VerdictSummary::Alone) == std::ssize(stages);
        mark.tag = (isAlone ? alone : differs) + (mark.tag.isEmpty() ? QString() : " · " + mark.tag);
        mark.tagColour = isAlone ? theme().removed : theme().changed;
    }
}

} // namespace stagescope::gui
