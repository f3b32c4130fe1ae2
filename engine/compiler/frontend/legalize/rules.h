#pragma once

#include "compiler/frontend/legalize/spelling.h"

#include <map>

namespace stagescope::legalize {

/// One rule for a type, in either dialect. The layers that it adds are offered to the rules in turn.
using Rules = std::map<std::string_view, void (*)(Editor&, Value)>;

/// The rule for a layer that Intel's compiler refuses.
template <Term (*Formula)(Spelling&)>
void spellOut(Editor& edit, Value value) {
    if (strikes(edit, Fault::MissingLayer, value))
        return;
    Spelling spelling(edit, value);
    spelling.replaceBy(Formula(spelling));
}

Rules activationRules();
Rules bitRules();
Rules indexingRules();
Rules integerRules();
Rules movementRules();
Rules poolingRules();
Rules productRules();
Rules quantizationRules();
Rules recurrentRules();
Rules regionRules();
Rules resizeRules();
Rules samplingRules();
Rules trigonometryRules();
Rules truthRules();
Rules typeRules();
Rules volumeRules();

/// For layers of any type, before the other rules.
void computeWithSigns(Editor& edit, Value value);
void holdBytesInHalves(Editor& edit, Value value);
/// After the other rules.
void convertOutput(Editor& edit, Value result);

} // namespace stagescope::legalize
