#include "driver/job.h"

#include "blob/writer.h"
#include "compiler/config.h"
#include "compiler/pipeline.h"
#include "core/npy.h"
#include "core/text.h"
#include "driver/arguments.h"
#include "driver/checking.h"
#include "driver/inputs.h"
#include "driver/running.h"
#include "support/branching_network.h"
#include "support/errors.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

/// The blob, or else why there is none.
std::string outcomeOf(const Snapshot& last) {
    if (last.failure)
        return last.failure->text();
    const std::vector<std::byte> bytes = writeBlob(last.graph);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Each changes one option.
std::vector<std::string> singleChanges() {
    std::vector<std::string> lines{"-ip U8",
                                   "-op FP32",
                                   "-il NHWC",
                                   "-ol NC",
                                   "--shaves 3",
                                   "--as-intel",
                                   "--rescale",
                                   "--skip-pass mergeHwStages",
                                   "--set MYRIAD_HW_BLACK_LIST=wide",
                                   "--set MYRIAD_HW_WHITE_LIST=wide",
                                   "--set MYRIAD_NONE_LAYERS=SoftMax",
                                   "--set MYRIAD_TENSOR_STRIDES=data[4608,1536,64,2]"};
    for (const std::string& key : configKeys())
        for (const char* value : {"YES", "NO"}) {
            CompileOptions options;
            if (complaint([&] {
                    applySetting(options, {key, value});
                }).isEmpty() &&
                options != CompileOptions() && settingsOf(options).front().value == value)
                lines.push_back("--set " + key + '=' + value);
        }
    return lines;
}

int hardwareStagesOf(const Job& job, const std::string& layer) {
    int count = 0;
    for (const StageRef stage : job.snapshots.back()->graph.stages())
        count += stage.category() == StageCategory::Hardware && std::ranges::count(stage->origin->layers, layer) > 0;
    return count;
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = temporary_.path().toStdString();
    IrBuilder net_;

    Options optionsOf(const std::string& line) const {
        return overridden({{folder_ / "model.xml"}}, parseArguments(splitList(line, ' ')));
    }

    Job compiled(const std::string& line) const {
        Job job = openJob(optionsOf(line));
        runPasses(job);
        return job;
    }

private slots:
    void initTestCase() {
        const auto stem = net_.input("data", {1, 3, 24, 24}).convolution("Stem", 16, 3).bias("stem/add").relu("relu");
        const auto pooled = stem.maxPool("pool", 2, 2);
        const auto wide =
            pooled.convolution("wide", 16, 3, {{"dilations", "2,2"}, {"pads_begin", "2,2"}, {"pads_end", "2,2"}});
        const auto side = pooled.then("Sigmoid", "gate").convolution("side", 16, 1);
        wide.concat("both", {side, pooled}).fullyConnected("rows", 4).reshape("flat", {1, -1}).softmax("prob").output();
        net_.write(folder_);
    }

    /// A pass sees only the options that it declares, so one that it forgot would change nothing.
    void noPassReadsAnOptionThatItDoesNotDeclare() {
        std::set<std::string> outcomes;
        for (const std::string& line : singleChanges()) {
            const Job job = compiled(line);
            const CompileOptions& options = job.options.model.compile;
            std::vector<Pass> seeingAll = pipelineFor(*job.model.network, options);
            for (Pass& pass : seeingAll) {
                QVERIFY2(pass.reads != nullptr, std::string(pass.name).c_str());
                pass.reads = nullptr;
            }
            const std::string outcome = outcomeOf(*job.snapshots.back());
            QVERIFY2(outcome == outcomeOf(*Compilation(job.model.network, options, seeingAll).runAll()), line.c_str());
            outcomes.insert(outcome);
        }
        QVERIFY(outcomes.size() >= 12);
    }

    void reusedSnapshotsGiveWhatAFreshStartGives() {
        const Job first = compiled("");
        for (const std::string& line : singleChanges()) {
            Job next = withOptions(first, optionsOf(line));
            runPasses(next);
            QVERIFY2(outcomeOf(*next.snapshots.back()) == outcomeOf(*compiled(line).snapshots.back()), line.c_str());
        }
    }

    void snapshotsAreKeptUpToTheFirstPassThatReadsAChange() {
        const Job first = compiled("");
        const auto firstToRun = [&](const char* line) {
            const Job next = withOptions(first, optionsOf(line));
            const std::size_t kept =
                std::ranges::mismatch(next.snapshots, first.snapshots).in1 - next.snapshots.begin();
            return kept < first.snapshots.size() ? first.snapshots[kept]->pass : "none";
        };
        QCOMPARE(firstToRun("--seed 3"), "none");
        QCOMPARE(firstToRun("--set MYRIAD_PACK_DATA_IN_CMX=NO"), "adjustDataLocation");
        QCOMPARE(firstToRun("--skip-pass injectSw"), "injectSw");
        QCOMPARE(firstToRun("-ip U8"), "initial");
        QCOMPARE(firstToRun("--as-intel"), "source");
        QCOMPARE(firstToRun("--mean 1"), "source");
        QVERIFY(withOptions(first, optionsOf("-ip U8")).model.inputs.at(0).precision == Precision::U8);
    }

    void theBlackListTakesAnyNameOfALayer() {
        QVERIFY(hardwareStagesOf(compiled(""), "Stem") > 0);
        for (const std::string name : {"Stem", "stem/add", "stem/add@soh=01/03", "STEM@ReLU"}) {
            const Job job = compiled("--set MYRIAD_HW_BLACK_LIST=" + name);
            QVERIFY2(hardwareStagesOf(job, "Stem") == 0 && hardwareStagesOf(job, "side") > 0, name.c_str());
            QVERIFY(job.unknownLayers.empty());
        }
        const Job mistyped = compiled("--set MYRIAD_HW_BLACK_LIST=gate,wde");
        VERIFY_FAILS(InputError, expectLayersKnown(mistyped), "names wde", "nearest is wide");
        QCOMPARE(std::ranges::count(checkJob(mistyped), "unknown-layer", &Finding::kind), 1);
        QVERIFY(compiled("--set MYRIAD_HW_BLACK_LIST=wide --output pool").unknownLayers.empty());
    }

    void arraysInMemoryStandForAFile() {
        writeNpz(folder_ / "in.npz", net_.randomInputs());
        Job job = compiled("--seed 9");
        const NamedTensors onRandom = runJob(job).outputs;
        job.options.inputs.arrays = std::make_shared<NamedTensors>(net_.randomInputs());
        QVERIFY(sameBits(runJob(job).outputs, runJob(compiled("--input " + (folder_ / "in.npz").string())).outputs));
        QVERIFY(!sameBits(runJob(job).outputs, onRandom) && !makeSamples(job.model, job.options.inputs)[0].isRandom);
        job.options.inputs.arrays =
            std::make_shared<NamedTensors>(NamedTensors{{"data", Tensor::fromFloats({1}, {0})}});
        VERIFY_FAILS(InputError, runJob(job), "wants data");
    }

    void rescalingThatNobodyAskedForIsDecidedAnew() {
        IrBuilder net;
        const Attributes window{{"strides", "1,1"}, {"dilations", "1,1"}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}};
        net.input("data", {1, 3, 16, 16})
            .then("Convolution", "large", window, {net.random({8, 3, 1, 1}, -400, 400)})
            .then("Convolution", "back", window, {net.random({8, 8, 1, 1}, -0.01F, 0.01F)})
            .output();
        fs::create_directory(folder_ / "large");
        const Job job = openJob(overridden({{net.write(folder_ / "large")}}, parseArguments({"-ip", "U8"})));
        QVERIFY(job.options.model.compile.rescale && !asksToRescale(job.options.model));
        QCOMPARE(toArguments(job.options), (Arguments{"-ip", "U8"}));
        const auto under = [&](const Arguments& words) {
            return withOptions(job, overridden(job.options, parseArguments(words))).options.model;
        };
        QVERIFY(under({"--shaves", "3"}).rescaledUnasked);
        QVERIFY(!under({"-ip", "FP16"}).compile.rescale && !under({"--as-intel"}).compile.rescale);
        QVERIFY(!under({"--scale", "255"}).compile.rescale && asksToRescale(under({"--rescale"})));
    }

    void aFolderIsRunFileByFile() {
        fs::create_directory(folder_ / "set");
        const Tensor dark = Tensor::fromFloats({3, 24, 24}, std::vector<float>(3UL * 24 * 24, 0));
        writeNpy(folder_ / "set/dark.npy", dark);
        writeNpz(folder_ / "set/noise.npz", net_.randomInputs());
        const NamedTensors all = runJob(compiled("--input " + (folder_ / "set").string())).outputs;
        QCOMPARE(all.size(), 2U);
        for (const std::string file : {"dark.npy", "noise.npz"})
            QVERIFY(sameBits(all.at(file + "/prob"),
                             runJob(compiled("--input " + (folder_ / "set" / file).string())).outputs.at("prob")));
        QVERIFY(!sameBits(all.at("dark.npy/prob"), all.at("noise.npz/prob")));
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
