#include "analysis/comparison.h"
#include "analysis/input_range.h"
#include "exec/simulator.h"
#include "network/math/elementwise.h"
#include "network/surgery.h"
#include "support/compared.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/tensors.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

using Value = IrBuilder::Value;

const Preprocessing kImageNet{true, {123.675F, 116.28F, 103.53F}, {58.395F, 57.12F, 57.375F}};
const Shape kPicture{1, 3, 64, 64};
const Attributes kUnpadded{{"pads_begin", "0,0"}, {"pads_end", "0,0"}};

Subject subjectOf(const IrBuilder& net, const Preprocessing& steps = {}) {
    Network network = net.network();
    addPreprocessing(network, network.layersOfType("Parameter").front(), steps);
    return test::compiledSubject(network);
}

NamedTensors pixels(const Shape& shape = kPicture, unsigned seed = 1) {
    return {{"data", math::unary(math::Unary::Floor, randomTensor(shape, seed, 0, 255))}};
}

Comparison compared(const Subject& subject, CompareRequest request, const NamedTensors& inputs = pixels()) {
    request.samples.push_back({"picture", [inputs] { return inputs; }});
    return compare(subject, request);
}

QString text(const std::vector<Message>& messages) {
    QString all;
    for (const Message& message : messages)
        all += QString::fromStdString(message.text()) + '\n';
    return all;
}

/// The types of the layers that the preprocessing has become, and the reasons of its step.
std::pair<QString, QString> placementOf(const Subject& subject) {
    std::vector<Message> reasons;
    QStringList types;
    for (const auto& snapshot : subject.snapshots) {
        if (snapshot->pass == "preprocess")
            for (const Change<StageId>& change : snapshot->changes.stages)
                reasons.push_back(change.cause->reason);
        if (snapshot->pass == "convertToLegacy")
            for (const StageRef stage : snapshot->graph.stages())
                if (stage->name.starts_with("data/"))
                    types << QString::fromStdString(std::string(stage.typeName()));
    }
    return {types.join(' '), text(reasons)};
}

