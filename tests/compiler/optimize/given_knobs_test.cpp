// Whatever a user chooses for a layer on the engine is obeyed or refused, among any neighbours and all other passes.
// STAGESCOPE_SEEDS asks for more networks.
#include "compiler/compilation.h"
#include "exec/simulator.h"
#include "support/blob_results.h"
#include "support/ir_builder.h"

#include <QTest>

#include <random>

using namespace stagescope;
using Value = test::IrBuilder::Value;

namespace {

class RandomLayer {
public:
    explicit RandomLayer(unsigned seed) : net(Precision::FP16, seed + 1), random_(seed) {
        const std::int64_t batch = oneOf({1, 1, 1, 1, 2}), channels = oneOf({3, 8, 12, 40});
        const std::int64_t height = oneOf({24, 36, 48}), width = oneOf({13, 24, 30, 45});
        const Value input = before(net.input("data", {batch, channels, height, width}));
        after(layer(input), input).output();
        options.optimize = true;
        options.detectBatch = oneOf({0, 1}) == 1;
        if (oneOf({0, 0, 1}) == 1)
            options.tilingCmxLimitKib = oneOf({16, 48});
        if (oneOf({0, 0, 0, 1}) == 1)
            options.skippedPasses = {"scheduleStages"};
        if (oneOf({0, 0, 0, 1}) == 1)
            options.inputOrders[""] = options.outputOrders[""] = DimsOrder::NHWC;
    }

    test::IrBuilder net;
    CompileOptions options;

private:
    int oneOf(std::initializer_list<int> values) { return values.begin()[random_() % values.size()]; }

    Value before(Value x) {
        switch (oneOf({0, 1, 2, 3, 4, 5})) {
        case 0:
            return x.convolution("first", x.shape()[1], 3).relu("first/relu");
        case 1:
            return x.then("Sigmoid", "first");
        case 2:
            return x.convolution("first", x.shape()[1], 1).output();
        case 3: {
            const int axis = oneOf({1, 2, 3});
            return x.concat("first", {x.convolution("other", x.shape()[1], 3)}, axis);
        }
        case 4: {
            const int axis = oneOf({2, 3});
            const Value twice = x.concat("twice", {x.relu("other")}, axis);
            const Value halves = twice.then("Split", "first", {{"num_splits", "2"}}, {net.integer(axis)});
            halves.output();
            return halves.sibling(1);
        }
        default:
            return x;
        }
    }

    Value layer(Value x) {
        const int kind = oneOf({0, 0, 1, 1, 2, 3, 4, 5}), outputs = oneOf({5, 8, 24, 72});
        const int kernel = kind == 0 ? 1 : kind == 1 ? oneOf({3, 5}) : 3;
        const int stride = kind < 3 || kind == 5 ? oneOf({1, 1, 2}) : 1, dilation = kind == 3 ? oneOf({2, 3}) : 1;
        const bool depthwise = kind == 2;
        Attributes attributes;
        attributes.set("strides", std::vector<std::int64_t>(2, stride));
        attributes.set("dilations", std::vector<std::int64_t>(2, dilation));
        attributes.set("pads_begin", std::vector<std::int64_t>(2, kind == 5 ? 0 : kernel / 2 * dilation));
        attributes.set("pads_end", std::vector<std::int64_t>(2, kind == 5 ? oneOf({0, 1}) : kernel / 2 * dilation));

        std::map<std::string, int>& knobs = options.choices["conv"];
        if (kind == 3)
            knobs["on-engine"] = 1;
        if (depthwise)
            knobs["group-size"] = oneOf({3, 8, 11});
        const std::array others{"row-folds",    "row-folds", "row-folds", "stacked-bands",
                                "last-outputs", "columns",   "rows"};
        const char* other = others.at(random_() % others.size());
        knobs[other] = oneOf({2, 3, 4});

        const std::int64_t channels = x.shape()[1];
        const Value y =
            x.convolution("conv", depthwise ? channels : outputs, kernel, attributes, depthwise ? channels : 1)
                .bias("bias");
        return kind == 4 ? y.relu("relu").maxPool("pool", 2, 2) : y;
    }

    Value after(Value y, Value x) {
        switch (oneOf({0, 1, 2, 3, 4, 5})) {
        case 0:
            return y.relu("next/relu").convolution("next", 8, 3, {{"strides", "2,2"}, {"pads_begin", "0,0"}});
        case 1:
            return y.then("Swish", "next", {}, {}, 4);
        case 2: {
            const int axis = oneOf({1, 2, 3});
            return y.concat("next", {y.convolution("sibling", y.shape()[1], 1)}, axis).convolution("last", 4, 3);
        }
        case 3:
            return y.add("next", y.shape() == x.shape() ? x : y.relu("sibling")).relu("last");
        case 4:
            return y.reshape("next", {y.shape()[0], y.shape()[1], -1}).softmax("last");
        default:
            return y;
        }
    }

    std::mt19937 random_;
};

} // namespace

class GivenKnobsTest : public QObject {
    Q_OBJECT
private slots:
    void areObeyedOrRefused() {
        const int count = std::max(qEnvironmentVariableIntValue("STAGESCOPE_SEEDS"), 60);
        int compiled = 0, faults = 0;
        for (int seed = 0; seed < count; ++seed) {
            const RandomLayer random(seed);
            const Network network = random.net.network();
            Compilation compilation(std::make_shared<Network>(network), random.options);
            const auto last = compilation.runAll();
            std::string fault = last->failure ? last->failure->text() : std::string();
            if (fault.find("the layer conv cannot have") != std::string::npos)
                continue;
            if (fault.empty()) {
                const NamedTensors inputs = random.net.randomInputs();
                fault = test::outputsOffBy(4e-3, simulate(last->graph, inputs, {.arithmetic = Arithmetic::Nearest}),
                                           test::referenceOutputs(network, inputs));
                ++compiled;
            }
            if (!fault.empty()) {
                qWarning("seed %d: %s", seed, fault.c_str());
                ++faults;
            }
        }
        QCOMPARE(faults, 0);
        QVERIFY(compiled > count / 2);
    }
};

QTEST_APPLESS_MAIN(GivenKnobsTest)
#include "given_knobs_test.moc"
