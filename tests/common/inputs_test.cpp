#include "common/flags.h"
#include "common/messages.h"
#include "common/plugins.h"
#include "core/files.h"
#include "core/npy.h"
#include "driver/inputs.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QCommandLineParser>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

Options parse(const std::filesystem::path& file, const Arguments& words) {
    return overridden({{file}}, parseArguments(words));
}

Model modelWith(std::vector<ModelInput> inputs) {
    return {.inputs = std::move(inputs)};
}

} // namespace

class InputsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::string pathOf(const std::string& name) const { return toPath(folder_.path()) / name; }

    std::string picture(const std::string& name, QImage::Format format, const QColor& colour) {
        QImage image(5, 7, format);
        image.fill(colour);
        image.save(fromPath(pathOf(name)));
        return pathOf(name);
    }

private slots:
    void initTestCase() { extendDriver(); }

    void qtsParserGivesWhatTheDriversDoes() {
        const QStringList words{"-ip", "U8",     "--mean_values=1", "--mean", "a=2", "-VPU_NUMBER_OF_SHAVES",
                                "4",   "--no-hw"};
        QCommandLineParser parser;
        addOptions(parser);
        QVERIFY(parser.parse(QStringList("program") + words));
        QCOMPARE(givenOptions(parser), parseArguments(toArguments(words)));
        QCOMPARE(givenOptions(parser).size(), 4U);
    }

    void anyBytesSurviveAsAPath() {
        for (const std::string name :
             {"caf\xe9.png", "\xf0\x9f\x90\x88\xff", "\xed\xb3\xa9", "\xef\xbb\xbfx", "\xe2\x82"})
            QCOMPARE(toPath(fromPath(name)).string(), name);
        QCOMPARE(fromPath("März/猫🐈"), "März/猫🐈");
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
        const std::string npy = pathOf("a.npy");
        const std::string npz = pathOf("a.npz");
        writeNpy(npy, Tensor::fromIntegers({2, 3}, {1, 2, 3, 4, 5, 6}));
        QCOMPARE(makeInputs(model, {{npy}}).at("data").shape(), (Shape{1, 2, 3}));

        writeNpy(npy, randomTensor({1, 3, 2}, 1));
        writeNpz(npz, {{"other", randomTensor({1, 2, 3}, 1)}});
        for (const std::string& source :
             Arguments{npy, npz, "nothing=" + npy, picture("a.png", QImage::Format_RGB888, Qt::red)})
            QVERIFY(complaint<InputError>([&] { makeInputs(model, {{source}}); }).endsWith("wants data (1x2x3 FP16)"));
    }

    void aFolderGivesASampleForEachFile() {
        QVERIFY(QDir(folder_.path()).mkdir("set"));
        picture("set/b.PNG", QImage::Format_RGB888, Qt::white);
        picture("set/a.png", QImage::Format_RGB888, Qt::black);
        writeFile(pathOf("set/notes.txt"), "no input");
        const std::vector<Sample> samples = makeSamples(modelWith({{"data", {1, 3, 2, 2}}}), {{pathOf("set")}});
        QCOMPARE(samples.size(), 2U);
        QCOMPARE(samples[1].name, "b.PNG");
        QCOMPARE(samples[1].load().at("data").floats()[0], 255.0F);
    }

    void preprocessingAndCutsBecomePartOfTheNetwork() {
        IrBuilder net;
        net.input("data", {1, 3, 2, 2}).relu("relu").then("Sin", "wave").output();
        const std::filesystem::path file = net.write(toPath(folder_.path()));
        const Options options =
            parse(file, {"--reverse-channels", "--mean", "1,2,3", "--scale", "2", "--output", "relu"});
        const Model model = openModel(options.model);
        const NamedTensors inputs{{"data", Tensor::fromFloats({1, 3, 2, 2}, {5, 5, 5, 5, 6, 6, 6, 6, 9, 9, 9, 9})}};
        Compilation compilation(model.network, options.model.compile);
        const Program program{model.network, compilation.runAll()->graph};
        for (const auto& target : {makeReference(), makeSimulator()})
            QCOMPARE(target->run(program, {inputs}, {}).outputs.at("relu").floats(),
                     (std::vector<float>{4, 4, 4, 4, 2, 2, 2, 2, 1, 1, 1, 1}));
        QVERIFY(complaint<InputError>([&] { openModel(parse(file, {"--output", "rel"}).model); }).endsWith("is relu"));
        QVERIFY(complaint<InputError>([&] { openModel(parse(file, {"--mean", "1,2"}).model); }).contains("3 channels"));
        QVERIFY(complaint<InputError>([&] { openModel(parse(file, {"-iop", "x:U8"}).model); }).endsWith("data, wave"));
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "inputs_test.moc"
