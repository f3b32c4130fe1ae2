// Stages on the SHAVEs, side by side in one network, since a stick times each stage. Two sizes part a stage's start
// from its rate, and two numbers of SHAVEs show how it shares its work.
#include "driver/self_test/probe.h"

namespace stagescope::self_test {
namespace {

using building::Value;

Value shaveStages(Sketch& s, std::int64_t size) {
    constexpr std::int64_t kChannels = 16;
    const Value x = s.reals({1, kChannels, size, size}), y = s.reals(x.shape());
    for (const char* type : {"ReLU", "Sigmoid", "Tanh", "Exp", "Erf"})
        s.output(x.then(type));
    for (const char* type : {"Swish", "Mish", "HSwish", "SoftPlus"})
        s.output(x.then(type, {}, {}, 4));
    for (const char* mode : {"nearest", "linear"})
        s.output(x.then("Interpolate", {x.list({2 * size, 2 * size})},
                        {{"axes", "2,3"}, {"mode", mode}, {"align_corners", "0"}}));
    for (const std::int64_t side : {1, 3})
        s.output(x.then("Convolution", {s.weights({kChannels, kChannels, side, side})}, window(1, 0)));
    for (const Value result : {
             x + y,
             x * y,
             x.transposed({0, 2, 3, 1}),
             x.padded({0, 0, 1, 1}, {0, 0, 1, 1}, x.number(0)),
             x.gathered(1, x.list({3, 1, 4, 1, 5, 9, 2, 6})),
             x.reduced("ReduceMax", {1}),
             x.then("SoftMax", {}, {{"axis", "1"}}),
             x.then("MVN", {}, {{"across_channels", "false"}, {"normalize_variance", "true"}, {"eps", "1e-9"}}, 2),
             x.then("MaxPool", {}, window(2, 0, {{"kernel", "2,2"}})),
             x.then("AvgPool", {}, window(1, 1, {{"kernel", "3,3"}, {"exclude-pad", "true"}})),
             x.then("GroupConvolution", {s.weights({kChannels, 1, 1, 3, 3})}, window(1, 1)),
             x.then("ConvolutionBackpropData", {s.weights({kChannels, kChannels, 2, 2})}, window(2, 0)),
         })
        s.output(result);
    return x.times(y);
}

} // namespace

std::vector<Probe> priceProbes() {
    std::vector<Probe> probes;
    for (const std::pair<int, int>& each : {std::pair(16, 8), std::pair(64, 4), std::pair(64, 8)})
        probes.push_back({.id = "size-" + std::to_string(each.first) + "-shaves-" + std::to_string(each.second),
                          .build = [size = each.first](Sketch& s) { return shaveStages(s, size); },
                          .options = {.shaves = each.second, .cmxSlices = each.second, .streams = 1, .hardware = false},
                          .topic = Topic::Price});
    return probes;
}

} // namespace stagescope::self_test
