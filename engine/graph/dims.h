#pragma once

#include "core/tensor.h"

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace stagescope {

/// The firmware's numbers. Tensors of rank 6 to 8 use the following numbers too, which have no letter.
enum class Dim { W = 0, H = 1, C = 2, N = 3, D = 4 };
constexpr int kMaxRank = 8;

std::string toString(Dim dim);

/// A number for some of the dimensions: sizes, strides or offsets.
class DimValues {
public:
    DimValues() = default;
    DimValues(std::initializer_list<std::pair<Dim, int>> values);

    bool empty() const { return present_ == 0; }
    bool has(Dim dim) const { return ((present_ >> static_cast<int>(dim)) & 1U) != 0; }
    /// Throws if the dimension is absent.
    int operator[](Dim dim) const { return has(dim) ? values_[static_cast<int>(dim)] : missing(dim); }
    int get(Dim dim, int fallback) const { return has(dim) ? values_[static_cast<int>(dim)] : fallback; }
    void set(Dim dim, int value);
    /// The dimensions that are present, by rising number.
    std::vector<Dim> keys() const;

    bool operator==(const DimValues&) const = default;

private:
    [[noreturn]] static int missing(Dim dim);

    std::array<int, kMaxRank> values_{};
    std::uint8_t present_ = 0;
};

/// "W=7 H=7 C=64".
std::string toString(const DimValues& values);

/// The order of dimensions in memory. Position 0 is the innermost.
class DimsOrder {
public:
    constexpr DimsOrder() = default;
    /// The blob's code: a hex digit (Dim + 1) for each dimension, the innermost lowest.
    constexpr explicit DimsOrder(std::uint32_t code) : code_(code) {}
    /// The IR's axis order: C, NC, CHW, NCHW, NCDHW. A scalar is C.
    static DimsOrder forRank(int rank);
    static DimsOrder fromDims(const std::vector<Dim>& innermostFirst);

    std::uint32_t code() const { return code_; }
    int rank() const { return (static_cast<int>(std::bit_width(code_)) + 3) / 4; }
    Dim at(int position) const { return static_cast<Dim>(((code_ >> (4 * position)) & 0xfU) - 1); }
    bool has(Dim dim) const;
    /// Throws if the dimension is absent.
    int position(Dim dim) const;
    /// Innermost first.
    std::vector<Dim> dims() const;
    DimsOrder withDimAt(Dim dim, int position) const;

    auto operator<=>(const DimsOrder&) const = default;

    static const DimsOrder C, NC, CHW, HWC, HCW, NCHW, NHWC, NHCW, NCDHW, NDHWC;

private:
    std::uint32_t code_ = 0;
};

inline constexpr DimsOrder DimsOrder::C{0x3}, DimsOrder::NC{0x43}, DimsOrder::CHW{0x321}, DimsOrder::HWC{0x213},
    DimsOrder::HCW{0x231}, DimsOrder::NCHW{0x4321}, DimsOrder::NHWC{0x4213}, DimsOrder::NHCW{0x4231},
    DimsOrder::NCDHW{0x43521}, DimsOrder::NDHWC{0x45213};

/// Outermost first, such as "NHWC".
std::string toString(DimsOrder order);

/// The dimension that axis `axis` of an IR tensor of this rank becomes, and the reverse.
Dim dimOfAxis(int axis, int rank);
int axisOfDim(Dim dim, int rank);

/// A tensor's element type, sizes and order in memory.
struct DataDesc {
    Precision type = Precision::FP16;
    DimsOrder order;
    DimValues dims;

    /// In the IR's axis order. A scalar becomes one element.
    static DataDesc fromShape(Precision type, const Shape& shape);
    static DataDesc fromSizes(Precision type, DimsOrder order, const std::vector<int>& innermostFirst);

    int rank() const { return order.rank(); }
    int dim(Dim which) const { return dims[which]; }
    int dim(Dim which, int fallback) const { return dims.get(which, fallback); }
    int elementSize() const { return static_cast<int>(sizeOf(type)); }
    int elementCount() const;
    /// The sizes in the IR's axis order (N, C, D, H, W), whatever the order in memory.
    Shape shape() const;
    /// The dimensions in the order of shape().
    std::vector<Dim> axes() const;

    DataDesc withDim(Dim which, int size) const;
    DataDesc withOrder(DimsOrder newOrder) const;
    DataDesc withType(Precision newType) const;

    bool operator==(const DataDesc&) const = default;
};

/// The device's name for a type, which says S32 for I32.
std::string_view deviceTypeName(Precision type);
/// "FP16 1x64x7x7 NHWC".
std::string toString(const DataDesc& desc);

} // namespace stagescope
