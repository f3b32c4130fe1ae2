#include "common/options.h"

#include "common/inputs.h"
#include "common/messages.h"
#include "compiler/config.h"
#include "core/files.h"
#include "core/npy.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QCommandLineParser>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

Options parse(const QStringList& arguments) {
    QCommandLineParser parser;
    addOptions(parser);
    require<InputError>(parser.parse(QStringList("program") + arguments), "the parser refuses the arguments");
    return readOptions(parser, parser.positionalArguments().value(0));
}

Options parse(const char* line) {
    return parse(QProcess::splitCommand(QString(line)));
}

Model modelWith(std::vector<ModelInput> inputs) {
    return {.inputs = std::move(inputs)};
}

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString written(const QString& name, const QByteArray& bytes) {
        writeFile(toPath(folder_.filePath(name)), bytes.toStdString());
        return folder_.filePath(name);
    }

    QString picture(const QString& name, QImage::Format format, const QColor& colour) {
        QImage image(5, 7, format);
        image.fill(colour);
        image.save(folder_.filePath(name));
        return folder_.filePath(name);
    }

private slots:
    void optionsSurviveTheirCommandLine() {
        const QStringList arguments = QProcess::splitCommand(QString(
            "\"my net.xml\" --weights w.bin --shape data=1,3,8,8 -ip U8 -op FP32 -iop a:0:FP16 -il NHWC --shaves 6 "
            "--cmx-slices 7 --streams 1 --set MYRIAD_TENSOR_STRIDES=a[8,2],b[4] --no-hw "
            "--set MYRIAD_HW_BLACK_LIST=a,b --set MYRIAD_COPY_OPTIMIZATION=NO --mean 1.5,2,3 --scale data=255 "
            "--reverse-channels --output conv"));
        const ModelOptions options = parse(arguments).model;
        QCOMPARE(options.compile.shaves, 6);
        QVERIFY(options.compile.inputPrecisions.at("a:0") == Precision::FP16);
        QCOMPARE(options.compile.portStrides.at("a"), (std::vector{8, 2}));
        QCOMPARE(toArguments(options), arguments);
        QVERIFY(compileCommandLine(options).startsWith("stagescope-cli compile 'my net.xml' --weights w.bin"));
    }

    void everyKeyChangesTheOptionsAndIsWrittenBack() {
        for (const std::string& key : configKeys()) {
            int changes = 0;
            for (const char* value : {"YES", "NO", "3", "a[4,2]"}) {
                CompileOptions options;
                if (complaint<InputError>([&] { applySetting(options, {key, value}); }).isEmpty())
                    for (const Setting& setting : settingsOf(options))
                        changes += setting == Setting{key, value} ? 1 : 0;
            }
            QVERIFY2(changes > 0, key.c_str());
        }
    }

    void configFilesAreReadAsPeopleTypeThem() {
        const QString text =
            "# for the camera\r\n\r\nVPU_NUMBER_OF_SHAVES\t4 # half\r\n MYRIAD_NUMBER_OF_CMX_SLICES = \"5\"\r\n"
            "VPU_HW_STAGES_OPTIMIZATION=no\r\nMYRIAD_HW_BLACK_LIST Conv#1, pool\r\nLOG_LEVEL LOG_INFO";
        const QByteArray utf16 = "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
        for (const QByteArray& bytes : {text.toUtf8(), QByteArray("\xef\xbb\xbf" + text.toUtf8()), utf16}) {
            const CompileOptions options =
                parse({"-c", written("a.conf", bytes), "-VPU_NUMBER_OF_SHAVES=3"}).model.compile;
            QCOMPARE(options.shaves, 3);
            QCOMPARE(options.cmxSlices, 5);
            QVERIFY(!options.hardware);
            QCOMPARE(options.hardwareBlackList, (std::set<std::string>{"conv#1", "pool"}));
        }
        VERIFY_FAILS(InputError, parse({"-c", written("c.conf", QByteArray(2 << 20, '#'))}), "c.conf", "1 MiB");
        VERIFY_FAILS(InputError, parse({"-c", written("d.conf", "<!DOCTYPE html>")}), "d.conf", "web page");
        const QString wrong = written("b.conf", "\n\nMYRIAD_HW_DILATION maybe\n");
        QVERIFY(complaint<InputError>([&] {
                    parse({"--config", wrong});
                }).contains("b.conf, line 3: MYRIAD_HW_DILATION"));
    }

    void wrongValuesSayWhatIsValid() {
        for (const auto& [line, hint] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"--set MYRIAD_SHAVES=4", "nearest valid one is MYRIAD_NUMBER_OF_SHAVES"},
                 {"--set MYRIAD_HW_BLAKLIST=a", "nearest valid one is MYRIAD_HW_BLACK_LIST"},
                 {"--set MYRIAD_HW_DILATION", "KEY=VALUE"},
                 {"--set MYRIAD_TENSOR_STRIDES=a[4", "NAME[STRIDE"},
                 {"--set MYRIAD_CUSTOM_LAYERS=a.xml", "not yet support"},
                 {"--shaves many", "whole number"},
                 {"-ip U9", "U8, FP16, FP32"},
                 {"--shape data=1,0", "1,3,224,224"},
                 {"--mean 1,x", "list of numbers"}}) {
            const QString error = complaint<InputError>([line = line] { parse(line); });
            QVERIFY2(error.contains(hint), qPrintable(error));
        }
    }

    void picturesAreResizedAndGivenAsBgr() {
        const Model model = modelWith({{"planar", {2, 3, 2, 3}}, {"packed", {1, 4, 4, 3}}, {"angles", {1, 3}}});
        for (const auto format : {QImage::Format_RGB888, QImage::Format_ARGB32}) {
            const NamedTensors inputs = makeInputs(model, {{picture("a.png", format, QColor(10, 20, 30, 128))}});
            const std::vector<float> planar = inputs.at("planar").floats();
            QCOMPARE(inputs.at("planar").shape(), (Shape{2, 3, 2, 3}));
            QCOMPARE((std::vector{planar[0], planar[6], planar[12], planar[18]}), (std::vector<float>{30, 20, 10, 30}));
            QCOMPARE(inputs.at("packed").floats()[2], 10.0F);
            QVERIFY(std::ranges::max(inputs.at("angles").floats()) < 1);
        }
        const InputOptions prepared{
            .sources = {"packed=" + picture("a=b.png", QImage::Format_RGB888, QColor(10, 20, 30))},
            .rgb = true,
            .meanImage = picture("mean.png", QImage::Format_Grayscale8, QColor(4, 4, 4)),
            .scale = {1, 2, 4}};
        const std::vector<float> packed = makeInputs(model, prepared).at("packed").floats();
        QCOMPARE((std::vector{packed[0], packed[1], packed[2]}), (std::vector<float>{6, 8, 6.5}));
    }

    void randomInputsFollowTheSeed() {
        const Model model = modelWith({{"floats", {64}}, {"bytes", {64}, Precision::U8}});
        const NamedTensors inputs = makeInputs(model, {});
        QCOMPARE(inputs.at("floats").floats(), makeInputs(model, {}).at("floats").floats());
        QVERIFY(inputs.at("floats").floats() != makeInputs(model, {.seed = 1}).at("floats").floats());
        QVERIFY(std::ranges::max(inputs.at("bytes").floats()) > 128);
    }

    void arraysMustFitTheNetwork() {
        const Model model = modelWith({{"data", {1, 2, 3}}});
        const QString npy = folder_.filePath("a.npy");
        const QString npz = folder_.filePath("a.npz");
        writeNpy(toPath(npy), Tensor::fromIntegers({2, 3}, {1, 2, 3, 4, 5, 6}));
        QCOMPARE(makeInputs(model, {{npy}}).at("data").shape(), (Shape{1, 2, 3}));

        writeNpy(toPath(npy), randomTensor({1, 3, 2}, 1));
        writeNpz(toPath(npz), {{"other", randomTensor({1, 2, 3}, 1)}});
        for (const QString& source :
             QStringList{npy, npz, "nothing=" + npy, picture("a.png", QImage::Format_RGB888, Qt::red)})
            QVERIFY(complaint<InputError>([&] { makeInputs(model, {{source}}); }).endsWith("wants data (1x2x3 FP16)"));
    }

    void aFolderGivesASampleForEachFile() {
        QVERIFY(QDir(folder_.path()).mkdir("set"));
        picture("set/b.PNG", QImage::Format_RGB888, Qt::white);
        picture("set/a.png", QImage::Format_RGB888, Qt::black);
        written("set/notes.txt", "no input");
        const std::vector<Sample> samples =
            makeSamples(modelWith({{"data", {1, 3, 2, 2}}}), {{folder_.filePath("set")}});
        QCOMPARE(samples.size(), 2U);
        QCOMPARE(samples[1].name, "b.PNG");
        QCOMPARE(samples[1].load().at("data").floats()[0], 255.0F);
    }

    void preprocessingAndCutsBecomePartOfTheNetwork() {
        IrBuilder net;
        net.input("data", {1, 3, 2, 2}).relu("relu").then("Sin", "wave").output();
        const QString file = fromPath(net.write(toPath(folder_.path())));
        const Options options =
            parse({file, "--reverse-channels", "--mean", "1,2,3", "--scale", "2", "--output", "relu"});
        const Model model = openModel(options.model);
        const NamedTensors inputs{{"data", Tensor::fromFloats({1, 3, 2, 2}, {5, 5, 5, 5, 6, 6, 6, 6, 9, 9, 9, 9})}};
        Compilation compilation(model.network, options.model.compile);
        const Program program{model.network, compilation.runAll()->graph};
        for (const auto& target : {makeReference(), makeSimulator()})
            QCOMPARE(target->run(program, {inputs}, {}).outputs.at("relu").floats(),
                     (std::vector<float>{4, 4, 4, 4, 2, 2, 2, 2, 1, 1, 1, 1}));
        QVERIFY(complaint<InputError>([&] { openModel(parse({file, "--output", "rel"}).model); }).endsWith("is relu"));
        QVERIFY(complaint<InputError>([&] { openModel(parse({file, "--mean", "1,2"}).model); }).contains("3 channels"));
        QVERIFY(complaint<InputError>([&] { openModel(parse({file, "-iop", "x:U8"}).model); }).endsWith("data, wave"));
    }
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "options_test.moc"
