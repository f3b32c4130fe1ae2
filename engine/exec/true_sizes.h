#pragma once

#include "exec/memory.h"

// Sizes that depend on the data. An output of that kind has room for its largest size, and a second output, whose name
// ends in "@shape", holds its true one. Inside Intel's blobs, a tensor's dims may lie in memory that a stage writes.
namespace stagescope {

/// From the device's form to the user's. Throws CompileError if a shape does not fit its tensor's room.
NamedTensors atTrueSizes(NamedTensors outputs, const Graph& graph);
/// The reverse, with zeros in the room that is left. Tensors that are in the device's form already stay so.
NamedTensors atLargestSizes(NamedTensors tensors, const Graph& graph);
/// Puts zeros where the device may have left anything.
NamedTensors withClearedRoom(NamedTensors outputs, const Graph& graph);
/// The same for one tensor. It stays as it is if the shape does not fit.
Tensor withClearedRoom(const Tensor& values, const Tensor& shape);

bool hasDimsInMemory(DataRef data);
bool hasDimsInMemory(StageRef stage);
/// Gives the stage's views the dims that memory holds now. The output of a stage that returns sizes gets all its room.
void readDims(KernelCall& call, Memory& memory, int item);
/// After such a stage has run, cuts its output's view to the size that it returned.
void takeReturnedSizes(KernelCall& call);

} // namespace stagescope
