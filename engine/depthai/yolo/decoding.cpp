#include "depthai/yolo/yolo.h"
#include "network/math/movement.h"

#include <array>
#include <cmath>

namespace stagescope::depthai {
namespace {

using Box = std::array<float, 4>;

/// A centre and a size in pixels, from the four numbers that a grid has for one box of a cell.
Box boxOf(const Yolo& yolo, const Yolo::Grid& grid, std::int64_t anchor, std::int64_t cell, const Box& given,
          float angle) {
    const std::int64_t line = cell / grid.width;
    const auto x = static_cast<float>(cell % grid.width), y = static_cast<float>(line);
    const auto stride = static_cast<float>(grid.stride);
    if (yolo.family == Yolo::Family::Anchors)
        return {(x + 2 * given[0] - 0.5F) * stride, (y + 2 * given[1] - 0.5F) * stride,
                4 * given[2] * given[2] * grid.anchors.at(2 * anchor),
                4 * given[3] * given[3] * grid.anchors.at(2 * anchor + 1)};
    if (yolo.family == Yolo::Family::Offsets)
        return {(x + given[0]) * stride, (y + given[1]) * stride, std::exp(given[2]) * stride,
                std::exp(given[3]) * stride};
    const float across = (given[2] - given[0]) / 2, down = (given[3] - given[1]) / 2;
    return {(x + 0.5F + across * std::cos(angle) - down * std::sin(angle)) * stride,
            (y + 0.5F + across * std::sin(angle) + down * std::cos(angle)) * stride, (given[0] + given[2]) * stride,
            (given[1] + given[3]) * stride};
}

/// The fields after the scores, each for all cells of all grids.
std::vector<float> extrasOf(const Yolo& yolo, const NamedTensors& outputs) {
    std::vector<Tensor> parts;
    for (const std::string& name : yolo.extraOutputs()) {
        const Tensor& values = outputs.at(name);
        parts.push_back(values.reshaped({yolo.extraFields, std::ssize(values) / yolo.extraFields}));
    }
    return parts.empty() ? std::vector<float>() : math::concat(parts, 1).floats();
}

} // namespace

Tensor decodedRows(const Yolo& yolo, const NamedTensors& outputs) {
    const std::vector<float> extras = extrasOf(yolo, outputs);
    const std::int64_t count = yolo.rows();
    std::vector<float> rows;
    std::int64_t row = 0;
    for (std::size_t index = 0; index < yolo.grids.size(); ++index) {
        const Yolo::Grid& grid = yolo.grids[index];
        const std::int64_t cells = grid.height * grid.width;
        const std::vector<float> values = outputs.at(yolo.gridOutput(index)).floats();
        for (std::int64_t place = 0; place < yolo.boxesInCell() * cells; ++place, ++row) {
            const std::int64_t anchor = place / cells, cell = place % cells;
            const auto field = [&](std::int64_t at) {
                return values.at((anchor * (5 + yolo.classes) + at) * cells + cell);
            };
            const Box box = boxOf(yolo, grid, anchor, cell, {field(0), field(1), field(2), field(3)},
                                  yolo.extra == Yolo::Extra::Angle ? extras.at(row) : 0);
            rows.insert(rows.end(), box.begin(), box.end());
            // Without an objectness the fifth field is the best score, and a camera skips a cell where that is low.
            if (yolo.hasObjectness())
                rows.push_back(field(4));
            for (std::int64_t at = 0; at < yolo.classes; ++at)
                rows.push_back(yolo.hasObjectness() ? field(5 + at) : std::min(field(5 + at), field(4)));
            for (std::int64_t at = 0; at < yolo.extraFields; ++at) {
                const float value = extras.at(at * count + row);
                rows.push_back(yolo.extra == Yolo::Extra::Keypoints && at % 3 == 2 ? 1 / (1 + std::exp(-value))
                                                                                   : value);
            }
        }
    }
    return Tensor::fromFloats({count, yolo.fields()}, rows);
}

Tensor rowsOfTail(const Yolo::Decoded& decoded, const Tensor& values) {
    Tensor rows = values.converted(Precision::FP32).reshaped(math::subShape(values.shape(), 1));
    rows = decoded.isTransposed ? math::transpose(rows, {1, 0}) : rows;
    if (decoded.hasOnesAfterBox)
        rows = math::concat({math::sliceAxis(rows, 1, {0, 4}), math::sliceAxis(rows, 1, {5, rows.shape()[1] - 5})}, 1);
    rows = rows.clone();
    for (std::size_t start = 0; decoded.hasCorners && start < rows.size(); start += rows.shape()[1]) {
        const std::span<float> box = rows.values<float>().subspan(start, 4);
        std::ranges::copy(Box{(box[0] + box[2]) / 2, (box[1] + box[3]) / 2, box[2] - box[0], box[3] - box[1]},
                          box.begin());
    }
    return rows;
}

} // namespace stagescope::depthai
