// The optimisations that remove work: each on networks where it applies, and on look-alikes where it must not.
#include "analysis/timing/prediction.h"
#include "compiler/optimize/less_work_cases.h"
#include "exec/simulator.h"
#include "support/blob_results.h"
#include "support/compiling.h"
#include "support/tensors.h"

#include <QTest>

#include <random>

using namespace stagescope;
using namespace stagescope::test;
using namespace less_work;

namespace {

NamedTensors signedInputs(const Shape& shape) {
    return {{"data", randomTensor(shape, 7)}};
}

double errorOf(const Compilation& compilation, const NamedTensors& inputs, const NamedTensors& expected,
               Arithmetic arithmetic) {
    const NamedTensors outputs = simulate(lastGraph(compilation), inputs, {.arithmetic = arithmetic});
    double worst = 0;
    for (const auto& [name, values] : expected)
        worst = std::max(worst, relativeError(outputs.at(name), values));
    return worst;
}

} // namespace

class LessWorkTest : public QObject {
    Q_OBJECT

    static void expectRight(const IrBuilder& net, const Shape& input, const Compilation& optimised) {
        constexpr double kMostGrowth = 1.5, kOneRounding = 0x1p-11;
        const NamedTensors inputs = signedInputs(input), expected = referenceOutputs(net.network(), inputs);
        QCOMPARE(outputsOffBy(0.003, blobOutputs(net.network(), inputs, {.optimize = true}), expected), "");
        const double before = errorOf(compiled(net.network(), {}), inputs, expected, Arithmetic::Chip);
        const double now = errorOf(optimised, inputs, expected, Arithmetic::Chip);
        QVERIFY2(now <= kMostGrowth * std::max(before, kOneRounding),
                 qPrintable(QString("%1, %2").arg(before).arg(now)));
    }

private slots:
    void workGoesAndTheResultStays_data() {
        QTest::addColumn<Case>("tried");
        addScaleRows();
        addActivationRows();
        addConvolutionRows();
        addTokenRows();
    }

    void workGoesAndTheResultStays() {
        QFETCH(Case, tried);
        IrBuilder net;
        tried.build(net, net.input("data", tried.input)).output();
        const Compilation with = compiled(net.network(), {.optimize = true});
        // The later pass would catch up on what mergeActivations is there to do.
        const Compilation without =
            compiled(net.network(), {.optimize = true, .skippedPasses = {tried.pass, "activatePartialSums"}});
        QVERIFY(!after(with, tried.pass).changes.empty());
        QCOMPARE(countOf(after(with, tried.pass).graph, tried.type), tried.left);
        QVERIFY(predictTime(lastGraph(with)).deviceMs < predictTime(lastGraph(without)).deviceMs);
        expectRight(net, tried.input, with);
    }

    void lookAlikesStay_data() {
        QTest::addColumn<Case>("tried");
        addLookAlikes();
    }

    void lookAlikesStay() {
        QFETCH(Case, tried);
        IrBuilder net;
        tried.build(net, net.input("data", tried.input)).output();
        const Compilation with = compiled(net.network(), {.optimize = true});
        QVERIFY(after(with, tried.pass).changes.empty());
        QCOMPARE(countOf(after(with, tried.pass).graph, tried.type), tried.left);
        expectRight(net, tried.input, with);
    }

    void aSlopeThatTheScalesWouldLoseStaysOnTheShaves() {
        IrBuilder net;
        const Value sums = net.input("data", kImage).convolution("conv", 8, 3);
        sums.then("Maximum", "maximum", {}, {sums.multiply("slope", number(net, 0x1p-13F))}).output();
        const Compilation with = compiled(net.network(), {.optimize = true});
        QVERIFY(countOf(lastGraph(with), "LeakyRelu") > 0);
        expectRight(net, kImage, with);
    }

    void theConversionOfBytesScalesThem() {
        IrBuilder net;
        const Value scaled = net.input("data", kImage).multiply("scale", number(net, 0x1p-7F));
        scaled.add("mean", number(net, -1)).convolution("conv", 8, 3).output();
        const CompileOptions options{.optimize = true, .inputPrecisions = {{"", Precision::U8}}};
        QCOMPARE(countOf(lastGraph(compiled(net.network(), options)), "Power"), 0);
        const NamedTensors bytes{{"data", randomTensor(kImage, 1, 0, 255).converted(Precision::U8)}};
        QCOMPARE(
            outputsOffBy(0.002, blobOutputs(net.network(), bytes, options), referenceOutputs(net.network(), bytes)),
            "");
    }

    void choicesAreObeyedOrRefused() {
        IrBuilder net;
        residualBlocks(net.input("data", kImage).convolution("conv", 16, 3, {}, 8), 1).output();
        const Choices choices{{"conv", {{"groups", 4}}}, {"block0", {{"fold-sum", 1}}}};
        const Compilation chosen = compiled(net.network(), {.optimize = true, .choices = choices});
        QCOMPARE(countOf(after(chosen, "splitGroupedConv").graph, "StubConv"), 4 + 3);
        QCOMPARE(countOf(after(chosen, "foldSums").graph, "Sum"), 0);
        const NamedTensors inputs = signedInputs(kImage);
        QVERIFY(errorOf(chosen, inputs, referenceOutputs(net.network(), inputs), Arithmetic::Nearest) < 0.003);
        QVERIFY_THROWS_EXCEPTION(CompileError,
                                 compiled(net.network(), {.optimize = true, .choices = {{"conv", {{"groups", 3}}}}}));
    }

    void randomMovesKeepTheirResult() {
        int shortened = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const auto someShape = [&] {
                Shape shape(2 + random() % 3, 1);
                for (const int factor : {2, 2, 2, 3, 3, 5})
                    shape[random() % shape.size()] *= factor;
                return shape;
            };
            IrBuilder net(Precision::FP16, seed + 1);
            const Shape input{1, 360};
            Value x = net.input("data", input).reshape("start", someShape());
            for (int step = 0; step < 8; ++step) {
                const std::string name = "step" + std::to_string(step);
                Shape order, along(x.shape().size(), 1);
                for (std::size_t axis = 0; axis < along.size(); ++axis)
                    order.insert(order.begin() + static_cast<int>(random() % (axis + 1)), static_cast<int>(axis));
                along[order[0]] = x.shape()[order[0]];
                const auto kind = random() % 8;
                x = kind < 3   ? x.transpose(name, order)
                    : kind < 6 ? x.reshape(name, someShape())
                    : kind < 7 ? x.then("Tanh", name)
                               : x.multiply(name, net.random(along, 0.5F, 1.5F));
                if (random() % 8 == 0)
                    x.then("Exp", name + "/beside").output();
            }
            x.output();
            const NamedTensors inputs = signedInputs(input);
            const Compilation with = compiled(net.network(), {.optimize = true});
            const double error = errorOf(with, inputs, referenceOutputs(net.network(), inputs), Arithmetic::Nearest);
            QVERIFY2(error < 0.002, qPrintable(QString("seed %1: %2").arg(seed).arg(error)));
            const int before = countOf(after(with, "foldScales").graph, "Permute");
            const int now = countOf(after(with, "cancelMoves").graph, "Permute");
            QVERIFY(now <= before);
            shortened += now < before ? 1 : 0;
        }
        QVERIFY(shortened >= 10);
    }
};

QTEST_APPLESS_MAIN(LessWorkTest)
#include "less_work_test.moc"
