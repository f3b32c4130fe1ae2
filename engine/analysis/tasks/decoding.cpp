#include "analysis/tasks/decoding.h"

#include "analysis/boxes.h"
#include "network/math/elementwise.h"
#include "network/math/movement.h"
#include "network/math/normalization.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace stagescope {
namespace {

using Coding = Task::Coding;
using Row = std::span<const float>;

/// It bounds the time for a broken output in which every anchor fires.
constexpr std::size_t kMostCandidates = 3000;

float sigmoid(float value) {
    return 1 / (1 + std::exp(-value));
}

/// The mean of a distribution over the distances 0, 1, 2... that is given by its logits.
float expectedDistance(Row logits) {
    const float peak = std::ranges::max(logits);
    float sum = 0, weighted = 0, distance = 0;
    for (const float logit : logits) {
        sum += std::exp(logit - peak);
        weighted += std::exp(logit - peak) * distance++;
    }
    return weighted / sum;
}

class Decoder {
public:
    Decoder(const Task& task, const NamedTensors& outputs, float leastScore, double tie)
        : task_(task), outputs_(outputs), leastScore_(leastScore), tie_(tie),
          width_(static_cast<float>(task.pictureWidth)), height_(static_cast<float>(task.pictureHeight)) {
        if (task.extra == Task::Extra::Mask)
            prototypes_ = outputs.at(task.prototypes).converted(Precision::FP32);
    }

    Candidates run() {
        if (task_.coding == Coding::Rows)
            found_.boxes = detectionsIn(boxesOfImage(first(), 0, std::ssize(first())));
        for (const Task::Head& head : task_.heads)
            task_.coding == Coding::HeatMaps ? addPeaks(head) : addBoxes(head);
        for (std::vector<Detection>* list : {&found_.boxes, &found_.runnersUp}) {
            std::erase_if(*list, [&](const Detection& box) { return !(box.score >= leastScore_); });
            std::ranges::stable_sort(*list, std::greater(), &Detection::score);
            list->resize(std::min(list->size(), kMostCandidates));
        }
        return std::move(found_);
    }

private:
    const Tensor& first() const { return outputs_.at(task_.outputs.front()); }

    /// The scores of each row, squashed.
    Tensor scoresOf(const Task::Head& head, const Tensor& rows) const {
        Task::Head apart = head;
        apart.fields = task_.classes + (task_.squashing == Task::Squashing::SoftMax ? 1 : 0);
        const Tensor scores =
            task_.scores.empty()
                ? math::sliceAxis(rows, 1, {head.fields - task_.extraFields - task_.classes, task_.classes})
                : rowsOf(apart, outputs_.at(task_.scores));
        if (task_.squashing == Task::Squashing::SoftMax)
            return math::sliceAxis(math::softmax(scores, 1), 1, {0, task_.classes});
        return task_.squashing == Task::Squashing::Sigmoid ? math::unary(math::Unary::Sigmoid, scores) : scores;
    }

    float squashed(float value) const { return task_.squashing == Task::Squashing::Sigmoid ? sigmoid(value) : value; }

