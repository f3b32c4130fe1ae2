#pragma once

#include "stages/stage_type.h"

// What the device has to do for a stage, counted in things that each have a price in microseconds.
namespace stagescope {

/// The part of the chip that does a piece of work. A stage starts, then loads, and then its other lanes run at once.
enum class Lane { Start, Load, Arithmetic, CmxRead, CmxWrite, Ddr };
constexpr int kLaneCount = 6;

/// work.cpp says what each counts. The work of the SHAVEs is counted for the one that has most to do.
enum class Unit {
    // clang-format off
    EngineStart, Descriptor, WeightByte, FirstDdrBurst, FirstCmxWord,
    MultiplyCycle, PixelInMode0, PixelInMode1, PixelInMode2, PixelInMode3, PixelInMode4, ConvolutionRow,
    MaximumPixel, AveragePixel, PoolingRow, PoolingInput, EngineInput, EngineOutput, EngineDdrBurst,
    CopyStart, CopyRow, CopyByte, CopyReadBurst, CopyWriteBurst,
    ShaveStart, ShaveRow, ShaveCmxBurst, ShaveReadBurst, ShaveWriteBurst,
    Simple, Combined, Converted, Exponential, Swish, HardSwish, Moved, Permuted, Interpolated, Reduced, Normalized,
    SoftMaxed, Searched, DenseProduct, DepthwiseProduct, PoolingTap, Detection, Score, Anchor,
    // clang-format on
};
constexpr int kUnitCount = static_cast<int>(Unit::Anchor) + 1;

struct UnitFacts {
    Unit unit;
    /// The word in the JSON and in the list of prices.
    std::string_view name;
    Lane lane;
};

/// In the order of Unit.
std::span<const UnitFacts> allUnits();
std::string_view toString(Lane lane);

struct Work {
    std::array<double, kUnitCount> amounts{};
    /// For the hardware engine: the share of its multipliers that have an input and an output channel to work on.
    double busyMultipliers = 1;

    void add(Unit unit, double amount) { amounts[static_cast<int>(unit)] += amount; }
    double operator[](Unit unit) const { return amounts[static_cast<int>(unit)]; }
};

/// For one run of a stage of an allocated graph. A stage that cannot be decoded counts as one pass over its buffers.
Work workOf(StageRef stage);

} // namespace stagescope
