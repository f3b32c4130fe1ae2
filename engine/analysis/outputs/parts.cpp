#include "analysis/outputs/parts.h"

#include "exec/simulator.h"
#include "network/math/axes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stagescope {
namespace {

using Kind = OutputPart::Kind;

constexpr std::int64_t kMostFields = 2048;
/// Fewer values could all lie in 0..1 by chance.
constexpr std::int64_t kLeastRows = 16;
/// A field that reaches past this holds sizes or places.
constexpr float kLeastCoordinate = 4;
/// Values that are smaller than the rest by less than this are the same kind of thing, as a detector's levels are.
constexpr double kOtherScale = 4;

/// What each index of one axis holds.
struct FieldKinds {
    std::int64_t inner = 1;
    std::vector<Kind> kinds{Kind::Values};

    Kind at(std::size_t element) const { return kinds[element / inner % kinds.size()]; }
};

/// Set if the axis has scores or indices beside coordinates.
std::optional<FieldKinds> fieldsAlong(const Tensor& trusted, std::int64_t axis, bool followsIndices) {
    struct Field {
        bool fractions = true, whole = true, small = true;
    };
    const math::AroundAxis around(trusted.shape(), axis);
    std::vector<Field> fields(around.size);
    const std::span<const float> values = trusted.values<float>();
    for (std::int64_t run = 0; run < around.outer * around.size; ++run) {
        Field field = fields[run % around.size];
        const std::span<const float> part = values.subspan(run * around.inner, around.inner);
        const auto holds = [&](auto test) {
            return std::ranges::all_of(part, [&](float value) { return test(value) || !std::isfinite(value); });
        };
        field.fractions = field.fractions && holds([](float value) { return value > 0 && value <= 1; });
        field.whole = field.whole && holds([](float value) { return value == std::floor(value); });
        field.small = field.small && holds([](float value) { return std::abs(value) <= kLeastCoordinate; });
        fields[run % around.size] = field;
    }
    FieldKinds found{around.inner, {}};
    bool hasCoordinates = false;
    for (const Field& field : fields) {
        found.kinds.push_back(field.whole && followsIndices     ? Kind::WholeNumbers
                              : field.fractions && !field.whole ? Kind::Scores
                                                                : Kind::Values);
        hasCoordinates = hasCoordinates || (found.kinds.back() == Kind::Values && !field.small);
    }
    const auto count = [&](Kind kind) { return std::ranges::count(found.kinds, kind); };
    const bool isMixed = (hasCoordinates && count(Kind::Scores) > 0) ||
                         (count(Kind::WholeNumbers) > 0 && count(Kind::WholeNumbers) < around.size);
    return isMixed ? std::optional(found) : std::nullopt;
}

/// Fields lie along the last axis or along the channels. The last axis of a picture is its width.
FieldKinds fieldsOf(const Tensor& trusted, bool followsIndices, bool followsRanking) {
    for (const int axis : {trusted.rank() == 4 ? 1 : trusted.rank() - 1, 1}) {
        const std::int64_t size = trusted.rank() > 1 ? trusted.shape()[axis] : 0;
        if (size < 2 || size > kMostFields || std::ssize(trusted) / size < (followsRanking ? 4 : kLeastRows))
            continue;
        if (const auto fields = fieldsAlong(trusted, axis, followsIndices))
            return *fields;
    }
    return {};
}

} // namespace

PartFinder::PartFinder(DataRef output, const Lineage& lineage)
    : isInteger_(!isFloating(output->desc.type)), followsIndices_(lineage.followsIndices(output)),
      followsRanking_(lineage.followsRanking(output)) {
    std::map<DataRef, Tensor> known;
    const Tensor origins = originsIn(output, lineage, known);
    if (origins_.size() > 1)
        originOf_ = origins.floats();
}

