#include "network/bands/grouping.h"

#include "exec/reference.h"
#include "network/executor.h"
#include "support/ir_builder.h"
#include "support/random_network.h"
#include "support/tensors.h"

#include <QTest>

#include <random>

using namespace stagescope;
using namespace stagescope::test;
using Value = IrBuilder::Value;

namespace {

/// Every tensor is large, and a band has as few rows as it may.
const Banding kThinnest{.largeValues = 0, .bandValues = 1};

/// Networks of layers that are local in height, with odd windows and sizes.
class LocalLayers {
public:
    explicit LocalLayers(unsigned seed) : net(Precision::FP32, seed), random_(seed) {
        const std::int64_t height = between(40, 70);
        Value value = net.input("data", {between(1, 2), 4, height, 6});
        for (std::int64_t count = between(2, 6); count > 0; --count)
            value = any(value);
        value.output();
    }

    IrBuilder net;

private:
    std::int64_t between(std::int64_t low, std::int64_t high) {
        return low + static_cast<std::int64_t>(random_() % (high - low + 1));
    }
    std::string oneOf(const std::vector<std::string>& words) { return words[random_() % words.size()]; }
    std::string name() { return "layer" + std::to_string(layers_++); }
    std::string down(std::int64_t low, std::int64_t high, const char* across) {
        return std::to_string(between(low, high)) + "," + across;
    }
    Attributes window() {
        return {{"pads_begin", down(0, 2, "1")},
                {"pads_end", down(0, 2, "1")},
                {"auto_pad", oneOf({"explicit", "explicit", "same_upper", "same_lower"})},
                {"strides", down(1, 2, "1")}};
    }

    Value pooled(Value value) {
        Attributes attributes = window();
        attributes.set("rounding_type", oneOf({"floor", "ceil"}));
        if (between(0, 2) == 0)
            return value.maxPool(name(), 3, 1, attributes);
        attributes.set("exclude-pad", oneOf({"true", "false"}));
        attributes.set("exclude-overhang", oneOf({"true", "false"}));
        return value.averagePool(name(), 3, 1, attributes);
    }

    Value resized(Value value) {
        const Attributes attributes{
            {"mode", oneOf({"nearest", "linear", "linear_onnx", "cubic"})},
            {"coordinate_transformation_mode", oneOf({"half_pixel", "asymmetric", "align_corners"})},
            {"antialias", oneOf({"true", "false"})},
            {"shape_calculation_mode", "sizes"}};
        const Value sizes = net.integers({between(20, 90), 6});
        const Value scales = net.constant(Tensor::fromFloats({2}, {1, 1}));
        return value.then("Interpolate", name(), attributes, {sizes, scales, net.integers({2, 3})}, 4);
    }

    Value shuffled(Value value) {
        const Shape shape = value.shape();
        const Value deep = value.convolution(name(), 8, 1);
        if (between(0, 1) == 0)
            return deep.then("DepthToSpace", name(), {{"block_size", "2"}, {"mode", "depth_first"}});
        const Value split = deep.reshape(name(), {shape[0], 2, 2, 2, shape[2], shape[3]});
        const Value moved = split.transpose(name(), {0, 1, 4, 2, 5, 3});
        return moved.reshape(name(), {shape[0], 2, 2 * shape[2], 2 * shape[3]});
    }

    Value padded(Value value) {
        const Value before = net.integers({0, 0, between(0, 4), 1});
        const Value after = net.integers({0, 0, between(0, 4), 1});
        const std::string mode = oneOf({"constant", "edge", "reflect", "symmetric"});
        return value.then("Pad", name(), {{"pad_mode", mode}}, {before, after});
    }

    Value any(Value value) {
        const Shape shape = value.shape();
        switch (shape[2] < 10 ? 0 : between(0, 11)) {
        case 0:
            return resized(value);
        case 1: {
            Attributes attributes = window();
            attributes.set("dilations", down(1, 2, "1"));
            return value.convolution(name(), 4, 3, attributes);
        }
        case 2: {
            const std::int64_t kernel = between(2, 4), stride = between(1, 3);
            const Attributes attributes{{"pads_begin", down(0, 1, "0")}, {"output_padding", down(0, 1, "0")}};
            return value.deconvolution(name(), 2, kernel, stride, attributes);
        }
        case 3:
            return pooled(value);
        case 4:
            return shuffled(value);
        case 5:
            return padded(value);
        case 6: {
            const Value inner = value.convolution(name(), shape[1], 5).bias("bias" + std::to_string(layers_));
            return inner.add(name(), value);
        }
        case 7: {
            const Value gate = value.then("PReLU", name(), {}, {net.random({shape[1]})});
            return value.concat(name(), {gate});
        }
        case 8: {
            const Value rows = net.random({shape[2], 1}), each = net.random({1, 1, shape[2], shape[3]});
            return value.multiply(name(), between(0, 3) == 0 ? rows : each);
        }
        case 9:
            return value.fullyConnected(name(), 6);
        case 10:
            return shape[2] % 2 + shape[3] % 2 > 0
                       ? value.relu(name())
                       : value.then("SpaceToDepth", name(), {{"block_size", "2"}, {"mode", "blocks_first"}});
        default: {
            const std::int64_t axis = between(1, 3);
            return value.softmax(name(), axis);
        }
        }
    }

