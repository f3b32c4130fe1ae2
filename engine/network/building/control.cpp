#include "network/building/control.h"

#include "network/building/builder.h"
#include "network/open/analysis.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace stagescope::building {
namespace {

constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max();
/// Every one of them costs its time on the device, whether it is taken or not.
constexpr std::int64_t kMostUncertainTurns = 512;
/// The formula for such a size, and the room for it, grow with every turn.
constexpr std::int64_t kMostOpenTurns = 16;
constexpr int kDeepest = 12;

const Layer& layerOf(Value value) {
    return value.builder().network().layer(value.port().layer);
}

/// The most that a single integer or truth value can be.
std::int64_t upperBound(Value value, int depth = 0) {
    if (value.isConstant())
        return value.count() == 1 ? value.data().integers()[0] : kEndless;
    const Layer& layer = layerOf(value);
    if (const Network& network = value.builder().network(); open::followsOpenSizes(network.port(value.port()))) {
        const Layer reader{.inputs = {value.port()}};
        if (const auto sizes = open::Analysis(network).callOf(reader).inputs[0].values; sizes && sizes->size() == 1)
            return sizes->front().high();
    }
    const auto operand = [&](int index) { return Value(value.builder(), layer.inputs.at(index)); };
    const auto bound = [&](int index) { return depth < kDeepest ? upperBound(operand(index), depth + 1) : kEndless; };
    const std::string& type = layer.type;
    if (type == "Minimum" || type == "LogicalAnd" || type == "BitwiseAnd")
        return type == "BitwiseAnd" && value.precision() != Precision::Bool ? kEndless : std::min(bound(0), bound(1));
    if (type == "Maximum")
        return std::max(bound(0), bound(1));
    if (type == "Select")
        return std::max(bound(1), bound(2));
    if (type == "Clamp")
        return layer.attributes.real("max") < 0x1p31F ? static_cast<std::int64_t>(layer.attributes.real("max"))
                                                      : kEndless;
    // A negative number is true as well.
    const bool keeps = type == "Convert" ? value.precision() != Precision::Bool
                                         : type == "Reshape" || type == "Squeeze" || type == "Unsqueeze";
    return keeps || type == "Identity" ? bound(0) : kEndless;
}

Value truthOf(Value condition) {
    return condition.converted(Precision::Bool).reshaped({});
}

Value placesOf(Value flags) {
    return flags.then("NonZero", {}, {}, 3).squeezed(0);
}

} // namespace

Shape openAxesOf(Value value) {
    return value.builder().network().port(value.port()).parameters.integers(open::kOpenAxes);
}

bool isOpen(Value value) {
    return value && !openAxesOf(value).empty();
}

Value shapeOf(Value x) {
    return x.then("ShapeOf", {}, {}, 3);
}

Value chosen(Value condition, Value whenTrue, Value whenFalse) {
    condition = truthOf(condition);
    if (condition.isConstant())
        return upperBound(condition) != 0 ? whenTrue : whenFalse;
    if (whenTrue.port() == whenFalse.port())
        return whenTrue;
    if (!isOpen(whenTrue) && !isOpen(whenFalse) && whenTrue.shape() == whenFalse.shape())
        return selected(condition, whenTrue, whenFalse);
    Values parts;
    for (const bool first : {true, false}) {
        const Value rows = first ? whenTrue : whenFalse;
        if (elementCount(rows.shape()) == 0)
            continue;
        require(whenTrue.rank() == whenFalse.rank(), "only the data decides how many axes its result has");
        require(std::ranges::max(math::chained({{0}, openAxesOf(rows)})) == 0 &&
                    (parts.empty() || math::subShape(rows.shape(), 1) == math::subShape(parts[0].shape(), 1)),
                "the shape of its result depends on the data in more than its first axis");
        const Value wanted = first ? condition : negated(condition);
        parts.push_back(rows.gathered(0, placesOf(wanted.then("Broadcast", {shapeOf(rows).sliced(0, {0, 1})}, {}, 3))));
    }
    if (parts.size() < 2)
        return parts.empty() ? whenTrue : parts[0];
    return condition.builder().add("Concat", parts, {attribute("axis", 0)}, 1);
}

Turns::Turns(Value count, Value condition, Values state)
    : count_(count), condition_(condition), most_(count ? upperBound(count) : kEndless), state_(std::move(state)),
      final_(state_) {}

bool Turns::goesOn() {
    const std::int64_t turn = std::ssize(taken_);
    if (turn >= most_ || (condition_ && upperBound(truthOf(condition_)) == 0))
        return false;
    require(most_ != kEndless || condition_, "no constant bounds the number of its turns");
    Value taken = taken_.empty() ? Value() : taken_.back();
    const auto demand = [&](Value truth) {
        if (!truth.isConstant())
            taken = taken ? both(taken, truth) : truth;
    };
    if (condition_)
        demand(truthOf(condition_));
    if (count_)
        demand(less(count_.number(static_cast<double>(turn)), count_.reshaped({})));
    // Only a condition with a constant part, such as a test of the turn's number, can still end it in time.
    const bool mayEnd = most_ <= kMostUncertainTurns || turn == 0 ||
                        (condition_ && !condition_.isConstant() && upperBound(truthOf(condition_)) != kEndless);
    require(!taken || (mayEnd && turn < kMostUncertainTurns),
            "the number of its turns depends on the data, and no constant of at most {0} bounds it",
            kMostUncertainTurns);
    // A turn that is not taken computes on, but must not move an index past the end.
    for (std::size_t index = 0; taken && index < earlier_.size(); ++index)
        if (Value& next = state_[index]; next && earlier_[index] && !next.isFloating() && !next.isConstant() &&
                                         !isOpen(next) && next.shape() == earlier_[index].shape())
            next = chosen(taken, next, earlier_[index]);
    taken_.push_back(taken);
    return true;
}

void Turns::take(Value condition, const Values& state) {
    condition_ = condition;
    earlier_ = std::exchange(state_, state);
    final_.resize(state.size());
    for (std::size_t index = 0; index < state.size(); ++index)
        final_[index] =
            isUncertain() && final_[index] ? chosen(taken_.back(), state[index], final_[index]) : state[index];
    require(number() < kMostOpenTurns || std::ranges::none_of(final_, isOpen),
            "a size of its state depends on the data, and it may take more than {0} turns", kMostOpenTurns);
}

Value Turns::joined(Values parts, std::int64_t axis, bool backwards) {
    require(!parts.empty(), "it takes no turn, and so its result has no elements");
    if (backwards)
        std::ranges::reverse(parts);
    const Value whole = concatenated(parts, axis);
    if (!isUncertain())
        return whole;
    const std::int64_t size = parts[0].size(axis);
    require(whole.size(axis) == size * std::ssize(parts), "its turns give parts of different sizes");
    Value& places = places_[{size, backwards}];
    if (!places) {
        Values flags;
        for (const Value taken : taken_)
            flags.push_back((taken ? taken.asReal() : whole.list({1}).asReal()).broadcast({size}));
        if (backwards)
            std::ranges::reverse(flags);
        places = placesOf(concatenated(flags, 0));
    }
    return whole.gathered(axis, places);
}

} // namespace stagescope::building
