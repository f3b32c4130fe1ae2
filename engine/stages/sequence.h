#pragma once

#include "stages/stage_type.h"

// Stages that go through a sequence step by step.
namespace stagescope::stages {

/// The inputs are the data, the hidden state, the cell state, the weights (all those for the data, then all those for
/// the hidden state) and the biases. The outputs are the hidden state of every step and, if there are more, the last
/// cell state at the end and the last hidden state between them.
struct LstmParams {
    bool forward = true;
    int steps = 1;
    int batch = 1;
    void describe(Fields& fields);
};

struct CtcParams {
    bool mergeRepeated = true;
    int blankIndex = 0;
    void describe(Fields& fields);
};

/// CTCDecoder has no parameters.
extern const StageType LSTMCell, CTCDecoder, CTCGreedyDecoderSeqLen;

} // namespace stagescope::stages
