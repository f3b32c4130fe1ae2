// Every fix that the command line prints is applied as a user would, and must give what it promised.
#include "core/npy.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/tensors.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

QStringList wordsOf(const QJsonValue& list) {
    return list.toVariant().toStringList();
}

bool isNear(double value, double promised) {
    return std::abs(value - promised) <= 1e-6 + 0.01 * promised;
}

/// A command line: FILE and its options, in a folder.
struct Case {
    QString folder;
    QStringList words;

    Outcome run(const QString& command, const QStringList& more = {"--json"}) const {
        return runProgram(
            QStringList{QString::fromStdString(binaryDir() / "bin/stagescope-cli"), command} + words + more, folder);
    }
    Case with(const QString& flags) const { return {folder, words + QProcess::splitCommand(flags)}; }
    Case fixed(const QJsonValue& fix) const {
        Case result{folder, words + wordsOf(fix["words"])};
        result.words.removeAll("--as-intel");
        return result;
    }
    /// `profile` runs nothing, so it takes no input.
    Case withoutInput() const {
        Case result = *this;
        if (const qsizetype at = words.indexOf("--input"); at >= 0 && !words.contains("--rescale"))
            result.words.remove(at, 2);
        return result;
    }
    /// Null if there is none.
    QJsonValue finding(const QString& kind, const QString& severity = {}) const {
        for (const QJsonValue& each : run("check")["findings"].toArray())
            if (each["kind"] == kind && (severity.isEmpty() || each["severity"] == severity))
                return each;
        return {};
    }
};

/// Empty if the promise is kept.
QString brokenPromise(const Case& fixed, const QJsonValue& problem, const QJsonValue& fix) {
    const QString severity = problem["severity"].toString();
    if (severity == "note") {
        const double fps = fixed.withoutInput().run("profile")["fps"].toDouble();
        return isNear(fps, fix["after"].toDouble()) && fps > fix["before"].toDouble() ? "" : QString("%1 FPS").arg(fps);
    }
    if (!severity.isEmpty()) {
        const Outcome check = fixed.run("check");
        if (check.status != 0)
            return "it does not compile: " + check.err;
        for (const QJsonValue& other : check["findings"].toArray())
            if (other["kind"] == problem["kind"] && other["severity"] == severity && other["layer"] == problem["layer"])
                return "the finding stays";
    }
    if (fix["after"].isNull() && !severity.isEmpty())
        return {};
    const Outcome compared = fixed.run("compare");
    const bool isCloser = severity == "warning" && !fix["result"].toString().contains("match");
    if (compared["verdict"] != "match" && !isCloser)
        return "the outputs differ: " + compared.err;
    const double error = compared["error"].toDouble(-1);
    return isNear(error, fix["after"].toDouble()) ? "" : QString("the error is %1").arg(error);
}

/// Applies the fixes of `check` and `compare`, and gives their number.
int applyEveryFix(const Case& given, QStringList& broken) {
    QJsonArray problems = given.run("check")["findings"].toArray();
    if (const QJsonValue firstBad = given.run("compare")["first_bad"]; firstBad.isObject())
        problems.append(firstBad);
    int count = 0;
    for (const QJsonValue& problem : std::as_const(problems)) {
        const QJsonArray fixes = problem["fixes"].toArray();
        if (problem["fix"] != (fixes.empty() ? QJsonValue() : fixes[0]["words"]))
            broken << given.words.join(' ') + ": fix is not the first of fixes";
        for (const QJsonValue& fix : fixes) {
            const Case fixed = given.fixed(fix);
            if (const QString how = brokenPromise(fixed, problem, fix); !how.isEmpty())
                broken << fixed.words.join(' ') + " should give \"" + fix["result"].toString() + "\", but " + how;
            ++count;
        }
    }
    return count;
}

Tensor filled(const Shape& shape, float value) {
    return Tensor::fromFloats(shape, std::vector<float>(elementCount(shape), value));
}

} // namespace

class FixesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    int cases_ = 0;

    Case caseOf(const IrBuilder& net, const NamedTensors& inputs = {}) {
        const QString folder = folder_.filePath(QString::number(++cases_));
        std::filesystem::create_directory(folder.toStdString());
        net.write(folder.toStdString());
        writeNpz(folder.toStdString() + "/in.npz", inputs.empty() ? net.randomInputs() : inputs);
        return {folder, {"model.xml", "--input", "in.npz"}};
    }

    static void verifyFixes(const Case& given, int least) {
        QStringList broken;
        QVERIFY(applyEveryFix(given, broken) >= least);
        QVERIFY2(broken.empty(), qPrintable(broken.join('\n')));
    }

    static IrBuilder::Value paddedAverage(IrBuilder::Value input, const std::string& name) {
        return input.averagePool(name, 3, 1, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"exclude-pad", "true"}});
    }

    static IrBuilder::Value overflowing(IrBuilder& net, IrBuilder::Value input) {
        return input.then("Convolution", "up", {}, {net.constant(filled({16, 16, 1, 1}, 30'000))})
            .relu("relu")
            .then("Convolution", "down", {}, {net.constant(filled({16, 16, 1, 1}, 0x1p-13F))});
    }

private slots:
    void anOverflowIsCuredByRescaling() {
        IrBuilder net;
        overflowing(net, net.input("data", {1, 16, 8, 8})).output();
        const Case given = caseOf(net);
        QCOMPARE(wordsOf(given.run("compare")["first_bad"]["fix"]), QStringList{"--rescale"});
        QVERIFY(given.run("compare", {}).out.contains("Fix: add --rescale. When tried, "));
        verifyFixes(given, 1);
    }

    void whatDoesNotHelpIsNotAdvised() {
        IrBuilder net;
        net.input("data", {1, 8}).then("Exp", "exp").then("Sigmoid", "gate").output();
        net.input("other", {1, 8}).then("Exp", "huge").output();
        const Case given = caseOf(net, {{"data", filled({1, 8}, 1)}, {"other", filled({1, 8}, 20)}});
        for (const Case& each : {given, given.with("--rescale")}) {
            const QJsonValue firstBad = each.run("compare")["first_bad"];
            QCOMPARE(firstBad["cause"].toString(), "overflow");
            QVERIFY(firstBad["fix"].isNull());
            const QString remedy = firstBad["remedy"].toString();
            QVERIFY2(!remedy.contains("--rescale") && !remedy.contains("weights"), qPrintable(remedy));
        }
        QVERIFY(given.run("compare", {}).out.contains("was tried, and does not help."));
    }

    void anInputThatIsTooLargeIsNamed() {
        IrBuilder net;
        net.input("data", {1, 16, 5, 5}).convolution("first", 16, 3).output();
        const Case given = caseOf(net, {{"data", filled({1, 16, 5, 5}, 100'000)}});
        QCOMPARE(given.run("compare")["first_bad"]["cause"].toString(), "overflow");
        QVERIFY(given.run("compare", {}).out.contains("input data itself reaches 100000"));
    }

    void leavingOutAsIntelIsAnEmptyFix() {
        IrBuilder net;
        paddedAverage(net.input("data", {1, 16, 8, 8}), "smooth").output();
        const Case given = caseOf(net).with("--as-intel");
        QCOMPARE(given.run("compare")["first_bad"]["fix"], QJsonValue(QJsonArray()));
        QVERIFY(
            given.run("compare", {}).out.contains("inputs: as in Intel's compiler, smooth should leave its padding"));
        QVERIFY(given.run("check", {}).out.contains("Fix: leave out --as-intel. When tried, an error of "));
        verifyFixes(given, 2);
    }

    void twoFaultsGetBothCures() {
        IrBuilder net;
        paddedAverage(overflowing(net, net.input("data", {1, 16, 8, 8})), "smooth").output();
        const Case given = caseOf(net).with("--as-intel");
        QVERIFY(given.run("compare", {}).out.contains("Fix: leave out --as-intel and add --rescale."));
        verifyFixes(given, 2);
    }

    void layersOfOneCauseShareAFindingAndACut() {
        IrBuilder net;
        const auto trunk = net.input("data", {1, 3, 8, 8}).convolution("trunk", 4, 1);
        trunk.relu("left head").then("Poisson", "first").output();
        trunk.then("Tanh", "right").then("Poisson", "second").output();
        const Case given = caseOf(net).with("--scale 2");
        const QJsonValue finding = given.finding("unsupported-layer");
        QCOMPARE(finding["count"].toInt(), 2);
        QStringList layers = wordsOf(finding["layers"]);
        layers.sort();
        QCOMPARE(layers, QStringList({"first", "second"}));
        QCOMPARE(wordsOf(finding["fix"]), QStringList({"--output", "left head", "--output", "right"}));
        const QString said = given.run("compile", {}).err;
        QVERIFY2(said.contains("holds for 1 more layer: ") && said.contains("add --output 'left head' --output right."),
                 qPrintable(said));
        verifyFixes(given, 1);
    }

    void aCutIsNotWithheldForTheRoundingOfMadeUpValues() {
        IrBuilder net;
        const auto up = net.input("data", {1, 64}).add("up", net.constant(filled({1}, 1000))).relu("relu");
        up.add("down", net.constant(filled({1}, -1000))).then("Poisson", "angle").output();
        const Case given = caseOf(net);
        QVERIFY(given.finding("unsupported-layer")["fix"].isNull());
        const Case madeUp = given.withoutInput();
        QVERIFY(madeUp.finding("unsupported-layer")["fixes"][0]["result"].toString().contains("right in FP32"));
        verifyFixes(madeUp, 1);
    }

    void aCutThatDropsAGivenInputIsNoErrorOfTheCommand() {
        IrBuilder net;
        net.input("data", {1, 8}).relu("kept").add("sum", net.input("other", {1, 8}).then("Poisson", "angle")).output();
        const Outcome check = caseOf(net).with("--input other=in.npz").run("check");
        QCOMPARE(check.status, 1);
        QCOMPARE(check["findings"][0]["kind"].toString(), "unsupported-layer");
    }

    void aCutKeepsWhatOnlyIntelRefuses() {
        IrBuilder net;
        net.input("data", {1, 8}).relu("relu").then("Abs", "size").then("Poisson", "angle").output();
        const Case given = caseOf(net).with("--as-intel");
        QCOMPARE(wordsOf(given.finding("unsupported-layer")["fix"]), QStringList({"--output", "size"}));
        verifyFixes(given, 1);
    }

    void theBlackListNamesTheModelsLayerAndAddsToTheUsers() {
        IrBuilder net;
        const auto data = net.input("data", {1, 256, 8, 8});
        data.then("Convolution", "Faint", {}, {net.random({8, 256, 1, 1})}).then("Tanh", "out").output();
        data.convolution("other", 8, 1).output();
        // One bright pixel leaves rescaling no room to lift the faint ones.
        Tensor values = randomTensor({1, 256, 8, 8}, 1, 0, 0.01F);
        for (std::size_t index = 0; index < values.size(); index += 64)
            values.values<float>()[index] = 50;
        const Case given = caseOf(net, {{"data", values}}).with("--set MYRIAD_HW_BLACK_LIST=other");
        QCOMPARE(wordsOf(given.run("compare")["first_bad"]["fix"]),
                 QStringList({"--set", "MYRIAD_HW_BLACK_LIST=Faint"}));
        verifyFixes(given, 1);
    }

    void onlyTheKeyThatWasSetIsTakenBack() {
        IrBuilder net;
        net.input("data", {1, 8}).then("Tanh", "skipped").output();
        const Case given = caseOf(net).with("--set MYRIAD_NONE_LAYERS=Tanh");
        const QJsonValue finding = given.finding("skipped-layer");
        QCOMPARE(wordsOf(finding["fix"]), QStringList({"--set", "MYRIAD_NONE_LAYERS="}));
        QVERIFY(!finding["remedy"].toString().contains("IGNORE_UNKNOWN"));
        verifyFixes(given, 1);
    }

    void noCutIsOfferedWhereNothingWouldBeLeft() {
        IrBuilder net;
        net.input("data", {1, 3, 8, 8}).then("Poisson", "first").relu("out").output();
        for (const Case& each : {caseOf(net), caseOf(net).with("--mean 1 --scale 2")}) {
            const QJsonValue finding = each.finding("unsupported-layer");
            QVERIFY(finding.isObject() && finding["fix"].isNull() && finding["cuts"].toArray().empty());
        }
    }

    void anInputOfTheWrongRangeGetsItsScales() {
        IrBuilder net;
        net.input("data", {1, 3, 16, 16}).then("Convolution", "conv", {}, {net.random({8, 3, 3, 3})}).output();
        const Case given = caseOf(net, {{"data", randomTensor({1, 3, 16, 16}, 1, 0, 255)}});
        QCOMPARE(wordsOf(given.finding("input-range")["fix"]), QStringList({"--scale", "data=255"}));
        verifyFixes(given, 2);
    }

    void aRemedyForSpeedIsOfferedOnlyIfItIsFaster() {
        IrBuilder dilated;
        dilated.input("data", {1, 64, 48, 48})
            .convolution("wide", 64, 3, {{"dilations", "2,2"}, {"pads_begin", "2,2"}, {"pads_end", "2,2"}})
            .output();
        const Case given = caseOf(dilated);
        QCOMPARE(wordsOf(given.finding("shave-fallback")["fix"]), QStringList({"--set", "MYRIAD_HW_DILATION=YES"}));
        verifyFixes(given, 1);

        IrBuilder tiles;
        tiles.input("data", {12, 64, 6, 6}).convolution("tiny", 64, 3).output();
        const QJsonValue note = caseOf(tiles).with("--set MYRIAD_DETECT_NETWORK_BATCH=NO").finding("small-tiles");
        QVERIFY(note["tried"].toInt() > 0);
        QVERIFY(!note["remedy"].toString().contains("BLACK_LIST"));
    }

    void theSharedCasesKeepTheirPromises_data() {
        SKIP_WITHOUT_CORPUS();
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QStringList>("words");
        const QDir shared(QString::fromStdString(sharedDir()));
        QHash<QString, QString> flags;
        QFile table(shared.filePath("faults/CASES.tsv"));
        QVERIFY(table.open(QFile::ReadOnly));
        for (const QString& row : QString(table.readAll()).split('\n'))
            flags[row.section('\t', 0, 0)] = row.section('\t', 3, 3);
        for (const QString group : {"cases", "faults"})
            for (const QFileInfo& folder :
                 QDir(shared.filePath(group)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
                for (const QString& model : QDir(folder.filePath()).entryList({"model.xml", "model.onnx"})) {
                    // Only `compare` takes --expected.
                    const QString own = flags.value(folder.fileName()).section("--expected", 0, 0);
                    QTest::addRow("%s/%s", qPrintable(folder.fileName()), qPrintable(model))
                        << folder.filePath()
                        << QStringList{model, "--input", "input.npz"} + QProcess::splitCommand(own);
                }
    }

    void theSharedCasesKeepTheirPromises() {
        QFETCH(QString, folder);
        QFETCH(QStringList, words);
        verifyFixes({folder, words}, 0);
        verifyFixes(Case{folder, words}.with("--as-intel"), 0);
    }
};

QTEST_GUILESS_MAIN(FixesTest)
#include "fixes_test.moc"
