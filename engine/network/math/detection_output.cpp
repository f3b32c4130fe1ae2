#include "core/require_counted.h"
#include "network/math/axes.h"
#include "network/math/boxes.h"
#include "network/math/detection.h"
#include "network/math/floats.h"

#include <algorithm>

namespace stagescope::math {
namespace {

constexpr std::int64_t kRowSize = 7;

class Detector {
public:
    Detector(const std::vector<Tensor>& inputs, const DetectionOutput& options)
        : options_(options), locations_(inputs[0]), scores_(inputs[1]), priors_(inputs[2]),
          refinedScores_(inputs.size() == 5 ? inputs[3] : Tensor()),
          refinedLocations_(inputs.size() == 5 ? inputs[4] : Tensor()), priorSize_(options.normalized ? 4 : 5),
          locationClasses_(options.shareLocation ? 1 : options.classes) {
        images = AroundAxis(inputs[0].shape(), 0).size;
        priorCount_ = AroundAxis(inputs[2].shape(), -1).size / priorSize_;
        require(options.classes > 0, "{0} cannot be {1}", "num_classes", options.classes);
        expectCount(inputs[0], elementCount({images, priorCount_, locationClasses_, 4}), "box_logits");
        expectCount(inputs[1], elementCount({images, priorCount_, options.classes}), "class_preds");
        const std::int64_t perImage = priorCount_ * (priorSize_ + (options.varianceEncodedInTarget ? 0 : 4));
        const bool eachHasOwn = images > 1 && inputs[2].shape()[0] == images && inputs[2].rank() > 2;
        priorStride_ = eachHasOwn ? priors_.size() / images : 0;
        if (const std::int64_t wanted = (eachHasOwn ? images : 1) * perImage; priors_.size() < wanted)
            expectCount(inputs[2], wanted, "proposals");
        if (refinedScores_) {
            expectCount(inputs[3], images * priorCount_ * 2, "aux_class_preds");
            expectCount(inputs[4], locations_.size(), "aux_box_preds");
        }
    }

    /// In the order of their labels, and then of their scores.
    Candidates detect(std::int64_t image) const {
        Candidates found;
        if (options_.decreaseLabelId)
            found = survivors(image, bestClasses(image));
        for (std::int64_t label = 0; label < options_.classes && !options_.decreaseLabelId; ++label)
            if (label != options_.backgroundLabel)
                std::ranges::copy(survivors(image, confident(image, label)), std::back_inserter(found));
        keepBest(found, options_.keepTopK);
        std::ranges::stable_sort(found, {}, &Candidate::label);
        return found;
    }

    std::int64_t images = 0;

private:
    /// A prior and a label.
    using Choice = std::pair<std::int64_t, std::int64_t>;

    float score(std::int64_t image, Choice choice) const {
        const std::int64_t prior = image * priorCount_ + choice.first;
        if (refinedScores_ && refinedScores_[prior * 2 + 1] < options_.objectnessScore)
            return choice.second == options_.backgroundLabel ? 1 : 0;
        return scores_[prior * options_.classes + choice.second];
    }

    std::vector<Choice> confident(std::int64_t image, std::int64_t label) const {
        std::vector<Choice> choices;
        for (std::int64_t prior = 0; prior < priorCount_; ++prior)
            if (score(image, {prior, label}) > options_.confidenceThreshold)
                choices.emplace_back(prior, label);
        return choices;
    }

    std::vector<Choice> bestClasses(std::int64_t image) const {
        std::vector<Choice> choices;
        for (std::int64_t prior = 0; prior < priorCount_ && options_.classes > 1; ++prior) {
            Choice best{prior, 1};
            for (std::int64_t label = 2; label < options_.classes; ++label)
                if (score(image, {prior, label}) > score(image, best))
                    best.second = label;
            if (score(image, best) >= options_.confidenceThreshold)
                choices.push_back(best);
        }
        return choices;
    }

    Box moved(const Box& prior, const Box& variance, const float* location) const {
        Box deltas{location[0] * variance.left, location[1] * variance.top, location[2] * variance.right,
                   location[3] * variance.bottom};
        if (options_.code == DetectionOutput::Code::CenterSize)
            return prior.regressed(deltas);
        if (options_.code == DetectionOutput::Code::CornerSize)
            deltas = deltas.scaled(prior.width(), prior.height());
        return {prior.left + deltas.left, prior.top + deltas.top, prior.right + deltas.right,
                prior.bottom + deltas.bottom};
    }

    Box decoded(std::int64_t image, Choice choice) const {
        const auto [prior, label] = choice;
        const float* priors = priors_.data() + image * priorStride_;
        Box box = Box::at(priors + prior * priorSize_ + priorSize_ - 4);
        if (!options_.normalized)
            box = box.scaled(1 / static_cast<float>(options_.inputWidth), 1 / static_cast<float>(options_.inputHeight));
        const Box variance =
            options_.varianceEncodedInTarget ? Box{1, 1, 1, 1} : Box::at(priors + priorCount_ * priorSize_ + prior * 4);
        const std::int64_t place =
            ((image * priorCount_ + prior) * locationClasses_ + (options_.shareLocation ? 0 : label)) * 4;
        for (const Floats* step : {&refinedLocations_, &locations_})
            if (*step) {
                box = moved(box, variance, step->data() + place);
                box = options_.clipBeforeNms ? box.clipped(1, 1) : box;
            }
        return box;
    }

    Candidates survivors(std::int64_t image, const std::vector<Choice>& choices) const {
        Candidates candidates;
        for (const Choice& choice : choices)
            candidates.push_back({decoded(image, choice), score(image, choice), choice.second});
        keepBest(candidates, options_.topK);
        return suppress(candidates, options_.nmsThreshold);
    }

    const DetectionOutput& options_;
    Floats locations_, scores_, priors_, refinedScores_, refinedLocations_;
    std::int64_t priorSize_, locationClasses_, priorCount_ = 0, priorStride_ = 0;
};

} // namespace

Tensor detectionOutput(const std::vector<Tensor>& inputs, std::int64_t rows, const DetectionOutput& options) {
    requireCounted(inputs.size() == 3 || inputs.size() == 5, "it has {0} input, but needs 3 or 5",
                   "it has {0} inputs, but needs 3 or 5", inputs.size());
    const Detector detector(inputs, options);
    Tensor result(Precision::FP32, {1, 1, rows, kRowSize});
    float* row = floatsOf(result);
    const float* end = row + result.size();
    for (std::int64_t image = 0; image < detector.images; ++image)
        for (const Candidate& found : detector.detect(image)) {
            if (row == end)
                return result;
            row[0] = static_cast<float>(image);
            row[1] = static_cast<float>(found.label - (options.decreaseLabelId ? 1 : 0));
            row[2] = found.score;
            (options.clipAfterNms ? found.box.clipped(1, 1) : found.box).store(row + 3);
            row += kRowSize;
        }
    if (row != end)
        row[0] = -1;
    return result;
}

} // namespace stagescope::math
