// Installs Stagescope, moves the installation, and uses it as someone without the source would.
#include "core/files.h"
#include "core/npy.h"
#include "support/ir_builder.h"
#include "support/paths.h"
#include "support/process.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

#define VERIFY_FINE(outcome)                                                                                           \
    do {                                                                                                               \
        const Outcome result = (outcome);                                                                              \
        QVERIFY2(result.status == 0, qPrintable(result.out + result.err));                                             \
    } while (false)

namespace {

QString inSource(const char* path) {
    return QString::fromStdString(sourceDir() / path);
}

QString inBuild(const QString& path) {
    return QString::fromStdString(binaryDir()) + '/' + path;
}

/// Later passes add to the name of a stage.
QJsonValue named(const QJsonValue& list, const QString& name) {
    for (const auto& entry : list.toArray())
        if (entry.toObject()["name"].toString().startsWith(name))
            return entry;
    return {};
}

} // namespace

class InstallationTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString prefix_ = folder_.filePath("moved prefix");

    Outcome run(const QStringList& command, const QStringList& environment = {}) const {
        return runProgram(command, folder_.path(), environment);
    }

    Outcome cli(const QString& line, const QString& plugins = {}) const {
        return run(QStringList{prefix_ + "/bin/stagescope-cli"} + line.split(' '),
                   {"STAGESCOPE_PLUGIN_PATH=" + plugins});
    }

    Outcome configure(const QString& source, const QString& build, const QStringList& more = {}) const {
        return run(QStringList{"cmake", "-G", "Ninja", "-S", source, "-B", build, "--toolchain",
                               inBuild("tests/sdk/toolchain.cmake"), "-DCMAKE_PREFIX_PATH=" + prefix_} +
                   more);
    }

