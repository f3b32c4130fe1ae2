#include "analysis/outputs/parts.h"

#include "exec/simulator.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stagescope {
namespace {

using Kind = OutputPart::Kind;

/// Values that are smaller than the rest by less than this are the same kind of thing, as a detector's levels are.
constexpr double kOtherScale = 4;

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

std::vector<OutputPart> PartFinder::measure(const Tensor& values, const Tensor& trusted, const Metrics& whole,
                                            const Tolerances& tolerances) const {
    const Tensor wanted = trusted.converted(Precision::FP32);
    const FieldKinds fields = isInteger_ ? FieldKinds() : fieldsOf(wanted, followsIndices_, followsRanking_);
    if (wanted.size() == 0 || (originOf_.empty() && fields.kinds.size() == 1))
        return {judged(origins_.front(), false, whole, unequalAmong(values, wanted), 0, tolerances)};
    const Tensor actual = values.converted(Precision::FP32);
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
    std::vector<OutputPart> parts;
    for (std::size_t index = 0; index < groups.size(); ++index)
        if (const Shape shape{std::ssize(groups[index][0])}; shape[0] > 0) {
            const Tensor own = Tensor::fromFloats(shape, groups[index][0]);
            const Tensor standard = Tensor::fromFloats(shape, groups[index][1]);
            parts.push_back(judged(origins_[index / kKinds], static_cast<Kind>(index % kKinds) == Kind::Scores,
                                   stagescope::measure(own, standard), unequalAmong(own, standard), whole.trustedSize,
                                   tolerances));
        }
    return parts;
}

void PartFinder::Bands::add(const Tensor& values, const Tensor& trusted) {
    const Tensor wanted = trusted.converted(Precision::FP32);
    sum_.add(values, wanted);
    channels_.add(wanted);
    const std::optional<std::int64_t> unequal = unequal_ ? finder_.unequalAmong(values, wanted) : std::nullopt;
    unequal_ = unequal ? std::optional(*unequal_ + *unequal) : std::nullopt;
}

std::optional<OutputPart> PartFinder::Bands::result(const Tolerances& tolerances) const {
    if (channels_.mixedKinds(finder_.followsIndices_))
        return std::nullopt;
    return finder_.judged(finder_.origins_.front(), false, sum_.result(), unequal_, 0, tolerances);
}

std::optional<std::int64_t> PartFinder::unequalAmong(const Tensor& values, const Tensor& trusted) const {
    return isInteger_ || areWhole(trusted) ? std::optional(countUnequal(values, trusted)) : std::nullopt;
}

OutputPart PartFinder::judged(const Origin& origin, bool areScores, const Metrics& metrics,
                              std::optional<std::int64_t> unequal, double outputSize,
                              const Tolerances& tolerances) const {
    OutputPart part{.origin = origin.name, .metrics = metrics};
    part.error = metrics.error;
    part.matches = !(metrics.error > tolerances.error);
    if (areScores || origin.holdsScores) {
        part.kind = Kind::Scores;
        part.negligible =
            metrics.finite() && std::max(metrics.peak(), metrics.trustedPeak()) < negligibleScore(tolerances);
        part.matches = part.matches || (part.negligible && metrics.largestError <= noiseLevel(tolerances));
    } else if (unequal && (isInteger_ || followsIndices_ || metrics.trustedPeak() <= kLargestWholeHalf)) {
        part.kind = Kind::WholeNumbers;
        part.unequal = *unequal;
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
