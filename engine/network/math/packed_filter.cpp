#include "network/math/packed_filter.h"

#include "core/arithmetic.h"
#include "core/half.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

namespace stagescope::math {
namespace {

/// Three outputs on their own cost about as much as a full bundle.
constexpr std::int64_t kMostSingles = 3;

/// Some of a tensor's values as FP32, so that FP16 weights are never widened all at once.
class Stretch {
public:
    explicit Stretch(const Tensor& tensor)
        : tensor_(tensor.precision() == Precision::FP16 ? tensor : tensor.converted(Precision::FP32)) {}

    const float* at(std::int64_t first, std::int64_t count) {
        if (tensor_.precision() == Precision::FP32)
            return tensor_.values<float>().data() + first;
        widened_.resize(count);
        toFloat(tensor_.values<Half>().data() + first, widened_.data(), count);
        return widened_.data();
    }

private:
    const Tensor tensor_;
    std::vector<float> widened_;
};

bool isAllZero(const float* lanes) {
    std::array<std::uint64_t, kBundleWidth / 2> pairs{};
    std::memcpy(pairs.data(), lanes, sizeof pairs);
    return ((pairs[0] | pairs[1] | pairs[2] | pairs[3]) & 0x7fffffff7fffffffU) == 0;
}

std::int64_t countNonZero(const float* values, std::int64_t count) {
    std::int32_t found = 0;
    for (std::int64_t index = 0; index < count; ++index)
        found += values[index] != 0 ? 1 : 0;
    return found;
}

/// NaN counts as larger than anything.
float larger(float a, float b) {
    return std::isnan(a) || a > b ? a : b;
}

} // namespace

PackedFilter PackedFilter::ofGroups(const Tensor& weights, std::int64_t groups, std::int64_t inputs,
                                    std::int64_t taps) {
    const std::int64_t depth = inputs * taps, outputs = std::ssize(weights) / (groups * depth);
    constexpr std::int64_t kCachedTerms = 256;
    const int width = outputs <= kMostSingles ? 1 : kBundleWidth;
    PackedFilter filter(taps);
    filter.readAll(inputs);
    filter.weights_.resize(groups * alignUp(outputs, width) * depth);
    Stretch stretch(weights);
    for (int group = 0; group < groups; ++group) {
        filter.sections_.push_back({group * inputs, inputs});
        for (std::int64_t first = 0; first < outputs; first += width) {
            const Bundle& bundle = filter.bundles_.emplace_back(
                Bundle{.firstOutput = group * outputs + first,
                       .outputs = static_cast<int>(std::min<std::int64_t>(width, outputs - first)),
                       .width = width,
                       .firstWeight = std::ssize(filter.bundles_) * width * depth,
                       .blocks = 1,
                       .terms = static_cast<int>(depth),
                       .section = group});
            const float* rows = stretch.at(bundle.firstOutput * depth, bundle.outputs * depth);
            float* packed = &filter.weights_[bundle.firstWeight];
            for (std::int64_t start = 0; start < depth; start += kCachedTerms)
                for (std::int64_t lane = 0; lane < bundle.outputs; ++lane)
                    for (std::int64_t term = start; term < std::min(start + kCachedTerms, depth); ++term)
                        packed[term * width + lane] = rows[lane * depth + term];
        }
    }
    filter.products_ = std::ssize(filter.weights_);
    return filter;
}

PackedFilter PackedFilter::ofPooling(std::int64_t channels, std::int64_t taps) {
    PackedFilter filter(taps);
    filter.readAll(1);
    filter.weights_.assign(taps, 1);
    for (int channel = 0; channel < channels; ++channel) {
        filter.sections_.push_back({channel, 1});
        filter.bundles_.push_back({.firstOutput = channel,
                                   .outputs = 1,
                                   .width = 1,
                                   .blocks = 1,
                                   .terms = static_cast<int>(taps),
                                   .section = channel,
                                   .mass = static_cast<float>(taps)});
    }
    filter.products_ = channels * taps;
    return filter;
}

/// All bundles share one list of sources and one block.
void PackedFilter::readAll(std::int64_t inputs) {
    sources_.resize(inputs * taps_);
    std::iota(sources_.begin(), sources_.end(), 0);
    blockEnds_ = {static_cast<std::int32_t>(sources_.size())};
    widestSection_ = inputs;
}

PackedFilter PackedFilter::ofLanes(const Tensor& weights, std::int64_t outputs, int blocks) {
    const std::int64_t inputs = weights.shape().at(1), depth = inputs * weights.shape().at(2);
    PackedFilter filter(weights.shape()[2]);
    Stretch stretch(weights);
    std::vector<std::int32_t> used;
    for (std::int64_t first = 0; first < outputs; first += kBundleWidth) {
        const float* lanes = stretch.at(first * depth, depth * kBundleWidth);
        const std::int64_t count = std::min<std::int64_t>(kBundleWidth, outputs - first);
        used.clear();
        for (std::int32_t source = 0; source < depth; ++source)
            if (!isAllZero(lanes + std::int64_t{source} * kBundleWidth))
                used.push_back(source);
        if (countNonZero(lanes, depth * kBundleWidth) > kMostSingles * std::ssize(used)) {
            if (first == 0)
                filter.weights_.reserve(divideUp(outputs, kBundleWidth) * kBundleWidth * used.size());
            filter.begin(first, count, kBundleWidth);
            filter.addLanes(lanes, inputs, used.size(), blocks);
            continue;
        }
        for (std::int64_t lane = 0; lane < count; ++lane) {
            filter.begin(first + lane, 1, 1);
            filter.addLane(lanes + lane, used, blocks);
        }
    }
    filter.formSections();
    filter.products_ = std::ssize(filter.weights_);
    return filter;
}

PackedFilter::Bundle& PackedFilter::begin(std::int64_t firstOutput, std::int64_t outputs, int width) {
    return bundles_.emplace_back(Bundle{firstOutput, static_cast<int>(outputs), width, std::ssize(sources_),
                                        std::ssize(weights_), std::ssize(blockEnds_)});
}

void PackedFilter::addLanes(const float* weights, std::int64_t inputs, std::size_t terms, int blocks) {
    std::size_t weight = weights_.size();
    weights_.resize(weight + terms * kBundleWidth);
    for (int block = 0; block < blocks; ++block) {
        std::array<float, kBundleWidth> masses{}, lanes{};
        for (std::int64_t channel = block; channel < inputs; channel += blocks)
            for (std::int64_t source = channel * taps_; source < (channel + 1) * taps_; ++source) {
                if (isAllZero(weights + source * kBundleWidth))
                    continue;
                sources_.push_back(static_cast<std::int32_t>(source));
                std::memcpy(lanes.data(), weights + source * kBundleWidth, sizeof lanes);
                std::memcpy(&weights_[weight], lanes.data(), sizeof lanes);
                weight += kBundleWidth;
                for (int lane = 0; lane < kBundleWidth; ++lane)
                    masses[lane] += std::fabs(lanes[lane]);
            }
        endBlock(std::accumulate(masses.begin(), masses.end(), 0.0F, larger));
    }
}

void PackedFilter::addLane(const float* weights, std::span<const std::int32_t> sources, int blocks) {
    std::vector<std::pair<std::int32_t, std::int32_t>> byBlock;
    for (const std::int32_t source : sources)
        if (weights[std::int64_t{source} * kBundleWidth] != 0)
            byBlock.emplace_back(source / static_cast<std::int32_t>(taps_) % blocks, source);
    std::ranges::sort(byBlock);
    float mass = 0;
    for (std::size_t index = 0; index < byBlock.size(); ++index) {
        sources_.push_back(byBlock[index].second);
        mass += std::fabs(weights_.emplace_back(weights[std::int64_t{sources_.back()} * kBundleWidth]));
        if (index + 1 < byBlock.size() && byBlock[index + 1].first != byBlock[index].first)
            endBlock(std::exchange(mass, 0.0F));
    }
    endBlock(mass);
}

/// A block without terms would add nothing, but a bundle needs one to have sums at all.
void PackedFilter::endBlock(float mass) {
    Bundle& bundle = bundles_.back();
    const auto terms = static_cast<int>(std::ssize(sources_) - bundle.firstTerm);
    if (bundle.terms == 0 || terms > bundle.terms) {
        if (bundle.terms > 0 || bundle.blocks == 0) {
            blockEnds_.emplace_back();
            ++bundle.blocks;
        }
        blockEnds_.back() = bundle.terms = terms;
    }
    bundle.mass = larger(bundle.mass, mass);
}

/// A bundle joins the section before it if they share an input.
void PackedFilter::formSections() {
    const auto sourcesOf = [&](const Bundle& bundle) {
        return std::span(sources_).subspan(bundle.firstTerm, bundle.terms);
    };
    for (Bundle& bundle : bundles_) {
        if (bundle.terms > 0) {
            const auto [least, most] = std::ranges::minmax(sourcesOf(bundle));
            const std::int64_t first = least / taps_, end = most / taps_ + 1;
            if (sections_.empty() || end <= sections_.back().firstChannel ||
                first >= sections_.back().firstChannel + sections_.back().channels)
                sections_.push_back({first, 0});
            Section& section = sections_.back();
            const std::int64_t sectionEnd = std::max(end, section.firstChannel + section.channels);
            section.firstChannel = std::min(first, section.firstChannel);
            section.channels = sectionEnd - section.firstChannel;
            widestSection_ = std::max(widestSection_, section.channels);
        } else if (sections_.empty()) {
            sections_.emplace_back();
        }
        bundle.section = static_cast<int>(sections_.size()) - 1;
    }
    for (const Bundle& bundle : bundles_)
        if (const auto skipped = static_cast<std::int32_t>(sections_[bundle.section].firstChannel * taps_); skipped > 0)
            for (std::int32_t& source : sourcesOf(bundle))
                source -= skipped;
}

} // namespace stagescope::math
