#include "network/open/size.h"

#include "core/error.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace stagescope::open {
namespace {

/// Products of two such numbers still fit 64 bits.
constexpr std::int64_t kLargest = std::numeric_limits<std::int32_t>::max();
constexpr std::size_t kLongestName = 1 << 16;

std::int64_t narrowed(std::int64_t value) {
    return std::clamp(value, -kLargest, kLargest);
}

std::int64_t checked(std::int64_t value) {
    require(value == narrowed(value), "a size that depends on the data does not fit 32 bits");
    return value;
}

} // namespace

Size::Size(std::int64_t constant) : constant_(narrowed(constant)) {}

Size::Size(Unknown unknown) : constant_(0) {
    if (unknown.kind != Unknown::Count)
        unknown.name = std::to_string(unknown.kind) + "(" + unknown.left.name() + "," + unknown.right.name() + ")";
    require(unknown.name.size() <= kLongestName, "the formula for a size that depends on the data is too long");
    if (checked(unknown.low) == checked(unknown.high))
        constant_ = unknown.low;
    else
        terms_[unknown.name] = {std::make_shared<Unknown>(unknown), 1};
}

Size Size::counted(const std::string& name, std::int64_t most) {
    return Size(Unknown{.high = most, .name = name});
}

std::int64_t Size::extreme(bool highest) const {
    std::int64_t sum = constant_;
    for (const auto& [name, term] : terms_)
        sum += checked(term.factor * ((term.factor > 0) == highest ? term.unknown->high : term.unknown->low));
    return narrowed(sum);
}

std::string Size::name() const {
    std::string text = std::to_string(constant_);
    for (const auto& [name, term] : terms_)
        text += "+" + std::to_string(term.factor) + "*" + name;
    return text;
}

Size Size::scaled(std::int64_t factor) const {
    Size result(constant_ * factor);
    for (const auto& [name, term] : terms_)
        if (factor != 0)
            result.terms_[name] = {term.unknown, checked(term.factor * factor)};
    return result;
}

Size Size::operator+(const Size& other) const {
    Size sum = *this;
    sum.constant_ = narrowed(constant_ + other.constant_);
    for (const auto& [name, term] : other.terms_) {
        Term& own = sum.terms_[name];
        own = {term.unknown, checked(own.factor + term.factor)};
        if (own.factor == 0)
            sum.terms_.erase(name);
    }
    return sum;
}

Size Size::operator*(const Size& other) const {
    if (isFixed() || other.isFixed())
        return isFixed() ? other.scaled(constant_) : scaled(other.constant_);
    const auto [lowest, highest] =
        std::minmax({low() * other.low(), low() * other.high(), high() * other.low(), high() * other.high()});
    return Size(Unknown{Unknown::Product, lowest, highest, *this, other});
}

Size Size::operator/(std::int64_t divisor) const {
    require(divisor > 0 && low() >= 0, "it divides a size that may be negative, or by a number that is not positive");
    if (std::ranges::any_of(terms_, [&](const auto& entry) { return entry.second.factor % divisor != 0; }) ||
        (constant_ < 0 && constant_ % divisor != 0))
        return Size(Unknown{Unknown::Quotient, low() / divisor, high() / divisor, *this, divisor});
    Size quotient = *this;
    quotient.constant_ /= divisor;
    for (auto& [name, term] : quotient.terms_)
        term.factor /= divisor;
    return quotient;
}

Size Size::least(const Size& left, const Size& right) {
    if (const Size excess = left - right; excess.high() <= 0 || excess.low() >= 0)
        return excess.high() <= 0 ? left : right;
    return Size(
        Unknown{Unknown::Least, std::min(left.low(), right.low()), std::min(left.high(), right.high()), left, right});
}

Size Size::most(const Size& left, const Size& right) {
    if (const Size excess = left - right; excess.high() <= 0 || excess.low() >= 0)
        return excess.high() <= 0 ? right : left;
    return Size(
        Unknown{Unknown::Most, std::max(left.low(), right.low()), std::max(left.high(), right.high()), left, right});
}

Size Size::common(const Size& left, const Size& right) {
    if (left == right || left == 1 || right == 1)
        return left == 1 ? right : left;
    require(!left.isFixed() || !right.isFixed(), "axes of the sizes {0} and {1} do not broadcast", left.constant_,
            right.constant_);
    if (left.isFixed() || right.isFixed())
        return left.isFixed() ? left : right;
    return Size(
        Unknown{Unknown::Common, std::min(left.low(), right.low()), std::max(left.high(), right.high()), left, right});
}

Sizes sizesOf(const Shape& shape) {
    return {shape.begin(), shape.end()};
}

Shape boundsOf(const Sizes& sizes) {
    Shape bounds(sizes.size());
    std::ranges::transform(sizes, bounds.begin(), &Size::high);
    return bounds;
}

bool areFixed(const Sizes& sizes) {
    return std::ranges::all_of(sizes, &Size::isFixed);
}

Size productOf(const Sizes& sizes) {
    return std::accumulate(sizes.begin(), sizes.end(), Size(1), std::multiplies());
}

} // namespace stagescope::open
