#pragma once

#include "stages/stage_type.h"

// Answers to the stage contract that many types share.
namespace stagescope::stages {

/// The types that a port accepts.
using Accepted = std::vector<Precision>;

/// The stage has exactly these ports. Fake data passes for any type.
void expectPorts(StageRef stage, const std::vector<Accepted>& inputs, const std::vector<Accepted>& outputs);
/// The stage has at least one input and one output, all of this type.
void expectAllPorts(StageRef stage, Precision type);

void allFp16(StageRef stage);
void allLikeInput(StageRef stage);
/// One input, and one output of the same type.
void oneToOne(StageRef stage);
/// Every output takes the order of input 0.
void outputsFollowInput(StageRef stage, PortValues<DimsOrder>& orders);
/// Every port has the IR's axis order.
void allInIrOrder(StageRef stage, PortValues<DimsOrder>& orders);
void allCompact(StageRef stage, PortValues<StrideRules>& strides);
/// Input 0 and output 0 are split over the batch.
void splitBatch(StageRef stage, PortValues<BatchSupport>& batch);

} // namespace stagescope::stages
