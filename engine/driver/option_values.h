#pragma once

#include "compiler/optimize/decisions.h"
#include "graph/dims.h"

// The values of options, as people type them. Each function throws InputError, saying what is valid.
namespace stagescope {

/// A name, which may be empty, and the text of its value.
using NamedText = std::pair<std::string, std::string>;

/// Splits at the last separator, since a name may hold one too. Without a separator the name is empty.
NamedText splitName(const std::string& text, char separator);
/// "[NAME=]LIST", or Model Optimizer's "NAME[LIST],NAME[LIST]".
std::vector<NamedText> splitNamedLists(const std::string& text);

/// "1,3,224,224", "[1,3,224,224]" or "1x3x224x224".
Shape parseShape(const std::string& text);
/// "123.7,116.3,103.5", in brackets or not.
std::vector<float> parseNumbers(const std::string& text);
Precision parsePortPrecision(const std::string& text);
DimsOrder parseLayout(const std::string& text);
/// "LAYER:KNOB=N".
void addChoice(Choices& choices, const std::string& text);

/// These name `flag`, which has its dashes, in their errors.
int parseWholeNumber(const std::string& flag, const std::string& text, int least);
/// A positive number, or a percentage.
double parseFraction(const std::string& flag, const std::string& text);
/// From 0 to 1, or to 100%.
double parseShare(const std::string& flag, const std::string& text);
/// The place of `text` among the choices, whatever its case.
int parseChoice(const std::string& flag, const std::string& text, const std::vector<std::string>& choices);

} // namespace stagescope
