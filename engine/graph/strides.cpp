#include "graph/strides.h"

#include "core/arithmetic.h"
#include "core/error.h"
#include "core/text.h"
#include "graph/too_large.h"

#include <limits>

namespace stagescope {
namespace {

/// The bytes that everything inside `position` takes.
int extentInside(int position, const DataDesc& desc, const DimValues& strides) {
    if (position == 0)
        return desc.elementSize();
    const Dim inner = desc.order.at(position - 1);
    const std::int64_t extent = std::int64_t{strides[inner]} * desc.dim(inner);
    if (extent > std::numeric_limits<int>::max() - kHardwareAlignment)
        throw CompileError(tooLargeForDevice(msg("a tensor of shape {0}", toString(desc.shape()))));
    return static_cast<int>(extent);
}

} // namespace

StrideRules StrideRules::compact() {
    StrideRules rules;
    rules.rules_.fill(StrideRule::Compact);
    return rules;
}

StrideRules StrideRules::fixed(const DimValues& byteStrides) {
    StrideRules rules;
    rules.rules_.fill(StrideRule::Fixed);
    rules.fixed_ = Lean(byteStrides);
    return rules;
}

StrideRules StrideRules::with(int position, StrideRule rule) const {
    StrideRules rules = *this;
    rules.rules_.at(position) = rule;
    return rules;
}

StrideRules StrideRules::mergedWith(const StrideRules& other, int rank) const {
    if (!fixed_.empty())
        return *this;
    if (!other.fixed_.empty())
        return other;
    StrideRules merged;
    for (int position = 0; position < rank; ++position)
        if (const StrideRule rule = at(position) != StrideRule::Any ? at(position) : other.at(position);
            rule != StrideRule::Any)
            merged.rules_[position] = rule;
    // Adjacent elements are only the default, and the hardware's fully connected layer needs its channels apart.
    if (other.at(0) == StrideRule::Aligned)
        merged.rules_[0] = StrideRule::Aligned;
    return merged;
}

DimValues StrideRules::stridesFor(const DataDesc& desc) const {
    if (!fixed_.empty())
        return fixedStrides();
    DimValues strides;
    for (int position = 0; position < desc.rank(); ++position) {
        const int extent = extentInside(position, desc, strides);
        strides.set(desc.order.at(position),
                    at(position) == StrideRule::Aligned ? alignUp(extent, kHardwareAlignment) : extent);
    }
    return strides;
}

bool StrideRules::metAt(int position, const DataDesc& desc, const DimValues& strides) const {
    const Dim dim = desc.order.at(position);
    switch (at(position)) {
    case StrideRule::Compact:
        return strides[dim] == extentInside(position, desc, strides);
    case StrideRule::Aligned:
        return strides[dim] % kHardwareAlignment == 0;
    case StrideRule::Fixed:
        return strides[dim] == fixedStrides().get(dim, -1);
    case StrideRule::Any:
        break;
    }
    return true;
}

bool StrideRules::metBy(const DataDesc& desc, const DimValues& strides) const {
    for (int position = 0; position < desc.rank(); ++position)
        if (!metAt(position, desc, strides))
            return false;
    return true;
}

std::string_view toString(StrideRule rule) {
    constexpr std::array<std::string_view, 4> kNames{"any", "compact", "aligned", "fixed"};
    return kNames[static_cast<std::size_t>(rule)];
}

std::string toString(const StrideRules& rules, DimsOrder order) {
    std::vector<std::string> parts;
    for (int position = 0; position < order.rank(); ++position)
        if (rules.at(position) != StrideRule::Any)
            parts.push_back(toString(order.at(position)) + " " + std::string(toString(rules.at(position))));
    return parts.empty() ? "any" : joined(parts);
}

int byteSize(const DataDesc& desc, const DimValues& strides) {
    return extentInside(desc.rank(), desc, strides);
}

} // namespace stagescope
