#include "driver/comparison_json.h"

namespace stagescope {
namespace {

template <typename Item>
Json listOf(const std::vector<Item>& items, const auto& describe) {
    Json list = Json::array();
    for (const Item& item : items)
        list.push_back(describe(item));
    return list;
}

/// The fields of `object`, and then the figures.
Json with(Json object, const Metrics& metrics) {
    object.update({{"error", orNull(metrics.error)},
                   {"largest_error", orNull(metrics.largestError)},
                   {"mean_error", orNull(metrics.meanError)},
                   {"cosine", orNull(metrics.cosine)},
                   {"min", orNull(metrics.min)},
                   {"max", orNull(metrics.max)},
                   {"trusted_min", orNull(metrics.trustedMin)},
                   {"trusted_max", orNull(metrics.trustedMax)},
                   {"headroom", orNull(metrics.headroom())},
                   {"count", metrics.count},
                   {"infinities", metrics.infinities},
                   {"nans", metrics.nans},
                   {"subnormals", metrics.subnormals},
                   {"lost_to_zero", metrics.lostToZero}});
    return object;
}

Json stageJson(const StageComparison& row) {
    Json object = with({{"id", static_cast<int>(row.stage)},
                        {"name", row.name},
                        {"type", row.type},
                        {"layer", orNull(row.layer)},
                        {"source_tensor", orNull(row.sourceTensor)},
                        {"health", toString(row.health)},
                        {"input", orNull(row.sample)},
                        {"own_error", orNull(row.ownError)}},
                       row.simulator);
    if (row.device)
        object["device"] = with(
            {{"own_error", orNull(row.deviceOwnError)}, {"milliseconds", orNull(row.milliseconds.value_or(kUnknown))}},
            *row.device);
    return object;
}

Json partJson(const OutputPart& part) {
    return {{"kind", toString(part.kind)}, {"from", part.origin},     {"count", part.metrics.count},
            {"error", orNull(part.error)}, {"unequal", part.unequal}, {"negligible", part.negligible},
            {"matches", part.matches}};
}

Json outputJson(const OutputComparison& row) {
    Json object =
        with({{"name", row.name},
              {"matches", row.matches},
              {"input", row.sample},
              {"judged_error", orNull(row.error())},
              {"parts", listOf(row.parts, partJson)},
              {"rows_paired", row.rowsArePaired},
              {"stand_in",
               row.standIn.empty() ? Json() : Json{{"layer", row.standIn}, {"error", orNull(row.standInError)}}}},
             row.simulator);
    if (row.device)
        object["device"] = with({{"parts", listOf(row.deviceParts, partJson)}}, *row.device);
    return object;
}

Json firstBadJson(const FirstBad& bad) {
    Json object{{"stage", bad.name},
                {"type", bad.type},
                {"layer", bad.layer},
                {"pass", orNull(bad.pass)},
                {"cause", toString(bad.cause)},
                {"detail", orNull(toString(bad.detail))},
                {"explanation", bad.explanation.text()},
                {"input", bad.sample}};
    object.update(toJson(bad.remedy, bad.remedies));
    return object;
}

Json agreementJson(const Agreement& agreement) {
    return {{"agreed", agreement.agreed},
            {"tied", agreement.tied},
            {"total", agreement.total},
            {"share", agreement.share()}};
}

Json answerJson(const TaskComparison& task, const Answer& answer) {
    const auto classOf = [&](int label, const char* key, double figure) {
        return Json{{"class", label},
                    {"label", label < std::ssize(task.labels) ? orNull(task.labels[label]) : Json()},
                    {key, figure}};
    };
    Json list = listOf(answer.guesses, [&](const Guess& guess) { return classOf(guess.label, "score", guess.score); });
    for (const Detection& box : countedBoxes(answer, task.rules)) {
        Json object = classOf(box.label, "score", box.score);
        if (task.task.kind == TaskKind::Keypoints)
            object["point"] = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        else
            object["box"] = {box.left, box.top, box.right, box.bottom};
        if (task.task.extra == Task::Extra::Angle)
            object["angle"] = box.angle;
        if (task.task.extra == Task::Extra::Keypoints)
            object["points"] = box.points;
        list.push_back(object);
    }
    for (const Guess& area : areasOf(answer.map))
        list.push_back(classOf(area.label, "share", area.score));
    return answer.finite ? list : Json();
}

Json accuracyJson(const TaskComparison& task, std::size_t source) {
    const Accuracy& accuracy = task.accuracies[source];
    Json object{{"pictures", accuracy.pictures}, {accuracy.atHalfOverlap ? "map" : "top1", accuracy.value}};
    if (accuracy.atHalfOverlap)
        object["map50"] = *accuracy.atHalfOverlap;
    object["loss"] = task.loss(source);
    return object;
}

/// An object with a field for each source from `first` on.
Json bySource(const TaskComparison& task, std::size_t first, const auto& describe) {
    Json object = Json::object();
    for (std::size_t source = first; source < task.sources.size(); ++source)
        object[task.sources[source]] = describe(source);
    return object;
}

Json taskJson(const TaskComparison& task) {
    const auto pictureJson = [&](const TaskComparison::Picture& picture) {
        return Json{{"input", picture.sample.name},
                    {"answers",
                     bySource(task, 0, [&](std::size_t source) { return answerJson(task, picture.answers[source]); })},
                    {"agreement",
                     bySource(task, 1, [&](std::size_t source) { return agreementJson(picture.agreements[source]); })}};
    };
    return {{"output", task.task.outputs.front()},
            {"outputs", task.task.outputs},
            {"kind", toString(task.task.kind)},
            {"extra", task.task.extra == Task::Extra::None ? Json() : Json(toString(task.task.extra))},
            {"trusted", task.sources.front()},
            {"agreement", bySource(task, 1, [&](std::size_t source) { return agreementJson(task.agreement(source)); })},
            {"accuracy", task.accuracies.empty()
                             ? Json()
                             : bySource(task, 0, [&](std::size_t source) { return accuracyJson(task, source); })},
            {"pictures", listOf(task.pictures, pictureJson)}};
}

Json rangeJson(const RangeResult& range) {
    return {{"low", range.low},
            {"high", range.high},
            {"verdict", toString(range.verdict)},
            {"error", orNull(range.error)},
            {"cause", range.cause ? Json(toString(*range.cause)) : Json()}};
}

} // namespace

Json toJson(const Comparison& comparison) {
    return {{"verdict", toString(comparison.verdict)},
            {"error", orNull(comparison.error())},
            {"first_bad", comparison.firstBad ? firstBadJson(*comparison.firstBad) : Json()},
            {"device", orNull(comparison.deviceSource)},
            {"made_up", comparison.isMadeUp()},
            {"ranges", listOf(comparison.ranges, rangeJson)},
            {"outputs", listOf(comparison.outputs, outputJson)},
            {"notes", listOf(comparison.notes, [](const Message& note) { return note.text(); })},
            {"tasks", listOf(comparison.tasks, taskJson)},
            {"findings", toJson(comparison.findings)},
            {"unmatched", comparison.unmatched},
            {"stages", listOf(comparison.stages, stageJson)}};
}

} // namespace stagescope
