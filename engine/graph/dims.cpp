#include "graph/dims.h"

#include "core/error.h"
#include "core/text.h"
#include "graph/too_large.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace stagescope {

std::string toString(Dim dim) {
    const int number = static_cast<int>(dim);
    return number >= 0 && number <= static_cast<int>(Dim::D) ? std::string(1, "WHCND"[number])
                                                             : std::to_string(number + 1);
}

DimValues::DimValues(std::initializer_list<std::pair<Dim, int>> values) {
    for (const auto& [dim, value] : values)
        set(dim, value);
}

void DimValues::set(Dim dim, int value) {
    const int number = static_cast<int>(dim);
    if (number < 0 || number >= kMaxRank)
        missing(dim);
    values_[number] = value;
    present_ |= 1U << number;
}

std::vector<Dim> DimValues::keys() const {
    std::vector<Dim> dims;
    dims.reserve(kMaxRank);
    for (int number = 0; number < kMaxRank; ++number)
        if (has(static_cast<Dim>(number)))
            dims.push_back(static_cast<Dim>(number));
    return dims;
}

int DimValues::missing(Dim dim) {
    throw CompileError(msg("the tensor has no dimension {0}", toString(dim)));
}

std::string toString(const DimValues& values) {
    std::vector<std::string> parts;
    for (const Dim dim : values.keys())
        parts.push_back(toString(dim) + "=" + std::to_string(values[dim]));
    return joined(parts, " ");
}

DimsOrder DimsOrder::forRank(int rank) {
    require(rank >= 0 && rank <= kMaxRank, "the device takes tensors of up to {0} dimensions, not {1}", kMaxRank, rank);
    constexpr std::array kOrders{
        C, C, NC, CHW, NCHW, NCDHW, DimsOrder(0x654321), DimsOrder(0x7654321), DimsOrder(0x87654321)};
    return kOrders[rank];
}

DimsOrder DimsOrder::fromDims(const std::vector<Dim>& innermostFirst) {
    std::uint32_t code = 0;
    for (auto dim = innermostFirst.rbegin(); dim != innermostFirst.rend(); ++dim)
        code = code << 4 | (static_cast<std::uint32_t>(*dim) + 1);
    return DimsOrder(code);
}

bool DimsOrder::has(Dim dim) const {
    for (int position = 0; position < rank(); ++position)
        if (at(position) == dim)
            return true;
    return false;
}

int DimsOrder::position(Dim dim) const {
    for (int position = 0; position < rank(); ++position)
        if (at(position) == dim)
            return position;
    throw CompileError(msg("dims order {0} has no dimension {1}", toString(*this), toString(dim)));
}

std::vector<Dim> DimsOrder::dims() const {
    std::vector<Dim> result(rank());
    for (int position = 0; position < rank(); ++position)
        result[position] = at(position);
    return result;
}

DimsOrder DimsOrder::withDimAt(Dim dim, int newPosition) const {
    require(newPosition >= 0 && newPosition < rank(), "a tensor of rank {0} has no position {1}", rank(), newPosition);
    std::vector<Dim> moved = dims();
    moved.erase(moved.begin() + position(dim));
    moved.insert(moved.begin() + newPosition, dim);
    return fromDims(moved);
}

std::string toString(DimsOrder order) {
    std::string letters;
    for (int position = order.rank() - 1; position >= 0; --position)
        letters += toString(order.at(position));
    return letters;
}

Dim dimOfAxis(int axis, int rank) {
    const DimsOrder order = DimsOrder::forRank(rank);
    require(axis >= 0 && axis < order.rank(), "a tensor of rank {0} has no axis {1}", rank, axis);
    return order.at(order.rank() - 1 - axis);
}

int axisOfDim(Dim dim, int rank) {
    const DimsOrder order = DimsOrder::forRank(rank);
    return order.rank() - 1 - order.position(dim);
}

DataDesc DataDesc::fromShape(Precision type, const Shape& shape) {
    if (stagescope::elementCount(shape) > std::numeric_limits<int>::max())
        throw CompileError(tooLargeForDevice(msg("a tensor of shape {0}", toString(shape))));
    std::vector<int> sizes(shape.rbegin(), shape.rend());
    if (sizes.empty())
        sizes.push_back(1);
    return fromSizes(type, DimsOrder::forRank(static_cast<int>(sizes.size())), sizes);
}

DataDesc DataDesc::fromSizes(Precision type, DimsOrder order, const std::vector<int>& innermostFirst) {
    require(order.rank() == std::ssize(innermostFirst), "a dims order of rank {0} cannot take {1} sizes", order.rank(),
            innermostFirst.size());
    DataDesc desc{type, order, {}};
    for (int position = 0; position < order.rank(); ++position)
        desc.dims.set(order.at(position), innermostFirst[position]);
    return desc;
}

int DataDesc::elementCount() const {
    int count = 1;
    for (int position = 0; position < rank(); ++position)
        if (__builtin_mul_overflow(count, dims[order.at(position)], &count))
            throw CompileError(tooLargeForDevice(msg("a tensor of shape {0}", toString(shape()))));
    return count;
}

std::vector<Dim> DataDesc::axes() const {
    std::vector<Dim> result = dims.keys();
    std::reverse(result.begin(), result.end());
    if (result.size() <= 5 && dims.has(Dim::D)) {
        const auto afterChannels = std::find_if(result.begin(), result.end(), [](Dim dim) { return dim < Dim::C; });
        const auto depth = std::find(result.begin(), result.end(), Dim::D);
        std::rotate(depth, depth + 1, afterChannels);
    }
    return result;
}

Shape DataDesc::shape() const {
    Shape sizes;
    for (const Dim axis : axes())
        sizes.push_back(dims[axis]);
    return sizes;
}

DataDesc DataDesc::withDim(Dim which, int size) const {
    order.position(which); // refuses a dimension that the tensor does not have
    DataDesc desc = *this;
    desc.dims.set(which, size);
    return desc;
}

DataDesc DataDesc::withOrder(DimsOrder newOrder) const {
    const std::vector<Dim> before = order.dims();
    const std::vector<Dim> after = newOrder.dims();
    if (!std::is_permutation(before.begin(), before.end(), after.begin(), after.end()))
        throw CompileError(msg("dims order {0} cannot become {1}", toString(order), toString(newOrder)));
    return {type, newOrder, dims};
}

DataDesc DataDesc::withType(Precision newType) const {
    return {newType, order, dims};
}

std::string_view deviceTypeName(Precision type) {
    return type == Precision::I32 ? "S32" : toString(type);
}

std::string toString(const DataDesc& desc) {
    return std::string(deviceTypeName(desc.type)) + " " + toString(desc.shape()) + " " + toString(desc.order);
}

} // namespace stagescope
