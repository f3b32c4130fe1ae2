#include "analysis/summary.h"

#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

Message causeOf(const FirstBad& bad) {
    switch (bad.detail) {
    case Detail::LostEpsilon:
        return msg("a lost epsilon");
    case Detail::IndexInFp16:
        return msg("an index in FP16");
    case Detail::Truncation:
        return msg("the hardware engine's rounding");
    case Detail::None:
    case Detail::LostAgreement:
        break;
    }
    return std::array{msg("overflow"), msg("underflow"), msg("drift"), msg("a fault of the compiler"),
                      msg("a fault of the device")}
        .at(static_cast<int>(bad.cause));
}

std::string rangesWith(const Comparison& comparison, Verdict verdict) {
    std::vector<std::string> names;
    for (const RangeResult& range : comparison.ranges)
        if (range.verdict == verdict)
            names.push_back(range.name());
    return joined(names);
}

} // namespace

Message headlineOf(const Comparison& comparison) {
    if (comparison.firstBad)
        return msg("differs, by {0} in {1}", causeOf(*comparison.firstBad), comparison.firstBad->layer);
    if (comparison.verdict == Verdict::Differs)
        return msg("differs, since the network cannot be run");
    if (!comparison.outputs.empty() && std::isnan(comparison.error()))
        return msg("nothing was compared, since the reference gives no finite value");
    if (!rangesWith(comparison, Verdict::Differs).empty())
        return msg("match, on a made-up picture in {0} only", rangesWith(comparison, Verdict::Match));
    const auto loss = std::ranges::find(comparison.findings, toString(Detail::Truncation), &Finding::kind);
    if (loss != comparison.findings.end() && loss->severity == Severity::Warning)
        return msg("match, though the hardware engine's rounding in {0} moves the numbers by up to {1}", loss->layer,
                   asPercentage(comparison.error()));
    return comparison.isMadeUp() ? msg("match, on made-up inputs") : msg("match");
}

Message madeUpNotice(const Comparison& comparison) {
    if (!comparison.isMadeUp())
        return {};
    if (comparison.ranges.empty())
        return msg("the inputs were made up, of random values; give real ones with --input");
    const std::string good = rangesWith(comparison, Verdict::Match), bad = rangesWith(comparison, Verdict::Differs);
    if (good.empty() || bad.empty())
        return msg("the picture was made up, and the result holds for its values in {0}; give real inputs with --input",
                   good + bad);
    return msg("the picture was made up: the outputs match for its values in {0}, and differ for {1}; give real inputs "
               "with --input",
               good, bad);
}

Message describe(const OutputPart& part) {
    const Message error = asPercentage(part.metrics.error);
    switch (part.kind) {
    case OutputPart::Kind::Scores:
        return part.negligible && part.matches ? msg("the scores from {0} are negligible on both sides", part.origin)
                                               : msg("the scores from {0} are {1} off", part.origin, error);
    case OutputPart::Kind::WholeNumbers:
        if (part.unequal == 0)
            return msg("the whole numbers from {0} are equal", part.origin);
        return counted("{0} of the {1} whole numbers from {2} differs", "{0} of the {1} whole numbers from {2} differ",
                       part.unequal, part.metrics.count, part.origin);
    case OutputPart::Kind::Boxes:
        return part.negligible ? msg("neither side has a box") : msg("the boxes are {0} off", error);
    case OutputPart::Kind::Values:
        break;
    }
    return msg("the values from {0} are {1} off", part.origin, error);
}

Message accuracyOf(const TaskComparison& task, std::size_t source, const Message& sourceName) {
    const Accuracy& accuracy = task.accuracies.at(source);
    const Message line =
        accuracy.atHalfOverlap
            ? counted("mAP of {1} on {0} picture, {2}: {3}, and {4} at an overlap of 0.5",
                      "mAP of {1} on {0} pictures, {2}: {3}, and {4} at an overlap of 0.5", accuracy.pictures,
                      task.output, sourceName, asPercentage(accuracy.value), asPercentage(*accuracy.atHalfOverlap))
            : counted("Top-1 accuracy of {1} on {0} picture, {2}: {3}",
                      "Top-1 accuracy of {1} on {0} pictures, {2}: {3}", accuracy.pictures, task.output, sourceName,
                      asPercentage(accuracy.value));
    return source == 0 ? line
                       : msg("{0}; the loss is {1} points", line, fmt::format("{:.2f}", 100 * task.loss(source)));
}

std::vector<const StageComparison*> notableStages(const Comparison& comparison) {
    constexpr std::size_t kMostBad = 5, kLeast = 3;
    std::vector<const StageComparison*> rows, rest;
    for (const StageComparison& row : comparison.stages) {
        const bool isFirstBad = comparison.firstBad && comparison.firstBad->stage == row.stage;
        (isFirstBad || (row.health == Health::Bad && rows.size() < kMostBad) ? rows : rest).push_back(&row);
    }
    std::erase_if(rest,
                  [](const StageComparison* row) { return !(std::fmax(row->ownError, row->deviceOwnError) > 0); });
    std::ranges::stable_sort(rest, std::greater(),
                             [](const StageComparison* row) { return std::fmax(row->ownError, row->deviceOwnError); });
    for (auto row = rest.begin(); row != rest.end() && rows.size() < kLeast; ++row)
        rows.push_back(*row);
    std::ranges::sort(rows);
    return rows;
}

Message roughly(double number) {
    return Message::literal(fmt::format("{:.2g}", number));
}

Message asPercentage(double fraction) {
    if (!std::isfinite(fraction))
        return std::isnan(fraction) ? msg("not known") : msg("infinitely far");
    return msg("{0}%", fmt::format("{:.{}f}", 100 * fraction, fraction < 0.1 ? 2 : 1));
}

} // namespace stagescope
