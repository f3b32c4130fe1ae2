#pragma once

#include "stages/stage_type.h"

// Stages that divide values by some measure of their neighbours.
namespace stagescope::stages {

struct SoftMaxParams {
    Dim axis = Dim::C;
    void describe(Fields& fields);
};

/// For LRN, across channels, and InnerLRN, within one. The blob holds the three real numbers as FP16.
struct LrnParams {
    int size = 0;
    float k = 1, alpha = 1, beta = 1;
    void describe(Fields& fields);
};

struct GrnParams {
    float bias = 0;
    void describe(Fields& fields);
};

struct MvnParams {
    bool normalizeVariance = false;
    bool acrossChannels = false;
    /// Row by row, where otherwise it takes whole planes.
    bool acrossWidth = false;
    /// Added to the standard deviation.
    float epsilon = 0;
    void describe(Fields& fields);
};

/// Input 1 holds a factor for each channel, or one for all.
struct NormalizeParams {
    bool acrossSpatial = false;
    bool channelShared = false;
    float epsilon = 0;
    void describe(Fields& fields);
};

extern const StageType SoftMax, LRN, InnerLRN, GRN, MVN, Normalize;

} // namespace stagescope::stages
