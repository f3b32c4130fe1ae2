#pragma once

#include "core/half.h"
#include "graph/rewriter.h"

// FP16 constants for the engine. Their values are computed when they are first needed.
namespace stagescope::hw {

/// The attribute by which a legacy layer gives the factor for its weights itself, and the mark on its stub.
constexpr std::string_view kGivenScale = "vpu_scale";

constexpr int kFractionBits = 10;
constexpr int kInfiniteExponent = 31;

/// With its bias; 0 for zero and the subnormals.
inline int exponentField(Half value) {
    return (value >> kFractionBits) & kInfiniteExponent;
}

/// The mark on weights of which each output meets only some input channels: how many, and how far apart they are.
constexpr std::string_view kUsedInputs = "used-inputs";
/// The mode with as many blocks as the sums of such weights fall into.
int modeInEffect(DataRef weights, int mode);

DataDesc vectorDesc(int size);

Content repeated(float value, int count);
/// Each value times `factor`, rounded by the rule for constants.
Content scaled(const Content& content, float factor);
/// `count` values from `first` on. Those past the end are zero.
Content window(const Content& content, std::int64_t first, std::int64_t count);

/// The biases or scales of `count` channels from `first` on, filled up with zeros. Fake data stays itself.
DataRef channelValues(Rewriter& edit, DataRef values, std::string_view suffix, int first, int count);

/// Where some of a layer's weights come from, and what room the engine wants for them.
struct Packing {
    /// The layer's weights are [outputs][inputs][area].
    int outputs = 0, inputs = 0, area = 1;
    /// The input channels to take.
    int firstInput = 0, inputCount = 0;
    /// The sizes with the zeros that fill them up.
    int widenedOutputs = 0, widenedInputs = 0;
    /// The output channels to take are those from this one on that have room.
    int firstOutput = 0;
};

/// A duplicate of `weights` in the engine's order.
DataRef packWeights(Rewriter& edit, DataRef weights, std::string_view suffix, const Packing& packing);

} // namespace stagescope::hw
