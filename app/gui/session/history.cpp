#include "gui/session/history.h"

#include "gui/session/wording.h"

#include <algorithm>
#include <map>

namespace stagescope::gui {
namespace {

using Facts = std::map<QString, QString>;

QString namesOf(const std::vector<DataRef>& tensors) {
    QStringList names;
    for (const DataRef data : tensors)
        if (!data.is(DataUsage::Fake))
            names << qs(data->name);
    return names.join(", ");
}

Facts factsOf(const Item& item, const Graph& graph) {
    if (const StageRef stage = stageOf(item, graph)) {
        Facts facts{{History::tr("name"), qs(stage->name)},
                    {History::tr("type"), qs(stage.typeName())},
                    {History::tr("inputs"), namesOf(stage.inputs())},
                    {History::tr("outputs"), namesOf(stage.outputs())},
                    {History::tr("SHAVEs"), QString::number(stage->shaves)},
                    {History::tr("runs beside"), stage.host() ? qs(stage.host()->name) : QString()},
                    {History::tr("hosts"), stage.injected() ? qs(stage.injected()->name) : QString()}};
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
    std::map<StageId, int> stages;
    std::map<DataId, int> tensors;
    for (int pass = first + 1; pass <= last; ++pass) {
        for (const auto& change : snapshots_[pass]->changes.stages)
            stages[change.id] = pass;
        for (const auto& change : snapshots_[pass]->changes.data)
            tensors[change.id] = pass;
    }
    const Graph before = first >= 0 ? snapshots_[first]->graph : Graph();
    std::vector<Event> events;
    const auto add = [&](const Item& item, int pass, bool existed) {
        Event event = *eventOf(item, pass);
        if (!existed && event.kind == ChangeKind::Removed)
            return;
        if (!existed)
            event.kind = ChangeKind::Added;
        events.push_back(std::move(event));
    };
    for (const auto& [id, pass] : stages)
        add(id, pass, static_cast<bool>(before.stage(id)));
    for (const auto& [id, pass] : tensors)
        add(id, pass, static_cast<bool>(before.data(id)));
    return events;
}

std::vector<History::Event> History::of(const Item& item, int pass) const {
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
