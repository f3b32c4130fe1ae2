#pragma once

#include "stages/stage_type.h"

// Stages that make an image larger or smaller. The enumerations have the firmware's numbers.
namespace stagescope::stages {

struct PadParams {
    enum class Mode { Constant, Edge, Reflect, Symmetric };
    static constexpr std::array<std::string_view, 4> kModeNames{"constant", "edge", "reflect", "symmetric"};
    /// A dimension that is not listed is not padded.
    DimValues before;
    DimValues after;
    Mode mode = Mode::Constant;
    float value = 0;
    void describe(Fields& fields);
};

/// Spreads the elements `factors` apart with zeros between and around them, so that a convolution can deconvolve.
struct UpsamplingParams {
    /// Over W, H and C; a factor that is not listed is 1.
    DimValues factors;
    DimValues before;
    DimValues after;
    void describe(Fields& fields);
};

enum class Coordinates { HalfPixel, PytorchHalfPixel, Asymmetric, TfHalfPixelForNn, AlignCorners };
inline constexpr std::array<std::string_view, 5> kCoordinatesNames{"half_pixel", "pytorch_half_pixel", "asymmetric",
                                                                   "tf_half_pixel_for_nn", "align_corners"};

/// Resizing to the nearest element.
struct ResampleParams {
    enum class Rounding { PreferFloor, PreferCeil, Floor, Ceil, Simple };
    static constexpr std::array<std::string_view, 5> kRoundingNames{"round_prefer_floor", "round_prefer_ceil", "floor",
                                                                    "ceil", "simple"};
    bool antialias = false;
    /// -1 if the output's size alone says it.
    float factor = -1;
    Coordinates coordinates = Coordinates::HalfPixel;
    Rounding rounding = Rounding::PreferCeil;
    void describe(Fields& fields);
};

/// Bilinear resizing.
struct InterpParams {
    enum class Mode { Nearest, Linear, Cubic, LinearOnnx };
    static constexpr std::array<std::string_view, 4> kModeNames{"nearest", "linear", "cubic", "linear_onnx"};
    bool alignCorners = false;
    Mode mode = Mode::Linear;
    Coordinates coordinates = Coordinates::HalfPixel;
    void describe(Fields& fields);
};

extern const StageType Pad, Upsampling, Resample, Interp;

StageRef addPad(Rewriter& edit, std::string name, DataRef input, DataRef output, const PadParams& params);
StageRef addUpsampling(Rewriter& edit, std::string name, DataRef input, DataRef output, const UpsamplingParams& params);

} // namespace stagescope::stages
