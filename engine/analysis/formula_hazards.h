#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// Warns of layers whose stage computes something else, because the front end drops or misreads an attribute. Each
/// layer of a type that is known for this is tried against its stage, on made-up values.
void addFormulaHazards(std::vector<Finding>& findings, const Network& source, const Snapshot& lowered);

} // namespace stagescope
