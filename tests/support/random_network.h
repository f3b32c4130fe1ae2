#pragma once

#include "network/network.h"

namespace stagescope::test {

struct RandomNetwork {
    Network network;
    /// FP16 holds them exactly.
    NamedTensors inputs;
    /// The names of the recipes that went into it.
    std::string recipes;
};

/// A small, odd network of several operations: ranks 1 to 7, batches, broadcasting, integers, tiny variances, rows of
/// zeros, several outputs. It is healthy: on these inputs, FP16's rounding moves no recipe's result by more than 0.5%.
RandomNetwork randomNetwork(unsigned seed);

} // namespace stagescope::test