    void addBoxes(const Task::Head& head) {
        const Tensor rows = rowsOf(head, outputs_.at(head.output));
        const Tensor allScores = task_.coding == Coding::Ranked ? Tensor() : scoresOf(head, rows);
        const bool hasObjectness = task_.coding == Coding::AnchorsWithObjectness ||
                                   task_.coding == Coding::AnchorGrid || task_.coding == Coding::Regions;
        for (int index = 0; index < rows.shape()[0]; ++index) {
            const Row row = rows.values<float>().subspan(static_cast<std::size_t>(index) * head.fields, head.fields);
            const float objectness = hasObjectness ? squashed(row[4]) : 1;
            const Row scores =
                allScores
                    ? allScores.values<float>().subspan(static_cast<std::size_t>(index) * task_.classes, task_.classes)
                    : row.subspan(4, 1);
            const auto best = std::ranges::max_element(scores);
            if (!(*best * objectness >= leastScore_))
                continue;
            Detection box = boxOf(head, index / head.rowsPerCell, row);
            addExtra(box, row.last(task_.extraFields));
            for (std::size_t at = 0; task_.coding == Coding::Offsets && at < box.points.size(); at += 2) {
                box.points[at] += (box.left + box.right) / 2 - row[0] / width_;
                box.points[at + 1] += (box.top + box.bottom) / 2 - row[1] / height_;
            }
            for (auto score = scores.begin(); score != scores.end(); ++score)
                if (*best - *score <= tie_ * *best) {
                    box.label = allScores ? static_cast<int>(score - scores.begin())
                                          : static_cast<int>(std::clamp(std::round(row[5]), 0.0F, 1e6F));
                    box.score = *score * objectness;
                    if (score == best)
                        found_.boxes.push_back(box);
                    else if (found_.runnersUp.size() < kMostCandidates)
                        found_.runnersUp.push_back(box);
                }
        }
    }

    Detection centred(float x, float y, float width, float height) const {
        return {.left = (x - width / 2) / width_,
                .top = (y - height / 2) / height_,
                .right = (x + width / 2) / width_,
                .bottom = (y + height / 2) / height_};
    }

    Detection boxOf(const Task::Head& head, int index, Row row) const {
        const float across = width_ / static_cast<float>(head.width), down = height_ / static_cast<float>(head.height);
        const int line = index / head.width % head.height, anchor = index / head.width / head.height;
        const auto x = static_cast<float>(index % head.width), y = static_cast<float>(line);
        const auto anchorSize = [&](std::size_t side) {
            return head.anchorSizes.empty() ? across * static_cast<float>(2 + anchor)
                                            : head.anchorSizes.at(2 * static_cast<std::size_t>(anchor) + side);
        };
        const auto around = [&](const std::array<float, 4>& sides) {
            return Detection{.left = (x + 0.5F - sides[0]) * across / width_,
                             .top = (y + 0.5F - sides[1]) * down / height_,
                             .right = (x + 0.5F + sides[2]) * across / width_,
                             .bottom = (y + 0.5F + sides[3]) * down / height_};
        };
        const auto doubled = [&](int field) { return 2 * squashed(row[field]); };
        const auto bins = [&](std::size_t side) {
            return expectedDistance(row.subspan(side * kDistanceBins, kDistanceBins));
        };
        constexpr float kLargestLogarithm = 10;
        const auto grown = [&](int field) { return std::exp(std::min(row[field], kLargestLogarithm)); };
        switch (task_.coding) {
        case Coding::Queries:
            return centred(row[0] * width_, row[1] * height_, row[2] * width_, row[3] * height_);
        case Coding::AnchorGrid:
            return centred((x + doubled(0) - 0.5F) * across, (y + doubled(1) - 0.5F) * down,
                           doubled(2) * doubled(2) * anchorSize(0), doubled(3) * doubled(3) * anchorSize(1));
        case Coding::Regions:
            return centred((x + row[0]) * across, (y + row[1]) * down, grown(2) * anchorSize(0),
                           grown(3) * anchorSize(1));
        case Coding::Offsets:
            return centred((x + 0.5F) * across + row[0], (y + 0.5F) * down + row[1], row[2], row[3]);
        case Coding::Distances:
            return around({row[0], row[1], row[2], row[3]});
        case Coding::DistanceBins:
            return around({bins(0), bins(1), bins(2), bins(3)});
        default:
            break;
        }
        if (task_.coding == Coding::Corners || (task_.coding == Coding::Ranked && task_.extra != Task::Extra::Angle))
            return {
                .left = row[0] / width_, .top = row[1] / height_, .right = row[2] / width_, .bottom = row[3] / height_};
        return centred(row[0], row[1], row[2], row[3]);
    }

