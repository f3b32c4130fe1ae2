#include "analysis/divergence.h"
#include "analysis/findings.h"
#include "core/files.h"
#include "intel-dumps/reader.h"
#include "stages/hardware.h"
#include "stages/structural.h"
#include "support/branching_network.h"
#include "support/cli.h"
#include "support/dump_writer.h"
#include "support/errors.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <future>
#include <random>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

const QString kTiny = R"(digraph ie_vpu_model_view {
label="Graph tiny\lbatchSize = 2\lextraAttrs = [\l    resources = [\l        numCMXSlices = 9\l        numSHAVEs = 7\l    ]\l]\l"
data_0x1 [label="Data in\lusage = Input\ldesc = [\l    type = FP16\l    dimsOrder = CHW\l    dims = [W : 5, H : 4, C : 20]\l]\lrequiredStrides = [\l    0 = Compact\l    1 = Aligned\l]\lstrides = [W : 2, H : 16, C : 64]\l"];
data_0x2 [label="Data mid\lusage = Intermediate\ldesc = [\l    type = FP16\l    dimsOrder = CHW\l    dims = [W : 5, H : 4, C : 20]\l]\lstrides = [W : 2, H : 32, C : 128]\lorigData = [\l    name = pool out\l]\lmemReqs = CMX\ldataLocation = CMX\ldataOffset = 640\l"];
data_0x3 [label="Data out\lusage = Output\ldesc = [\l    type = S32\l    dimsOrder = 6DNCHW\l    dims = [W : 1, H : 1, C : 1, N : 1, D : 1, 5 : 3]\l]\lstrides = [W : 4, H : 4, C : 4, N : 4, D : 4, 5 : 4]\l"];
data_0x4 [label="Data <fake>\lusage = Fake\ldesc = [\l    type = FP16\l    dimsOrder = C\l    dims = [C : 1]\l]\lstrides = [C : 2]\l"];
stage_0x1 [label="[0 / 0] Stage pool\ltype = MyriadXHwOp\lorigLayer = [\l    name = pool\l    type = Pooling\l]\lnumSHAVEs = 0\lextraAttrs = [\l    hwOpType = POOL\l    kernelSizeX = 3\l    kernelSizeY = 3\l    kernelStride = 1\l    pad = [\l        enable = 1\l        left = 1\l        top = 0\l    ]\l    poolType = MAX\l    tiling = [\l        mode = MODE_16_16\l        numDescr = 2\l        chansPerDescr = 16\l    ]\l]\l"];
stage_0x2 [label="[1 / 1] Stage odd\ltype = Novel\lnumSHAVEs = 3\lextraAttrs = [\l    params = [\l        top_k = 400\l    ]\l    swStagesPos = \l]\l"];
data_0x1 -> stage_0x1 [label="StageInput\lportInd = 0\l"];
data_0x4 -> stage_0x1 [label="StageInput\lportInd = 3\l"];
data_0x4 -> stage_0x1 [label="StageInput\lportInd = 2\l"];
data_0x4 -> stage_0x1 [label="StageInput\lportInd = 1\l"];
stage_0x1 -> data_0x2 [label="StageOutput\lportInd = 0\l"];
data_0x2 -> stage_0x2 [label="StageInput\lportInd = 0\l"];
stage_0x2 -> data_0x3 [label="StageOutput\lportInd = 0\l"];
})";

Timeline read(const QString& text) {
    const std::string bytes = text.toStdString();
    return dumps::readDumps(std::vector<dumps::DumpText>{{"tiny_21_hwTiling.dot", bytes}});
}

