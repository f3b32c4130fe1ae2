#pragma once

#include "stages/kernel.h"

// How views lie in memory, and the loops that go through two of them together.
namespace stagescope {

/// From the lowest byte of any element to the highest.
std::span<std::byte> extentOf(const StridedView& view);
bool overlap(std::span<const std::byte> a, std::span<const std::byte> b);
/// False if two of its elements may share bytes, as in a broken blob. What is written there depends on the order.
bool hasOwnBytes(const StridedView& view);

/// What loadExact() and load() give, but the view's own bytes if they lie like that already. So it is only for reading,
/// and only until the stage writes an output.
Tensor borrowExact(const StridedView& view);
Tensor borrow(const StridedView& view);

/// The views have the same sizes and type.
void moveElements(const StridedView& from, const StridedView& to);
/// From FP16 to FP32 or back, if both views have adjacent elements along the same dimension; otherwise false.
bool convertRows(const StridedView& from, const StridedView& to);

} // namespace stagescope