    void addExtra(Detection& box, Row fields) const {
        if (task_.extra == Task::Extra::Angle)
            box.angle = fields[0];
        // A third number tells whether the point can be seen.
        const std::size_t step = fields.size() % 3 == 0 && task_.coding != Coding::Offsets ? 3 : 2;
        for (std::size_t at = 0; task_.extra == Task::Extra::Keypoints && at + 1 < fields.size(); at += step)
            box.points.insert(box.points.end(), {fields[at] / width_, fields[at + 1] / height_});
        for (int place = 0; task_.extra == Task::Extra::Mask && place < kMaskSide * kMaskSide; ++place) {
            const std::int64_t rows = prototypes_.shape()[2], columns = prototypes_.shape()[3];
            const auto cell = [](float from, float to, int index, std::int64_t size) {
                const float fraction = from + (to - from) * (static_cast<float>(index) + 0.5F) / kMaskSide;
                return static_cast<std::int64_t>(std::clamp(fraction, 0.0F, 0.9999F) * static_cast<float>(size));
            };
            const std::int64_t at = cell(box.top, box.bottom, place / kMaskSide, rows) * columns +
                                    cell(box.left, box.right, place % kMaskSide, columns);
            const Row planes = prototypes_.values<float>();
            float logit = 0;
            for (std::int64_t plane = 0; plane < std::ssize(fields); ++plane)
                logit += fields[plane] * planes[plane * rows * columns + at];
            box.mask.push_back(logit > 0);
        }
    }

    /// A box of this many cells still has its partner if the peak moves by one cell along both axes, but not by two.
    void addPeaks(const Task::Head& head) {
        constexpr float kCells = 5.6F;
        const std::vector<float> maps = math::transpose(rowsOf(head, outputs_.at(head.output)), {1, 0}).floats();
        const float across = width_ / static_cast<float>(head.width), down = height_ / static_cast<float>(head.height);
        const std::size_t cells = maps.size() / head.fields;
        for (int kind = 0; kind < head.fields; ++kind) {
            const Row map = Row(maps).subspan(kind * cells, cells);
            const bool isBackground = std::reduce(map.begin(), map.end()) > 0.5F * static_cast<float>(cells);
            for (int cell = 0; cell < std::ssize(map) && !isBackground; ++cell) {
                if (!(map[cell] >= leastScore_))
                    continue;
                const int x = cell % head.width, y = cell / head.width;
                float highest = 0;
                for (int row = std::max(y - 1, 0); row <= std::min(y + 1, head.height - 1); ++row)
                    for (int column = std::max(x - 1, 0); column <= std::min(x + 1, head.width - 1); ++column)
                        highest = std::max(highest, map[row * head.width + column]);
                Detection peak = centred((static_cast<float>(x) + 0.5F) * across, (static_cast<float>(y) + 0.5F) * down,
                                         kCells * across, kCells * down);
                peak.label = kind;
                peak.score = map[cell];
                if (highest - map[cell] <= tie_ * highest)
                    (map[cell] == highest ? found_.boxes : found_.runnersUp).push_back(peak);
            }
        }
    }

    const Task& task_;
    const NamedTensors& outputs_;
    float leastScore_;
    double tie_;
    float width_, height_;
    Tensor prototypes_;
    Candidates found_;
};

} // namespace

Tensor rowsOf(const Task::Head& head, const Tensor& output) {
    const std::int64_t cells = std::ssize(output) / head.anchors / head.fields;
    Tensor rows = output.converted(Precision::FP32);
    if (head.layout == Task::Head::Layout::FieldsFirst)
        rows = math::transpose(rows.reshaped({head.anchors, head.fields, cells}), {0, 2, 1});
    else if (head.layout == Task::Head::Layout::CellsFirst)
        rows = math::transpose(rows.reshaped({cells, head.anchors, head.fields}), {1, 0, 2});
    return math::sliceAxis(rows.reshaped({head.anchors * cells, head.fields}), 0,
                           {head.first, std::int64_t{head.anchors} * head.height * head.width * head.rowsPerCell});
}

Candidates candidatesIn(const Task& task, const NamedTensors& outputs, float leastScore, double tie) {
    return Decoder(task, outputs, leastScore, tie).run();
}

} // namespace stagescope
