#pragma once

#include "analysis/trace.h"

// Experiments on one stage that tell why it is wrong.
namespace stagescope {

/// Whether a tiny change of an input can change the output by a step: a rank, a threshold, a whole number.
bool makesDecisions(StageRef stage);

/// For an output that is damaged when the stage runs alone on the trusted inputs. Sets the symptom and its input.
void examineAlone(Reading& reading, StageRef stage, int port, const TrustedValues::Step& trusted,
                  const Tolerances& tolerances);

/// For an output that is damaged only in the whole graph, though its inputs were healthy when they were written.
bool isWrongInMemory(const KernelCall& call, int port, const TrustedValues::Step& trusted,
                     const Tolerances& tolerances);

} // namespace stagescope
