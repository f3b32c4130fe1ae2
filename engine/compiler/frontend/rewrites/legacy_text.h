#pragma once

#include "compiler/frontend/rewrites/editor.h"

// Intel's legacy layers get their numbers as text, which rounds them. The blob holds the rounded numbers.
namespace stagescope::rewrites {

/// Eight decimals, as for most numbers: an epsilon of 1e-10 becomes zero.
std::string decimalText(float number);
/// Fifteen decimals.
std::string preciseText(float number);
/// Six significant digits, as for lists.
std::string listText(const std::vector<float>& numbers);

/// Gives single numbers eight decimals. One that this would change by more than FP16 does is one of Intel's faults.
Attributes throughText(const Editor& edit, Value value, Attributes attributes);

/// An operation's attributes, with the defaults that are missing, as its legacy layer spells them.
Attributes legacyAttributes(Value value, const Attributes& defaults = {});

/// Says that the layer changes only its form, and does it.
void convertPlainly(Editor& edit, Value value, std::string_view type, const std::vector<Value>& inputs,
                    Attributes attributes, NamedTensors blobs = {});

} // namespace stagescope::rewrites
