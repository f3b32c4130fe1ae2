#pragma once

#include "graph/graph.h"

namespace stagescope {

/// A tensor as it lies in some buffer. Whoever makes one has checked that all its elements are inside that buffer.
struct StridedView {
    /// Null for fake data.
    std::byte* bytes = nullptr;
    DataDesc desc;
    /// In bytes.
    DimValues strides;

    /// A view of a dense tensor whose values are in desc.order. The tensor must outlive it.
    static StridedView of(const Tensor& tensor, const DataDesc& desc);

    explicit operator bool() const { return bytes != nullptr; }
    /// A dense copy of shape desc.shape(). FP16 is widened to FP32; other types are kept.
    Tensor load() const;
    /// The same without widening.
    Tensor loadExact() const;
    /// Takes values of any precision in the order of desc.shape(), and rounds them to the view's type.
    void store(const Tensor& values) const;
    /// The part that starts at `offset` and has the sizes in `sizes`; other dimensions stay whole. Throws if it is
    /// outside.
    StridedView region(const DimValues& offset, const DimValues& sizes) const;
    /// The same bytes with the dimensions renamed, so that load() and store() go in memory order.
    StridedView inMemoryOrder() const;
};

/// Copies between views with the same sizes and type, in any orders.
void copyElements(const StridedView& from, const StridedView& to);

/// The type in which sums are kept wherever they are rounded to nearest.
enum class Accumulation { FP32, FP16 };
/// How the hardware engine rounds: as the chip was seen to, or to nearest.
enum class Arithmetic { Chip, Nearest };

/// All that a kernel may use. It takes types, sizes and values from the views, and parameters from the stage.
struct KernelCall {
    StageRef stage;
    std::vector<StridedView> inputs;
    std::vector<StridedView> outputs;
    Accumulation accumulation = Accumulation::FP32;
    /// The turn of the loop that the stage is in, from 0.
    int iteration = 0;
    Arithmetic arithmetic = Arithmetic::Chip;

    /// These throw if there is no such port.
    const StridedView& input(int port = 0) const;
    const StridedView& output(int port = 0) const;
};

} // namespace stagescope
