#pragma once

#include "exec/memory.h"

#include <functional>

// Sizes that depend on the data. An output of that kind has room for its largest size, and a second output, whose name
// ends in "@shape", holds its true one. Inside a graph, data may have a shape edge to the data that holds its dims.
namespace stagescope {

/// From the device's form to the user's. Throws CompileError if a shape does not fit its tensor's room.
NamedTensors atTrueSizes(NamedTensors outputs, const Graph& graph);
/// The reverse, with zeros in the room that is left. Tensors that are in the device's form already stay so.
NamedTensors atLargestSizes(NamedTensors tensors, const Graph& graph);
/// Puts zeros where the device may have left anything.
NamedTensors withClearedRoom(NamedTensors outputs, const Graph& graph);
/// The same for one tensor. It stays as it is if the shape does not fit.
Tensor withClearedRoom(const Tensor& values, const Tensor& shape);
/// The same for all items of data with a shape edge, given its holder's values. Throws CompileError if they do not fit.
Tensor withClearedRoom(const Tensor& values, DataRef data, const Tensor& held);

/// Whether a port has a shape edge.
bool hasDimsInMemory(StageRef stage);
/// Gives the stage's views the dims that memory holds now. The output of a stage that returns sizes gets all its room.
void readDims(KernelCall& call, Memory& memory, int item);
/// After such a stage has run, cuts its output's view to the size that it returned.
void takeReturnedSizes(KernelCall& call);
/// Shows an observer the ports of a stage that has run, with zeros around their true sizes. It may change the outputs.
void showAtLargestSizes(KernelCall call, Memory& memory, int item,
                        const std::function<void(const KernelCall&, int)>& observer);

} // namespace stagescope
