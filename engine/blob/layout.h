#pragma once

#include "core/precision.h"

#include <array>
#include <cstdint>

// The fixed parts of blob format 6.0.
namespace stagescope::blob {

/// Looks like the header of an ELF file, but nothing reads it as one.
constexpr std::array<std::uint32_t, 13> kElfPrefix{0x666c657f, 0, 0, 0, 0x00020001, 2, 0, 0, 0, 0, 416, 0, 0};
constexpr std::uint32_t kMagic = 9709;
/// Ends every stage.
constexpr std::uint32_t kStageBorder = 0x7f83ff19;
constexpr std::size_t kSectionAlignment = 64;
constexpr std::size_t kNameAlignment = 16;
/// The device's element types, by their number.
inline constexpr std::array kTypes{Precision::FP16, Precision::U8, Precision::I32, Precision::FP32, Precision::I8};

/// The graph mark with the major and minor version of a blob that was read.
constexpr const char* kVersionMark = "blobVersion";

/// Follows the prefix.
struct Header {
    std::uint32_t magic = kMagic;
    std::uint32_t fileSize = 0;
    std::uint32_t versionMajor = 6, versionMinor = 0;
    std::uint32_t inputCount = 0, outputCount = 0;
    std::uint32_t stageCount = 0;
    std::uint32_t inputBytes = 0, outputBytes = 0;
    std::uint32_t batch = 1;
    std::uint32_t bssBytes = 0;
    std::uint32_t cmxSlices = 0, shaves = 0;
    std::uint32_t hasHardwareStage = 0, hasShaveStage = 0, hasDmaStage = 0;
    /// Offsets in the file.
    std::uint32_t inputTable = 0, outputTable = 0, stageSection = 0, constantSection = 0;
};

} // namespace stagescope::blob
