#pragma once

#include "core/tensor.h"

namespace stagescope::math {

/// `scores` is T, N, classes, the last class being the blank. `mask` is T, N: a sequence ends before its first zero
/// after step 0. The result is N, T, 1, 1, filled up with -1.
Tensor ctcGreedyDecode(const Tensor& scores, const Tensor& mask, bool mergeRepeated = true);
/// `scores` is N, T, classes. Gives the labels (N, T, filled up with -1) and their counts, both I32.
std::vector<Tensor> ctcGreedyDecodeLengths(const Tensor& scores, const Tensor& lengths, std::int64_t blank,
                                           bool mergeRepeated = true);

struct RecurrentCell {
    /// gates * hidden rows, of the input's length and of the state's.
    Tensor inputWeights, stateWeights;
    /// May be empty.
    Tensor biases;
    /// "sigmoid", "tanh" or "relu", in the IR's order. If empty, the usual ones.
    std::vector<std::string> activations;
    /// Bounds what goes into the gates' activations, unless zero.
    float clip = 0;
    bool halfSums = false;
    /// For an LSTM: rows by which the input, output and forget gates see the cell state. May be empty.
    Tensor peepholes;
    /// An LSTM forgets as much as it admits.
    bool coupledGates = false;
};

struct LstmState {
    Tensor hidden, cell;
};

/// One step for a batch of rows. Gates are in the IR's order: forget, input, cell, output.
LstmState lstmStep(const Tensor& input, const LstmState& state, const RecurrentCell& cell);
/// Gates are in the order update, reset, hidden.
Tensor gruStep(const Tensor& input, const Tensor& hidden, const RecurrentCell& cell, bool linearBeforeReset);
Tensor rnnStep(const Tensor& input, const Tensor& hidden, const RecurrentCell& cell);

} // namespace stagescope::math
