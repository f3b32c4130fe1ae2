#pragma once

#include "analysis/trace.h"

// Experiments on one stage that tell why it is wrong.
namespace stagescope {

/// For an output that is damaged when the stage runs alone on the trusted inputs. Sets the symptom and its input.
void examineAlone(Reading& reading, StageRef stage, int port, const TrustedValues::Step& trusted,
                  const Tolerances& tolerances);

/// For an output that is damaged only in the whole graph, though its inputs were healthy when they were written.
bool isWrongInMemory(const KernelCall& call, int port, const TrustedValues::Step& trusted, const Tolerances& tolerances,
                     Storage storage);

/// Whether the stage is the first to make other whole numbers out of exact ones, because it keeps them in FP16.
bool spoilsAnIndex(const KernelCall& call, int port, const TrustedValues::Step& trusted, const Lineage& lineage,
                   const std::map<DataId, Reading>& readings);

} // namespace stagescope
