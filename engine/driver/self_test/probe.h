#pragma once

#include "compiler/options.h"
#include "driver/self_test/sketch.h"

#include <functional>

namespace stagescope::self_test {

enum class Topic {
    /// How the chip computes. The outputs must equal the simulator's bit for bit.
    Arithmetic,
    /// What we emit in place of one of Intel's faults.
    Departure,
    /// What stages on the SHAVEs cost.
    Price,
};

/// What it would mean if the first value of the output were this.
struct Reading {
    float value;
    Message meaning;
};

/// One small network that a stick is given.
struct Probe {
    /// That of a departure starts with the id of Intel's fault, and may go on after a slash.
    std::string id;
    /// Gives the output, and may have declared others.
    std::function<building::Value(Sketch&)> build;
    std::vector<Reading> readings;
    CompileOptions options;
    Topic topic = Topic::Arithmetic;
};

std::vector<Probe> arithmeticProbes();
std::vector<Probe> departureProbes();
std::vector<Probe> priceProbes();

} // namespace stagescope::self_test
