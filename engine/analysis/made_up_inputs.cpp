#include "analysis/made_up_inputs.h"

#include "network/math/movement.h"
#include "network/surgery.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace stagescope {
namespace {

constexpr int kPatches = 40;

/// An ellipse or a rectangle, shaded from one side to the other. Its measures are fractions of the picture.
struct Patch {
    float x = 0, y = 0, halfWidth = 0, halfHeight = 0;
    bool isRound = false;
    std::array<float, 3> colour{};
    float shading = 0, grain = 0;

    bool covers(float atX, float atY) const {
        const float across = std::abs(atX - x) / halfWidth, down = std::abs(atY - y) / halfHeight;
        return across <= 1 && down <= 1 && (!isRound || across * across + down * down <= 1);
    }
};

/// The library's distributions differ between platforms.
float fraction(std::mt19937& random) {
    return static_cast<float>(random() >> 8) * 0x1p-24F;
}

/// From small to large, as the things in a photograph are many small ones before a few large. The last covers all.
std::vector<Patch> scene(std::mt19937& random) {
    std::vector<Patch> patches(kPatches);
    for (int index = 0; index < kPatches; ++index) {
        Patch& patch = patches[index];
        const bool isBackground = index + 1 == kPatches;
        const float size = isBackground ? 2 : 0.5F / std::pow(static_cast<float>(kPatches - index), 0.7F);
        patch = {fraction(random), fraction(random), size * (0.5F + fraction(random)), size * (0.5F + fraction(random)),
                 !isBackground && fraction(random) < 0.6F};
        const float brightness = 0.1F + 0.8F * fraction(random);
        for (float& value : patch.colour)
            value = brightness + 0.3F * (fraction(random) - 0.5F);
        patch.shading = 0.4F * (fraction(random) - 0.5F);
        patch.grain = 0.03F + 0.15F * fraction(random) * fraction(random);
    }
    return patches;
}

} // namespace

Tensor randomValues(const Shape& shape, float low, float high, bool areWhole, std::mt19937& random) {
    Tensor values = Tensor::uninitialized(Precision::FP32, shape);
    for (float& value : values.values<float>()) {
        value = low + (high - low) * fraction(random);
        value = areWhole ? std::floor(value) : value;
    }
    return values;
}

Tensor madeUpPicture(const Shape& shape, float low, float high, unsigned seed) {
    const bool isPlanar = colourAxis(shape) == 1;
    const Shape pixels = isPlanar ? Shape{shape[0], shape[2], shape[3], shape[1]} : shape;
    std::mt19937 random(seed);
    Tensor picture = Tensor::uninitialized(Precision::FP32, pixels);
    float* value = picture.values<float>().data();
    for (std::int64_t item = 0; item < pixels[0]; ++item) {
        const std::vector<Patch> patches = scene(random);
        for (std::int64_t row = 0; row < pixels[1]; ++row) {
            const float y = (static_cast<float>(row) + 0.5F) / static_cast<float>(pixels[1]);
            std::vector<Patch> inRow = patches;
            std::erase_if(inRow, [&](const Patch& each) { return !each.covers(each.x, y); });
            for (std::int64_t column = 0; column < pixels[2]; ++column) {
                const float x = (static_cast<float>(column) + 0.5F) / static_cast<float>(pixels[2]);
                const Patch& patch = *std::ranges::find_if(inRow, [&](const Patch& each) { return each.covers(x, y); });
                const float light = patch.shading * (x - patch.x + y - patch.y) / (patch.halfWidth + patch.halfHeight) +
                                    patch.grain * (fraction(random) - 0.5F);
                for (std::int64_t colour = 0; colour < pixels[3]; ++colour)
                    *value++ = std::round(255 * std::clamp(patch.colour.at(colour) + light, 0.0F, 1.0F));
            }
        }
    }
    return pixelsInRange(isPlanar ? math::transpose(picture, {0, 3, 1, 2}) : picture, low, high);
}

Tensor pixelsInRange(const Tensor& pixels, float low, float high) {
    if (low == 0 && high == 255)
        return pixels;
    Tensor values = Tensor::uninitialized(Precision::FP32, pixels.shape());
    std::ranges::transform(pixels.values<float>(), values.values<float>().begin(),
                           [&](float pixel) { return low + pixel * (high - low) / 255; });
    return values;
}

} // namespace stagescope