QString tinyWith(const QString& before, const QString& after) {
    return QString(kTiny).replace(before, after);
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT
    const BranchingNetwork sample;
    const QTemporaryDir temporary;
    const fs::path root = temporary.path().toStdString();
    const Timeline ours = compile({});

    Timeline compile(const CompileOptions& options) const {
        Compilation compilation(std::make_shared<Network>(sample.net.network()), options);
        compilation.runAll();
        return compilation.snapshots();
    }

    Outcome cli(const QString& line) const { return runCli(line, temporary.path()); }

private slots:
    void initTestCase() {
        writeDumps(ours, root / "dumps");
        sample.net.write(root);
    }

    void labelsBecomeStagesAndTensors() {
        const auto snapshot = read(kTiny).at(0);
        QCOMPARE(snapshot->pass, "hwTiling");
        QCOMPARE(snapshot->graph.info().batch, 2);
        QCOMPARE(snapshot->graph.info().resources.cmxSlices, 9);
        const StageRef pool = snapshot->graph.stages().at(0), odd = snapshot->graph.stages().at(1);
        QCOMPARE(pool->origin->loweredType, "Pooling");
        const std::vector<stages::HwDescriptor> jobs = stages::descriptorsOf(pool);
        QCOMPARE(jobs.size(), 2);
        QCOMPARE(jobs[1].outputCount, 4);
        QCOMPARE(jobs[1].repeatedEdges, stages::kRepeatLeft);
        QCOMPARE(toString(pool.input()->strideRules, pool.input().order()), "W compact, H aligned");
        QCOMPARE(toString(pool.output().strides()), "W=2 H=32 C=128");
        QVERIFY((pool.output()->placement == Placement{Location::CMX, 640}));
        QCOMPARE(pool.output()->sourceTensor, "pool out");
        QCOMPARE(odd.typeName(), "Novel");
        QCOMPARE(odd->shaves, 3);
        QVERIFY((parametersOf(odd) == std::vector<Property>{{"params.top_k", "400"}}));
        QCOMPARE(toString(odd.output()->desc), "S32 3x1x1x1x1x1 6DNCHW");
    }

    void idsLastAndChangesAreThoseOfThePass() {
        const Timeline dumped = dumps::readDumps(root / "dumps");
        QCOMPARE(dumped.front()->pass, "initial");
        QCOMPARE(dumped.back()->pass, "final");
        for (const PassPair& pass : pairPasses(dumped, ours))
            if (pass.name == "mergeHwStages" || pass.name == "processSpecialStages" || pass.name == "markFastStages")
                for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Removed})
                    QCOMPARE(dumped[pass.left]->changes.stageCount(kind), ours[pass.right]->changes.stageCount(kind));
        const Graph& last = dumped.back()->graph;
        for (const StageRef stage : dumped.front()->graph.stages())
            if (stage->name == "prob" || stage->name == "joined")
                QVERIFY(last.stage(stage.id())->name.starts_with(stage->name));
        const auto tile = std::ranges::find(dumped, std::string("hwTiling"), &Snapshot::pass);
        for (const StageRef stage : (*tile)->graph.stages())
            if (stage.category() == StageCategory::Hardware)
                QCOMPARE((*std::prev(tile))->graph.stage(stage->created->from.at(0)).layer(), stage.layer());
        QVERIFY(std::ranges::any_of(last.stages(), [](StageRef stage) { return bool(stage.host()); }));
        QVERIFY(std::ranges::any_of(last.stages(), [](StageRef stage) {
                    return stage->name.ends_with("@copy-for-StubConcat");
                }) == std::ranges::any_of(sample.graph.stages(), [](StageRef stage) {
                    return stage->name.ends_with("@copy-for-StubConcat");
                }));
        QVERIFY(std::ranges::count(findingsOf(dumped), "from-dumps", &Finding::kind) == 1);
    }

    void theyPartFromOurCompilationWhereTheOptionsTell() {
        const Timeline dumped = dumps::readDumps(root / "dumps");
        const auto partingPass = [](const Timeline& left, const Timeline& right) {
            const Divergence divergence = divergenceOf(left, right);
            return divergence.parting ? divergence.passes[*divergence.parting].name : "none";
        };
        QCOMPARE(partingPass(dumped, ours), "none");
        QCOMPARE(partingPass(dumped, compile({.injectStages = false})), "injectSw");
        QCOMPARE(partingPass(compile({.inputPrecisions = {{"", Precision::U8}}}), dumped), "initial");
    }

    void aFolderHoldsOneCompilation() {
        const fs::path folder = root / "mixed";
        create_directory(folder);
        VERIFY_FAILS(InputError, dumps::readDumps(folder), "without .dot files");
        writeFile(folder / "a_00_initial.DOT", kTiny.toStdString());
        writeFile(folder / "sketch.dot", "digraph { a -> b }");
        QCOMPARE(dumps::readDumps(folder).size(), 1);
        writeFile(folder / "a.dot", kTiny.toStdString());
        QCOMPARE(dumps::readDumps(folder).back()->failure.value_or(Message()).text(),
                 "Intel's compiler stopped in the pass that follows initial");
        writeFile(folder / "b_00_initial.dot", kTiny.toStdString());
        VERIFY_FAILS(InputError, dumps::readDumps(folder), "several compilations (a, b)");
        writeFile(folder / "b_00_hwTiling.dot", kTiny.toStdString());
        VERIFY_FAILS(InputError, dumps::readDumps(folder), "different runs");
    }

    void aFileAsEditorsSaveItIsTheSame() {
        const std::string longName(40'000, 'n');
        for (const QString& text : {tinyWith("\n", "\r\n"), QChar(0xfeff) + kTiny, kTiny + " digraph second {} /* open",
                                    tinyWith("Stage odd", ("Stage " + longName).c_str())})
            QVERIFY(!divergenceOf(read(text), read(kTiny)).parting);
        QCOMPARE(read(tinyWith("Stage odd", ("Stage " + longName).c_str()))[0]->graph.stages()[1]->name, longName);
    }

    void damageIsNamedAndHarmsNoLaterFile() {
        for (const auto& damage : std::vector<std::pair<QString, const char*>>{
                 {"", "no graph"},
                 {"<<<", "no graph"},
                 {"\"open", "no graph"},
                 {kTiny.left(400), "cut short"},
                 {"digraph { a -> b }", "not one that Intel's compiler dumped"},
                 {tinyWith("W : 5,", "W : 2000000000,"), "too large"},
                 {tinyWith("H : 32", "H : -32"), "Data mid"},
                 {tinyWith("6DNCHW", "CHW"), "do not fit the order"},
                 {tinyWith("stage_0x2 -> data_0x3", "stage_0x2 -> data_0x2"), "both write mid"},
                 {tinyWith("data_0x2 -> stage_0x2", "data_0x2 -> data_0x3"), "cannot join"}}) {
            VERIFY_FAILS(InputError, read(damage.first), "tiny_21_hwTiling.dot", damage.second);
            QCOMPARE(read(kTiny)[0]->graph.stageCount(), 2);
        }
        QVERIFY(read(tinyWith("data_0x1 -> stage_0x1", "data_0x3 -> stage_0x1"))[0]->failure);
    }

    void noChangedByteCrashesTheReader() {
        std::mt19937 random(8);
        const std::string clean = dumpOf(sample.graph), letters = "0123456789-[]:,\"\\ WHCN\n";
        int refused = 0;
        for (int turn = 0; turn < 150; ++turn) {
            std::string text = clean;
            text[random() % text.size()] = letters[random() % letters.size()];
            const std::vector<dumps::DumpText> texts{{"a_00_initial.dot", clean}, {"a.dot", text}};
            refused += complaint<InputError>([&] { findingsOf(dumps::readDumps(texts)); }).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 20 && refused < 140);
    }

    void severalThreadsMayReadAtOnce() {
        const QString text = QString::fromStdString(dumpOf(sample.graph));
        std::vector<std::future<int>> counts(8);
        for (auto& count : counts)
            count = std::async(std::launch::async, [&] { return read(text)[0]->graph.stageCount(); });
        for (auto& count : counts)
            QCOMPARE(count.get(), sample.graph.stageCount());
    }

    void commandsShowThemAndRefuseToRunThem() {
        QCOMPARE(cli("passes dumps --json")["passes"][0]["name"], "initial");
        QCOMPARE(cli("dump dumps/vpu_graph_00_net_50_v1.dot --json")["stages"].toArray().size(),
                 sample.graph.stageCount());
        QCOMPARE(cli("check dumps").status, 0);
        for (const char* line : {"run dumps -o out.npz", "compare dumps", "compile dumps -o out.blob"}) {
            const Outcome outcome = cli(line);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains("dumps hold no weights"), qPrintable(outcome.err));
        }
        QCOMPARE(cli("diff dumps model.xml").status, 0);
        const Outcome other = cli("diff dumps model.xml --output joined --json");
        QCOMPARE(other.status, 1);
        QCOMPARE(other["first_pass"], "initial");
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
