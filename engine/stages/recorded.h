#pragma once

#include "stages/stage_type.h"

// Graphs that are rebuilt from Intel's DOT dumps. They can be looked at, but neither run nor written as a blob.
namespace stagescope::stages {

/// Marks such a graph.
constexpr const char* kDumpMark = "fromDump";
/// Marks a constant with its first values, which are all that a dump has of them.
constexpr const char* kFirstValuesMark = "firstValues";

bool isFromDump(const Graph& graph);
/// Throws InputError, saying what to open instead, if it is.
void expectNoDump(const Graph& graph);

/// A stage's attributes, as a dump words them.
struct RecordedParams {
    std::vector<Property> properties;
    void describe(Fields& fields) const;
};

/// For a stage with RecordedParams: a type that looks like `known`, but asks nothing of its parameters.
const StageType& recordedType(const StageType& known);
/// The same for a type that we do not know; the stage's foreignType names it.
extern const StageType UnknownRecorded;

} // namespace stagescope::stages
