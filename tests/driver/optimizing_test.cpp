// What a job does about its optimisations as a whole.
#include "compiler/hw/depthwise.h"
#include "driver/arguments.h"
#include "driver/checking.h"
#include "driver/gains.h"
#include "driver/optimizing.h"
#include "driver/remedies.h"
#include "support/errors.h"
#include "support/ir_builder.h"

#include <QTest>

#include <algorithm>

using namespace stagescope;
using namespace stagescope::test;

namespace {

/// Intel's compiler cuts its depthwise layers into groups that leave most lanes idle.
Job jobWith(const Arguments& words, const Choices& saved = {}, const Pass* added = nullptr) {
    IrBuilder net;
    IrBuilder::Value x = net.input("x", {1, 232, 28, 28});
    for (const char* name : {"depthwise", "depthwise2", "depthwise3", "depthwise4"})
        x = x.convolution(name, 232, 3, {}, 232);
    x.output();
    net.input("y", {1, 64, 8, 8}).convolution("point", 64, 1).output();
    Options options = overridden({}, parseArguments(words));
    options.model.savedChoices = saved;
    if (added != nullptr)
        options.model.compile.addedPasses = {added};
    Job job = jobOf(std::make_shared<Network>(net.network()), options);
    runPasses(job);
    return job;
}

int groupSizeOf(const Job& job) {
    return choicesOf(job.snapshots).at("depthwise").at("group-size");
}

/// Stands for a later pass that cannot cope with what fillLanes has done.
void refuseFilledLanes(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        require(!stage->marks.has(hw::kGroupSize), "it cannot cope");
}

} // namespace

class OptimizingTest : public QObject {
    Q_OBJECT

private slots:
    void gainsAreHeldAgainstThePlainBlob() {
        QVERIFY(!gainsOf(jobWith({})));
        const Gains gains = gainsOf(jobWith({"--optimize"})).value();
        QCOMPARE(gains.plain.prediction.fps, profileJob(jobWith({})).prediction.fps);
        QVERIFY(gains.speedup() > 1);
        QVERIFY(gains.layers.front().key.starts_with("depthwise"));
        QCOMPARE(std::ranges::count(gains.passes, "fillLanes", &PassGain::pass), 1);
        double plain = 0;
        for (const TimePair<TimeCause>& cause : gains.causes)
            plain += cause.plain;
        QCOMPARE(rounded(plain / 1000), rounded(gains.plain.prediction.deviceMs));
    }

    void withAllSwitchedOffTheProgramIsThePlainOne() {
        Arguments words{"--optimize"};
        for (const std::string& pass : optimizationPasses())
            words.insert(words.end(), {"--skip-pass", pass});
        QCOMPARE(gainsOf(jobWith(words))->speedup(), 1.0);
    }

    void anOptimisationThatFailsIsWithheldAndNamed() {
        const Pass pass{.name = "refuse", .run = refuseFilledLanes, .after = "fillLanes"};
        const Job job = jobWith({"--optimize"}, {}, &pass);
        QVERIFY(!job.failed());
        QCOMPARE(job.options.model.compile.withheldPasses, std::set<std::string>{"fillLanes"});
        const Finding note = optimizationNotes(job).back();
        QCOMPARE(note.kind, "optimization-withheld");
        QVERIFY(note.message.text().ends_with("it cannot cope"));
        QCOMPARE(toArguments(job.options), Arguments{"--optimize"});
    }

    void aChoiceIsObeyedEvenIfItIsSlower() {
        const Job searched = jobWith({"--optimize"}),
                  chosen = jobWith({"--optimize", "--choose", "depthwise:group-size=48"});
        QCOMPARE(groupSizeOf(chosen), 48);
        QVERIFY(profileJob(chosen).prediction.fps < profileJob(searched).prediction.fps);
        expectChoicesTaken(chosen);
    }

    void aWrongChoiceIsAnError() {
        VERIFY_FAILS(InputError, jobWith({"--choose", "depthwise:size=8"}), "group-size");
        VERIFY_FAILS(InputError, jobWith({"--choose", "group-size=8"}), "LAYER:KNOB=N");
        VERIFY_FAILS(InputError, expectChoicesTaken(jobWith({"--optimize", "--choose", "deptwise:group-size=8"})),
                     "the nearest is depthwise");
        VERIFY_FAILS(InputError, expectChoicesTaken(jobWith({"--optimize", "--choose", "point:group-size=8"})),
                     "does not apply");
        QVERIFY(jobWith({"--optimize", "--choose", "point:mode=9"}).failed());
    }

    void savedChoicesComeBackIfTheSearchHasChanged() {
        const Job job = jobWith({"--optimize"});
        QVERIFY(jobWith({"--optimize"}, choicesOf(job.snapshots)).options == job.options);
        QCOMPARE(groupSizeOf(jobWith({"--optimize"}, {{"depthwise", {{"group-size", 48}}}})), 48);
        QVERIFY(jobWith({"--optimize"}, {{"point", {{"mode", 9}}}}).options == job.options);
    }

    void checkOffersItAsAFix() {
        const Job job = jobWith({});
        std::vector<Finding> findings = checkJob(job);
        tryRemedies(job, findings);
        const auto waste = std::ranges::find(findings, "depthwise-waste", &Finding::kind);
        QVERIFY(waste != findings.end());
        QCOMPARE(waste->remedies.fixes.at(0).words, Arguments{"--optimize"});
    }
};

QTEST_APPLESS_MAIN(OptimizingTest)
#include "optimizing_test.moc"
