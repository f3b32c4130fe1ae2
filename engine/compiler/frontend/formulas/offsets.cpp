// A suppression that is spelt out keeps classes apart as any other does, by adding class x step to the coordinates.
// FP16 then has few places left for the picture. But only differences are taken, in which equal offsets cancel, so the
// coordinates and the classes go their ways side by side until then.

#include "compiler/frontend/formulas/intervals.h"
#include "compiler/frontend/formulas/rules.h"

#include <algorithm>

namespace stagescope::rewrites::formulas {
namespace {

/// rest + classes x step
struct Moved {
    Value rest, classes;
};

/// rest + offsets, where the offsets are classes x step, rearranged.
struct Sum {
    Value rest, offsets, classes, step;
};

std::optional<Sum> sumOf(Value value) {
    for (const auto& [rest, offsets] : value.operands("Add")) {
        if (!rest || rest.isConstant() || !isFloating(value.precision()) || rest.shape() != value.shape())
            continue;
        Value product = offsets;
        while (movedInputs(product) == 1 || product.is("Convert"))
            product = product.input();
        for (const auto& [classes, step] : product.operands("Multiply")) {
            if (!classes || classes.isConstant() || elementCount(step.shape()) != 1 ||
                classes.shape() != product.shape() || elementCount(classes.shape()) == 1)
                continue;
            const bool isOneForEachBox = value.rank() > 1 && offsets.rank() > 1 && offsets.shape().back() == 1 &&
                                         (value.shape().back() == 2 || value.shape().back() == 4);
            if ((isOneForEachBox || Intervals().of(classes).counted) && !Intervals().of(rest).whole)
                return Sum{rest, offsets, classes, step};
        }
    }
    return std::nullopt;
}

class Canceller {
public:
    explicit Canceller(Editor& edit) : edit_(edit) {}

    /// Is offered each layer after those that it reads.
    void visit(Value value) {
        if (sumOf(value)) {
            sums_[value.id()] = value;
            return;
        }
        if (sums_.empty())
            return;
        const Value left = originOf(value.input(0)), right = originOf(value.input(1));
        if (value.is("Minimum", "Maximum") && left && left == right)
            sums_[value.id()] = left;
        for (int index = 0; index < movedInputs(value); ++index)
            if (const Value origin = originOf(value.input(index)))
                sums_.try_emplace(value.id(), origin);
        if (value.is("Subtract") && left && left == right && !edit_.strikes(Fault::OverflowingFormula, value))
            subtract(value, left);
    }

private:
    Value originOf(Value value) const {
        const auto found = value ? sums_.find(value.id()) : sums_.end();
        return found != sums_.end() ? found->second : Value();
    }

    void subtract(Value difference, Value origin) {
        edit_.because(msg("{0} moves boxes apart by class, which FP16 would blur, so {1} subtracts the classes on "
                          "their own",
                          origin.name(), difference.name()),
                      difference);
        const Moved left = partsOf(difference.input(0), origin), right = partsOf(difference.input(1), origin);
        edit_.replace(difference, edit_.add("Subtract", {left.rest, seenFrom(left, right, origin)}));
    }

    /// `other`, less the offsets of `base`.
    Value seenFrom(const Moved& base, const Moved& other, Value origin) {
        const Value step = inTypeOf(edit_, other.rest, reshaped(edit_, sumOf(origin)->step, {}));
        const Value apart = edit_.add("Multiply", {edit_.add("Subtract", {other.classes, base.classes}), step});
        return edit_.add("Add", {other.rest, apart});
    }

    Value arranged(Value offsets, const Sum& sum) {
        if (offsets.is("Multiply"))
            return inTypeOf(edit_, sum.rest, sum.classes);
        const Value classes = arranged(offsets.input(), sum);
        return offsets.is("Convert") ? classes : repeatedOn(edit_, offsets, {classes});
    }

    Moved partsOf(Value value, Value origin) {
        if (originOf(value) != origin)
            return {value, edit_.scalar(0, value.precision())};
        const auto isThere = [&](Value part) { return part && edit_.network().contains(part.id()); };
        Moved& parts = known_[value.port()];
        if (!isThere(parts.rest) || !isThere(parts.classes))
            parts = built(value, origin);
        return parts;
    }

    Moved built(Value value, Value origin) {
        if (value == origin) {
            const Sum sum = *sumOf(origin);
            return {sum.rest, arranged(sum.offsets, sum)};
        }
        if (value.is("Minimum", "Maximum")) {
            const Moved left = partsOf(value.input(0), origin), right = partsOf(value.input(1), origin);
            return {repeatedOn(edit_, value, {left.rest, seenFrom(left, right, origin)}), left.classes};
        }
        std::vector<Value> rests, classes;
        for (int index = 0; index < movedInputs(value); ++index) {
            const Moved parts = partsOf(value.input(index), origin);
            rests.push_back(parts.rest);
            classes.push_back(parts.classes.shape() == parts.rest.shape()
                                  ? parts.classes
                                  : edit_.add("Broadcast", {parts.classes, edit_.integers(parts.rest.shape())}, {}, 3));
        }
        return {repeatedOn(edit_, value, rests), repeatedOn(edit_, value, classes)};
    }

    Editor& edit_;
    /// For each layer that gives moved coordinates, the sum that moved them.
    std::map<LayerId, Value> sums_;
    std::map<PortId, Moved> known_;
};

} // namespace

void cancelOffsets(Editor& edit) {
    Canceller canceller(edit);
    edit.sweep({{"", [&](Editor&, Value value) { canceller.visit(value); }}});
}

} // namespace stagescope::rewrites::formulas