private slots:
    void initTestCase() {
        VERIFY_FINE(run({"cmake", "--install", inBuild(""), "--prefix", folder_.filePath("prefix")}));
        QVERIFY(QDir().rename(folder_.filePath("prefix"), prefix_));

        // A sigmoid spelt out, as exporters leave it. Its Exp overflows FP16 for half of the input.
        IrBuilder net;
        const auto exp = net.input("data", {1, 1, 2, 2}).then("Exp", "exp");
        exp.then("Divide", "sigmoid", {}, {exp.add("sum", net.constant(Tensor::fromFloats({1}, {1})))}).output();
        net.write(folder_.path().toStdString());
        writeNpz(folder_.filePath("in.npz").toStdString(),
                 {{"data", Tensor::fromFloats({1, 1, 2, 2}, {0, 1, 20, 30})}});
    }

    void theWindowFindsItsSampleAndHelpers() {
        const Outcome window = run({prefix_ + "/bin/stagescope", "--screenshot", "window.png"});
        VERIFY_FINE(window);
        QVERIFY(QFileInfo(folder_.filePath("window.png")).size() > 10'000);
    }

    void theProgramsFindTheirPlugins() {
        const Outcome devices = run(
            {prefix_ + "/bin/stagescope-virtual-stick", "--", prefix_ + "/bin/stagescope-cli", "devices", "--json"});
        QVERIFY2(devices["devices"].toArray().size() == 1, qPrintable(devices.err));
    }

    void everyCommandHasAManPageWithItsOptions() {
        const auto page = [&](const QString& name) {
            return run({"zcat", prefix_ + "/share/man/man1/" + name + ".1.gz"});
        };
        QVERIFY(page("stagescope").out.contains("screenshot"));
        QVERIFY(page("stagescope-virtual-stick").out.contains("unplug"));
        QVERIFY(page("stagescope-cli").out.contains("sweep"));
        QVERIFY(page("stagescope-cli-compare").out.contains("tolerance"));
        QVERIFY(!page("stagescope-cli-compile").out.contains("tolerance"));
    }

    void theShellCompletesCommandsOptionsAndValues() {
        const auto completed = [&](const QString& line) {
            const QString script = R"(source /usr/share/bash-completion/bash_completion; source "$1"
                COMP_LINE=$2 COMP_POINT=${#2}; read -ra COMP_WORDS <<<"$2"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _stagescope 2>/dev/null; echo "${COMPREPLY[*]}")";
            return run({"bash", "-c", script, "-", prefix_ + "/share/bash-completion/completions/stagescope", line},
                       {"PATH=" + prefix_ + "/bin:" + qEnvironmentVariable("PATH")})
                .out.trimmed();
        };
        QCOMPARE(completed("stagescope-cli comp"), "compile compare");
        QCOMPARE(completed("stagescope-cli compare model.xml --tol"), "--tolerance");
        QCOMPARE(completed("stagescope-cli compile model.xml -ip F"), "FP16 FP32");
        QCOMPARE(completed("stagescope --scre"), "--screenshot");
    }

    void theHeadersNeedNothingThatIsNotInstalled() {
        const QString include = prefix_ + "/include/stagescope";
        // -MG lets Qt's header be absent, and leaves it and any other missing one without a folder.
        for (QDirIterator headers(include, QDir::Files, QDirIterator::Subdirectories); headers.hasNext();) {
            const QString header = headers.next();
            const Outcome needs = run({"c++", "-std=c++20", "-MM", "-MG", "-nostdinc", "-I", include, header});
            VERIFY_FINE(needs);
            QVERIFY2(!needs.out.contains(QRegularExpression(R"((?<!\\) \w+/\w+\.h)")), qPrintable(needs.out));
        }
    }

    void anOutsideProgramCompilesAndSimulatesWithoutQt() {
        VERIFY_FINE(configure(inSource("tests/sdk/consumer"), "consumer", {"-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"}));
        VERIFY_FINE(run({"cmake", "--build", "consumer"}));
        const QString program = folder_.filePath("consumer/simulate");
        QCOMPARE(run({program, "model.xml", "in.npz", "outside.blob"}).out, "sigmoid 1x1x2x2 starts with 0.5\n");
        QVERIFY(!run({"ldd", program}).out.contains("Qt"));
        VERIFY_FINE(cli("compile model.xml --shaves 6 --cmx-slices 6 -o cli.blob"));
        VERIFY_FINE(run({"cmp", "outside.blob", "cli.blob"}));
    }

    /// Building it too would take minutes.
    void fetchContentGivesTheEngineAlone() {
        VERIFY_FINE(configure(inSource("tests/sdk/consumer"), "fetched",
                              {"-DSTAGESCOPE_URL=unused", "-DFETCHCONTENT_SOURCE_DIR_STAGESCOPE=" + inSource(""),
                               "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"}));
        const QString commands = run({"ninja", "-C", "fetched", "-t", "commands"}).out;
        QVERIFY(commands.contains("engine/blob/writer.cpp"));
        QVERIFY(!commands.contains("app/cli/"));
    }

    void theExampleBuildsOutsideAndActsLikeAnyPass() {
        VERIFY_FINE(configure(prefix_ + "/share/stagescope/plugins/example", "example"));
        VERIFY_FINE(run({"cmake", "--build", "example"}));
        const QString plugins = folder_.filePath("example");

        const QString compare = "compare model.xml --input in.npz --json";
        QCOMPARE(cli(compare)["first_bad"]["cause"], "overflow");
        QCOMPARE(cli(compare, plugins)["verdict"], "match");
        QCOMPARE(cli(compare + " --skip-pass saturateExp", plugins)["first_bad"]["cause"], "overflow");

        QCOMPARE(named(cli("passes model.xml --json", plugins)["passes"], "saturateExp")["added"], 1);
        const QJsonValue clamp = named(cli("dump model.xml --format json", plugins)["stages"], "exp@saturate");
        QCOMPARE(clamp["pass"], "saturateExp");
        QCOMPARE(clamp["layer"], "exp");
        QVERIFY(clamp["reason"].toString().contains("limited to 10"));

        // Where the Exp itself is wanted, the limit is a fault, and it is this pass's.
        writeNpz(folder_.filePath("edge.npz").toStdString(),
                 {{"data", Tensor::fromFloats({1, 1, 2, 2}, {0, 1, 2, 11})}});
        const Outcome blamed = cli("compare model.xml --output exp --input edge.npz --json", plugins);
        QCOMPARE(blamed["first_bad"]["pass"], "saturateExp");
        QCOMPARE(blamed["first_bad"]["cause"], "compiler");
    }

    void bothProgramsRunOnATargetThatAPluginAdds() {
        const QString plugins = inBuild("tests/sdk/outside_target");
        QCOMPARE(cli("run model.xml --on board -o board.npz").status, 2);
        const Outcome command = cli("run model.xml --on board -o board.npz", plugins);
        QCOMPARE(command.status, 3);
        QVERIFY2(command.err.contains("the board was given sigmoid"), qPrintable(command.err));
        QCOMPARE(cli("devices --on board --json", plugins)["devices"][0]["name"], "the board");
        const Outcome window =
            run({prefix_ + "/bin/stagescope", "model.xml", "--on", "board", "--screenshot", "board.png"},
                {"STAGESCOPE_PLUGIN_PATH=" + plugins});
        QVERIFY2(window.err.contains("the board was given sigmoid", Qt::CaseInsensitive), qPrintable(window.err));
    }

    void aFaultyPluginIsReported_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("report");
        QTest::newRow("old_version")
            << 0 << "built for org.stagescope.PassPlugin/0, but this Stagescope has org.stagescope.PassPlugin/2";
        QTest::newRow("throws_at_load") << 0 << "out of order";
        QTest::newRow("no_place") << 0 << "should follow \"nowhere\"";
        QTest::newRow("throws_in_pass") << 1 << "pass faulty failed";
    }

    void aFaultyPluginIsReported() {
        QFETCH(int, status);
        QFETCH(QString, report);
        const QString plugins = inBuild(QString("tests/sdk/") + QTest::currentDataTag());
        const Outcome passes = cli("passes model.xml --json", plugins);
        QCOMPARE(passes.status, status);
        QVERIFY2(passes.err.contains(report), qPrintable(passes.err));
        QVERIFY(named(passes["passes"], "initial").isObject());
        QVERIFY(run({prefix_ + "/bin/stagescope", "model.xml", "--screenshot", "faulty.png"},
                    {"STAGESCOPE_PLUGIN_PATH=" + plugins})
                    .status >= 0);
    }

    void theBuildRefusesAnIncludeAgainstTheOrderOfFolders() {
        QVERIFY(QDir(folder_.path()).mkpath("engine/graph"));
        const auto check = [&](const char* line) {
            writeFile(folder_.filePath("engine/graph/a.h").toStdString(), line);
            return run({"cmake", "-DENGINE=" + folder_.filePath("engine"), "-P", inSource("cmake/CheckLayering.cmake")})
                .status;
        };
        QCOMPARE(check("#include \"core/tensor.h\"\n"), 0);
        QCOMPARE(check("#include \"blob/reader.h\"\n"), 1);
        QCOMPARE(check("#include <QString>\n"), 1);
    }
};

QTEST_GUILESS_MAIN(InstallationTest)
#include "installation_test.moc"
