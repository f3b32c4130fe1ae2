#include "graph/rewriter.h"
#include "stages/movement.h"
#include "stages/stride_wishes.h"
#include "stages/structural.h"

#include <QTest>

#include <random>

using namespace stagescope;
using namespace stagescope::stages;

namespace {

/// Concats and Splits in random succession, with a few Reshapes, which want their input compact.
void buildAtRandom(Rewriter& edit, std::mt19937& random) {
    const DataDesc unit = DataDesc::fromShape(Precision::FP16, {1, 2, 2, 2});
    std::vector<DataRef> parts{edit.addData("input", unit, DataUsage::Input)};
    for (int round = 0; round < 6; ++round) {
        const Dim axis = std::array{Dim::W, Dim::H, Dim::C}.at(random() % 3);
        std::vector<DataRef> inputs(2 + random() % 5), outputs(inputs.size());
        for (DataRef& input : inputs) {
            input = parts[random() % parts.size()];
            if (random() % 3 == 0)
                input = addCopy(edit, "copy", input, edit.addData("copy", unit)).output();
        }
        const DataRef whole = edit.addData("whole", unit.withDim(axis, 2 * static_cast<int>(inputs.size())));
        addConcat(edit, "concat", axis, inputs, whole);
        for (DataRef& output : outputs)
            output = parts.emplace_back(edit.addData("part", unit));
        addSplit(edit, "split", axis, whole, outputs);
        if (random() % 4 == 0)
            addReshape(edit, "reshape", outputs.back(), edit.addData("flat", unit));
    }
}

} // namespace

class StrideWishesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstPartWithAWishDecidesUpToTheCut() {
        Rewriter edit;
        const DataDesc desc = DataDesc::fromShape(Precision::FP16, {1, 2, 3, 5});
        const std::vector parts{edit.addData("a", desc), edit.addData("b", desc), edit.addData("c", desc)};
        edit.setStrideRules(parts[1], StrideRules().with(1, StrideRule::Aligned).with(2, StrideRule::Compact));
        edit.setStrideRules(parts[2], StrideRules::compact());
        const StageRef concat =
            addConcat(edit, "concat", Dim::H, parts, edit.addData("whole", desc.withDim(Dim::H, 9)));
        QVERIFY(StrideWishes().of(Use{concat, 0}) == StrideRules().with(1, StrideRule::Aligned));
    }

    void keptAnswersAgreeWithFreshOnes() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            Rewriter edit;
            buildAtRandom(edit, random);
            StrideWishes wishes;
            for (int round = 0; round < 40; ++round) {
                const std::vector<StageRef> all = edit.graph().stages();
                const StageRef stage = all[random() % all.size()];
                const int port = static_cast<int>(random() % stage.inputCount());
                const DataRef input = stage.input(port);
                if (random() % 4 == 0) {
                    edit.setInput(stage, port,
                                  addCopy(edit, "copy", input, edit.addData("twin", input->desc)).output());
                    wishes.inputReplaced({stage, port}, input);
                } else {
                    const int position = static_cast<int>(1 + random() % 3);
                    const auto rule = static_cast<StrideRule>(random() % 3);
                    edit.setStrideRules(input, input->strideRules.with(position, rule));
                    wishes.rulesChanged(input);
                }
                for (const StageRef each : all) {
                    const auto fresh = requiredStrides(each);
                    QVERIFY2(wishes.of(Use{each, 0}) == fresh.inputs[0] && wishes.of(each).outputs == fresh.outputs,
                             qPrintable(QString("seed %1, round %2").arg(seed).arg(round)));
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(StrideWishesTest)
#include "stride_wishes_test.moc"
