#include "gui/session/history.h"

#include "gui/session/wording.h"

#include <algorithm>
#include <map>

namespace stagescope::gui {
namespace {

using Facts = std::map<QString, QString>;

void addPorts(Facts& facts, const QString& label, const std::vector<DataRef>& tensors) {
    for (std::size_t port = 0; port < tensors.size(); ++port)
        if (!tensors[port].is(DataUsage::Fake))
            facts[label.arg(port)] = qs(tensors[port]->name);
}

Facts factsOf(const Item& item, const Graph& graph) {
    if (const StageRef stage = stageOf(item, graph)) {
        Facts facts{{History::tr("name"), qs(stage->name)},
                    {History::tr("type"), qs(stage.typeName())},
                    {History::tr("SHAVEs"), QString::number(stage->shaves)},
                    {History::tr("runs beside"), stage.host() ? qs(stage.host()->name) : QString()},
                    {History::tr("hosts"), stage.injected() ? qs(stage.injected()->name) : QString()}};
        addPorts(facts, History::tr("input %1"), stage.inputs());
        addPorts(facts, History::tr("output %1"), stage.outputs());
        for (const Property& parameter : parametersOf(stage))
            facts.emplace(qs(parameter.name), qs(parameter.value));
        return facts;
    }
    const DataRef data = dataOf(item, graph);
    if (!data)
        return {};
    const bool placed = data->placement.location != Location::None;
    return {{History::tr("name"), qs(data->name)},
            {History::tr("layout"), Wording::tensor(data->desc)},
            {History::tr("strides"), qs(toString(data.strides()))},
            {History::tr("view of"), data.parent() ? qs(data.parent()->name) : QString()},
            {History::tr("shape in"), data.shapeHolder() ? qs(data.shapeHolder()->name) : QString()},
            {History::tr("memory"), qs(toString(data->memory))},
            {History::tr("place"),
             placed ? QString("%1 + %2").arg(Wording::location(data->placement.location)).arg(data->placement.offset)
                    : QString()}};
}

} // namespace

std::optional<History::Event> History::eventOf(const Item& item, int pass) const {
    const Snapshot& snapshot = *snapshots_[pass];
    const auto describe = [&](const auto* change) -> std::optional<Event> {
        if (change == nullptr)
            return std::nullopt;
        const Graph& graph = change->kind == ChangeKind::Removed ? snapshots_[pass - 1]->graph : snapshot.graph;
        const StageRef stage = stageOf(item, graph);
        return Event{pass,
                     item,
                     change->kind,
                     qs(stage ? stage->name : dataOf(item, graph)->name),
                     stage ? qs(stage.typeName()) : tr("tensor"),
                     change->cause->reason};
    };
    if (const auto* stage = std::get_if<StageId>(&item))
        return describe(snapshot.changes.find(*stage));
    const auto* data = std::get_if<DataId>(&item);
    return data != nullptr ? describe(snapshot.changes.find(*data)) : std::nullopt;
}

std::vector<History::Event> History::between(int first, int last) const {
    // The first and the last pass that touched each item; stages sort before tensors.
    std::map<std::variant<StageId, DataId>, std::pair<int, int>> touched;
    const auto note = [&](const auto& changes, int pass) {
        for (const auto& change : changes)
            touched.try_emplace(change.id, pass, pass).first->second.second = pass;
    };
    for (int pass = first + 1; pass <= last; ++pass) {
        note(snapshots_[pass]->changes.stages, pass);
        note(snapshots_[pass]->changes.data, pass);
    }
    const auto exists = [&](const Item& item, int pass) {
        return pass >= 0 && (stageOf(item, snapshots_[pass]->graph) || dataOf(item, snapshots_[pass]->graph));
    };
    const Graph none;
    const Graph& old = first >= 0 ? snapshots_[first]->graph : none;
    const Graph& now = snapshots_[last]->graph;
    std::vector<Event> events;
    for (const auto& [id, passes] : touched) {
        const Item item = std::visit([](auto own) { return Item(own); }, id);
        const bool before = exists(item, first);
        const bool after = exists(item, last);
        if (!before && !after)
            continue;
        const Significance significance = std::visit([&](auto own) { return significanceOf(own, old, now); }, id);
        if (significance == Significance::Nothing)
            continue;
        Event& event = events.emplace_back(*eventOf(item, before ? passes.second : passes.first));
        event.significance = significance;
        if (const std::vector<StageRef> stages = stagesOf(item, after ? now : old); !stages.empty())
            event.layer = layerOrNameOf(stages.front());
        event.kind = !before ? ChangeKind::Added : after ? ChangeKind::Changed : ChangeKind::Removed;
    }
    std::stable_sort(events.begin(), events.end(),
                     [](const Event& a, const Event& b) { return a.significance < b.significance; });
    return events;
}

std::vector<History::Event> History::of(const Item& item, int pass) const {
    // A model that was just opened shows no pass yet.
    if (pass < 0)
        return {};
    std::vector<Event> events;
    Item current = item;
    for (int earlier = pass; earlier >= 0; --earlier) {
        if (const auto event = eventOf(current, earlier))
            events.push_back(*event);
        if (earlier > 0)
            current = follow(current, snapshots_, earlier, earlier - 1);
        if (current.index() != item.index())
            break;
    }
    std::reverse(events.begin(), events.end());
    current = item;
    for (int later = pass + 1; later < std::ssize(snapshots_) && current.index() == item.index(); ++later) {
        if (const auto event = eventOf(current, later))
            events.push_back(*event);
        current = follow(current, snapshots_, later - 1, later);
    }
    return events;
}

QStringList History::differences(const Item& item, int first, int last) const {
    if (first < 0)
        return {};
    Facts before = factsOf(item, snapshots_[first]->graph);
    Facts after = factsOf(item, snapshots_[last]->graph);
    if (before.empty() || after.empty())
        return {};
    for (const auto& fact : before)
        after.try_emplace(fact.first);
    const auto shown = [](const QString& value) { return value.isEmpty() ? tr("none") : value; };
    QStringList lines;
    for (const auto& [name, value] : after)
        if (before[name] != value)
            lines << tr("%1: %2 → %3").arg(name, shown(before[name]), shown(value));
    return lines;
}

} // namespace stagescope::gui
