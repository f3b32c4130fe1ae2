#pragma once

#include "network/math/sequence.h"
#include "network/views/call.h"

namespace stagescope::layers {

/// An LSTM, GRU or RNN, as a cell or as a sequence. The states follow the data among its inputs.
struct Recurrence {
    enum class Kind { Lstm, Gru, Rnn };

    /// The hidden state, and for an LSTM the cell state.
    int stateCount() const { return kind == Kind::Lstm ? 2 : 1; }
    std::int64_t gateCount() const { return kind == Kind::Lstm ? 4 : kind == Kind::Gru ? 3 : 1; }
    int lengthsInput() const { return 1 + stateCount(); }
    /// The input that holds W. R, B and the peepholes follow it.
    int weightsInput() const { return lengthsInput() + (isSequence ? 1 : 0); }
    std::int64_t directions() const { return std::ssize(backwards); }

    Kind kind = Kind::Lstm;
    bool isSequence = false, timeFirst = false;
    std::int64_t hidden = 0, batch = 0, steps = 1;
    /// For each direction.
    std::vector<bool> backwards{false};
    /// All of them, in lower case.
    std::vector<std::string> activations;
    float clip = 0;
    bool linearBeforeReset = false;
    /// An LSTM forgets as much as it admits.
    bool coupledGates = false;
};
Recurrence recurrenceOf(const Call& call);

/// One direction, with the values of its weights.
math::RecurrentCell cellOf(const Call& call, const Recurrence& recurrence, std::int64_t direction);

} // namespace stagescope::layers
