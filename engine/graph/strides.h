#pragma once

#include "core/lean.h"
#include "graph/dims.h"

namespace stagescope {

/// What the hardware engine needs its rows to be a multiple of, in bytes.
constexpr int kHardwareAlignment = 16;

enum class StrideRule : std::uint8_t { Any, Compact, Aligned, Fixed };

/// A rule for the stride at each position in the dims order. Unless changed, elements are adjacent and the rest is
/// free.
class StrideRules {
public:
    static StrideRules compact();
    /// No rule even for the innermost position.
    static StrideRules any() { return StrideRules().with(0, StrideRule::Any); }
    static StrideRules fixed(const DimValues& byteStrides);

    StrideRule at(int position) const { return rules_.at(position); }
    [[nodiscard]] StrideRules with(int position, StrideRule rule) const;
    const DimValues& fixedStrides() const { return fixed_.get(); }

    /// These rules, with the other's wherever these have none. Fixed strides override everything.
    [[nodiscard]] StrideRules mergedWith(const StrideRules& other, int rank) const;
    /// The smallest strides, in bytes, that meet the rules.
    DimValues stridesFor(const DataDesc& desc) const;
    bool metBy(const DataDesc& desc, const DimValues& strides) const;
    bool metAt(int position, const DataDesc& desc, const DimValues& strides) const;

    bool operator==(const StrideRules&) const = default;

private:
    std::array<StrideRule, kMaxRank> rules_{StrideRule::Compact};
    Lean<DimValues> fixed_;
};

std::string_view toString(StrideRule rule);
/// "W compact, H aligned".
std::string toString(const StrideRules& rules, DimsOrder order);

/// The size of a buffer for this tensor, with all its padding.
int byteSize(const DataDesc& desc, const DimValues& strides);

} // namespace stagescope
