#pragma once

#include "core/tensor.h"

#include <optional>

// What an output says about a picture: classes, boxes or a map. Only shapes, types and values tell which, never names.
namespace stagescope {

enum class TaskKind { Classification, Detection, Segmentation };

/// How to read an output.
struct Task {
    enum class Coding {
        /// A score for each class, along `classAxis`.
        Scores,
        /// For each pixel its class.
        Classes,
        /// For each pixel the chance that it belongs to the one class.
        Mask,
        /// DetectionOutput's rows.
        Rows,
        /// For each anchor a box's centre and size in pixels, and then its scores, along `classAxis`.
        Anchors,
        /// The same, with the chance that there is an object before the scores.
        AnchorsWithObjectness,
    };

    TaskKind kind = TaskKind::Classification;
    Coding coding = Coding::Scores;
    int classAxis = 1;
    /// 0 if the output does not tell.
    int classes = 0;
    /// Of the network's input.
    int pictureWidth = 0, pictureHeight = 0;
};

/// What is known of an output when its task is recognised.
struct TaskClues {
    /// One item of the batch, from the most trusted source.
    Tensor values;
    /// The shape of the network's first image input.
    Shape picture;
    /// Whether a DetectionOutput gives it.
    bool listsBoxes = false;
    /// Whether the network has one input and one output.
    bool alone = true;
    /// How many labels the user gave.
    int labels = 0;
};

std::optional<Task> recognizeTask(const TaskClues& clues);

struct Guess {
    int label = 0;
    float score = 0;
};

/// Its corners are fractions of the picture.
struct Detection {
    int label = 0;
    float score = 0, left = 0, top = 0, right = 0, bottom = 0;
};

/// The class of each pixel, row by row, thinned out to at most 256 along each side.
struct ClassMap {
    int width = 0, height = 0;
    std::vector<std::uint8_t> classes;
};

/// What one source makes of one picture. Only the part for its task is filled, and none if a value is not finite.
struct Answer {
    /// The best five, the best first.
    std::vector<Guess> guesses;
    /// The best first. They go down to half the score that counts, so that one just below it still finds its partner.
    std::vector<Detection> boxes;
    ClassMap map;
    bool finite = true;
};

struct BoxRules {
    /// The score from which a box counts.
    double score = 0.3;
    /// The intersection over union from which two boxes of a class are the same.
    double overlap = 0.5;
};

Answer answerOf(const Task& task, const Tensor& values, const BoxRules& rules);

/// Counts pictures with the same best class, boxes that have a partner, or pixels of the same class.
struct Agreement {
    std::int64_t agreed = 0, total = 0;

    /// 1 if there was nothing to agree on.
    double share() const { return total > 0 ? static_cast<double>(agreed) / static_cast<double>(total) : 1; }
};

Agreement agreementOf(const Task& task, const Answer& answer, const Answer& trusted, const BoxRules& rules);

/// Of two boxes, whatever their classes. Boxes without an area overlap if their corners are close.
double overlapOf(const Detection& a, const Detection& b);

/// The words of the JSON output.
std::string_view toString(TaskKind kind);

} // namespace stagescope
