// A Fourier transform is a product with a constant matrix. The last axis has a real part, and may have an imaginary
// one.

#include "onnx/operator.h"

#include <cmath>
#include <numbers>

namespace stagescope::onnx {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

Value cosineWindow(const Call& call, double level, double first, double second = 0) {
    const std::int64_t size = elementCount({call.integer(0)});
    const auto period = static_cast<double>(call.flag("periodic", true) ? size : size - 1);
    const Precision type = precisionOf(call.integer("output_datatype", 1));
    require<Unsupported>(type != Precision::Unspecified, "its result is of a type that is not supported");
    const auto valueAt = [&](std::int64_t index) {
        const double angle = kTurn * static_cast<double>(index) / period;
        return level - first * std::cos(angle) + second * std::cos(2 * angle);
    };
    return call.input().asReal().table({size}, valueAt).converted(type);
}

Results hann(const Call& call) {
    return cosineWindow(call, 0.5, 0.5);
}

Results hamming(const Call& call) {
    const float level = call.opset < 29 ? 25.0F / 46 : 0.54F;
    return cosineWindow(call, call.real("alpha", level), call.real("beta", 1 - level));
}

Results blackman(const Call& call) {
    return cosineWindow(call, 0.42, 0.5, 0.08);
}

/// Along the axis before the last. One-sided, a forward transform gives half of the spectrum, and an inverse one makes
/// a real signal of such a half.
Value transformed(Value x, std::int64_t length, bool inverse, bool oneSided) {
    require(length > 0 && length < kMaxTensorBytes, "{0} cannot be {1}", "dft_length", length);
    const std::int64_t parts = x.size(-1), given = x.size(-2), half = length / 2 + 1;
    require(parts == 1 || parts == 2, "its last axis should have a real and at most an imaginary part");
    const bool givesReal = inverse && oneSided;
    const std::int64_t count = oneSided && !inverse ? half : length, resultParts = givesReal ? 1 : 2;
    const Value matrix = x.table({given, parts, count, resultParts}, [&](std::int64_t index) {
        const std::int64_t to = index / resultParts % count, row = index / resultParts / count, from = row / parts;
        if (from >= (givesReal ? half : length))
            return 0.0;
        const double turns = static_cast<double>(from * to % length) / static_cast<double>(length);
        const auto quarters = static_cast<double>(row % parts - index % resultParts);
        const double twins = givesReal && from > 0 && 2 * from != length ? 2 : 1;
        return std::cos(kTurn * ((inverse ? turns : -turns) + quarters / 4)) *
               (inverse ? twins / static_cast<double>(length) : 1);
    });
    const Shape lines = math::subShape(x.shape(), 0, x.rank() - 2);
    return x.reshaped({elementCount(lines), given * parts})
        .times(matrix.reshaped({given * parts, count * resultParts}))
        .reshaped(math::chained({lines, {count, resultParts}}));
}

Results fourier(const Call& call) {
    const std::int64_t axis = call.has(2) ? call.integer(2) : call.integer("axis", call.opset < 20 ? 1 : -2);
    const Value x = call.input().swapped(axis, -2);
    const bool inverse = call.flag("inverse"), oneSided = call.flag("onesided");
    const std::int64_t usual = inverse && oneSided ? 2 * (x.size(-2) - 1) : x.size(-2);
    return transformed(x, call.has(1) ? call.integer(1) : usual, inverse, oneSided).swapped(axis, -2);
}

Results shortTimeFourier(const Call& call) {
    const Value x = call.input();
    math::expectRank(x.shape(), 3);
    const std::int64_t step = call.integer(1);
    const std::int64_t length = call.has(3) ? call.integer(3) : call.has(2) ? call.input(2).count() : x.size(1);
    require(step > 0, "{0} cannot be {1}", "frame_step", step);
    require(length > 0 && length <= x.size(1), "{0} cannot be {1}", "frame_length", length);
    const Value frames = x.gathered(1, x.indices({(x.size(1) - length) / step + 1, length}, [&](std::int64_t index) {
        return index / length * step + index % length;
    }));
    return transformed(call.has(2) ? frames * call.input(2).unsqueezed(1) : frames, length, false,
                       call.flag("onesided", true));
}

} // namespace

Family signalOperators() {
    return {{"BlackmanWindow", blackman, "output_datatype periodic"},
            {"DFT", fourier, "axis inverse onesided"},
            {"HammingWindow", hamming, "alpha beta output_datatype periodic"},
            {"HannWindow", hann, "output_datatype periodic"},
            {"STFT", shortTimeFourier, "onesided"}};
}

} // namespace stagescope::onnx
