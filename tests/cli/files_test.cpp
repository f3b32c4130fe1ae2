#include "core/files.h"
#include "core/npy.h"
#include "core/output_files.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/process.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = temporary_.path().toStdString();
    const QString program_ = QString::fromStdString(binaryDir() / "bin/stagescope-cli");

    Outcome cli(const QString& line, const QStringList& environment = {}) const {
        return runProgram(QStringList(program_) + QProcess::splitCommand(line), temporary_.path(), environment);
    }

    /// No file can grow past one block.
    Outcome cliOnFullDisk(const QString& line) const {
        return runProgram({"sh", "-c", "ulimit -f 1; exec \"$0\" " + line, program_}, temporary_.path());
    }

    QByteArray contentOf(const QString& name) const {
        const Tensor bytes = readFile(folder_ / name.toStdString());
        return {reinterpret_cast<const char*>(bytes.bytes()), std::ssize(bytes)};
    }

    QStringList filesIn(const char* name) const {
        return QDir(temporary_.filePath(name)).entryList(QDir::Files | QDir::Hidden, QDir::Name);
    }

    void save(const IrBuilder& net, const char* name) const {
        fs::create_directory(folder_ / name);
        net.write(folder_ / name);
    }

private slots:
    void initTestCase() {
        IrBuilder net;
        net.input("data", {1, 3, 12, 12})
            .convolution("conv", 8, 1)
            .then("Clamp", "out", {{"min", "-0.25"}, {"max", "0.5"}})
            .output();
        save(net, "good");
        save(net, "bare");
        fs::remove(folder_ / "bare/model.bin");
    }

    void withoutWeightsTheStructureIsShownWithAWarning() {
        for (const char* command : {"passes", "dump", "sweep"}) {
            const Outcome outcome = cli(QString(command) + " bare/model.xml --json");
            QVERIFY2(outcome.status == 0 && outcome.err.count("the weights are missing") == 1, command);
        }
        QCOMPARE(cli("dump bare/model.xml --format dot").out, cli("dump good/model.xml --format dot").out);
        QVERIFY(!cli("diff bare/model.xml good/model.xml --no-hw").out.contains("the values of"));
        const Outcome check = cli("check bare/model.xml --json");
        QCOMPARE(check.status, 0);
        QCOMPARE(check["findings"][0]["kind"].toString(), "no-weights");
        QCOMPARE(check.err, "");
    }

    void withoutWeightsValuesAreRefused() {
        for (const QString line : {"compile %1 -o x.blob", "run %1 -o x.npz", "compare %1", "check %1 --rescale",
                                   "extract %1 --from out -o x.xml"}) {
            const Outcome refused = cli(line.arg("bare/model.xml"));
            QVERIFY2(refused.status == 2 && refused.err.contains("model.bin") && refused.err.contains("--weights FILE"),
                     qPrintable(line));
            QVERIFY(filesIn(".").empty());
        }
        QCOMPARE(cli("compile bare/model.xml --weights good/model.bin -o bare/x.blob").status, 0);
        QCOMPARE(cli("compile good/model.xml -o good/x.blob").status, 0);
        QCOMPARE(contentOf("bare/x.blob"), contentOf("good/x.blob"));
    }

    void aDecimalCommaChangesNothing() {
        QCOMPARE(runProgram({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"}, temporary_.path()).status, 0);
        const QStringList german{"LOCPATH=" + temporary_.path(), "LC_ALL=", "LC_NUMERIC=de_DE"};
        QCOMPARE(runProgram({"locale", "decimal_point"}, temporary_.path(), german).out, ",\n");
        const QString model = " good/model.xml --mean 0.5,1.25,2 --scale 2.5";
        for (const QString& line :
             {"dump --json" + model, "dump --format svg" + model, "compare --json --tolerance 0.05" + model}) {
            const Outcome outcome = cli(line, german);
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.out, cli(line).out);
        }
        QCOMPARE(cli("compile -o good/de.blob" + model, german).status, 0);
        QCOMPARE(cli("compile -o good/c.blob" + model).status, 0);
        QCOMPARE(contentOf("good/de.blob"), contentOf("good/c.blob"));
    }

    void namesSteerNeitherTheTerminalNorGraphviz() {
        IrBuilder net;
        net.input("data", {1, 8})
            .relu("\x1b[2J\a\xc2\x9b\xef\xbf\xbf\"];\nx->y[label=\"\\N")
            .then("Bernoulli", std::string(40'000, 'w'))
            .output();
        save(net, "named");
        static const QRegularExpression kControl("[\\x1b\\x07\\x9b]");
        for (const char* command : {"dump", "dump --format dot", "check", "compile", "compare"}) {
            const Outcome outcome = cli(QString(command) + " named/model.xml");
            QVERIFY2(outcome.status == 1 && !(outcome.out + outcome.err).contains(kControl), command);
        }
        QXmlStreamReader svg(cli("dump named/model.xml --format svg").out);
        int boxes = 0;
        while (!svg.atEnd())
            boxes +=
                svg.readNext() == QXmlStreamReader::StartElement && svg.attributes().value("class") == u"node" ? 1 : 0;
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(boxes, 4);
    }

    void aNameStartsNoLineOfItsOwn() {
        IrBuilder net;
        net.input("data", {1, 8})
            .relu("fine\nforged")
            .then("Bernoulli", "wave\nforged")
            .then("Poisson", "angle")
            .output();
        save(net, "lines");
        for (const QString command : {"dump %1", "check %1", "compile %1", "compare %1", "sweep %1",
                                      "compare %1 --output \"fine\nforged\"", "diff good/model.xml %1"}) {
            const Outcome outcome = cli(command.arg("lines/model.xml"));
            const QString said = outcome.out + outcome.err;
            QVERIFY2(said.contains("?forged") && !said.contains("\nforged"), qPrintable(command + '\n' + said));
        }
        QVERIFY(cli("diff good/model.xml lines/model.xml").out.contains("cannot be compiled:\n"));
        QCOMPARE(cli("check lines/model.xml --json")["findings"][0]["layer"].toString(), "wave\nforged");
    }

    void noCommandWritesOverTheModel() {
        for (const QString line : {"compile %1 -o %2", "run %1 -o %2", "compare %1 --report %2"})
            for (const QString file : {"good/model.xml", "good/../good/model.bin"}) {
                const Outcome refused = cli(line.arg("good/model.xml", file));
                QVERIFY2(refused.status == 2 && refused.err.contains("would replace"), qPrintable(line));
            }
        QCOMPARE(cli("compile good/model.xml -o bare/camera.blob").status, 0);
        QCOMPARE(cli("compile bare/camera.blob --depthai -o bare/camera.blob").status, 2);
        fs::remove(folder_ / "bare/camera.blob");
    }

    void noOutputReplacesAFileThatIsRead() {
        fs::create_directories(folder_ / "read/arrays");
        const Tensor values(Precision::FP32, {1, 3, 12, 12});
        for (const char* name : {"read/in.npz", "read/arrays/a.npz", "read/arrays/b.npz"})
            writeNpz(folder_ / name, {{"data", values}});
        writeFile(folder_ / "read/config.txt", "MYRIAD_HW_INJECT_STAGES NO\n");
        writeFile(folder_ / "read/labels.txt", "cat\ndog\n");
        writeFile(folder_ / "read/cat.pgm", "P2 1 1 255 7\n");
        fs::create_symlink("in.npz", folder_ / "read/soft");
        fs::create_hard_link(folder_ / "read/in.npz", folder_ / "read/hard");
        fs::create_directory_symlink("read", folder_ / "alias");
        for (const auto& [line, file] : std::initializer_list<std::pair<QString, const char*>>{
                 {"run %1 --input read/in.npz -o ./read/../read/in.npz", "read/in.npz"},
                 {"run %1 --input read/in.npz -o read/soft", "read/in.npz"},
                 {"run %1 --input read/soft -o alias/in.npz", "read/in.npz"},
                 {"run %1 --input read/in.npz -o read/hard", "read/hard"},
                 {"run %1 --input read/arrays -o read/arrays/b.npz", "read/arrays/b.npz"},
                 {"extract %1 --from out --input read/in.npz -o read/in.xml", "read/in.npz"},
                 {"compile %1 --config read/config.txt -o read/config.txt", "read/config.txt"},
                 {"compare %1 --input read/cat.pgm --report read/cat.pgm", "read/cat.pgm"},
                 {"compare %1 --labels read/labels.txt --report read/labels.txt", "read/labels.txt"},
                 {"compare %1 --expected read/in.npz --report read/in.npz", "read/in.npz"}}) {
            const auto before = contentOf(file);
            const Outcome refused = cli(line.arg("good/model.xml"));
            QVERIFY2(refused.status == 2 && refused.err.contains("would replace"), qPrintable(line + refused.err));
            QCOMPARE(contentOf(file), before);
        }
        QCOMPARE(cli("run good/model.xml --input read/in.npz -o read/labels.txt").status, 0);
        fs::remove(folder_ / "alias");
    }

    void skippedFilesAreCounted() {
        fs::create_directories(folder_ / "mixed/.git");
        for (const char* name : {"a.pgm", "b.heic", "c.txt", ".hidden", ".git/config"})
            writeFile(folder_ / "mixed" / name, "P2 1 1 255 7\n");
        for (const QString line : {"run %1 -o mixed.npz", "compare %1", "compile %1 -o mixed.blob"}) {
            const Outcome outcome = cli(line.arg("good/model.xml --input mixed"));
            const QString said = outcome.out + outcome.err;
            QVERIFY2(said.count("2 files in mixed were skipped") == 1 && said.contains("b.heic, c.txt"),
                     qPrintable(said));
        }
    }

    void extractHarmsNoPartOfTheModel() {
        fs::create_directory(folder_ / "upper");
        fs::copy(folder_ / "good/model.xml", folder_ / "upper/net.XML");
        fs::copy(folder_ / "good/model.bin", folder_ / "upper/net.BIN");
        QCOMPARE(cli("extract upper/net.XML --from out -o upper/net.xml").status, 2);
        QCOMPARE(cli("extract bare/model.xml --weights good/model.bin --from out -o good/model.xml").status, 2);
        QCOMPARE(filesIn("upper"), QStringList({"net.BIN", "net.XML"}));
        QCOMPARE(contentOf("good/model.bin"), contentOf("upper/net.BIN"));
    }

    void aFullDiskHarmsNoEarlierFile() {
        fs::create_directory(folder_ / "full");
        const QStringList earlier{"x.bin", "x.blob", "x.html", "x.npz", "x.xml"};
        for (const QString& name : earlier)
            writeFile(folder_ / "full" / name.toStdString(), "earlier");
        for (const QString line : {"compile %1 -o full/x.blob", "run %1 -o full/x.npz",
                                   "compare %1 --report full/x.html", "extract %1 --from conv -o full/x.xml"}) {
            const Outcome outcome = cliOnFullDisk(line.arg("good/model.xml"));
            QVERIFY2(outcome.status == 2 && outcome.err.contains("cannot write full/x."),
                     qPrintable(line + outcome.err));
        }
        QCOMPARE(filesIn("full"), earlier);
        for (const QString& name : earlier)
            QCOMPARE(contentOf("full/" + name), "earlier");
    }

    void anInterruptLeavesNoDraft() {
        fs::create_directory(folder_ / "cut");
        writeFile(folder_ / "cut/old", "earlier");
        const pid_t child = fork();
        if (child == 0) {
            OutputFiles files;
            files.add(folder_ / "cut/old", "later");
            files.add(folder_ / "cut/new", "later");
            std::raise(SIGKILL);
        }
        int status = 0;
        QVERIFY(waitpid(child, &status, 0) == child && WTERMSIG(status) == SIGKILL);
        QCOMPARE(filesIn("cut"), QStringList("old"));
        QCOMPARE(contentOf("cut/old"), "earlier");
    }

    void aReplacedFileKeepsItsPermissionsAndLinks() {
        writeFile(folder_ / "good/private", "earlier");
        fs::permissions(folder_ / "good/private", fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink("private", folder_ / "good/link");
        writeFile(folder_ / "good/link", "later");
        QCOMPARE(contentOf("good/private"), "later");
        QVERIFY(fs::status(folder_ / "good/private").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }

    void anOptionThatDoesNotFitItsPortIsWrongUsage() {
        for (const char* option :
             {"-iop nothing:U8", "-iol data:NC", "-iol out:CHW", "--set MYRIAD_TENSOR_STRIDES=no[2]",
              "--set MYRIAD_TENSOR_STRIDES=data[24,2]", "--set MYRIAD_TENSOR_STRIDES=out[2,2,2,2]"})
            QVERIFY2(cli(QString("check good/model.xml ") + option).status == 2, option);
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
