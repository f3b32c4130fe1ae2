// The window and the command line give the same answers to the same words.
#include "common/flags.h"
#include "common/messages.h"
#include "core/files.h"
#include "core/npy.h"
#include "gui/driver.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/tensors.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPushButton>

using namespace stagescope;
using namespace stagescope::gui;
using namespace stagescope::test;

namespace {

/// Its first layers overflow on bright pictures, and Intel's compiler gets the border of its average wrong.
std::filesystem::path writeNetwork(const std::filesystem::path& folder, bool compiles) {
    IrBuilder net;
    const Attributes window{{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};
    const auto smooth =
        net.input("data", {1, 3, 12, 12})
            .then("Convolution", "large", window, {net.random({16, 3, 1, 1}, -400, 400)})
            .then("Convolution", "back", window, {net.random({16, 16, 1, 1}, -0.01F, 0.01F)})
            .averagePool("smooth", 3, 1, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"exclude-pad", "true"}});
    (compiles ? smooth : smooth.then("Poisson", "angle")).output();
    return net.write(folder);
}

QString inPlainWords(const QString& sentence) {
    return sentence.toLower().remove('.');
}

} // namespace

class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    void bothFindAndJudgeTheSame_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* line, const char* kind, const char* verdict) {
            QTest::newRow(*line != 0 ? line : "plain") << line << kind << verdict;
        };
        row("--input dim.npy", "padded-average-pool", "match");
        row("--input dim.npy --as-intel", "padded-average-pool", "differs");
        row("--input dim.npy --tolerance 1e-7", "padded-average-pool", "differs");
        row("--input bright.npy", "input-range", "differs");
        row("--input bright.npy --rescale --arithmetic nearest", "input-range", "match");
        row("--input bright.npy -ip U8 --shaves 3", "rescaled", "match");
        row("", "unsupported-layer", "");
    }

    void bothFindAndJudgeTheSame() {
        QFETCH(QString, line);
        QFETCH(QString, kind);
        QFETCH(QString, verdict);
        Driver user;
        const std::filesystem::path model = writeNetwork(user.folder(), !verdict.isEmpty());
        writeNpy(user.folder() / "dim.npy", randomTensor({1, 3, 12, 12}, 1, 0, 1));
        writeNpy(user.folder() / "bright.npy", randomTensor({1, 3, 12, 12}, 1, 100, 255).converted(Precision::U8));
        const QStringList words =
            line.replace("--input ", "--input " + fromPath(user.folder() / "")).split(' ', Qt::SkipEmptyParts);
        const auto cli = [&](const QString& command, const QStringList& options) {
            return runProgram(
                QStringList{fromPath(binaryDir() / "bin/stagescope-cli"), command, fromPath(model), "--json"} + options,
                fromPath(user.folder()));
        };
        const Options options = overridden({{model}}, parseArguments(toArguments(words)));
        user.comparer.settings = Comparer::Settings::of(options);
        user.launch({options.model});

        Options checked = options;
        checked.comparison = {};
        QStringList checkWords, kinds, listed, printed;
        for (const std::string& word : toArguments(checked))
            checkWords << qs(word);
        for (const auto& finding : cli("check", checkWords)["findings"].toArray()) {
            kinds << finding.toObject()["kind"].toString();
            printed << inPlainWords(finding.toObject()["message"].toString());
        }
        const QAbstractItemModel& rows = *user.table("findings").model();
        for (int row = 0; row < rows.rowCount(); ++row)
            listed << inPlainWords(rows.index(row, rows.columnCount() - 1).data().toString());
        QVERIFY2(kinds.contains(kind), qPrintable(kinds.join(' ')));
        QCOMPARE(listed, printed);
        if (verdict.isEmpty())
            return;

        user.command("compare.simulator");
        const Comparison& shown = *user.comparer.result();
        const Outcome outcome = cli("compare", words);
        QCOMPARE(outcome["verdict"].toString(), verdict);
        QCOMPARE(qs(toString(shown.verdict)), verdict);
        QCOMPARE(shown.firstBad ? qs(shown.firstBad->name) : QString(), outcome["first_bad"]["stage"].toString());
        if (const double error = shown.outputs.at(0).simulator.error; std::isfinite(error))
            QCOMPARE(outcome["outputs"][0]["error"].toDouble(), error);
    }

    void aProjectOfVersion1OffersIntelsWay() {
        Driver user;
        writeNetwork(user.folder(), true);
        writeFile(user.folder() / "old.stagescope",
                  R"({"format": "stagescope-project", "version": 1, "model": {"path": "model.xml"}})");
        user.window.opener().openProject(user.folder() / "old.stagescope");
        user.settle();
        QVERIFY(!user.session.options().compile.asIntel);
        for (QPushButton* button : user.window.findChildren<QPushButton*>())
            if (button->text() == "Compile as Intel does")
                button->click();
        user.settle();
        QVERIFY(user.session.options().compile.asIntel);
    }

    void theStickGetsTheWindowsTimeout() {
        Driver user;
        user.comparer.settings = Comparer::Settings::of(overridden({}, parseArguments({"--usb-timeout", "2"})));
        QCOMPARE(user.comparer.deviceSettings().timeoutSeconds, 2.0);
    }
};

QTEST_MAIN(AgreementTest)
#include "agreement_test.moc"
