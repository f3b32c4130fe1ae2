// Written by tools/fit-time.
#include "analysis/timing/prices.h"

namespace stagescope {

const Prices& fittedPrices() {
    // clang-format off
    static const Prices kPrices{
        .units = {
            4.266     , // engine-start
            0.1197    , // descriptor
            9.285e-05 , // weight-byte
            0.01061   , // first-ddr-burst
            0.0003564 , // first-cmx-word
            0.001434  , // multiply-cycle
            0.01757   , // pixel-in-mode-0
            0.03016   , // pixel-in-mode-1
            0.03706   , // pixel-in-mode-2
            0.05046   , // pixel-in-mode-3
            0.06604   , // pixel-in-mode-4
            0.01715   , // convolution-row
            0.01801   , // maximum-pixel
            0.02817   , // average-pixel
            0.01092   , // pooling-row
            0.004548  , // pooling-input
            8.562e-05 , // engine-input
            0.0009073 , // engine-output
            0.007215  , // engine-ddr-burst
            4.944     , // copy-start
            0.009193  , // copy-row
            0.0001255 , // copy-byte
            0.01117   , // copy-read-burst
            0.0132    , // copy-write-burst
            14.82     , // shave-start
            0.001157  , // shave-row
            0.003544  , // shave-cmx-burst
            0.005302  , // shave-read-burst
            0.01372   , // shave-write-burst
            0.001445  , // simple
            0.002526  , // combined
            0.00284   , // converted
            0.00602   , // exponential
            0.008015  , // swish
            0.002976  , // hard-swish
            0.0007417 , // moved
            0.01157   , // permuted
            0.007785  , // interpolated
            0.005115  , // reduced
            0.01221   , // normalized
            0.02019   , // soft-maxed
            0.06105   , // searched
            0.0005127 , // dense-product
            0.002245  , // depthwise-product
            0.0003574 , // pooling-tap
            2194      , // detection
            0.1664    , // score
            0.7773    , // anchor
        },
        .injection = 2.195,
        .ddrContention = 1.417,
        .startContention = 1.989,
        .streamPause = 844.1,
        .hostTurn = 1954,
        .roundTrip = 1653,
        .usbByte = 0.002434,
        .spread = 1.16,
        .supportedTypes = {
            "Bias", "CTCDecoder", "Clamp", "Conv", "Convert", "Copy", "DepthConv", "DetectionOutput", "Elu", "HSwish",
            "LRN", "LeakyRelu", "MaxPool", "MyriadXHwOp", "Pad", "Permute", "Prod", "ReduceMean", "Relu", "ScaleShift",
            "SoftMax", "Sum", "Swish", "TopK"
        },
    };
    // clang-format on
    return kPrices;
}

} // namespace stagescope
