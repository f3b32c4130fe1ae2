// Written by tools/fit-time.
#include "analysis/timing/prices.h"

namespace stagescope {

const Prices& fittedPrices() {
    static const Prices kPrices{
        .units = {4.37,      0.1383,    9.314e-05, 0.01069,   0.0002957, 0.001429,  0.01529,  0.03129,
                  0.03729,   0.05086,   0.06586,   0.01843,   0.01786,   0.02814,   0.01061,  0.004286,
                  9.143e-05, 0.0009286, 0.007143,  4.69,      0.009257,  0.0001014, 0.01106,  0.01326,
                  14.6,      0.0009286, 0.003566,  0.005211,  0.01381,   0.001429,  0.002543, 0.002814,
                  0.005714,  0.008,     0.003143,  0.0006786, 0.01057,   0.007857,  0.005,    0.01143,
                  0.02286,   0.06429,   0.00052,   0.001957,  0.0004286, 1500,      0.1629,   1.26},
        .injection = 2.6,
        .ddrContention = 1.44,
        .startContention = 1.92,
        .streamPause = 912,
        .hostTurn = 1910,
        .roundTrip = 1650,
        .usbByte = 0.00325,
        .spread = 1.17,
        .supportedTypes = {"MyriadXHwOp", "Copy", "Convert", "Sum", "Relu", "SoftMax", "ScaleShift", "Conv",
                           "DepthConv", "Swish", "Pad", "Prod", "ReduceMean", "DetectionOutput"}};
    return kPrices;
}

} // namespace stagescope
