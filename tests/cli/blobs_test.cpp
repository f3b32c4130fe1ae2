#include "core/files.h"
#include "core/npy.h"
#include "support/branching_network.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

class BlobsTest : public QObject {
    Q_OBJECT
    const QTemporaryDir temporary;
    const fs::path root = temporary.path().toStdString();

    Outcome cli(const QString& line) const { return runCli(line, temporary.path()); }

    bool sameFiles(const char* one, const char* other) const {
        return sameBits(readFile(root / one), readFile(root / other));
    }

    void save(const char* folder, unsigned seed) const {
        IrBuilder net(Precision::FP16, seed);
        net.input("data", {1, 3, 12, 12}).convolution("conv", 8, 3).then("Tanh", "tanh").softmax("out").output();
        create_directory(root / folder);
        net.write(root / folder);
    }

private slots:
    void initTestCase() {
        save("first", 1);
        save("retrained", 2);
        fs::create_directory_symlink(sharedDir() / "corpus", root / "corpus");
        QCOMPARE(cli("compile first/model.xml -ip U8 --shape data=1,3,20,20 --output tanh --shaves 4 --cmx-slices 4 -o "
                     "plain.blob")
                     .status,
                 0);
        QCOMPARE(cli("compile plain.blob --depthai -o oak.blob").status, 0);
    }

    void theIrBringsNamesAndPassesBack() {
        const Outcome passes = cli("passes oak.blob --ir first/model.xml --json");
        QCOMPARE(passes["passes"][0]["name"], "source");
        QVERIFY2(passes.err.contains("byte for byte"), qPrintable(passes.err));
        const QString options = passes.err.section("compiled with ", 1).trimmed().chopped(1);
        QCOMPARE(cli("compile first/model.xml -o again.blob " + options).status, 0);
        QVERIFY(sameFiles("again.blob", "oak.blob"));
        QVERIFY(!sameFiles("plain.blob", "oak.blob"));
        QCOMPARE(cli("compare oak.blob --ir first/model.xml --json")["verdict"], "match");
    }

    void otherWeightsKeepTheBlobAndNameIt() {
        const Outcome dump = cli("dump oak.blob --ir retrained/model.xml --json");
        QCOMPARE(dump["pass"], "blob");
        QCOMPARE(dump["blob"]["version"], "2021.4");
        QCOMPARE(dump["stages"].toArray().last()["layer"], "tanh");
        QVERIFY2(dump.err.contains("same program, with other weights"), qPrintable(dump.err));
        const Outcome diff = cli("diff retrained/model.xml oak.blob --json");
        QCOMPARE(diff.status, 1);
        QCOMPARE(diff["likeness"], "other-weights");
        QCOMPARE(diff["first_stage"]["layer"], "conv");
    }

    void anIrWithoutWeightsNamesTheBlobWhichKeepsItsOwn() {
        save("bare", 1);
        fs::remove(root / "bare/model.bin");
        const Outcome dump = cli("dump plain.blob --ir bare/model.xml --json");
        QCOMPARE(dump.status, 0);
        QCOMPARE(dump["pass"], "blob");
        QCOMPARE(dump["stages"].toArray().last()["layer"], "tanh");
        QVERIFY2(dump.err.contains("has the program of model.xml") && dump.err.contains("weights were not compared") &&
                     !dump.err.contains("Open it with its IR"),
                 qPrintable(dump.err));
        QCOMPARE(cli("run plain.blob --ir bare/model.xml -o named.npz").status, 0);
        QCOMPARE(cli("run plain.blob -o alone.npz").status, 0);
        QVERIFY(sameBits(readNpz(root / "named.npz"), readNpz(root / "alone.npz")));
    }

    void diffTakesOptionsForEitherSide() {
        QCOMPARE(cli("diff plain.blob oak.blob --language en").status, 0);
        QVERIFY(cli("diff first/model.xml --other --nonsense").err.contains("nonsense"));
        QCOMPARE(cli("diff plain.blob oak.blob").status, 0);
        QCOMPARE(cli("diff plain.blob --ir first/model.xml").status, 0);
        QCOMPARE(cli("diff first/model.xml -ip U8 --other \"-ip U8\"").status, 0);
        QCOMPARE(cli("diff first/model.xml -ip U8 --other \"-ip FP16\" --json")["first_pass"], "initial");
        for (const char* wrong :
             {"diff first/model.xml", "diff first/model.xml --other --nonsense", "diff oak.blob missing.xml",
              "dump oak.blob --ir plain.blob", "dump first/model.xml --ir first/model.xml"})
            QCOMPARE(cli(wrong).status, 2);
    }

    void theFieldBlobIsReproduced() {
        SKIP_WITHOUT_CORPUS();
        const char* field = "corpus/field/face-detection-retail-0004.oak.blob";
        const QString model = "corpus/models/face-detection-retail-0004/model.xml";
        QCOMPARE(
            cli("compile " + model + " -ip U8 --shaves 6 --cmx-slices 6 --streams 1 --depthai -o field.blob").status,
            0);
        QVERIFY(sameFiles("field.blob", field));
        QCOMPARE(cli("diff " + model + ' ' + field).status, 0);
        QCOMPARE(
            cli("compile corpus/blobs/landmarks-regression-retail-0009_v2022.1.blob --depthai -o wrong.blob").status,
            2);
    }

    void aBlobOfFormat5ComputesWhatItsNetworkDoes() {
        SKIP_WITHOUT_CORPUS();
        const QString common = " --input corpus/images/people-pilots.jpg -o ";
        QCOMPARE(cli("run corpus/blobs/road-segmentation-adas-0001_v5.0.blob" + common + "blob.npz").status, 0);
        QCOMPARE(
            cli("run corpus/models/road-segmentation-adas-0001/model.xml --on reference" + common + "ir.npz").status,
            0);
        QVERIFY(relativeError(readNpz(root / "blob.npz").begin()->second, readNpz(root / "ir.npz").begin()->second) <
                0.02);
    }
};

QTEST_APPLESS_MAIN(BlobsTest)
#include "blobs_test.moc"
