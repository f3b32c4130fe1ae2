#pragma once

#include <string>
#include <vector>

// The names of a network's classes, by class. An empty one stands for a class without a name.
namespace stagescope {

/// One on each line. If every line starts with a number, from 0 or 1, and goes on, that is its class. The notation of
/// labelsInMetadata() is read too. None if the text is no such file.
std::vector<std::string> parseLabels(std::string_view text);

/// From a list or a dictionary in Python's or JSON's notation, as exporters put it in a model's metadata. None if the
/// text is something else.
std::vector<std::string> labelsInMetadata(std::string_view text);

/// One for each of that many classes; none if they do not fit. Blank lines are left out unless the count needs them,
/// and the background, which comes first, may be missing on either side. `classes` is 0 if it is not known.
std::vector<std::string> fittedLabels(std::vector<std::string> labels, int classes);

} // namespace stagescope
