// The blob is right, or there is no blob.
#include "core/files.h"
#include "core/npy.h"
#include "network/ir_reader.h"
#include "support/cli.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/tensors.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

using Value = IrBuilder::Value;

Value weighted(IrBuilder& net, Value input, const std::string& name, float bound) {
    const Attributes window{{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};
    return input.then("Convolution", name, window, {net.random({8, input.shape()[1], 1, 1}, -bound, bound)});
}

QJsonValue findingOf(const Outcome& outcome, const char* kind) {
    for (const auto& finding : outcome["findings"].toArray())
        if (finding.toObject()["kind"] == kind)
            return finding;
    return {};
}

} // namespace

class CompileTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = temporary_.path().toStdString();

    Outcome cli(const QString& line, const QStringList& environment = {}) const {
        return runCli(line, temporary_.path(), environment);
    }

    Outcome faultyCli(const QString& line) const {
        return cli(line, {"STAGESCOPE_PLUGIN_PATH=" + QString::fromStdString(binaryDir() / "tests/cli/wrong_pass")});
    }

    void save(const IrBuilder& net, const char* name) const {
        fs::create_directory(folder_ / name);
        net.write(folder_ / name);
    }

    std::string contentOf(const char* name) const {
        const Tensor bytes = readFile(folder_ / name);
        return {reinterpret_cast<const char*>(bytes.bytes()), bytes.size()};
    }

    /// Of a blob on bright.npy, against its network in FP32.
    double errorOf(const QString& blob, const QString& model) const {
        cli("run " + blob + " --input bright.npy -o blob.npz");
        cli("run " + model + " --on reference --input bright.npy -o reference.npz");
        return relativeError(readNpz(folder_ / "blob.npz").at("out"), readNpz(folder_ / "reference.npz").at("out"));
    }

private slots:
    void initTestCase() {
        IrBuilder clamped;
        Value value = clamped.input("data", {1, 8, 8, 8});
        for (int index = 0; index < 6; ++index)
            value = weighted(clamped, value, "conv" + std::to_string(index), 0.7F);
        weighted(clamped, value.then("Clamp", "limit", {{"min", "-0.25"}, {"max", "0.25"}}), "out", 1).output();
        save(clamped, "clamped");

        // On bytes the first layer of each passes 65504. Only the one comes back into range.
        IrBuilder curable, incurable;
        weighted(curable, weighted(curable, curable.input("data", {1, 3, 16, 16}), "large", 400), "out", 0.01F)
            .output();
        save(curable, "curable");
        weighted(incurable, incurable.input("data", {1, 3, 16, 16}), "out", 2000).output();
        save(incurable, "incurable");
        Tensor bright = randomTensor({1, 3, 16, 16}, 1, 100, 255);
        writeNpy(folder_ / "bright.npy", bright.converted(Precision::U8));
    }

    void aWrongBlobIsNotWritten() {
        writeFile(folder_ / "kept.blob", "earlier");
        const Outcome outcome = faultyCli("compile clamped/model.xml -o kept.blob --json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(contentOf("kept.blob"), "earlier");
        QVERIFY(outcome["blob"].isNull());
        const QJsonValue wrong = findingOf(outcome, "wrong-blob");
        QCOMPARE(wrong["severity"], "error");
        QCOMPARE(wrong["pass"], "widenClamps");
        QCOMPARE(wrong["layer"], "limit");
        QCOMPARE(outcome["case"], "model-case");
    }

    void theSmallCaseShowsTheFault() {
        QVERIFY(faultyCli("compile clamped/model.xml -o clamped/x.blob --shaves 3").err.contains("clamped/model-case"));
        QVERIFY(readIr(folder_ / "clamped/model-case/case.xml").layers().size() <= 5);
        QCOMPARE(contentOf("clamped/model-case/command.txt"),
                 "stagescope-cli compile case.xml --shaves 3 -o case.blob\n");
        QCOMPARE(faultyCli("compile clamped/model-case/case.xml -o case.blob").status, 1);
        QCOMPARE(cli("compile clamped/model-case/case.xml -o case.blob").status, 0);
        QVERIFY(faultyCli("compile clamped/model.xml -o clamped/x.blob").err.contains("clamped/model-case-2"));
    }

    void theCheckCanBeSkippedAndOnlyWarnsAsIntel() {
        const Outcome unchecked = faultyCli("compile clamped/model.xml --no-verify --json -o unchecked.blob");
        QVERIFY(unchecked.status == 0 && findingOf(unchecked, "wrong-blob").isNull());
        QVERIFY(exists(folder_ / "unchecked.blob"));
        const Outcome intels = faultyCli("compile clamped/model.xml --as-intel --json -o intel.blob");
        QVERIFY(intels.status == 0 && exists(folder_ / "intel.blob") && intels["case"].isNull());
        QCOMPARE(findingOf(intels, "wrong-blob")["severity"], "warning");
    }

    void anInputGivesTheRangeToCompileAlone() {
        QCOMPARE(cli("compile curable/model.xml -o plain.blob").status, 0);
        QVERIFY(!(errorOf("plain.blob", "curable/model.xml") < 1));
        const Outcome fitted = cli("compile curable/model.xml --input bright.npy -o fitted.blob");
        QVERIFY2(fitted.status == 0 && fitted.err.contains("rescaled"), qPrintable(fitted.err));
        QVERIFY(errorOf("fitted.blob", "curable/model.xml") < 0.01);
        QCOMPARE(cli("compare curable/model.xml --input bright.npy --json")["first_bad"]["cause"], "overflow");
    }

    void aU8PortGivesTheRangeToEveryCommand() {
        const Outcome fitted = cli("compile curable/model.xml -ip U8 --json -o bytes.blob");
        QCOMPARE(findingOf(fitted, "rescaled")["layer"], "large");
        QCOMPARE(fitted["options"], (QJsonArray{"-ip", "U8"}));
        QVERIFY(errorOf("bytes.blob", "curable/model.xml") < 0.01);
        QCOMPARE(cli("compare curable/model.xml -ip U8 --input bright.npy").status, 0);
        QVERIFY(findingOf(cli("check curable/model.xml -ip U8 --json"), "rescaled").isObject());
        QCOMPARE(cli("compile curable/model.xml -ip U8 --input bright.npy -o again.blob").status, 0);
        QCOMPARE(contentOf("again.blob"), contentOf("bytes.blob"));
        QVERIFY(
            cli("diff bytes.blob curable/model.xml").out.contains("byte for byte, model.xml compiled with -ip U8."));
    }

    void anOverflowingBlobIsNotTakenForTheRescaledOne() {
        QCOMPARE(cli("compile curable/model.xml -ip U8 --as-intel -o field.blob").status, 0);
        const Outcome outcome = cli("compare field.blob --ir curable/model.xml --input bright.npy --json");
        QVERIFY2(outcome.err.contains("--as-intel"), qPrintable(outcome.err));
        QCOMPARE(outcome["first_bad"]["cause"], "overflow");
    }

    void whatCannotBeCuredStopsOnlyOnTheUsersInput() {
        const Outcome own = cli("compile incurable/model.xml --input bright.npy -o never.blob");
        QVERIFY2(own.status == 1 && own.err.contains("stage out") && !exists(folder_ / "never.blob"),
                 qPrintable(own.err));
        const Outcome madeUp = cli("compile incurable/model.xml -ip U8 -o warned.blob");
        QVERIFY2(madeUp.status == 0 && madeUp.err.contains("warning: on a made-up picture"), qPrintable(madeUp.err));
    }
};

QTEST_GUILESS_MAIN(CompileTest)
#include "compile_test.moc"
