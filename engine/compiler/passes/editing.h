#pragma once

#include "graph/rewriter.h"

// Small edits and questions that several passes share.
namespace stagescope::passes {

/// New intermediate data for the same values as `original`, which may be a constant. Fake data stays fake.
DataRef addTwin(Rewriter& edit, DataRef original, std::string_view suffix, std::optional<DataDesc> desc = {});
/// The output port of its producer that writes `data`.
int producerPort(DataRef data);
/// Sets the memory of `data` and of all views inside it.
void setTreeMemory(Rewriter& edit, DataRef data, MemoryKind memory);
/// The stage that alone reads this one's intermediate output, if it is of one of these kinds; otherwise null.
StageRef soleSuccessor(StageRef stage, std::initializer_list<const StageKind*> kinds);
bool isOneOf(StageRef stage, std::initializer_list<const StageKind*> kinds);

/// The mark on a Copy that eliminateCopyStages may take out again.
constexpr std::string_view kOptionalCopy = "optional";

} // namespace stagescope::passes