    std::mt19937 random_;
    int layers_ = 0;
};

/// How many tensors a run gives whole.
int wholeTensors(const Network& network, const NamedTensors& inputs, const Banding* banding) {
    Executor::ByLayer parameters;
    for (const LayerId id : network.layersOfType("Parameter"))
        parameters[id] = inputs.at(network.layer(id).name);
    int count = 0;
    Executor(network, {}, banding).run(parameters, [&](PortId, const Tensor&) { ++count; });
    return count;
}

bool givesTheSame(const Network& network, const NamedTensors& inputs, const Banding& banding) {
    const NamedTensors banded = runReferenceInBands(network, inputs, banding, {});
    return std::ranges::all_of(
        makeReference()->run({std::make_shared<Network>(network)}, {inputs}, {}).outputs, [&](const auto& whole) {
            const Tensor& values = banded.at(whole.first);
            return values.shape() == whole.second.shape() && values.precision() == whole.second.precision() &&
                   (values.floats() == whole.second.floats() || relativeError(values, whole.second) < 1e-5);
        });
}

} // namespace

class BandsTest : public QObject {
    Q_OBJECT
private slots:
    void localLayersGiveInBandsWhatTheyGiveWhole() {
        int whole = 0, banded = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            const LocalLayers made(seed);
            NamedTensors inputs = made.net.randomInputs();
            if (seed % 2 == 0)
                inputs["data"] = inputs["data"].converted(Precision::FP16);
            const Banding banding{.largeValues = seed % 3 == 0 ? 1500 : 0, .bandValues = 1 + 100 * (seed % 5)};
            QVERIFY2(givesTheSame(made.net.network(), inputs, banding), qPrintable(QString::number(seed)));
            whole += wholeTensors(made.net.network(), inputs, nullptr);
            banded += wholeTensors(made.net.network(), inputs, &banding);
        }
        QVERIFY2(3 * banded < 2 * whole, qPrintable(QString("%1 of %2").arg(banded).arg(whole)));
    }

    void oddNetworksDoToo() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            const RandomNetwork made = randomNetwork(seed);
            QVERIFY2(givesTheSame(made.network, made.inputs, kThinnest), made.recipes.c_str());
        }
    }

    void anOutputCanBeTakenInBands() {
        IrBuilder net;
        net.input("data", {1, 3, 64, 8}).convolution("conv", 4, 3).relu("out").output();
        const NamedTensors inputs = net.randomInputs();
        std::vector<Tensor> bands;
        std::int64_t next = 0;
        Banding banding{.largeValues = 0, .bandValues = 256};
        banding.takeOutput = [&](const Tensor& band, math::Range rows) {
            QCOMPARE(rows.start, next);
            next += rows.count;
            bands.push_back(band);
        };
        QVERIFY(runReferenceInBands(net.network(), inputs, banding, {}).empty());
        QCOMPARE(bands.size(), 8U);
        QCOMPARE(wholeTensors(net.network(), inputs, &kThinnest), 2);
        QVERIFY(relativeError(math::concat(bands, 2), runReferenceInBands(net.network(), inputs, {}, {}).at("out")) <
                1e-6);
    }

    void bandsGrowWithWhatTheyComputeTwice() {
        IrBuilder net;
        Value value = net.input("data", {1, 1, 128, 4});
        for (int index = 0; index < 20; ++index)
            value = value.convolution("conv" + std::to_string(index), 1, 3);
        value.output();
        int bands = 0;
        Banding banding = kThinnest;
        banding.takeOutput = [&](const Tensor&, math::Range) { ++bands; };
        runReferenceInBands(net.network(), net.randomInputs(), banding, {});
        QCOMPARE(bands, 2);
    }

    void sizesThatDependOnTheDataKeepANetworkWhole() {
        IrBuilder net;
        const Value data = net.input("data", {1, 2, 8, 8}).relu("relu").output();
        QVERIFY(gainsFromBands(net.network(), kThinnest));
        QVERIFY(!gainsFromBands(net.network(), {}));
        data.then("NonZero", "places", {}, {}, 3).output();
        QVERIFY(!gainsFromBands(net.network(), kThinnest));
    }
};

QTEST_APPLESS_MAIN(BandsTest)
#include "bands_test.moc"
