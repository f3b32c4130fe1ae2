#pragma once

#include "stages/stage_type.h"

// Stages that map each element of one FP16 tensor. Any further inputs hold a value for each channel.
namespace stagescope::stages {

/// For Relu, LeakyRelu, BiasRelu and BiasLeakyRelu.
struct ReluParams {
    float negativeSlope = 0;
    void describe(Fields& fields);
};

/// (x * scale + shift) ^ power.
struct PowerParams {
    float scale = 1;
    float power = 1;
    float shift = 0;
    void describe(Fields& fields);
};

struct ClampParams {
    float min = 0;
    float max = 0;
    void describe(Fields& fields);
};

struct EluParams {
    float alpha = 1;
    void describe(Fields& fields);
};

struct SwishParams {
    float beta = 1;
    void describe(Fields& fields);
};

struct RoundParams {
    enum class Mode { HalfToEven, HalfAwayFromZero };
    static constexpr std::array<std::string_view, 2> kModeNames{"half_to_even", "half_away_from_zero"};
    Mode mode = Mode::HalfToEven;
    void describe(Fields& fields);
};

/// SCRelu joins its input and the input's negation along `axis`, then scales, shifts and rectifies the result.
struct ScReluParams {
    float negativeSlope = 0;
    Dim axis = Dim::C;
    void describe(Fields& fields);
};

extern const StageType Relu, LeakyRelu, BiasRelu, BiasLeakyRelu, Bias, Scale, ScaleShift, PRelu, Power, Clamp, Elu,
    Swish, Round, Sigmoid, Tanh, Log, Exp, Floor, Ceiling, Erf, Mish, Gelu, SoftPlus, HSwish, SCRelu;

/// The slope, and whether there are biases, choose among the four ReLU types.
StageRef addRelu(Rewriter& edit, std::string name, DataRef input, DataRef output, float negativeSlope = 0,
                 DataRef biases = {});
StageRef addBias(Rewriter& edit, std::string name, DataRef input, DataRef biases, DataRef output);
StageRef addScale(Rewriter& edit, std::string name, DataRef input, DataRef scales, DataRef output);
StageRef addPower(Rewriter& edit, std::string name, DataRef input, DataRef output, const PowerParams& params);
StageRef addClamp(Rewriter& edit, std::string name, DataRef input, DataRef output, const ClampParams& params);
/// The scales and the biases may be null.
StageRef addScRelu(Rewriter& edit, std::string name, DataRef input, DataRef scales, DataRef biases, DataRef output,
                   const ScReluParams& params);

} // namespace stagescope::stages
