// Layers that look like a pattern which Intel's compiler fuses, but compute something else.

#include "compiler/faults/table.h"
#include "support/blob_results.h"
#include "support/case_rows.h"
#include "support/errors.h"
#include "support/fault_records.h"
#include "support/unnamed_layers.h"

#include <QTest>

#include <algorithm>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

const Shape kNone{0, 0, 0, 0}, kSwap{1, 0, 2, 3}, kBorder{0, 0, 1, 1}, kBlocks{1, 1, 2, 2};
const Attributes kBlocksFirst{{"block_size", "2"}, {"mode", "blocks_first"}};

struct Sample : UnnamedLayers {
    Sample() : UnnamedLayers(Precision::FP16) {}

    Value x(const Shape& shape = {2, 3, 4, 4}) { return net.input(nextName(), shape); }
    Value swapped(Value value, const Shape& order = kSwap) { return value.transpose(nextName(), order); }
    Value padded(Value value, const Shape& amounts) {
        return op("Pad", {value, net.integers(amounts), net.integers(amounts)}, {{"pad_mode", "constant"}});
    }
    Value dilated(Attributes window, const Shape& blocks = kBlocks, const Shape& crops = kNone) {
        for (const char* side : {"pads_begin", "pads_end"})
            window.set(side, window.text(side, "0,0"));
        const Value folded =
            op("SpaceToBatch", {x({1, 4, 12, 12}), net.integers(kBlocks), net.integers(kNone), net.integers(kNone)}, {},
               2);
        return op(
            "BatchToSpace",
            {folded.convolution("conv", 4, 3, window), net.integers(blocks), net.integers(crops), net.integers(crops)},
            {}, 2);
    }
    Value toBatch(Value first, const Shape& padding = kBorder) {
        return swapped(op("SpaceToDepth", {padded(first, padding)}, kBlocksFirst));
    }
    Value toSpace(const Shape& begin, const Shape& strides) {
        const Value whole = op("DepthToSpace", {swapped(x({4, 3, 4, 4}))}, kBlocksFirst);
        return swapped(op("StridedSlice",
                          {whole, net.integers(begin), net.integers(whole.shape()), net.integers(strides)},
                          {{"begin_mask", "0"}, {"end_mask", "0"}}));
    }
    Value scatterByColumns() {
        // Computed, so that the Broadcast is not folded.
        const Value zeros =
            op("Convert", {op("Floor", {x({1, 4}).multiply("half", number(0.5F))})}, {{"destination_type", "i32"}});
        const Value rows = zeros.add("rows", net.constant(Tensor::fromIntegers({1, 4}, {2, 0, 3, 1}, Precision::I32)));
        const Value updates = op("Tile", {x({1, 4}), net.integers({4, 1})});
        const Value spread = op("Broadcast", {rows, net.integers({4, 4})}, {{"mode", "numpy"}}, 3);
        return op("ScatterElementsUpdate", {x({4, 4}), spread, updates, net.integer(0)}, {}, 3);
    }
    Value swishOfThree() {
        const Value input = x({2, 5}), beta = net.constant(Tensor::fromFloats({3, 1, 1}, {2, 2, 2}));
        return input.multiply("swish", op("Sigmoid", {input.multiply("scaled", beta)}));
    }
    /// A convolution's output and its negation, joined by `join`, then scaled and rectified.
    Value bothSigns(Value (*join)(Value plain, Value negated)) {
        options.replaceWithScRelu = true;
        const Value plain = x({1, 8, 6, 6}).convolution("conv", 8, 3);
        return join(plain, plain.multiply("negated", number(-1))).scale("scaled").bias("shifted").relu("relu");
    }
    /// The activation keeps the two apart until it is moved ahead of them.
    Value channelsForColumns() {
        options.inputOrders[""] = options.outputOrders[""] = DimsOrder::NHWC;
        return swapped(op("Sigmoid", {swapped(x({2, 8, 1, 8}))}), {1, 3, 2, 0});
    }
    Value placesOfMaxima() {
        const Attributes window{{"kernel", "3,3"},     {"strides", "2,2"},  {"dilations", "1,1"},
                                {"pads_begin", "0,0"}, {"pads_end", "0,0"}, {"index_element_type", "i32"}};
        return op("MaxPool", {padded(x({1, 2, 6, 6}).relu("relu"), kBorder)}, window, 8).sibling(1);
    }

