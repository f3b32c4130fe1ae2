#pragma once

#include "analysis/tasks/ground_truth.h"

#include <array>

namespace stagescope {

/// How right one source is, by the ground truth.
struct Accuracy {
    /// How many pictures had a truth that fits the task.
    int pictures = 0;
    /// Top-1 accuracy, or COCO's mean average precision over the overlaps 0.5 to 0.95.
    double value = 0;
    /// For boxes, the mean average precision at an overlap of 0.5.
    std::optional<double> atHalfOverlap;
};

/// The network's class for one of the data set's: by its name, else by its place if both have as many, else by number.
std::optional<int> classFor(const TrueClass& of, const Task& task, const std::vector<std::string>& labels);

/// Gathers the accuracy of one source over the pictures.
class AccuracySum {
public:
    /// False if the truth does not fit the task, or has a class that the network lacks.
    bool add(const Task& task, const std::vector<std::string>& labels, const NamedTensors& outputs,
             const GroundTruth& truth);
    /// Null if no picture was added.
    std::optional<Accuracy> result() const;

private:
    static constexpr int kOverlaps = 10;
    enum class Outcome : std::uint8_t { Wrong, Right, Ignored };
    struct Found {
        float score = 0;
        std::array<Outcome, kOverlaps> outcomes{};
    };
    struct Class {
        int wanted = 0;
        std::vector<Found> found;
    };

    void addBoxes(const std::vector<Detection>& found, const std::vector<TrueBox>& wanted);
    static double averagePrecision(Class of, int overlap);

    int pictures_ = 0, right_ = 0;
    bool hasBoxes_ = false;
    std::map<int, Class> classes_;
};

} // namespace stagescope
