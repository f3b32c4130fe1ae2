// The accuracy and the domain of layers that Intel's compiler never had. docs/reference/layers.md states these bounds.

#include "compiler/compilation.h"
#include "support/blob_results.h"
#include "support/errors.h"
#include "support/fault_records.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace stagescope;
using namespace stagescope::test;

namespace {

Tensor halves(const Shape& shape, unsigned seed, float low = -1, float high = 1) {
    return randomTensor(shape, seed, low, high).converted(Precision::FP16).converted(Precision::FP32);
}

Tensor everyHalfUpTo(float limit) {
    std::vector<std::int64_t> codes(1 << 16);
    std::ranges::generate(codes, [next = 0]() mutable { return next++; });
    Tensor all(Precision::FP16, {std::ssize(codes)});
    std::ranges::copy(codes, all.values<std::uint16_t>().begin());
    std::vector<float> values = all.floats();
    std::erase_if(values, [&](float value) { return !(std::abs(value) <= limit); });
    return Tensor::fromFloats({1, std::ssize(values)}, values);
}

/// The largest error of the blob, as it is or as a fraction of the value.
float worstError(const IrBuilder& net, const NamedTensors& inputs, bool relative = false) {
    const NamedTensors actual = blobOutputs(net.network(), inputs);
    float worst = 0;
    for (const auto& [name, values] : referenceOutputs(net.network(), inputs)) {
        const std::vector<float> wanted = values.floats(), got = actual.at(name).floats();
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const float error =
                std::abs(got.at(index) - wanted[index]) / (relative ? std::max(std::abs(wanted[index]), 0x1p-14F) : 1);
            worst = std::isnan(error) ? INFINITY : std::max(worst, error);
        }
    }
    return worst;
}

bool intelRefuses(const IrBuilder& net) {
    return Compilation(std::make_shared<Network>(net.network()), asIntel()).runAll()->failure.has_value();
}

#define VERIFY_AT_MOST(error, bound) QVERIFY2((error) <= (bound), qPrintable(QString::number(error)))

} // namespace

