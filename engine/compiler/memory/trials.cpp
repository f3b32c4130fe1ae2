#include "compiler/memory/trials.h"

#include "stages/loop.h"
#include "stages/movement.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Along a chain, buffers take turns among a few places, and each edit shifts the turns of all that follow.
constexpr std::size_t kSafeEntriesKept = 8;

} // namespace

Trials::Trials(const Graph& graph, std::optional<int> longestSection)
    : graph_(graph), finder_(graph), sections_(1), places_(graph.stageIdLimit()) {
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
    int loopEnd = 0;
    for (const StageRef stage : all) {
        const int index = stage.index();
        Section& section = sections_.back();
        places_[static_cast<int>(stage.id())] = {static_cast<int>(sections_.size()) - 1,
                                                 static_cast<int>(section.order.size())};
        section.order.push_back(stage.id());
        const std::vector<StageRef> next = stage.successors();
        // A loop takes the room for its results at its start, so no section ends inside it.
        if (stage.is(stages::LoopStart))
            loopEnd = std::max(loopEnd, graph.stage(stage.params<stages::LoopParams>().end).index());
        const bool isGate = reach <= index && index >= lastSource && !stage.is(stages::Copy);
        const bool isFull = longestSection && std::ssize(section.order) >= *longestSection;
        if ((isGate || isFull) && index >= loopEnd && !next.empty() && !stage.host() && !stage.injected()) {
            section.gate = stage.id();
            sections_.emplace_back();
        }
        for (const StageRef successor : next)
            reach = std::max(reach, successor.index());
        if (next.empty())
            reach = graph.stageCount();
    }
}

void Trials::willChange(StageRef stage) {
    forget(stage, true);
}

void Trials::forget(StageRef stage, bool orderToo) {
    const int id = static_cast<int>(stage.id());
    const int section = id < std::ssize(places_) ? places_[id].section : -1;
    if (section < 0)
        return;
    if (orderToo)
        sections_[section].order.clear();
    checked_ = std::min(checked_, section);
    for (; firstSafe_ <= section; ++firstSafe_)
        sections_[firstSafe_].safeEntries.clear();
}

void Trials::willChange(DataRef data) {
    forgetTree(data.root(), true);
}

void Trials::willMove(DataRef data) {
    forgetTree(data.root(), false);
}

void Trials::forgetTree(DataRef data, bool orderToo) {
    if (const StageRef producer = data.producer())
        forget(producer, orderToo);
    for (const Data::Reader reader : data->readers)
        forget(graph_.stage(reader.stage), orderToo);
    for (const DataId child : data->children)
        forgetTree(graph_.data(child), orderToo);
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
    const int first = checked_;
    const auto isSafe = [](const Section& section) {
        return std::ranges::count(section.safeEntries, section.entry) > 0;
    };
    for (; checked_ < std::ssize(sections_) && !isSafe(sections_[checked_]); ++checked_) {
        CmxState state = sections_[checked_].entry;
        if (auto found = findShortage(graph_, orderOf(checked_), state))
            return found;
        if (checked_ + 1 < std::ssize(sections_))
            sections_[checked_ + 1].entry = std::move(state);
    }
    for (Section& section : std::span(sections_).subspan(first, checked_ - first)) {
        if (section.safeEntries.size() == kSafeEntriesKept)
            section.safeEntries.erase(section.safeEntries.begin());
        section.safeEntries.push_back(section.entry);
    }
    firstSafe_ = std::min(firstSafe_, first);
    return std::nullopt;
}

} // namespace stagescope
