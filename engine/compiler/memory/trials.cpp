#include "compiler/memory/trials.h"

#include "stages/loop.h"
#include "stages/movement.h"

#include <algorithm>

namespace stagescope {

Trials::Trials(const Graph& graph) : graph_(graph), finder_(graph), sections_(1), places_(graph.stageIdLimit()) {
    const std::vector<StageRef> all = graph.stages();
    int lastSource = 0;
    for (const StageRef stage : all)
        if (startsOrder(stage)) {
            sources_.push_back(stage.id());
            lastSource = stage.index();
        }
    std::ranges::sort(sources_);

    // The furthest stage that those so far lead to. After a dead end, no stage is on every path.
    int reach = 0;
    for (const StageRef stage : all) {
        const int index = stage.index();
        Section& section = sections_.back();
        places_[static_cast<int>(stage.id())] = {static_cast<int>(sections_.size()) - 1,
                                                 static_cast<int>(section.order.size())};
        section.order.push_back(stage.id());
        const std::vector<StageRef> next = stage.successors();
        if (reach <= index && index >= lastSource && !next.empty() && !stage.is(stages::Copy) &&
            !stage.is(stages::LoopStart) && !stage.host() && !stage.injected()) {
            section.gate = stage.id();
            sections_.emplace_back();
        }
        for (const StageRef successor : next)
            reach = std::max(reach, successor.index());
        if (next.empty())
            reach = graph.stageCount();
        // A loop takes the room for its results at its start.
        if (stage.is(stages::LoopStart))
            reach = std::max(reach, graph.stage(stage.params<stages::LoopParams>().end).index());
    }
    for (int section = 0; section < std::ssize(sections_); ++section)
        unchecked_.insert(unchecked_.end(), section);
}

void Trials::willChange(StageRef stage) {
    if (const int id = static_cast<int>(stage.id()); id < std::ssize(places_) && places_[id].section >= 0) {
        sections_[places_[id].section].order.clear();
        unchecked_.insert(places_[id].section);
    }
}

void Trials::willChange(DataRef data) {
    treeWillChange(data.root());
}

void Trials::treeWillChange(DataRef data) {
    if (const StageRef producer = data.producer())
        willChange(producer);
    for (const Data::Reader reader : data->readers)
        willChange(graph_.stage(reader.stage));
    for (const DataId child : data->children)
        treeWillChange(graph_.data(child));
}

const std::vector<StageId>& Trials::orderOf(int section) {
    std::vector<StageId>& order = sections_[section].order;
    if (!order.empty())
        return order;
    if (section == 0) {
        std::vector<StageId> starts = sources_;
        std::erase_if(starts, [&](StageId source) { return !startsOrder(graph_.stage(source)); });
        order = finder_.from(starts, sections_[section].gate);
    } else {
        order = finder_.from({sections_[section - 1].gate}, sections_[section].gate);
        order.erase(order.begin());
    }
    places_.resize(graph_.stageIdLimit());
    for (int index = 0; index < std::ssize(order); ++index)
        places_[static_cast<int>(order[index])] = {section, index};
    return order;
}

Trials::Place Trials::placeOf(StageRef stage) {
    const int id = static_cast<int>(stage.id());
    orderOf(places_[id].section);
    return places_[id];
}

std::optional<Shortage> Trials::shortage() {
    while (!unchecked_.empty()) {
        const int section = *unchecked_.begin();
        CmxState state = sections_[section].entry;
        if (auto found = findShortage(graph_, orderOf(section), state))
            return found;
        unchecked_.erase(unchecked_.begin());
        if (section + 1 < std::ssize(sections_) && sections_[section + 1].entry != state) {
            sections_[section + 1].entry = std::move(state);
            unchecked_.insert(section + 1);
        }
    }
    return std::nullopt;
}

} // namespace stagescope
