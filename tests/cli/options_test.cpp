// Options as a new user types them.
#include "core/files.h"
#include "core/npy.h"
#include "driver/job.h"
#include "support/dump_writer.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/process.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

#define VERIFY_ENDS(line, wanted, words)                                                                               \
    do {                                                                                                               \
        const Outcome outcome = shell(line);                                                                           \
        QVERIFY2(outcome.status == (wanted) && (outcome.out + outcome.err).contains(words),                            \
                 qPrintable(QString::number(outcome.status) + ' ' + outcome.out + outcome.err));                       \
    } while (false)

class OptionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = temporary_.path().toStdString();

    /// In the script, `cli` is the program.
    Outcome shell(const QString& script) const {
        return runProgram({"bash", "-c", R"(set -eo pipefail; cli() { "$0" "$@"; }; )" + script,
                           QString::fromStdString(binaryDir() / "bin/stagescope-cli")},
                          temporary_.path());
    }

private slots:
    void initTestCase() {
        IrBuilder net;
        net.input("data", {1, 3, 12, 12}).convolution("conv", 8, 3).bias("conv/add").relu("out").output();
        net.write(folder_);
        writeNpz(folder_ / "in.npz", net.randomInputs());
        writeFile(folder_ / "grey.pgm", "P5 2 2 255 abcd");

        // Intel's compiler gets the border of this average wrong.
        IrBuilder faulty;
        faulty.input("data", {1, 16, 12, 12})
            .averagePool("smooth", 3, 1, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}, {"exclude-pad", "true"}})
            .output();
        fs::create_directory(folder_ / "faulty");
        faulty.write(folder_ / "faulty");
    }

    void compileSaysWhatItWrote() {
        const Outcome plain = shell("cli compile model.xml --shaves 6");
        const auto bytes = static_cast<int>(file_size(folder_ / "model.blob"));
        QCOMPARE(plain.out + plain.err,
                 QString("Wrote model.blob: %1 bytes, for 6 SHAVEs and 6 CMX slices.\n").arg(bytes));
        const Outcome json = shell("cli compile model.xml --shaves 6 --json");
        QCOMPARE(json["blob"]["bytes"], bytes);
        QCOMPARE(json["blob"]["outputs"][0]["shape"], (QJsonArray{1, 8, 12, 12}));
        QCOMPARE(json["options"], (QJsonArray{"--shaves", "6"}));
    }

    void aDashIsStandardOutput() {
        VERIFY_ENDS("cli compile model.xml -o a.blob; cli compile model.xml -o - | cmp - a.blob", 0, "");
        VERIFY_ENDS("{ echo head; cli compile model.xml -o -; } > joined; { echo head; cat a.blob; } | cmp - joined", 0,
                    "");
        VERIFY_ENDS("cli run model.xml -o a.npz; cli run model.xml -o - | cat > b.npz", 0, "");
        QCOMPARE(readNpz(folder_ / "b.npz").at("out").floats(), readNpz(folder_ / "a.npz").at("out").floats());
        VERIFY_ENDS("cli compile model.xml --json -o -", 2, "standard output");
        VERIFY_ENDS("cli compile model.xml -o ''", 2, "is empty");
        QVERIFY(!exists(folder_ / "-"));
    }

    void otherToolsSpellingsGiveTheSameBlob() {
        writeFile(folder_ / "luxonis.txt", "MYRIAD_NUMBER_OF_SHAVES 6\nMYRIAD_NUMBER_OF_CMX_SLICES 6\n"
                                           "MYRIAD_THROUGHPUT_STREAMS 1\nMYRIAD_ENABLE_MX_BOOT NO\n");
        VERIFY_ENDS("cli compile model.xml --shaves 6 --shape data=1,3,8,8 --mean 1,2,3 --scale 255 "
                    "--reverse-channels -o ours.blob; "
                    "cli compile -m model.xml -c luxonis.txt --input_shape '[1,3,8,8]' '--mean_values=data[1,2,3]' "
                    "--scale_values '(255)' --reverse_input_channels -o theirs.blob; cmp ours.blob theirs.blob",
                    0, "");
    }

    void pathsNeedNotBeUtf8() {
        VERIFY_ENDS(R"(d=$'caf\xe9'; mkdir $d $d/set; cp model.xml $d/$d.xml; cp model.bin $d/$d.bin
                       cp grey.pgm $d/set/$d.pgm; echo 'MYRIAD_NUMBER_OF_SHAVES 3' > $d/keys
                       cli compile $d/$d.xml -c $d/keys --json; test -s $d.blob
                       cli run $d.blob --input $d/set/$d.pgm -o $d/out.npz; test -s $d/out.npz
                       cli run $d.blob --input $d/set -o $d/all.npz
                       cli compare $d/$d.xml --input $d/set --report $d/r.html --json; test -s $d/r.html
                       rm -r $d $d.blob)",
                    0, R"("shaves": 3)");
    }

    void anOptionThatCanHaveNoEffectIsRefused() {
        QCOMPARE(shell("cli compile model.xml -o done.blob").status, 0);
        VERIFY_ENDS("cli check done.blob --shaves 4", 2, "--shaves has no effect on done.blob");
        VERIFY_ENDS("cli diff done.blob done.blob --no-hw", 2, "--no-hw has no effect");
        VERIFY_ENDS("cli compile model.xml --input-mean 1,2,3 -o no.blob", 2, "use --mean");
        VERIFY_ENDS("cli compile model.xml --on simulator -o no.blob", 2, "Unknown option 'on'");
        VERIFY_ENDS("cli passes model.xml --input in.npz", 2, "without --rescale");
        VERIFY_ENDS("cli compile model.xml --set MYRIAD_HW_BLACK_LIST=cnv -o no.blob", 2, "the nearest is conv");
        QVERIFY(!exists(folder_ / "no.blob"));
        VERIFY_ENDS("cli run model.xml --input grey.pgm --input-mean 1,2,3 -o x.npz", 0, "");
    }

    void theBlackListTakesTheNameOfAStage() {
        const QString stage = shell("cli dump model.xml --after hwTiling --json")["stages"][0]["name"].toString();
        QVERIFY(shell("cli dump model.xml").out.contains("MyriadXHwOp"));
        const Outcome listed = shell("cli dump model.xml --set 'MYRIAD_HW_BLACK_LIST=" + stage + "'");
        QVERIFY2(listed.status == 0 && !listed.out.contains("MyriadXHwOp"), qPrintable(stage + listed.err));
    }

    void aBlobOrDumpsOfIntelsAreMatchedAsIntel() {
        VERIFY_ENDS("cli compile faulty/model.xml --as-intel -o intel.blob; cli compile faulty/model.xml -o own.blob; "
                    "cli diff intel.blob own.blob",
                    1, "");
        VERIFY_ENDS("cli diff intel.blob faulty/model.xml", 0, "compiled with --as-intel.");
        VERIFY_ENDS("cli passes intel.blob --ir faulty/model.xml", 0, "compiled with --as-intel.");
        VERIFY_ENDS("cli diff own.blob faulty/model.xml", 0, "compiled with the default options.");

        Job intel = openJob({{.file = folder_ / "faulty/model.xml", .compile = {.asIntel = true}}});
        runPasses(intel);
        fs::create_directory(folder_ / "dumps");
        writeDumps(intel.snapshots, folder_ / "dumps");
        VERIFY_ENDS("cli diff dumps faulty/model.xml", 0, "with --as-intel");
    }

    void aProjectOfVersion1OffersIntelsWayWhereThatDiffers() {
        const auto said = [&](int version, const std::string& model, const QString& more = {}) {
            writeFile(folder_ / "old.stagescope", R"({"format": "stagescope-project", "version": )" +
                                                      std::to_string(version) + R"(, "model": {"path": ")" + model +
                                                      R"("}})");
            return shell("cli passes old.stagescope " + more).err;
        };
        QVERIFY(said(1, "faulty/model.xml").contains("--as-intel brings that back"));
        QCOMPARE(said(1, "faulty/model.xml", "--as-intel"), "");
        QCOMPARE(said(1, "model.xml"), "");
        QCOMPARE(said(2, "faulty/model.xml"), "");
    }
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "options_test.moc"
