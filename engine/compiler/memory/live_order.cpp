#include "compiler/memory/live_order.h"

#include "core/error.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// An edit costs a few blocks, and whoever then follows the order looks at every block.
int blockSizeFor(std::size_t items) {
    constexpr int kLeast = 16;
    return std::max(kLeast, static_cast<int>(std::sqrt(items) / 2));
}

template <typename T>
void sortDistinct(std::vector<T>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

} // namespace

LiveOrder::LiveOrder(const Graph& graph) : graph_(graph), units_(graph.stageIdLimit() + 1) {
    const auto join = [&](int from, int to) {
        units_[from].out.push_back(units_[to].in.emplace_back(addItem(from, to)));
    };
    addUnit(kRoot);
    for (int unit = 1; unit < std::ssize(units_); ++unit) {
        if (!stageOf(unit) || stageOf(unit).host())
            continue;
        addUnit(unit);
        for (const int earlier : neighbours(unit, &StageRef::predecessors))
            join(earlier, unit);
        if (units_[unit].in.empty())
            join(kRoot, unit);
    }
    for (Unit& unit : units_)
        std::ranges::sort(unit.out, {}, [&](int link) { return turnOf(items_[link]); });
    const std::vector<int> list = firstList();
    require(list.size() == items_.size(), "some stages are part of a cycle, so they have no order");
    for (std::size_t index = 1; index < list.size(); ++index)
        if (const Item item = items_[list[index]]; item.from == kNone)
            units_[item.to].anchor = list[index - 1];
    list_ = {list, blockSizeFor(list.size())};
}

std::vector<int> LiveOrder::firstList() const {
    std::vector<int> list;
    std::vector<std::size_t> linksPassed(units_.size());
    for (std::vector<int> stack{units_[kRoot].open}; !stack.empty();) {
        const Item item = items_[list.emplace_back(stack.back())];
        stack.pop_back();
        if (item.to == kNone)
            continue;
        const Unit& unit = units_[item.to];
        if (item.from == kNone) {
            stack.push_back(unit.close);
            stack.insert(stack.end(), unit.out.rbegin(), unit.out.rend());
        } else if (++linksPassed[item.to] == unit.in.size()) {
            stack.push_back(unit.open);
        }
    }
    return list;
}

std::vector<int> LiveOrder::neighbours(int unit, std::vector<StageRef> (StageRef::*side)() const) const {
    std::vector<int> found;
    for (StageRef stage = stageOf(unit); stage; stage = stage.injected())
        for (const StageRef other : (stage.*side)())
            found.push_back(unitOf(other));
    sortDistinct(found);
    return found;
}

std::vector<int>::const_iterator LiveOrder::firstFrom(Item link) const {
    return std::ranges::lower_bound(units_[link.from].out, turnOf(link), {},
                                    [&](int other) { return turnOf(items_[other]); });
}

LiveOrder::Place LiveOrder::placeOfPair(StageRef host, StageRef guest) const {
    Place last;
    for (const StageRef stage : {host, guest})
        for (const int link : units_[unitOf(stage)].in)
            if (const int from = items_[link].from; from != kRoot) {
                const auto next = firstFrom({from, unitOf(host)});
                last = std::max(last, list_.placeOf(next != units_[from].out.end() ? *next : units_[from].close));
            }
    return last;
}

int LiveOrder::addItem(int from, int to) {
    items_.push_back({from, to});
    return static_cast<int>(items_.size()) - 1;
}

void LiveOrder::addUnit(int unit) {
    units_[unit].open = addItem(kNone, unit);
    units_[unit].close = addItem(unit, kNone);
    if (unit != kRoot) {
        units_[unit].postponed = stageOf(unit)->postponed;
        units_[unit].guest = stageOf(unit)->injected;
    }
}

void LiveOrder::touch(StageRef stage) {
    if (stage)
        list_.touch(units_[unitOf(stage)].open);
}

std::vector<StageId> LiveOrder::stagesIn(int block) const {
    std::vector<StageId> stages;
    stages.reserve(list_.block(block).items.size());
    for (const int item : list_.block(block).items)
        if (items_[item].from == kNone && items_[item].to != kRoot)
            stages.push_back(stageOf(items_[item].to).id());
    return stages;
}

