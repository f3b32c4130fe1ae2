#pragma once

#include "core/tensor.h"
#include "network/math/vectors/loops.h"

namespace stagescope::math {

/// A convolution's weights as the vector loops take them: for a few outputs at a time, the list of their terms.
class PackedFilter {
public:
    /// Outputs that are summed together.
    struct Bundle {
        std::int64_t firstOutput = 0;
        /// The width is 1 or kBundleWidth, of which the last may be unused.
        int outputs = 0, width = 0;
        std::int64_t firstTerm = 0, firstWeight = 0, firstBlock = 0;
        int blocks = 0, terms = 0;
        int section = 0;
        /// No output's weights in one block come to more than this, without their signs.
        float mass = 0;
    };
    /// The input channels that some neighbouring bundles read. Their terms' sources count from the first of these.
    struct Section {
        std::int64_t firstChannel = 0, channels = 0;
    };

    /// `weights` holds outputs, inputs of a group, and taps. Every weight counts, so zero times NaN is NaN.
    static PackedFilter ofGroups(const Tensor& weights, std::int64_t groups, std::int64_t inputs, std::int64_t taps);
    /// `weights` is outputs / 8, inputs, taps, 8, as the hardware engine has them. An input whose weights are all zero
    /// is not read. Input c is summed in block c mod `blocks`.
    static PackedFilter ofLanes(const Tensor& weights, std::int64_t outputs, int blocks);
    /// Each output takes its own channel, with weights of 1.
    static PackedFilter ofPooling(std::int64_t channels, std::int64_t taps);

    const std::vector<Bundle>& bundles() const { return bundles_; }
    const std::vector<Section>& sections() const { return sections_; }
    Terms<float> termsOf(const Bundle& bundle) const {
        return {bundle.width, sources_.data() + bundle.firstTerm, weights_.data() + bundle.firstWeight,
                blockEnds_.data() + bundle.firstBlock, bundle.blocks};
    }
    std::int64_t taps() const { return taps_; }
    std::int64_t widestSection() const { return widestSection_; }
    /// For one position.
    std::int64_t products() const { return products_; }

private:
    explicit PackedFilter(std::int64_t taps) : taps_(taps) {}

    Bundle& begin(std::int64_t firstOutput, std::int64_t outputs, int width);
    void addLanes(const float* weights, std::int64_t inputs, std::size_t terms, int blocks);
    void addLane(const float* weights, std::span<const std::int32_t> sources, int blocks);
    void endBlock(float mass);
    void formSections();
    void readAll(std::int64_t inputs);

    std::int64_t taps_, widestSection_ = 0, products_ = 0;
    std::vector<Bundle> bundles_;
    std::vector<Section> sections_;
    std::vector<std::int32_t> sources_, blockEnds_;
    std::vector<float> weights_;
};

} // namespace stagescope::math
