#include "common/flags.h"
#include "common/messages.h"
#include "common/project/digest.h"
#include "common/project/opening.h"
#include "compiler/config.h"
#include "core/files.h"
#include "core/text.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/option_examples.h"
#include "support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

/// Every later release must open this file whole, so it is never edited.
QByteArray version1() {
    QFile file(sourceDir() / "tests/common/projects/version-1.stagescope");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Project parse(const QByteArray& bytes) {
    return parseProject(bytes, "/nowhere/work");
}

OpenedProject open(const fs::path& file, const QString& flags = {}) {
    OpenedProject opened = openProject(file, withFurtherOptions({}, {flags}, "flags"));
    expectModelFound(opened);
    return opened;
}

Options optionsOf(const fs::path& file, const QString& flags = {}) {
    return isProject(file) ? open(file, flags).project.options
                           : overridden({{file}}, withFurtherOptions({}, {flags}, "flags"));
}

fs::path writeModel(const fs::path& folder, unsigned seed = 1, const std::string& layer = "conv") {
    IrBuilder net(Precision::FP16, seed);
    net.input("data", {1, 3, 8, 8}).convolution(layer, 8, 3).output();
    create_directories(folder);
    return net.write(folder);
}

QString remarksOf(const fs::path& file) {
    QStringList lines;
    for (const Message& remark : open(file).remarks)
        lines << toQString(remark);
    return lines.join('\n');
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> temporary;
    fs::path root;

    fs::path saved(const QString& flags = {}) const {
        Project project{.options = optionsOf(writeModel(root / "models"), flags)};
        project.digest = digestOf(project.options.model);
        if (project.options.model.compile.rescale)
            project.options.model.compile.rescale = {{"conv", 1e6F}};
        writeProject(project, root / "net.stagescope");
        return root / "net.stagescope";
    }

private slots:
    void init() { root = fs::canonical(toPath(temporary.emplace().path())); }

    void version1OpensWhole() {
        const Project project = parse(version1());
        QCOMPARE(project.unknown, QJsonObject());
        QCOMPARE(project.options.model.file, "/nowhere/models/net.xml");
        QCOMPARE(joined(toArguments(project.options.model), " "),
                 "--weights /nowhere/models/retrained.bin --shape image=1,3,64,64 --mean 123.7,116.3,103.5 "
                 "--scale image=255 --reverse-channels --output head/fc -ip U8 -iop head/fc:FP32 -ol NC "
                 "-iol image:NHWC --shaves 6 --cmx-slices 6 --streams 1 --set MYRIAD_HW_WHITE_LIST=stem/conv "
                 "--set MYRIAD_HW_BLACK_LIST=conv,1 --skip-pass injectSw --rescale");
        QVERIFY(project.savedAsIntel && project.comparisonShown);
        QVERIFY(project.options.comparison.accumulation == Accumulation::FP16);
        QCOMPARE(project.options.model.compile.hardwareBlackList.size(), 1U);
        QCOMPARE(project.options.model.compile.rescale->at("block2/relu"), 796932.1F);
        QCOMPARE(project.other->file, "/nowhere/work/old.blob");
        QCOMPARE(joined(toArguments(*project.other), " "), "--no-hw --ir /nowhere/work/old.xml");
        QCOMPARE(project.options.inputs.sources,
                 Arguments({"/nowhere/work/pictures/cat.png", "info=/nowhere/work/info.npy"}));
        QCOMPARE(project.options.inputs.meanImage, "/nowhere/work/mean.npy");
        QCOMPARE(project.options.target.usbTimeout, 30);
        QCOMPARE(project.options.comparison.tolerances.error, 0.05);
        QVERIFY(project.breakpoints == (Breakpoints{{{"stem/conv", true}}, {{"type:Copy", false}}}));
        QCOMPARE(project.notes.layers.at("block2/conv"), "溢出");
        QCOMPARE(project.view.y, -40.5);
    }

    void version1IsSavedAsVersion2WithNothingLost() {
        const QByteArray version2 =
            version1()
                .replace(R"("version": 1)", R"("version": 2)")
                .replace(R"("accumulate_in_fp16": true)", R"("accumulate": "FP16", "arithmetic": "chip")")
                .replace(
                    R"("reverse_channels")",
                    R"("as_intel": false, "optimize": false, "drop_quantization": false, "for": "ncs2", "reverse_channels")");
        const QJsonObject saved =
            QJsonDocument::fromJson(serializeProject(parse(version1()), "/nowhere/work")).object();
        const QJsonObject wanted = QJsonDocument::fromJson(version2).object();
        for (const QString& key : wanted.keys())
            if (key != "comparison")
                QCOMPARE(saved[key], wanted[key]);
        QVERIFY(parse(QJsonDocument(saved).toJson()).options == parse(version1()).options);
        QVERIFY(parse(version2).options == parse(version1()).options && !parse(version2).savedAsIntel);
    }

    void everyOptionOfTheTableComesBack() {
        Options unused;
        for (const OptionRow& row : optionTable(unused)) {
            // A project does not choose the target, and a config file is saved as its keys.
            if (QStringList{"on", "usb-log", "config"}.contains(row.names.front().c_str()))
                continue;
            const Project project{.options = overridden({{"/nowhere/net.xml"}}, exampleOf(row))};
            QVERIFY2(parse(serializeProject(project, "/nowhere/work")).options == project.options, row.flag().c_str());
        }
    }

    void rescalingThatNobodyAskedForIsNotSaved() {
        const ModelOptions model{
            .file = "/nowhere/net.xml", .compile = {.rescale = {{{"conv", 1e6F}}}}, .rescaledUnasked = true};
        QVERIFY(!parse(serializeProject({{model}}, "/nowhere/work")).options.model.compile.rescale);
    }

    void everyKeyComesBack() {
        for (const std::string& key : configKeys())
            for (const char* value : {"YES", "NO", "2", "data[64,8]"}) {
                Project project{.options = {.model = {.file = "/nowhere/net.xml"}}};
                if (complaint([&] { applySetting(project.options.model.compile, {key, value}); }).isEmpty())
                    QCOMPARE(toArguments(parse(serializeProject(project, "/nowhere/work")).options.model),
                             toArguments(project.options.model));
            }
    }

    void unknownFieldsAreKept() {
        const QByteArray later = version1()
                                     .replace(R"("version": 1,)", R"("version": 1, "tags": [1, {"a": null}],)")
                                     .replace(R"("zoom")", R"("tilt": 3, "zoom")");
        Project project = parse(later);
        project.view = {};
        project.notes = {};
        const QJsonDocument written = QJsonDocument::fromJson(serializeProject(project, "/nowhere/work"));
        QCOMPARE(written["tags"], QJsonDocument::fromJson(later)["tags"]);
        QCOMPARE(written["view"]["tilt"], 3);
        QVERIFY(written["view"]["pass"].isUndefined() && written["notes"].isUndefined());
    }

    void takesWhatEditorsSave() {
        const QString text = QString::fromUtf8(version1()).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QVERIFY(parse(encode(text)).notes == parse(version1()).notes);
        }
        VERIFY_FAILS(InputError, parse(text.toLatin1()), "UTF-8");
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("complaint");
        const auto row = [](const char* from, const char* to, const char* complaint) {
            QTest::newRow(complaint) << version1().replace(from, to) << QByteArray(complaint);
        };
        row(R"("version": 1)", R"("version": 3, "model": 5)", "later release of Stagescope saved it as version 3");
        row(R"("version": 1,)", "", "its version");
        row("stagescope-project", "notebook", "format");
        row(R"("seed": 7,)", R"("seed": 7,,)", "line 34");
        row(R"("seed": 7)", R"("seed": 7.5)", "inputs.seed must be a whole number");
        row(R"("U8")", R"("U9")", "options.input_precisions");
        row("[255]", "[1e99]", "options.scales.image");
        row("64, 64]", "64, 0]", "shape of input image");
        row(R"("溢出")", "[]", "notes.layers.block2/conv must be text");
        row("OF_SHAVES", "OF_SHAVE", "MYRIAD_NUMBER_OF_SHAVES");
        row(R"("../models/net.xml")", "null", "model.path");
        row("../models/net.xml", R"(\u0000net.xml)", "model.path is not a path");
        row("0.05", "0", "comparison.tolerance");
        QTest::newRow("empty") << QByteArray() << QByteArray("empty");
    }

    void namesWhatIsWrong() {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, complaint);
        writeFile(root / "bad.stagescope", bytes.toStdString());
        VERIFY_FAILS(InputError, readProject(root / "bad.stagescope"), "bad.stagescope", complaint.constData());
    }

    void aFailedSaveLeavesTheFile() {
        const fs::path file = saved("--shaves 4 --cmx-slices 4");
        Project project = readProject(file);
        project.notes.project = QString(17 << 20, 'x');
        VERIFY_FAILS(InputError, writeProject(project, file), "16 MiB");
        QCOMPARE(readProject(file).options.model.compile.shaves, 4);
    }

    void movesWithItsFolder() {
        writeFile(root / "a=b.npy", "");
        saved("--input data=" + fromPath(root / "a=b.npy"));
        const QTemporaryDir elsewhere;
        const fs::path moved = fs::canonical(toPath(elsewhere.path())) / "moved";
        fs::rename(root, moved);
        const Options options = optionsOf(moved / "net.stagescope");
        QCOMPARE(options.model.file, moved / "models/model.xml");
        QCOMPARE(options.inputs.sources, Arguments{"data=" + (moved / "a=b.npy").string()});
        QCOMPARE(remarksOf(moved / "net.stagescope"), "");
    }

    void theCommandLineOverrides() {
        const fs::path file = saved("--shaves 6 --cmx-slices 6 -iop data:U8 --no-hw --mean 1,2,3 --seed 3 --rescale");
        const Options options = optionsOf(
            file, "--set MYRIAD_NUMBER_OF_SHAVES=4 -ip FP32 --set MYRIAD_ENABLE_HW_ACCELERATION=YES --input cat.png");
        const CompileOptions& compile = options.model.compile;
        QVERIFY(compile.shaves == 4 && compile.cmxSlices == 6 && compile.hardware);
        QVERIFY(compile.inputPrecisions == (std::map<std::string, Precision>{{"", Precision::FP32}}));
        QVERIFY(options.inputs.seed == 3 && options.inputs.sources == Arguments{"cat.png"});
        QCOMPARE(compile.rescale->size(), 1U);
        // The ranges were measured on the network as it was.
        QVERIFY(optionsOf(file, "--mean 5").model.compile.rescale->empty());
        QVERIFY(optionsOf(file, "--rescale").model.compile.rescale->empty());
    }

    void reportsAChangedModel() {
        const fs::path file = saved("--rescale");
        writeModel(root / "models", 2);
        QVERIFY(remarksOf(file).contains("model.bin has changed"));
        QVERIFY(optionsOf(file).model.compile.rescale->empty());
        writeModel(root / "models", 1, "renamed");
        QVERIFY(remarksOf(file).contains("model.xml has changed"));
    }

    void findsAMovedModelOnlyByItsDigest() {
        const fs::path file = saved();
        fs::remove_all(root / "models");
        writeModel(root / "retrained", 2);
        VERIFY_FAILS(InputError, optionsOf(file), "no longer at", "models/model.xml");
        const fs::path moved = writeModel(root / "old/first");
        QCOMPARE(optionsOf(file).model.file, moved);
        QVERIFY(remarksOf(file).contains("has moved"));
    }

    void remarksOnWhatHasNoEffect() {
        Project project = readProject(saved());
        project.unknown["options"] = QJsonObject{{"shaves", 6}};
        project.options.model.compile.skippedPasses = {"fromAPlugin"};
        writeProject(project, root / "net.stagescope");
        const Options options = optionsOf(root / "net.stagescope");
        const QString remarks = remarksOf(root / "net.stagescope");
        QVERIFY(remarks.contains("options.shaves") && remarks.contains("fromAPlugin"));
        QVERIFY(options.model.compile.skippedPasses.empty());
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
