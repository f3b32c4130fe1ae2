#pragma once

#include "compiler/frontend/rewrites/editor.h"

namespace stagescope::rewrites {

/// Rounds computed values as Intel's constant folding does.
Tensor rounded(const Tensor& values, Precision precision);

/// Whether rounded() takes more than the last digits from the values: from them as a whole, or from any one.
enum class Judged { AsAWhole, OneByOne };
bool isLostByRounding(const Tensor& values, Precision precision, Judged judged);

/// The values of a layer whose inputs are constants, or such layers in turn.
Tensor computed(Value value);

/// A constant's values as a flat list, which is how legacy layers hold them.
Tensor flat(const Tensor& values);

} // namespace stagescope::rewrites
