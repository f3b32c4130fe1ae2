#pragma once

#include "analysis/tasks/task.h"

#include <filesystem>

namespace stagescope {

/// A class as a data set names it. Which of the network's it is, only the task can tell.
struct TrueClass {
    /// Empty if it has only a number.
    std::string name;
    std::optional<int> number;
    /// Its place among all the data set's classes, and how many they are; 0 if that is not known.
    int place = 0, count = 0;
};

struct TrueBox {
    TrueClass of;
    /// Only its corners are set.
    Detection box;
    /// A crowd is neither to be found, nor is it wrong to find something in it.
    bool isCrowd = false;
};

/// What a picture really shows: one class, or any number of boxes.
struct GroundTruth {
    std::optional<TrueClass> shows;
    std::optional<std::vector<TrueBox>> boxes;
};

// These throw InputError, naming the file and the place in it.

/// Lines of a class and a box's centre and size, or the corners of a polygon, as fractions of the picture.
std::vector<TrueBox> readYoloLabels(const std::filesystem::path& file);
/// The boxes of each picture, by the name of its file without any folder.
std::map<std::string, std::vector<TrueBox>> readCocoLabels(const std::filesystem::path& file);

/// The truth for each of the files, which lie in `folder` or in its subfolders, whose names are then their classes.
/// `labels` is a COCO file or a folder of YOLO files. If it is empty, YOLO files are looked for beside the pictures and
/// in a folder "labels" in place of "images".
std::vector<GroundTruth> groundTruthOf(const std::vector<std::filesystem::path>& files,
                                       const std::filesystem::path& folder, const std::filesystem::path& labels);

} // namespace stagescope