void LiveOrder::update(std::vector<StageId> changed) {
    for (int id = static_cast<int>(units_.size()) - 1; id < graph_.stageIdLimit(); ++id)
        changed.push_back(static_cast<StageId>(id));
    units_.resize(graph_.stageIdLimit() + 1);
    std::vector<int> units;
    for (const StageId id : changed) {
        const StageRef stage = graph_.stage(id);
        for (const StageId member : {id, stage->host, stage->injected, units_[static_cast<int>(id) + 1].guest})
            if (member != StageId::None)
                units.push_back(static_cast<int>(member) + 1);
    }
    sortDistinct(units);

    for (const int unit : units) {
        const StageRef stage = stageOf(unit);
        const bool exists = stage && !stage.host();
        if (units_[unit].open != kNone && (!exists || stage->postponed != units_[unit].postponed))
            removeUnit(unit);
        if (exists && units_[unit].open == kNone) {
            addUnit(unit);
            list_.insertAfter(list_.previous(units_[kRoot].close), std::array{units_[unit].open, units_[unit].close});
        }
    }
    for (const int unit : units)
        if (units_[unit].open != kNone)
            relink(unit);

    // A unit may have to wait until its last link has moved out from between its own brackets.
    for (std::size_t next = 0, waits = 0; next < unsettled_.size(); ++next) {
        const int unit = unsettled_[next];
        waits = units_[unit].open == kNone || settle(unit) ? 0 : waits + 1;
        require(waits < unsettled_.size() - next + 1, "some stages are part of a cycle, so they have no order");
        if (waits > 0)
            unsettled_.push_back(unit);
    }
    unsettled_.clear();
}

void LiveOrder::removeUnit(int unit) {
    Unit& own = units_[unit];
    for (const auto* links : {&own.in, &own.out})
        while (!links->empty())
            unlink(links->back());
    for (const int bracket : {own.open, own.close})
        list_.cut(bracket, bracket);
    own = {};
}

void LiveOrder::relink(int unit) {
    // Drops the links that are not wanted, and gives the other ends of those that are missing.
    const auto missing = [&](std::vector<int> links, int Item::*end, const std::vector<int>& wanted) {
        std::vector<int> present, absent;
        for (const int link : links)
            if (const int other = items_[link].*end; std::ranges::binary_search(wanted, other))
                present.push_back(other);
            else if (other != kRoot)
                unlink(link);
        std::ranges::sort(present);
        std::ranges::set_difference(wanted, present, std::back_inserter(absent));
        return absent;
    };
    units_[unit].guest = stageOf(unit)->injected;
    for (const int earlier : missing(units_[unit].in, &Item::from, neighbours(unit, &StageRef::predecessors)))
        link(earlier, unit);
    // A new unit is quickest to move while it is empty.
    if (units_[unit].anchor == kNone && !settle(unit))
        unsettled_.push_back(unit);
    for (const int later : missing(units_[unit].out, &Item::to, neighbours(unit, &StageRef::successors)))
        link(unit, later);
}

void LiveOrder::link(int from, int to) {
    if (const std::vector<int>& in = units_[to].in; in.size() == 1 && items_[in[0]].from == kRoot)
        unlink(in[0]);
    const int added = addItem(from, to);
    std::vector<int>& out = units_[from].out;
    const auto next = firstFrom({from, to});
    list_.insertAfter(list_.previous(next != out.end() ? *next : units_[from].close), std::array{added});
    out.insert(next, added);
    units_[to].in.push_back(added);
    challenge(added);
}

void LiveOrder::unlink(int link) {
    const Item item = items_[link];
    for (std::vector<int>* links : {&units_[item.from].out, &units_[item.to].in})
        links->erase(std::ranges::find(*links, link));
    list_.cut(link, link);
    if (Unit& target = units_[item.to]; target.anchor == link) {
        target.anchor = kNone;
        unsettled_.push_back(item.to);
    }
}

void LiveOrder::challenge(int link) {
    const int target = items_[link].to;
    if (const int anchor = units_[target].anchor; anchor != kNone && list_.placeOf(link) > list_.placeOf(anchor))
        unsettled_.push_back(target);
}

bool LiveOrder::settle(int unit) {
    Unit& own = units_[unit];
    if (own.in.empty())
        link(kRoot, unit);
    int last = kNone;
    Place place;
    for (const int link : own.in)
        if (const Place other = list_.placeOf(link); other > place) {
            last = link;
            place = other;
        }
    const bool isLater = place > list_.placeOf(own.close);
    if (!isLater && place > list_.placeOf(own.open))
        return false;
    own.anchor = last;
    if (isLater)
        swapRanges(own.open, own.close, last);
    else if (list_.next(last) != own.open)
        swapRanges(list_.next(last), list_.previous(own.open), own.close);
    return true;
}

/// The items from `first` to `middle` change places with those after them, up to `last`. Only the shorter range is
/// moved, and it tells which units may now have a later link than the one that they follow.
void LiveOrder::swapRanges(int first, int middle, int last) {
    const auto isLink = [&](int item) { return items_[item].from != kNone && items_[item].to != kNone; };
    if (list_.distance(first, middle) < list_.distance(middle, last)) {
        const std::vector<int> delayed = list_.cut(first, middle);
        list_.insertAfter(last, delayed);
        for (const int item : delayed)
            if (isLink(item))
                challenge(item);
    } else {
        const std::vector<int> advanced = list_.cut(list_.next(middle), last);
        list_.insertAfter(list_.previous(first), advanced);
        for (const int item : advanced)
            if (const int target = items_[item].to;
                isLink(item) && units_[target].anchor == item && units_[target].in.size() > 1)
                unsettled_.push_back(target);
    }
}

} // namespace stagescope
