// Written by tools/fit-time.
#include "stages/cost/prices.h"

namespace stagescope {

const Prices& fittedPrices() {
    // clang-format off
    static const Prices kPrices{
        .units = {
            4.621e+00, // engine-start
            1.016e-01, // descriptor
            9.327e-05, // weight-byte
            1.043e-02, // first-ddr-burst
            3.365e-04, // first-cmx-word
            1.435e-03, // multiply-cycle
            1.954e-02, // pixel-in-mode-0
            2.946e-02, // pixel-in-mode-1
            3.688e-02, // pixel-in-mode-2
            5.004e-02, // pixel-in-mode-3
            6.610e-02, // pixel-in-mode-4
            1.710e-02, // convolution-row
            1.821e-02, // maximum-pixel
            2.832e-02, // average-pixel
            1.119e-02, // pooling-row
            4.923e-03, // pooling-input
            8.992e-05, // engine-input
            9.302e-04, // engine-output
            6.934e-03, // engine-ddr-burst
            5.070e+00, // copy-start
            7.569e-03, // copy-row
            1.196e-04, // copy-byte
            1.220e-02, // copy-read-burst
            1.309e-02, // copy-write-burst
            1.449e+01, // shave-start
            1.194e-03, // shave-row
            4.635e-03, // shave-cmx-burst
            5.406e-03, // shave-read-burst
            1.298e-02, // shave-write-burst
            1.442e-03, // simple
            2.440e-03, // combined
            2.798e-03, // converted
            5.681e-03, // exponential
            7.792e-03, // swish
            3.166e-03, // hard-swish
            7.662e-04, // moved
            8.183e-03, // permuted
            7.937e-03, // interpolated
            6.148e-03, // reduced
            1.256e-02, // normalized
            2.463e-02, // soft-maxed
            4.203e-02, // searched
            5.149e-04, // dense-product
            2.593e-03, // depthwise-product
            3.508e-04, // pooling-tap
            2.072e+03, // detection
            2.014e-01, // score
            7.857e-01, // anchor
        },
        .injection = 2.597,
        .ddrContention = 1.452,
        .startContention = 1.802,
        .streamPause = 500,
        .hostTurn = 1798,
        .roundTrip = 1653,
        .usbByte = 0.002411,
        .spread = 1.14,
        .supportedTypes = {
            "Conv", "Convert", "Copy", "DepthConv", "DetectionOutput", "HSwish", "LeakyRelu", "MyriadXHwOp",
            "ReduceMean", "Relu", "ScaleShift", "SoftMax", "Sum", "Swish"
        },
    };
    // clang-format on
    return kPrices;
}

} // namespace stagescope
