#pragma once

#include "compiler/frontend/legalize/spelling.h"

#include <map>

namespace stagescope::legalize {

/// One rule for a type, in either dialect. The layers that it adds are offered to the rules in turn.
using Rules = std::map<std::string_view, void (*)(Editor&, Value)>;

Rules activationRules();
Rules indexingRules();
Rules integerRules();
Rules movementRules();
Rules poolingRules();
Rules productRules();
Rules quantizationRules();
Rules recurrentRules();
Rules regionRules();
Rules resizeRules();
Rules truthRules();
Rules typeRules();
Rules volumeRules();

/// For layers of any type, before the other rules.
void computeWithSigns(Editor& edit, Value value);
void holdBytesInHalves(Editor& edit, Value value);
/// After the other rules.
void convertOutput(Editor& edit, Value result);

} // namespace stagescope::legalize