    /// Or else why there are no outputs.
    QString wrongOutputs() const {
        const NamedTensors inputs = net.randomInputs();
        NamedTensors actual;
        const QString refusal = complaint([&] { actual = blobOutputs(net.network(), inputs, options); });
        return refusal.isEmpty() ? outputsOffBy(0.005, actual, referenceOutputs(net.network(), inputs)).c_str()
                                 : refusal;
    }

    CompileOptions options;
};

struct Case {
    const char* name;
    Value (*build)(Sample&);
    Fault fault = Fault::MistakenPattern;
};

const Case kCases[] = {
    {"dilation with padding",
     [](Sample& s) {
         return s.dilated({{"pads_begin", "1,1"}, {"pads_end", "1,1"}});
     }},
    {"dilation with strides",
     [](Sample& s) {
         return s.dilated({{"strides", "2,2"}});
     }},
    {"dilation of a dilation",
     [](Sample& s) {
         return s.dilated({{"dilations", "2,2"}});
     }},
    {"dilation with other blocks",
     [](Sample& s) {
         return s.dilated({}, {1, 1, 4, 1});
     }},
    {"dilation that crops", [](Sample& s) { return s.dilated({}, kBlocks, kBorder); }},
    {"blocks after a reshape",
     [](Sample& s) {
         return s.toBatch(s.x().reshape("same", {3, 2, 4, 4}));
     }},
    {"blocks of a turned plane",
     [](Sample& s) {
         return s.toBatch(s.swapped(s.x(), {1, 0, 3, 2}));
     }},
    {"blocks with padded channels",
     [](Sample& s) {
         return s.toBatch(s.swapped(s.x()), {0, 1, 1, 1});
     }},
    {"blocks with strides",
     [](Sample& s) {
         return s.toSpace(kNone, {1, 1, 2, 2});
     }},
    {"blocks with fewer channels",
     [](Sample& s) {
         return s.toSpace({1, 0, 1, 1}, {1, 1, 1, 1});
     }},
    {"indices along another axis", [](Sample& s) { return s.scatterByColumns(); }},
    {"swish that broadcasts", [](Sample& s) { return s.swishOfThree(); }},
    {"the negation first",
     [](Sample& s) { return s.bothSigns([](Value plain, Value negated) { return negated.concat("both", {plain}); }); }},
    {"a third beside both signs",
     [](Sample& s) {
         return s.bothSigns([](Value plain, Value negated) {
             return plain.concat("all", {negated, plain.relu("third")});
         });
     }},
    {"permutations in another order", [](Sample& s) { return s.channelsForColumns(); }},
    {"indices of a padded maximum", [](Sample& s) { return s.placesOfMaxima(); }, Fault::PadBeforeMaximum},
};

} // namespace

class MistakenPatternsTest : public QObject {
    Q_OBJECT

private slots:
    void theLayersStayApart_data() { addCaseRows(kCases); }

    void theLayersStayApart() {
        QFETCH(int, index);
        Sample sample;
        kCases[index].build(sample).output();
        QCOMPARE(sample.wrongOutputs(), "");
        QVERIFY(std::ranges::count(faultsOf(sample.net.network(), sample.options), kCases[index].fault,
                                   &FaultRecord::fault) > 0);
    }

    void anActivationDoesNotMoveAheadOfAnOutput() {
        Sample s;
        s.swapped(s.x()).output().relu("relu").output();
        s.options.skippedPasses = {"addCopyForOutputsInsideNetwork"};
        QCOMPARE(s.wrongOutputs(), "");
    }

    void aDilationWithUnevenPhasesStaysWhole() {
        for (const char* pads : {"1,2", "2,1", "3,3"}) {
            Sample s;
            s.x({1, 4, 16, 32})
                .convolution("conv", 4, 3, {{"dilations", "2,2"}, {"pads_begin", "2,2"}, {"pads_end", pads}})
                .output();
            s.options.hardwareDilation = true;
            QCOMPARE(s.wrongOutputs(), "");
        }
    }

    void aWindowOverChannelsAndPlaneIsNotTakenForOneOverThePlane() {
        Sample s;
        s.op("LRN", {s.x(), s.net.integers({1, 2, 3})},
             {{"size", "3"}, {"alpha", "2"}, {"beta", "0.75"}, {"bias", "1"}})
            .output();
        VERIFY_FAILS(CompileError, blobOutputs(s.net.network(), s.net.randomInputs()), "no stage");
        QCOMPARE(complaint([&] { blobOutputs(s.net.network(), s.net.randomInputs(), asIntel()); }), "");
    }
};

QTEST_GUILESS_MAIN(MistakenPatternsTest)
#include "mistaken_patterns_test.moc"
