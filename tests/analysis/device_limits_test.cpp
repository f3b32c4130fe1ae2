#include "analysis/hangs.h"
#include "analysis/memory_fit.h"
#include "blob/reader.h"
#include "blob/writer.h"
#include "core/files.h"
#include "graph/rewriter.h"
#include "stages/hardware.h"
#include "stages/post_ops.h"
#include "support/compiling.h"
#include "support/ir_builder.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace stagescope;
using namespace stagescope::test;
using namespace stagescope::stages;

namespace {

Snapshot asBlob(const Graph& graph) {
    const QTemporaryDir folder;
    const std::filesystem::path path = folder.filePath("net.blob").toStdString();
    writeFile(path, writeBlob(graph));
    return {"blob", readBlob(readFile(path), "net")};
}

/// What is said of a blob in which `change` was made to the stage of this type.
std::string complaintAbout(const IrBuilder& net, const StageKind& kind,
                           const std::function<void(Rewriter&, StageRef)>& change) {
    Rewriter edit(lastSnapshot(net.network())->graph, "test");
    edit.because(msg("a test"));
    change(edit, edit.graph().stagesOf(kind).at(0));
    const std::vector<Finding> findings = hangsOf(asBlob(edit.finish().graph));
    return findings.empty() ? "" : findings.at(0).kind + ": " + findings.at(0).message.text();
}

/// Three tensors of 2 x `channels` MiB are alive at "last".
void addSkips(IrBuilder& net, std::int64_t channels) {
    const auto skip =
        net.input("data", {1, 1, 1024, 1024}).then("Tile", "wide", {}, {net.integers({1, channels, 1, 1})});
    const auto sum = skip.then("Tanh", "first").then("Exp", "last").add("sum", skip);
    sum.then("ReduceMax", "out", {{"keep_dims", "true"}}, {net.integers({1})}).output();
}

} // namespace

class DeviceLimitsTest : public QObject {
    Q_OBJECT
private slots:
    void aNetworkThatDoesNotFitIsAnError() {
        IrBuilder net;
        addSkips(net, 100);
        const Finding finding = tooLarge(*lastSnapshot(net.network(), {.streams = 1})).value();
        QVERIFY(finding.severity == Severity::Error);
        QCOMPARE(finding.kind, "too-large");
        QCOMPARE(finding.layer, "last");
        QVERIFY2(finding.message.text().find("wide (200 MiB)") != std::string::npos, finding.message.text().c_str());
        QVERIFY(finding.remedies.candidates.empty());
    }

    void soIsOneThatABlobCannotEvenAddress() {
        IrBuilder net;
        addSkips(net, 400);
        const Finding finding = findingsOf({lastSnapshot(net.network())}).at(0);
        QCOMPARE(finding.kind, "too-large");
        QVERIFY2(finding.message.text().find("first (800 MiB)") != std::string::npos, finding.message.text().c_str());
    }

    void eachStreamNeedsItsOwnTensors() {
        IrBuilder net;
        addSkips(net, 50);
        QVERIFY(!tooLarge(*lastSnapshot(net.network(), {.streams = 1})));
        const auto last = lastSnapshot(net.network());
        QVERIFY(tooLarge(*last).value().severity == Severity::Error);
        QVERIFY(tooLarge(*last)->remedies.candidates == std::vector<Edit>{edits::UseResources{.streams = 1}});
        QVERIFY(tooLarge(asBlob(last->graph)).value().severity == Severity::Warning);
    }

    void aPostOpOnThreeShavesIsNamed() {
        IrBuilder net;
        net.input("data", {1, 8, 16, 16}).relu("relu").output();
        const auto on = [&](int shaves) {
            return complaintAbout(net, Relu, [=](Rewriter& edit, StageRef stage) { edit.setShaves(stage, shaves); });
        };
        QCOMPARE(on(2), "");
        QVERIFY2(on(3).starts_with("hangs-device: stage 0_Relu is a Relu on 3 SHAVEs"), on(3).c_str());
    }

    void poolingsThatTheEngineCannotDoAreNamed_data() {
        QTest::addColumn<int>("kernel");
        QTest::addColumn<int>("stride");
        QTest::addColumn<QString>("words");
        QTest::newRow("fine") << 3 << 1 << "";
        QTest::newRow("5x5") << 5 << 3 << "hangs the device";
        QTest::newRow("1x1") << 1 << 1 << "gives zeros";
        QTest::newRow("3x3") << 3 << 2 << "3x3 average with stride 2";
        QTest::newRow("even") << 2 << 2 << "even window on an odd size";
    }

    void poolingsThatTheEngineCannotDoAreNamed() {
        QFETCH(int, kernel);
        QFETCH(int, stride);
        QFETCH(QString, words);
        IrBuilder net;
        net.input("data", {1, 16, 17, 17}).averagePool("pool", 3, 1).output();
        const std::string said = complaintAbout(net, MyriadXHwOp, [&](Rewriter& edit, StageRef stage) {
            HardwareParams params = stage.params<HardwareParams>();
            params.descriptors[0].kernelX = params.descriptors[0].kernelY = kernel;
            params.descriptors[0].stride = stride;
            edit.setParams(stage, params);
        });
        QCOMPARE(said.empty(), words.isEmpty());
        QVERIFY2(QString::fromStdString(said).contains(words), said.c_str());
    }

    void anEngineThatWritesToDdrIsNamed() {
        IrBuilder net;
        net.input("data", {1, 16, 16, 16}).convolution("conv", 16, 3).output();
        const std::string said = complaintAbout(net, MyriadXHwOp, [](Rewriter& edit, StageRef stage) {
            Placement placement = stage.output()->placement;
            placement.location = Location::BSS;
            edit.place(stage.output(), placement);
            edit.info().memory->bss = 1 << 21;
        });
        QVERIFY2(said.find("straight to DDR") != std::string::npos, said.c_str());
    }

    void noPoolingCompilesToAStageThatHangs() {
        std::mt19937 random(17);
        const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
        for (int round = 0; round < 150; ++round) {
            const int kernel = between(1, 6), stride = between(1, 3), largest = round % 3 == 0 ? 200 : 24;
            IrBuilder net;
            const auto input = net.input("data", {1, 16 * between(1, 4), between(7, largest), between(7, largest)});
            (round % 2 == 0 ? input.averagePool("pool", kernel, stride) : input.maxPool("pool", kernel, stride))
                .output();
            const auto last = lastSnapshot(net.network());
            QVERIFY(!last->failure);
            for (const Finding& finding : hangsOf(*last))
                QFAIL((toString(input.shape()) + " stride " + std::to_string(stride) + ": " + finding.message.text())
                          .c_str());
        }
    }
};

QTEST_APPLESS_MAIN(DeviceLimitsTest)
#include "device_limits_test.moc"
