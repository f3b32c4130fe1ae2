#pragma once

#include "stages/cost/work.h"

// The costs that stage types share.
namespace stagescope::stages {

constexpr StageType costing(StageType type, decltype(StageType::cost) cost) {
    type.cost = cost;
    return type;
}

double elementsOf(DataRef data);
/// The bursts that a run of adjacent bytes touches on average, if runs lie `stride` bytes apart.
double burstsOfRun(std::int64_t bytes, std::int64_t stride);
bool isInDdr(DataRef data);
/// A parameter by its name in the blob, which a stage from a dump has too.
double parameterOf(StageRef stage, std::string_view name, double fallback);

/// Starts the SHAVEs, takes each buffer through them once, and shares `amount` out among them.
void onShaves(StageRef stage, Work& work, Unit unit, double amount);
void passOverBuffers(StageRef stage, Work& work);

template <Unit Each, int Times = 1>
void perOutput(StageRef stage, Work& work) {
    onShaves(stage, work, Each, Times * elementsOf(stage.output()));
}

template <Unit Each, int Times = 1>
void perInput(StageRef stage, Work& work) {
    onShaves(stage, work, Each, Times * elementsOf(stage.input()));
}

/// Each output element meets the weights (input 1) of its channel.
template <Unit Product, int Times = 1>
void perProduct(StageRef stage, Work& work) {
    const double pixels = elementsOf(stage.output()) / stage.output().dim(Dim::C, 1);
    onShaves(stage, work, Product, Times * pixels * elementsOf(stage.input(1)));
}

void deconvolutionCost(StageRef stage, Work& work);
void poolingCost(StageRef stage, Work& work);
/// One transfer by DMA, without its start.
void addTransfer(DataRef from, DataRef to, Work& work);
void copyCost(StageRef stage, Work& work);
/// Fetches as much as the output holds, in pieces of `piece` adjacent elements.
void fetchCost(StageRef stage, Work& work, double piece);
void engineCost(StageRef stage, Work& work);

} // namespace stagescope::stages
