#pragma once

#include "analysis/comparison.h"

#include <QStringList>

// What the sources make of the pictures, for the command line and its report.
namespace stagescope {

/// A heading, then a row for each picture and source: the picture, the source, and what it found. If there are
/// more pictures than that, it has those on which the sources agree least.
std::vector<QStringList> tableOf(const TaskComparison& task, std::size_t mostPictures);
/// The sources side by side on the pictures on which they agree least. `rgb` is the order of the inputs' colours.
QString htmlOf(const TaskComparison& task, bool rgb);

} // namespace stagescope
