#include "compiler/config.h"
#include "core/files.h"
#include "core/text.h"
#include "driver/option_effects.h"
#include "support/errors.h"
#include "support/option_examples.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

GivenOptions given(const std::string& line) {
    return parseArguments(splitList(line, ' '));
}

Options parse(const std::string& line) {
    return overridden({}, given(line));
}

std::string between(const std::string& from, const std::string& to) {
    const std::optional<Arguments> words = argumentsBetween(parse(from), parse(to));
    return words ? joined(*words, " ") : "none";
}

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::string written(const QString& name, const QByteArray& bytes) {
        writeFile(folder_.filePath(name).toStdString(), bytes.toStdString());
        return folder_.filePath(name).toStdString();
    }

private slots:
    void optionsSurviveTheirCommandLine() {
        const std::string line =
            "--weights w.bin --shape data=1,3,8,8 --mean 1.5,2,3 --scale data=255 --reverse-channels --output conv "
            "-ip U8 -op FP32 -iop a:0:FP16 -il NHWC --shaves 6 --cmx-slices 7 --streams 1 --no-hw "
            "--set MYRIAD_TENSOR_STRIDES=a[8,2],b[4] --set MYRIAD_HW_BLACK_LIST=a,b "
            "--set MYRIAD_COPY_OPTIMIZATION=NO --as-intel";
        ModelOptions options = parse(line).model;
        QCOMPARE(options.compile.shaves, 6);
        QVERIFY(options.compile.asIntel && options.compile.inputPrecisions.at("a:0") == Precision::FP16);
        QCOMPARE(options.compile.portStrides.at("a"), (std::vector{8, 2}));
        QCOMPARE(joined(toArguments(options), " "), line);
        options.file = "my net.xml";
        QVERIFY(compileCommandLine(options).starts_with("stagescope-cli compile 'my net.xml' --weights w.bin"));
    }

    void everyRowChangesTheOptionsAndIsWrittenBack() {
        Options unused;
        std::set<std::string> names;
        for (const OptionRow& row : optionTable(unused)) {
            for (const std::string& name : row.names)
                QVERIFY2(names.insert(name).second, name.c_str());
            QVERIFY2(!row.help.empty(), row.flag().c_str());
            if (row.names.front() == "config")
                continue;
            const Options options = overridden({}, exampleOf(row));
            QVERIFY2(overridden({}, parseArguments(toArguments(options))) == options, row.flag().c_str());
        }
    }

    void everyKeyChangesTheOptionsAndIsWrittenBack() {
        for (const std::string& key : configKeys()) {
            int changes = 0;
            for (const char* value : {"YES", "NO", "3", "a[4,2]"}) {
                Options options;
                if (complaint<InputError>([&] { applySetting(options.model.compile, {key, value}); }).isEmpty()) {
                    changes += options != Options() ? 1 : 0;
                    QVERIFY2(overridden({}, parseArguments(toArguments(options))) == options, key.c_str());
                }
            }
            QVERIFY2(changes > 0, key.c_str());
        }
    }

    void wordsLeadFromOneSetOfOptionsToAnother() {
        QCOMPARE(between("-ip U8", "-ip U8 --rescale"), "--rescale");
        QCOMPARE(between("--as-intel --shaves 4", "--shaves 4"), "");
        QCOMPARE(between("--shaves 4 --streams 1", "--shaves 6"), "--shaves 6 --streams -1");
        QCOMPARE(between("--no-hw", ""), "none");
        QCOMPARE(between("--set MYRIAD_HW_DILATION=YES", ""), "--set MYRIAD_HW_DILATION=NO");
        QCOMPARE(between("--set MYRIAD_HW_BLACK_LIST=a", "--set MYRIAD_HW_BLACK_LIST=a,b"),
                 "--set MYRIAD_HW_BLACK_LIST=a,b");
        QCOMPARE(between("--output a", "--output a --output b"), "--output b");
        QCOMPARE(between("--output a", "--output b"), "none");
    }

    void configFilesAreReadAsPeopleTypeThem() {
        const QString text =
            "# for the camera\r\n\r\nVPU_NUMBER_OF_SHAVES\t4 # half\r\n MYRIAD_NUMBER_OF_CMX_SLICES = \"5\"\r\n"
            "VPU_HW_STAGES_OPTIMIZATION=no\r\nMYRIAD_HW_BLACK_LIST Conv#1, pool\r\nLOG_LEVEL LOG_INFO\r"
            "MYRIAD_ENABLE_MX_BOOT NO";
        const QByteArray utf16 = "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
        const auto parseWith = [](const std::string& file) {
            return overridden({}, parseArguments({"-VPU_NUMBER_OF_SHAVES=3", "-c", file})).model.compile;
        };
        for (const QByteArray& bytes : {text.toUtf8(), QByteArray("\xef\xbb\xbf" + text.toUtf8()), utf16}) {
            const CompileOptions options = parseWith(written("a.conf", bytes));
            QCOMPARE(options.shaves, 3);
            QCOMPARE(options.cmxSlices, 5);
            QVERIFY(!options.hardware);
            QCOMPARE(options.hardwareBlackList, (std::set<std::string>{"conv#1", "pool"}));
        }
        VERIFY_FAILS(InputError, parseWith(written("c.conf", QByteArray(2 << 20, '#'))), "c.conf", "1 MiB");
        VERIFY_FAILS(InputError, parseWith(written("d.conf", "<!DOCTYPE html>")), "d.conf", "web page");
        VERIFY_FAILS(InputError, parseWith(written("e.conf", utf16.chopped(1))), "e.conf", "UTF-16");
        VERIFY_FAILS(InputError, parseWith(written("b.conf", "\n\nMYRIAD_HW_DILATION maybe\n")),
                     "b.conf, line 3: MYRIAD_HW_DILATION");
    }

    void otherSpellingsMeanTheSame() {
        for (const auto& [theirs, ours] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"--input_shape [1,3,8,8]", "--shape 1,3,8,8"},
                 {"--shape 1x3X8x8", "--shape 1,3,8,8"},
                 {"--shape x=(1,8)", "--shape x=1,8"},
                 {"--input_shape a[1,3],b[2]", "--shape a=1,3 --shape b=2"},
                 {"--mean_values=data[1,2,3],info(4)", "--mean data=1,2,3 --mean info=4"},
                 {"--scale_values [255] --reverse_input_channels", "--scale 255 --reverse-channels"},
                 {"--set MYRIAD_HW_BLACK_LIST=a --set MYRIAD_HW_BLACK_LIST=B", "--set MYRIAD_HW_BLACK_LIST=a,b"},
                 {"--set MYRIAD_HW_BLACK_LIST=a --set MYRIAD_HW_BLACK_LIST=", ""},
                 {"--tolerance 50% --accumulate fp16", "--tolerance 0.5 --accumulate FP16"}})
            QVERIFY2(parse(theirs) == parse(ours), theirs);
        QCOMPARE(overridden({}, {{"shape", {"[1 3 8 8]"}}}).model.read.shapes.at(""), (Shape{1, 3, 8, 8}));
    }

    void oneNumberIsEnoughForAShareOfTheChip() {
        const auto shareOf = [](const char* line) {
            const Resources resources = parse(line).model.compile.resources();
            return std::vector{resources.shaves, resources.cmxSlices, resources.streams};
        };
        QCOMPARE(shareOf("--shaves 6"), (std::vector{6, 6, 2}));
        QCOMPARE(shareOf("--shaves 13"), (std::vector{13, 13, 1}));
        QCOMPARE(shareOf("--cmx-slices 9"), (std::vector{8, 9, 2}));
        QCOMPARE(shareOf("--cmx-slices 19"), (std::vector{16, 19, 1}));
        VERIFY_FAILS(InputError, shareOf("--shaves 19"), "19 SHAVEs", "16");
        VERIFY_FAILS(InputError, shareOf("--shaves 0"), "0 SHAVEs", "1");
        VERIFY_FAILS(InputError, shareOf("--shaves 9 --streams 2"), "9 SHAVEs", "8");
    }

    void wrongValuesSayWhatIsValid() {
        for (const auto& [line, hint] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"--set MYRIAD_SHAVES=4", "nearest valid one is MYRIAD_NUMBER_OF_SHAVES"},
                 {"--set MYRIAD_HW_BLAKLIST=a", "nearest valid one is MYRIAD_HW_BLACK_LIST"},
                 {"--set MYRIAD_HW_DILATION", "KEY=VALUE"},
                 {"--set MYRIAD_TENSOR_STRIDES=a[4", "NAME[STRIDE"},
                 {"--set MYRIAD_CUSTOM_LAYERS=a.xml", "not yet support"},
                 {"--shaves many", "whole number"},
                 {"--shavs 4", "nearest is --shaves"},
                 {"--shaves", "needs a value"},
                 {"--no-hw=1", "takes no value"},
                 {"model.xml", "not an option"},
                 {"-ip U9", "U8, FP16, FP32"},
                 {"--arithmetic exact", "chip, nearest"},
                 {"--shape data=1,0", "1,3,224,224"},
                 {"--input_shape [1,3],[2]", "name of its input"},
                 {"--mean_values data[1,2", "brackets"},
                 {"--mean 1,x", "list of numbers"}}) {
            const QString error = complaint<InputError>([line = line] { parse(line); });
            QVERIFY2(error.contains(hint), qPrintable(error));
        }
    }

    void anOptionWithoutEffectIsNamed() {
        const auto said = [](const auto& expectEffect, const char* line) {
            return complaint<InputError>([&] { expectEffect(given(line), parse(line)); }).section(' ', 0, 0);
        };
        QCOMPARE(said(expectEffectOnCompiled, "--shaves 4"), "--shaves");
        QCOMPARE(said(expectEffectOnCompiled, "--shaves 4 --ir model.xml"), "");
        QCOMPARE(said(expectEffectOnCompiled, "--set LOG_LEVEL=LOG_INFO --input a.png"), "");
        QCOMPARE(said(expectEffectWithoutRunning, "--input a.png"), "--input");
        QCOMPARE(said(expectEffectWithoutRunning, "--input a.png --rescale"), "");
        QCOMPARE(said(expectEffectOfInputsAndTarget, "--input-mean 1,2,3"), "--input-mean");
        QCOMPARE(said(expectEffectOfInputsAndTarget, "--input-scale 2 --input a.npz"), "--input-scale");
        QCOMPARE(said(expectEffectOfInputsAndTarget, "--input-mean 1,2,3 --rgb --input a.png"), "");
        QCOMPARE(said(expectEffectOfInputsAndTarget, "--usb-timeout 3"), "--usb-timeout");
        QCOMPARE(said(expectEffectOfInputsAndTarget, "--usb-timeout 3 --on usb"), "");
    }
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "options_test.moc"
