#include "gui/view/unfolder.h"

#include "gui/diagram/lanes.h"
#include "gui/session/session.h"

#include <algorithm>
#include <utility>

namespace stagescope::gui {

bool Unfolder::openBlocksAround(StageRef stage) {
    const auto* selected = std::get_if<LayerBlock>(&session_.selection());
    bool opened = false;
    if (style_.blocks)
        for (const Block* block : style_.blocks->pathTo(style_.blocks->innermostOf(stage))) {
            if (selected != nullptr && block->item == *selected)
                break;
            opened |= !style_.isOpen(*block);
            style_.setOpen(block->item.key, true);
        }
    return opened;
}

bool Unfolder::pickTileOf(StageRef stage) {
    const Node* node = shown_ != nullptr ? shown_->nodeOf(stage.id()) : nullptr;
    if (!style_.lanes ||
        (node != nullptr && node->kind == Node::Kind::Stage && shown_->snapshot == session_.snapshot()))
        return false;
    const std::vector<Lane> lanes = lanesOf(stagesOf(SourceLayer{stage.layer()}, session_.graph()));
    return std::any_of(lanes.begin(), lanes.end(),
                       [&](const Lane& lane) { return std::ranges::count(lane, stage) > 0; }) &&
           std::exchange(style_.picked.try_emplace(stage.layer(), StageId::None).first->second, stage.id()) !=
               stage.id();
}

bool Unfolder::openSelection() {
    const std::vector<StageRef> stages = stagesOf(session_.selection(), session_.graph());
    if (stages.empty())
        return false;
    const bool opened = openBlocksAround(stages.front());
    if (std::holds_alternative<SourceLayer>(session_.selection()) ||
        std::holds_alternative<LayerBlock>(session_.selection()))
        return opened;
    const bool picked = pickTileOf(stages.front());
    const std::string& layer = stages.front().layer();
    const DataRef data = dataOf(session_.selection(), session_.graph());
    const bool showsWhenFolded =
        data && (data.is(DataUsage::Input) || data.is(DataUsage::Output) ||
                 std::any_of(stages.begin(), stages.end(), [&](StageRef stage) { return stage.layer() != layer; }));
    // In the picture of a difference, a layer of one stage may be folded with those that it has lost.
    if (showsWhenFolded || style_.isOpen(layer) ||
        (stagesOf(SourceLayer{layer}, session_.graph()).size() < 2 && !showsDifference_))
        return opened || picked;
    style_.setOpen(layer, true);
    return true;
}

} // namespace stagescope::gui
