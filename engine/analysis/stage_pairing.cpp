#include "analysis/stage_pairing.h"

#include "stages/table.h"

#include <algorithm>
#include <deque>
#include <set>
#include <span>
#include <unordered_map>

namespace stagescope {
namespace {

using Stages = std::vector<StageRef>;
using Key = std::string (*)(StageRef);
/// Places in one of the two lists.
using Places = std::span<const int>;

/// How many stages may be passed over, on both sides together, to find two that are alike again.
constexpr std::size_t kLookAhead = 96;

/// The length of "Squeeze_" in "Squeeze_2264@copy", or 0. The front end numbers the layers that it makes up in this
/// way, and its numbers need not be those of another compilation.
std::size_t beforeSerial(const std::string& name) {
    const std::size_t end = std::min(name.find_first_of("@/"), name.size()), last = name.find('_');
    return last < end && last + 1 < end && name.find_first_not_of("0123456789", last + 1) >= end ? last + 1 : 0;
}

std::string nameOf(StageRef stage) {
    return beforeSerial(stage->name) > 0 ? stage->name + ' ' + stage.layer() : stage->name;
}

/// The name without its serial number, and without what tells the tiles of a layer apart.
std::string stemOf(StageRef stage) {
    std::string name = stage->name;
    for (const std::string_view suffix : {"@tile=", "@soh=", "@sow=", "@soc="})
        name.resize(std::min(name.find(suffix), name.size()));
    if (const std::size_t serial = beforeSerial(name); serial > 0)
        name.erase(serial, name.find_first_of("@/") - serial);
    return plainTypeOf(stage) + ' ' + name;
}

std::string roleOf(StageRef stage) {
    return stage.layer().empty() ? std::string() : plainTypeOf(stage) + ' ' + stage.layer();
}

std::string workOf(StageRef stage) {
    return plainTypeOf(stage) + ' ' + (stage.outputCount() > 0 ? toString(stage.output()->desc) : "");
}

class Pairing {
public:
    Pairing(const Stages& left, const Stages& right)
        : sides_{&left, &right}, partners_{std::vector(left.size(), -1), std::vector(right.size(), -1)} {}

    /// Stages with the same key, in turn.
    void pairEqual(Key key) {
        std::unordered_map<std::string, std::deque<int>> waiting;
        for (const int place : unpaired(1))
            waiting[key(stageAt(1, place))].push_back(place);
        waiting.erase("");
        for (const int place : unpaired(0))
            if (const auto found = waiting.find(key(stageAt(0, place)));
                found != waiting.end() && !found->second.empty()) {
                pair(place, found->second.front());
                found->second.pop_front();
            }
    }

    void alignByStem() { align(unpaired(0), unpaired(1), std::array<Key, 1>{stemOf}); }

    /// What is left of a layer that both sides have is a real difference, and stays unpaired.
    void alignStrangers(bool named) {
        std::array<std::vector<int>, 2> strangers{unpaired(0), unpaired(1)};
        for (int side = 0; named && side < 2; ++side) {
            std::set<std::string> opposite;
            for (const StageRef stage : *sides_[1 - side])
                opposite.insert(stage.layer());
            opposite.erase("");
            std::erase_if(strangers[side], [&](int place) { return opposite.contains(stageAt(side, place).layer()); });
        }
        align(strangers[0], strangers[1], std::array<Key, 2>{workOf, plainTypeOf});
    }

    /// A stage that only the right has comes straight after the pair that it follows there.
    std::vector<StagePair> result() const {
        std::vector<StagePair> pairs;
        const auto addLoneFrom = [&](int place) {
            for (; place < std::ssize(partners_[1]) && partners_[1][place] < 0; ++place)
                pairs.push_back({.right = stageAt(1, place).id()});
        };
        addLoneFrom(0);
        for (int place = 0; place < std::ssize(partners_[0]); ++place) {
            const int partner = partners_[0][place];
            pairs.push_back({stageAt(0, place).id(), partner >= 0 ? stageAt(1, partner).id() : StageId::None});
            if (partner >= 0)
                addLoneFrom(partner + 1);
        }
        return pairs;
    }

private:
    StageRef stageAt(int side, int place) const { return (*sides_[side])[place]; }

    void pair(int left, int right) {
        partners_[0][left] = right;
        partners_[1][right] = left;
    }

    std::vector<int> unpaired(int side) const {
        std::vector<int> places;
        for (int place = 0; place < std::ssize(partners_[side]); ++place)
            if (partners_[side][place] < 0)
                places.push_back(place);
        return places;
    }

    std::vector<std::size_t> hashes(int side, Places places, Key key) const {
        std::vector<std::size_t> result;
        for (const int place : places)
            result.push_back(std::hash<std::string>()(key(stageAt(side, place))));
        return result;
    }

    /// The fewest entries to pass over on each side so that the next two are equal.
    static std::optional<std::pair<std::size_t, std::size_t>> nearestEqual(std::span<const std::size_t> left,
                                                                           std::span<const std::size_t> right) {
        for (std::size_t total = 0; total <= kLookAhead; ++total)
            for (std::size_t onLeft = 0; onLeft <= total && onLeft < left.size(); ++onLeft)
                if (total - onLeft < right.size() && left[onLeft] == right[total - onLeft])
                    return std::pair(onLeft, total - onLeft);
        return std::nullopt;
    }

    /// Pairs in order by the first key, and what lies between those pairs by the next.
    void align(Places left, Places right, std::span<const Key> keys) {
        if (keys.empty() || left.empty() || right.empty())
            return;
        const auto leftKeys = hashes(0, left, keys.front()), rightKeys = hashes(1, right, keys.front());
        std::size_t leftGap = 0, rightGap = 0;
        for (std::size_t l = 0, r = 0; l < left.size() && r < right.size(); ++l, ++r) {
            const auto skip = nearestEqual(std::span(leftKeys).subspan(l), std::span(rightKeys).subspan(r));
            if (!skip)
                continue;
            l += skip->first;
            r += skip->second;
            align(left.subspan(leftGap, l - leftGap), right.subspan(rightGap, r - rightGap), keys.subspan(1));
            pair(left[l], right[r]);
            leftGap = l + 1;
            rightGap = r + 1;
        }
        align(left.subspan(leftGap), right.subspan(rightGap), keys.subspan(1));
    }

    std::array<const Stages*, 2> sides_;
    /// For each place on a side, the place of its partner on the other, or -1.
    std::array<std::vector<int>, 2> partners_;
};

} // namespace

std::vector<StagePair> pairStages(const Stages& left, const Stages& right, bool named) {
    Pairing pairing(left, right);
    if (named) {
        pairing.pairEqual(nameOf);
        pairing.alignByStem();
        pairing.pairEqual(roleOf);
    }
    pairing.alignStrangers(named);
    return pairing.result();
}

std::string plainTypeOf(StageRef stage) {
    const StageType* known = stage->foreignType.empty() ? nullptr : findStageType(stage->kind->code);
    return std::string(known != nullptr ? known->name : stage.typeName());
}

} // namespace stagescope