class LaterLayersTest : public QObject {
    Q_OBJECT
private slots:
    void everyArgumentIsWithinTheBound_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<float>("limit");
        QTest::addColumn<bool>("relative");
        QTest::addColumn<float>("bound");
        const auto row = [](const char* type, float limit, bool relative, float bound) {
            QTest::addRow("%s up to %g", type, limit) << type << limit << relative << bound;
        };
        for (const char* type : {"Sin", "Cos"}) {
            row(type, 350, true, 0.002F);
            row(type, 8192, false, 0.002F);
            row(type, 65504, false, 0.007F);
        }
        row("Tan", 170, true, 0.004F);
        row("Atan", 65504, true, 0.002F);
        row("Asin", 1, true, 0.002F);
        row("Acos", 1, true, 0.002F);
    }

    void everyArgumentIsWithinTheBound() {
        QFETCH(QString, type);
        QFETCH(float, limit);
        QFETCH(bool, relative);
        QFETCH(float, bound);
        const Tensor x = everyHalfUpTo(limit);
        IrBuilder net;
        net.input("x", x.shape()).then(type.toStdString(), "y").output();
        VERIFY_AT_MOST(worstError(net, {{"x", x}}, relative), bound);
        QVERIFY(intelRefuses(net));
    }

    void samplesAreRight_data() {
        QTest::addColumn<Attributes>("attributes");
        for (const char* mode : {"bilinear", "bicubic", "nearest"})
            for (const char* padding : {"zeros", "border", "reflection"})
                for (const char* corners : {"true", "false"})
                    QTest::addRow("%s %s %s", mode, padding, corners)
                        << Attributes{{"mode", mode}, {"padding_mode", padding}, {"align_corners", corners}};
    }

    /// The second image has more pixels, and longer rows, than FP16 can count.
    void samplesAreRight() {
        QFETCH(Attributes, attributes);
        for (const auto& [shape, reach] : {std::pair{Shape{2, 3, 1, 5}, 9.0F}, {{1, 1, 30, 3001}, 1.1F}})
            for (const bool isConstant : {true, false}) {
                const Tensor grid = halves({shape[0], 5, 9, 2}, 2, -reach, reach);
                IrBuilder net;
                NamedTensors inputs{{"x", halves(shape, 1)}};
                if (!isConstant)
                    inputs["grid"] = grid;
                const auto points = isConstant ? net.constant(grid) : net.input("grid", grid.shape());
                net.input("x", shape).then("GridSample", "y", attributes, {points}, 9).output();
                VERIFY_AT_MOST(worstError(net, inputs), attributes.text("mode") == "nearest" ? 0 : 0.004F);
                QVERIFY(intelRefuses(net));
            }
    }

    void updatesThatMeetAreCombined_data() {
        QTest::addColumn<Attributes>("attributes");
        for (const char* reduction : {"sum", "mean", "prod", "min", "max"})
            for (const char* keepsOld : {"true", "false"})
                QTest::addRow("%s %s", reduction, keepsOld)
                    << Attributes{{"reduction", reduction}, {"use_init_val", keepsOld}};
        QTest::newRow("sub") << Attributes{{"reduction", "sub"}};
    }

    void updatesThatMeetAreCombined() {
        QFETCH(Attributes, attributes);
        struct Form {
            bool byElements;
            Shape data, indices, updates;
        };
        // With more updates than places and with fewer, and on only a part of the other axis.
        const Form forms[]{{true, {2, 3}, {2, 7}, {2, 7}},
                           {true, {2, 9}, {2, 7}, {2, 7}},
                           {true, {3, 4}, {2, 7}, {2, 7}},
                           {false, {3, 4}, {7, 1}, {7, 4}},
                           {false, {3, 4, 2}, {7, 2}, {7, 2}}};
        for (const Form& form : forms)
            for (const Precision type : {Precision::FP16, Precision::I32})
                for (const bool isConstant : {true, false}) {
                    const Tensor places = randomTensor(form.indices, 3, -3.9F, 2.9F).converted(Precision::I32);
                    const float size = isFloating(type) ? 1 : 5;
                    NamedTensors inputs{{"x", halves(form.data, 1, -size, size).converted(type)},
                                        {"updates", halves(form.updates, 2, -size, size).converted(type)}};
                    if (!isConstant)
                        inputs["places"] = places;
                    IrBuilder net;
                    std::vector operands{net.input("x", form.data, type),
                                         isConstant ? net.constant(places)
                                                    : net.input("places", form.indices, Precision::I32),
                                         net.input("updates", form.updates, type)};
                    if (form.byElements)
                        operands.push_back(net.integer(1));
                    net.layer(form.byElements ? "ScatterElementsUpdate" : "ScatterNDUpdate", "y", attributes, operands,
                              form.byElements ? 12 : 15)
                        .output();
                    VERIFY_AT_MOST(worstError(net, inputs), 0.004F);
                    QVERIFY(intelRefuses(net));
                }
    }

    void tooManyComputedUpdatesAreRefused() {
        const Shape shape{1, 5000};
        IrBuilder net;
        net.input("x", shape)
            .then("ScatterElementsUpdate", "y", {{"reduction", "sum"}},
                  {net.input("places", shape, Precision::I32), net.input("updates", shape), net.integer(1)}, 12)
            .output();
        VERIFY_FAILS(CompileError, blobOutputs(net.network(), {}), "5000 updates meet would take too much memory");
    }

    /// With many ties, and more values than FP16 can count.
    void maximaAreFoundWhereTheyAre() {
        const Tensor x = randomTensor({2, 3, 30, 41}, 1, -3, 3).converted(Precision::I32).converted(Precision::FP32);
        for (const char* axis : {"0", "1", "2", "3"}) {
            IrBuilder net;
            const Attributes attributes{{"kernel", "3,2"},     {"strides", "2,3"},  {"dilations", "1,2"},
                                        {"pads_begin", "1,1"}, {"pads_end", "1,0"}, {"rounding_type", "ceil_torch"},
                                        {"axis", axis}};
            net.input("x", x.shape()).then("MaxPool", "y", attributes, {}, 14).output().sibling(1).output();
            QCOMPARE(worstError(net, {{"x", x}}), 0);
            QVERIFY(intelRefuses(net));
        }
    }

    void bitsAreExact() {
        const Shape numbers{INT32_MIN, INT32_MAX, -1, 0, 0x12345678, -70001};
        const NamedTensors inputs{{"a", Tensor::fromIntegers({6, 1}, numbers, Precision::I32)},
                                  {"b", Tensor::fromIntegers({1, 6}, numbers, Precision::I32)}};
        for (const char* type : {"BitwiseAnd", "BitwiseOr", "BitwiseXor", "BitwiseNot"}) {
            IrBuilder net;
            std::vector operands{net.input("a", {6, 1}, Precision::I32), net.input("b", {1, 6}, Precision::I32)};
            if (type == std::string("BitwiseNot"))
                operands = {
                    operands[0].add("sum", operands[1].multiply("zeros", net.constant(Tensor(Precision::I32, {}))))};
            net.layer(type, "y", {}, operands, 13).output();
            QCOMPARE(blobOutputs(net.network(), inputs).at("y").integers(),
                     referenceOutputs(net.network(), inputs).at("y").integers());
        }
    }

    void oneHotKeepsLargeAndComputedValues() {
        const NamedTensors inputs{{"x", Tensor::fromIntegers({3}, {-1, 0, 7}, Precision::I32)},
                                  {"off", Tensor::fromIntegers({}, {-4099}, Precision::I32)}};
        IrBuilder net;
        const auto on = net.constant(Tensor::fromIntegers({}, {70001}, Precision::I32));
        net.input("x", {3}, Precision::I32)
            .then("OneHot", "y", {{"axis", "1"}, {"negative_indices_mode", "normalize"}},
                  {net.integer(2), on, net.input("off", {}, Precision::I32)}, 16)
            .output();
        const Shape expected{-4099, 70001, 70001, -4099, -4099, -4099};
        QCOMPARE(referenceOutputs(net.network(), inputs).at("y").integers(), expected);
        QCOMPARE(blobOutputs(net.network(), inputs).at("y").integers(), expected);
    }

    void anOutputMayBeBytes() {
        const Tensor x = Tensor::fromFloats({2, 2}, {-3, 7.75F, 255, 900});
        const CompileOptions bytes{.outputPrecisions = {{"", Precision::U8}}};
        for (const char* type : {"f32", "u8"}) {
            IrBuilder net;
            net.input("x", x.shape())
                .then("Convert", "cast", {{"destination_type", type}})
                .transpose("y", {1, 0})
                .output();
            const Tensor y = blobOutputs(net.network(), {{"x", x}}, bytes).at("y");
            QVERIFY(y.precision() == Precision::U8);
            QCOMPARE(y.integers(), (Shape{0, 255, 7, 255}));
        }
        IrBuilder net;
        net.input("x", x.shape()).relu("r").then("Convert", "y", {{"destination_type", "i32"}}).output();
        QCOMPARE(blobOutputs(net.network(), {{"x", x}}, bytes).at("y").integers(), (Shape{0, 7, 255, 255}));
    }

    void anAreaIsAveraged() {
        const NamedTensors inputs{{"x", Tensor::fromFloats({1, 1, 2, 3}, {0, 3, 6, 6, 9, 12})}};
        IrBuilder net;
        net.input("x", {1, 1, 2, 3})
            .then("Interpolate", "y", {{"axes", "2,3"}, {"mode", "area"}}, {net.integers({1, 2})})
            .output();
        const NamedTensors expected{{"y", Tensor::fromFloats({1, 1, 1, 2}, {4, 8})}};
        QCOMPARE(outputsOffBy(1e-6, referenceOutputs(net.network(), inputs), expected).c_str(), "");
        QCOMPARE(outputsOffBy(1e-3, blobOutputs(net.network(), inputs), expected).c_str(), "");
    }
};

QTEST_GUILESS_MAIN(LaterLayersTest)
#include "later_layers_test.moc"
