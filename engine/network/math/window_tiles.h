#pragma once

#include "network/math/packed_filter.h"
#include "network/math/window.h"

namespace stagescope::math {

/// Images of FP32 or FP16 values in someone else's memory. A row's values are adjacent; strides count elements.
struct Planes {
    std::byte* first = nullptr;
    bool halves = false;
    std::int64_t images = 1, channels = 1, rows = 1, columns = 1;
    std::int64_t imageStride = 0, channelStride = 0, rowStride = 0;

    /// Of a tensor N, C, H, W or N, C, W, which must outlive the result.
    static Planes of(const Tensor& tensor);
};

/// Cuts a window's positions into tiles whose inputs fit the cache, and says how those inputs lie in a buffer.
///
/// The buffer holds each channel with its padding, dealt out into one plane for each phase of the stride. A tap then
/// meets neighbouring values at neighbouring positions, so a tile is one long vector, however short its rows are. The
/// positions in the margin, which is how far the window reaches, are computed too and thrown away.
class WindowTiles {
public:
    /// One image, or several whole ones.
    struct Tile {
        std::int64_t image, images, top, rows, left, columns;
    };

    /// The window has the rank of the images, and need not state its output size. Of the planes only the sizes and
    /// strides count.
    WindowTiles(const PackedFilter& filter, const Window& window, const Planes& input, const Planes& output);

    std::int64_t count() const { return imageParts_ * rowParts_ * columnParts_; }
    Tile at(std::int64_t index) const;

    /// These are without slack.
    std::int64_t bufferSize() const { return std::ssize(y_.phases) * std::ssize(x_.phases) * channels_ * planeSize_; }
    std::int64_t planeSize() const { return planeSize_; }
    /// Where each tap of each channel is in the buffer, for position 0.
    const std::int32_t* offsets() const { return offsets_.data(); }
    /// Between the positions of two rows, and of two images.
    std::int64_t pitch() const { return pitch_; }
    std::int64_t imagePitch() const { return (rows_ + y_.margin) * pitch_; }
    std::int64_t positions(const Tile& tile) const {
        return (tile.images - 1) * imagePitch() + (tile.rows - 1) * pitch_ + tile.columns;
    }

    /// Whether the buffer must be filled with the padding before a new tile is gathered.
    bool meetsPadding() const { return y_.meetsPadding || x_.meetsPadding; }
    /// `job` has the buffer, the padding and the peaks.
    void gather(const Loops& loops, const Planes& input, const Tile& tile, const PackedFilter::Section& section,
                Gathering job) const;

private:
    struct Axis {
        /// Cell c of a phase holds input start + c * stride, if it is from `first` up to `end`.
        struct Phase {
            std::int64_t start, first, end;
        };
        struct Tap {
            std::int64_t phase, shift;
        };

        Axis() = default;
        /// `isShared` says that so many outputs read each input that copying it again costs less than a wide margin.
        Axis(const Window& window, std::size_t axis, std::int64_t size, std::int64_t positions, bool isShared);

        std::int64_t outputs = 1, stride = 1, margin = 0;
        std::vector<Phase> phases{{0, 0, 1}};
        std::vector<Tap> taps{{0, 0}};
        bool meetsPadding = false;
    };

    void chooseSizes();

    Axis y_, x_;
    std::int64_t channels_, allImages_;
    /// Of a full tile.
    std::int64_t images_ = 1, rows_ = 1, columns_ = 1;
    std::int64_t imageParts_ = 1, rowParts_ = 1, columnParts_ = 1;
    std::int64_t pitch_ = 1, planeSize_ = 0;
    std::vector<std::int32_t> offsets_;
};

} // namespace stagescope::math