void buildClassifier(IrBuilder& net) {
    net.input("data", kPicture)
        .convolution("conv", 6, 1)
        .relu("relu")
        .maxPool("pool", 8, 8)
        .reshape("flat", {1, -1})
        .fullyConnected("logits", 10)
        .output();
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT
private slots:
    void preprocessingIsFoldedWhereThatIsExact() {
        struct Case {
            Value (*start)(IrBuilder&, Value);
            Preprocessing steps;
            const char *remaining, *reason;
            Shape shape = kPicture;
        };
        const auto padded = [](IrBuilder&, Value x) { return x.convolution("conv", 8, 3); };
        const auto unpadded = [](IrBuilder&, Value x) {
            return x.convolution("conv", 8, 3, kUnpadded).bias("conv/add");
        };
        const Case cases[]{{unpadded, kImageNet, "", "folded into the weights of conv"},
                           {padded, {true, {}, {255}}, "", "folded into the weights of conv"},
                           {padded, kImageNet, "ScaleShift", "conv pads with zeros"},
                           {padded, {false, {127.5F}, {127.5F}}, "Power", "conv pads with zeros"},
                           {padded, {false, {}, {1e5F}}, "Power", "no longer fit in FP16"},
                           {[](IrBuilder&, Value x) { return x.bias("own_mean").convolution("conv", 8, 3); },
                            {true},
                            "ScaleShift",
                            "in reverse"},
                           {[](IrBuilder&, Value x) { return x.maxPool("pool", 2, 2); }, kImageNet, "ScaleShift Gather",
                            "not only plain"},
                           {[](IrBuilder&, Value x) {
                                return x.transpose("planar", {0, 3, 1, 2}).convolution("conv", 8, 1);
                            },
                            kImageNet,
                            "",
                            "folded",
                            {1, 16, 16, 3}},
                           {[](IrBuilder& net, Value x) {
                                const Value border = net.integers({0, 0, 1, 1});
                                return x.then("Pad", "pad", {{"pad_mode", "reflect"}}, {border, border})
                                    .convolution("conv", 8, 3, kUnpadded);
                            },
                            kImageNet, "", "folded"}};
        for (const Case& each : cases) {
            IrBuilder net;
            each.start(net, net.input("data", each.shape)).output();
            const Subject subject = subjectOf(net, each.steps);
            const auto [remaining, reasons] = placementOf(subject);
            QVERIFY2(reasons.contains(each.reason), qPrintable(reasons));
            QCOMPARE(remaining, each.remaining);
            for (const StageComparison& row :
                 compared(subject, {.arithmetic = Arithmetic::Nearest}, pixels(each.shape)).stages)
                QVERIFY2(!(row.simulator.error > 0.01), (row.name + " for " + each.reason).c_str());
        }
    }

    void theMeanAndScaleGoByTheReversedChannels() {
        IrBuilder net;
        net.input("data", {1, 3, 2, 2}).then("Negative", "out").output();
        const Subject subject = subjectOf(net, kImageNet);
        const NamedTensors blue{
            {"data", Tensor::fromFloats({1, 3, 2, 2}, {255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0})}};
        const std::vector<float> out = makeReference()->run({subject.network}, {blue}, {}).outputs.at("out").floats();
        QCOMPARE(out.front(), 123.675F / 58.395F);
        QCOMPARE(out.back(), (103.53F - 255) / 57.375F);
        QCOMPARE(std::ranges::count(subjectOf(net).snapshots, "preprocess", &Snapshot::pass), 0);
    }

    void anInputOfTheWrongRangeIsWarnedOf() {
        const auto warning = [](float weight, const Preprocessing& steps, float later = 1) {
            IrBuilder net;
            const Value weights = net.random({8, 3, 3, 3}, -weight, weight);
            net.input("data", kPicture)
                .then("Convolution", "conv", {}, {weights})
                .bias("conv/add")
                .relu("relu")
                .multiply("later", net.constant(Tensor::fromFloats({}, {later})))
                .output();
            const std::vector<Finding> found = inputRangeFindings(*subjectOf(net, steps).network, pixels());
            return found.empty() ? QString() : text({found.front().message});
        };
        QVERIFY(warning(0.5F, {}).contains("unscaled"));
        QCOMPARE(warning(0.5F, {.scale = {255}}), "");
        QCOMPARE(warning(0.002F, {}), "");
        QVERIFY(warning(0.002F, {.scale = {255}}).contains("too small"));
        QCOMPARE(warning(0.5F, {.mean = {127}}), "");
        QVERIFY(warning(0.5F, {.mean = {127}}, 100).contains("as early as later"));
    }

    void theCutKeepsEveryBranch() {
        IrBuilder net;
        const Value trunk = net.input("data", kPicture).convolution("trunk", 4, 1);
        trunk.relu("left head").then("Bernoulli", "wave").output();
        trunk.then("Tanh", "right").then("Poisson", "angle").output();
        trunk.then("Sigmoid", "fine").output();
        const Finding finding = findingsOf(subjectOf(net).snapshots).front();
        QCOMPARE(std::get<edits::CutAt>(finding.remedies.candidates.at(0)).outputs,
                 (std::vector<std::string>{"fine", "left head", "right"}));
    }

    void everySourceGivesItsAnswer() {
        IrBuilder net;
        buildClassifier(net);
        const Subject subject = subjectOf(net, kImageNet);
        const Tensor logits = makeReference()->run({subject.network}, {pixels()}, {}).outputs.at("logits");
        const Comparison both = compared(subject, {.expected = {{"logits", logits}},
                                                   .observed = {{"logits", math::power(logits, -1, 0).reshaped({10})}},
                                                   .labels = std::vector<std::string>(11, "background or class")});
        const TaskComparison& task = both.tasks.at(0);
        QCOMPARE(task.sources, (std::vector<std::string>{"expected", "simulator", "observed"}));
        QCOMPARE(task.labels.size(), 10U);
        QCOMPARE(task.pictures.at(0).answers.at(0).guesses.size(), 5U);
        QCOMPARE(task.pictures[0].answers[0].guesses[0].score, std::ranges::max(logits.floats()));
        QCOMPARE(task.agreement(1).agreed, 1);
        QCOMPARE(task.agreement(2).agreed, 0);

        const Comparison folder =
            compared(subject, {.samples = {{"other", [] { return pixels(kPicture, 2); }}}, .labels = {"a", "b"}});
        QCOMPARE(folder.tasks.at(0).agreement(1).total, 2);
        QVERIFY(text(folder.notes).contains("it has 10 classes, but there are 2 labels"));
    }

    void givenTensorsThatDoNotFitAreListedWithTheCause() {
        IrBuilder net;
        buildClassifier(net);
        const Subject subject = subjectOf(net, kImageNet);
        NamedTensors given;
        makeReference()->run({subject.network},
                             {.inputs = pixels(),
                              .onTensor = [&](const std::string& name, const Tensor& values) { given[name] = values; }},
                             {});
        const NamedTensors expected{{"logits", given.at("logits")},
                                    {"conv", given.at("conv")},
                                    {"pool", given.at("pool").reshaped({1, 8, 8, 6})},
                                    {"loss", given.at("logits")}};
        const Comparison comparison = compared(subject, {.expected = expected});
        QVERIFY(comparison.verdict == Verdict::Match);
        QCOMPARE(comparison.unmatched, (std::vector<std::string>{"conv", "loss", "pool"}));
        for (const char* part :
             {"keeps them all: conv", "name and size: loss", "1x8x8x6, but the network's is 1x6x8x8"})
            QVERIFY2(text(comparison.notes).contains(part), part);
        VERIFY_FAILS(InputError, compared(subject, {.observed = {{"pool", given.at("pool")}}}), "logits (1x10)",
                     "no outputs");
    }
};

QTEST_GUILESS_MAIN(CameraTest)
#include "camera_test.moc"
