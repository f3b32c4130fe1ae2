#pragma once

#include "network/open/analysis.h"

// What layer types do with open sizes.
namespace stagescope::open {

const layers::Definition& definitionOf(const OpenCall& call);
/// Throws Unbounded for a form of the layer that no rule covers.
void expectSupported(bool isSupported);

/// The shapes of a layer that reads open sizes or makes them. Throws Unbounded if its type has no rule for that.
std::vector<Facts> openOutputs(const OpenCall& call);

/// The part of it for layers that index, sample or work along lines. Empty for other types.
std::optional<Sizes> shapeAlongLines(const OpenCall& call);
/// What a Loop gives once it is written out.
std::vector<Facts> loopOutputs(const Network& network, const Layer& loop);

bool mayHoldSizes(const Facts& facts);
/// Gives the outputs their values, where those follow from the inputs'.
void followValues(const OpenCall& call, std::vector<Facts>& outputs);

/// Whether each element of the result comes from the same place in the inputs, once they are broadcast.
bool worksByElement(const OpenCall& call);
bool isReduction(const OpenCall& call);
/// The name of what a NonZero or NonMaxSuppression counts.
std::string countName(const Layer& layer);

/// What a slice takes of one axis.
struct Cut {
    Size start, count;
    std::int64_t step = 1;
};

struct Slicing {
    /// One for each axis of the input.
    std::vector<Cut> cuts;
    Sizes shape;
};

/// For a Slice or a StridedSlice.
Slicing slicingOf(const OpenCall& call);

} // namespace stagescope::open
