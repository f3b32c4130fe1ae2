// Each kind of fault that a broken blob was found to cause, by the fuzzer or by reading the kernels.
#include "blob/reader.h"
#include "blob/records.h"
#include "blob/writer.h"
#include "exec/memory.h"
#include "exec/simulator.h"
#include "fuzz/mutations.h"
#include "fuzz/networks.h"
#include "graph/rewriter.h"
#include "network/math/convolution.h"
#include "network/math/detection.h"
#include "network/math/pooling.h"
#include "network/math/roi.h"
#include "stages/layer_samples.h"
#include "stages/loop.h"
#include "stages/movement.h"
#include "support/branching_network.h"
#include "support/errors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::fuzz;
using namespace stagescope::test;

namespace {

/// A compiled network, to be damaged word by word.
class Blob {
public:
    explicit Blob(const IrBuilder& net) : bytes_(textOf(writeBlob(finishedGraph(net.network())))) {}

    Blob& parameter(const StageType& type, int word, int value) {
        const auto* first = reinterpret_cast<const char*>(stageOf(type).parameters.data());
        putNumber(bytes_, first - bytes_.data() + word * sizeof value, value);
        return *this;
    }

    void run() const {
        Tensor file(Precision::U8, {std::ssize(bytes_)});
        std::ranges::copy(bytes_, file.values<char>().begin());
        const Graph graph = readBlob(file, "damaged");
        simulatePacket(graph, std::vector<std::byte>(graph.info().memory->input));
    }

private:
    blob::Records records() const { return blob::readRecords(std::as_bytes(std::span(bytes_))); }
    blob::StageRecord stageOf(const StageType& type) const {
        const std::vector<blob::StageRecord> all = records().stages;
        return all.at(std::ranges::find(all, type.code, &blob::StageRecord::code) - all.begin());
    }

    std::string bytes_;
};

} // namespace

class BrokenBlobsTest : public QObject {
    Q_OBJECT
private slots:
    void aPermutationCannotTakeADimensionTwice() {
        Rewriter edit;
        const auto data = [&](const Shape& shape) {
            return edit.addData("x", DataDesc::fromShape(Precision::FP16, shape));
        };
        const int outer = static_cast<int>(Dim::N);
        const StageRef stage =
            stages::addPermute(edit, "it", data({9, 2}), data({9, 9}), {{Dim::N, outer}, {Dim::C, outer}});
        VERIFY_FAILS(CompileError, runStageAlone(stage, {inputValues({9, 2})}), "dimension N twice");
    }

    void aSmallArenaCannotStandForAHugeTensor() {
        Rewriter edit;
        const DataRef data = edit.addData("x", DataDesc::fromShape(Precision::FP16, {1 << 15, 1 << 14}));
        edit.setStrideRules(data, StrideRules::fixed({{Dim::N, 0}, {Dim::C, 0}}));
        std::vector<std::byte> arena(64);
        VERIFY_FAILS(CompileError, viewInArena(data, arena, 0), "strides");
    }

    void aLoopCannotOutlastItsSlices() {
        IrBuilder net;
        samples::runningSum(net);
        VERIFY_FAILS(CompileError, Blob(net).parameter(stages::LoopStart, 0, 1 << 30).run(), "slices for only");
    }

    void loopsCannotNestWithoutEnd() {
        Rewriter edit;
        for (const StageType* type : {&stages::LoopStart, &stages::LoopEnd})
            for (int depth = 0; depth < 9; ++depth)
                edit.info().pinnedOrder.push_back(
                    edit.addStage(*type, "loop", {}, {edit.addFake()}, stages::LoopParams()).id());
        VERIFY_FAILS(CompileError, simulate(edit.finish().graph, {}), "nested deeper");
    }

    void eachImageNeedsAllItsPriors() {
        // Together the two have as many values as one of them needs.
        VERIFY_FAILS(CompileError,
                     math::detectionOutput({inputValues({2, 12}), inputValues({2, 6}), inputValues({2, 1, 12})}, 4,
                                           {.classes = 2}),
                     "proposals should hold 48 values");
    }

    void aHugeWindowCostsOnlyWhatItMeets() {
        constexpr std::int64_t kSide = 1 << 15;
        const Tensor input = Tensor::fromFloats({1, 1, 2, 2}, {1, 2, 3, 10});
        const math::Window window{.kernel = {kSide, kSide}, .padsBegin = {kSide - 2, kSide - 2}};
        QCOMPARE(math::maxPool(input, window).floats(), std::vector{10.0F});
        QCOMPARE(math::averagePool(input, window, true).floats(), std::vector{4.0F});
        QCOMPARE(math::averagePool(input, window, false).floats(), std::vector{16.0F / kSide / kSide});

        const math::Window dilated{.kernel = {2, 2}, .dilations = {kSide, kSide}, .outputSize = {2, 2}};
        QCOMPARE(math::convolve(input, Tensor::fromFloats({4}, {2, 7, 7, 7}), {}, {dilated}).floats(),
                 (std::vector<float>{2, 4, 6, 20}));
    }

    void boxesAreSampledOnlyWhereThatIsPossible() {
        const Tensor box = inputValues({1, 4}), image = Tensor::fromIntegers({1}, {0});
        VERIFY_FAILS(CompileError, math::roiAlign(inputValues({1, 1, 4, 4}), box, image, {2, 2, 1000}),
                     "sampling_ratio");
        VERIFY_FAILS(CompileError,
                     math::roiAlign(Tensor(Precision::FP32, {1, 1, 1, (1 << 24) + 4}), box, image, {2, 2, 2}),
                     "size cannot be");
    }
};

QTEST_APPLESS_MAIN(BrokenBlobsTest)
#include "broken_blobs_test.moc"