/// Sends the numbers of the origins through the stages that put the output together.
Tensor PartFinder::originsIn(DataRef data, const Lineage& lineage, std::map<DataRef, Tensor>& known) {
    if (const auto found = known.find(data); found != known.end())
        return found->second;
    const StageRef stage = data.producer();
    const auto filled = [&](float origin) {
        // Zeros take no memory until they are read, which they are not if there is only one origin.
        Tensor numbers(Precision::FP32, data->desc.shape());
        if (origin != 0)
            std::ranges::fill(numbers.values<float>(), origin);
        return numbers;
    };
    const std::vector<DataRef> variables = stage ? variableInputs(stage) : std::vector<DataRef>();
    if (variables.empty() || !rearranges(stage)) {
        const Origin origin{!stage                  ? data->name
                            : stage.layer().empty() ? std::string(stage.typeName())
                                                    : stage.layer(),
                            lineage.holdsScores(data)};
        const auto place =
            std::ranges::find_if(origins_,
                                 [&](const Origin& other) {
                                     return other.name == origin.name && other.holdsScores == origin.holdsScores;
                                 }) -
            origins_.begin();
        if (place == std::ssize(origins_))
            origins_.push_back(origin);
        return known[data] = filled(static_cast<float>(place));
    }
    if (stage.typeName() == "Convert")
        return known[data] = originsIn(stage.input(), lineage, known);
    const bool joins = stage.typeName().ends_with("Concat");
    std::vector<Tensor> inputs;
    for (const DataRef input : stage.inputs())
        inputs.push_back(joins || std::ranges::count(variables, input) > 0 ? originsIn(input, lineage, known)
                                                                           : Tensor());
    if (origins_.size() == 1)
        return known[data] = filled(0);
    const std::vector<Tensor> outputs = runStageAlone(stage, inputs, Accumulation::FP32, Storage::Widened);
    for (int port = 0; port < stage.outputCount(); ++port)
        known[stage.output(port)] = outputs[port];
    return known.at(data);
}

std::vector<OutputPart> PartFinder::measure(const Tensor& values, const Tensor& trusted,
                                            const Tolerances& tolerances) const {
    const Tensor actual = values.converted(Precision::FP32), wanted = trusted.converted(Precision::FP32);
    const FieldKinds fields = isInteger_ ? FieldKinds() : fieldsOf(wanted, followsIndices_, followsRanking_);
    if (wanted.size() == 0 || (originOf_.empty() && fields.kinds.size() == 1))
        return {judged(origins_.front(), false, actual, wanted, 0, tolerances)};
    constexpr std::size_t kKinds = 3;
    std::vector<std::array<std::vector<float>, 2>> groups(origins_.size() * kKinds);
    const std::span<const float> left = actual.values<float>(), right = wanted.values<float>();
    for (std::size_t index = 0; index < right.size(); ++index) {
        const float number = originOf_.empty() ? 0 : originOf_[index % originOf_.size()];
        // What no stage writes has no number.
        const auto origin =
            number > 0 && number < static_cast<float>(origins_.size()) ? static_cast<std::size_t>(number) : 0;
        const Kind kind = origins_[origin].holdsScores ? Kind::Scores : fields.at(index);
        auto& group = groups[origin * kKinds + static_cast<std::size_t>(kind)];
        group[0].push_back(left[index]);
        group[1].push_back(right[index]);
    }
    const double size = stagescope::measure(wanted, wanted).trustedSize;
    std::vector<OutputPart> parts;
    for (std::size_t index = 0; index < groups.size(); ++index)
        if (const Shape shape{std::ssize(groups[index][0])}; shape[0] > 0)
            parts.push_back(judged(origins_[index / kKinds], static_cast<Kind>(index % kKinds) == Kind::Scores,
                                   Tensor::fromFloats(shape, groups[index][0]),
                                   Tensor::fromFloats(shape, groups[index][1]), size, tolerances));
    return parts;
}

OutputPart PartFinder::judged(const Origin& origin, bool areScores, const Tensor& values, const Tensor& trusted,
                              double outputSize, const Tolerances& tolerances) const {
    OutputPart part{.origin = origin.name, .metrics = stagescope::measure(values, trusted)};
    const Metrics& metrics = part.metrics;
    part.error = metrics.error;
    part.matches = !(metrics.error > tolerances.error);
    if (areScores || origin.holdsScores) {
        part.kind = Kind::Scores;
        part.negligible =
            metrics.finite() && std::max(metrics.peak(), metrics.trustedPeak()) < negligibleScore(tolerances);
        part.matches = part.matches || (part.negligible && metrics.largestError <= noiseLevel(tolerances));
    } else if (isInteger_ || ((followsIndices_ || metrics.trustedPeak() <= kLargestWholeHalf) && areWhole(trusted))) {
        part.kind = Kind::WholeNumbers;
        part.unequal = countUnequal(values, trusted);
        part.matches = part.matches && part.unequal == 0;
    } else if (metrics.trustedSize < outputSize && metrics.trustedSize * kOtherScale > outputSize) {
        part.error *= metrics.trustedSize / outputSize;
        part.matches = !(part.error > tolerances.error);
    }
    return part;
}

std::string_view toString(OutputPart::Kind kind) {
    return std::array{"values", "scores", "whole-numbers", "boxes"}.at(static_cast<int>(kind));
}

} // namespace stagescope
