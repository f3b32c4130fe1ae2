#include "compiler/memory/demand.h"
#include "compiler/memory/injector.h"
#include "core/error.h"
#include "graph/execution_order.h"
#include "graph/rewriter.h"
#include "stages/eltwise.h"
#include "stages/hardware.h"
#include "stages/movement.h"
#include "stages/normalization.h"

#include <QTest>

#include <random>
#include <set>

using namespace stagescope;

namespace {

/// A random graph under random edits, each of which is announced to its trials.
class Subject {
public:
    explicit Subject(unsigned seed) : random_(seed) {
        edit_.info().resources = {.shaves = 2, .cmxSlices = 4};
        const std::array<const StageKind*, 4> kinds{&stages::MyriadXHwOp, &stages::Sum, &stages::Copy,
                                                    &stages::SoftMax};
        const std::size_t reach = 2 + below(30);
        std::vector<DataRef> written{edit_.addData("input", desc(), DataUsage::Input)};
        for (std::size_t count = 10 + below(90); count > 0; --count) {
            std::vector<DataRef> inputs;
            for (std::size_t port = 1 + below(3); port > 0; --port)
                inputs.push_back(written[written.size() - 1 - below(std::min(reach, written.size()))]);
            written.push_back(edit_.addData("data", desc()));
            const StageRef stage = edit_.addStage(*kinds.at(below(kinds.size())), "stage", inputs, {written.back()});
            if (below(3) == 0)
                edit_.postpone(stage);
        }
        trials.emplace(graph(), 1 + seed % 6);
    }

    const Graph& graph() const { return edit_.graph(); }

    void editAtRandom() {
        const std::vector<StageRef> all = graph().stages();
        const StageRef stage = all[below(all.size())];
        const StageRef other = all[below(all.size())];
        switch (below(6)) {
        case 0:
            return copyOutput(stage);
        case 1:
            return bypass(stage);
        case 2:
            return move(stage.output());
        case 3:
            trials->willChange(stage);
            return edit_.postpone(stage);
        default:
            return pairOrPart(stage, other);
        }
    }

    /// Moves buffers to CMX for as long as they fit.
    void fillCmx() {
        for (const StageRef stage : graph().stages())
            for (const MemoryKind memory : {MemoryKind::CMX, MemoryKind::DDR}) {
                trials->willMove(stage.output());
                edit_.setMemory(stage.output(), memory);
                if (!trials->shortage())
                    break;
            }
    }

    static bool canPair(StageRef host, StageRef guest) {
        return !host.host() && !host.injected() && !guest.host() && !guest.injected() && !leadsTo(host, guest) &&
               !leadsTo(guest, host);
    }

    /// By a walk of the whole graph.
    bool fitsWith(StageRef host, StageRef guest) const {
        Rewriter other(graph());
        other.inject(other.graph().stage(host.id()), other.graph().stage(guest.id()));
        CmxState empty;
        return !findShortage(other.graph(), executionOrder(other.graph()), empty);
    }

    Injector injector() { return {edit_, *trials}; }

    std::size_t below(std::size_t limit) { return random_() % limit; }

    std::optional<Trials> trials;

private:
    DataDesc desc() { return DataDesc::fromShape(Precision::FP16, {static_cast<int>(1 + below(12)) * 8192}); }

    void copyOutput(StageRef stage) {
        const DataRef output = stage.output();
        const std::vector<Use> uses = output.uses();
        trials->willChange(output);
        const DataRef copy = edit_.addData("copy", output->desc);
        edit_.addStage(stages::Copy, "copy", {output}, {copy});
        for (const Use use : uses)
            if (below(4) != 0)
                edit_.setInput(use.stage, use.port, copy);
    }

    void bypass(StageRef stage) {
        if (!stage.is(stages::Copy) || stage.host() || stage.injected() || graph().stageCount() < 2)
            return;
        for (const DataRef input : stage.inputs())
            trials->willMove(input);
        trials->willChange(stage.output());
        edit_.redirectUses(stage.output(), stage.input());
        edit_.remove(stage);
    }

    void move(DataRef data) {
        trials->willMove(data);
        edit_.setMemory(data, below(2) == 0 ? MemoryKind::CMX : MemoryKind::DDR);
    }

    static bool leadsTo(StageRef from, StageRef to) {
        std::set<StageRef> seen{from};
        for (std::vector pending{from}; !pending.empty();) {
            const StageRef stage = pending.back();
            pending.pop_back();
            std::vector<StageRef> next = stage.successors();
            next.insert(next.end(), {stage.host(), stage.injected()});
            for (const StageRef each : next)
                if (each && seen.insert(each).second)
                    pending.push_back(each);
        }
        return seen.contains(to);
    }

    void pairOrPart(StageRef host, StageRef guest) {
        trials->willChange(host);
        if (host.injected())
            edit_.undoInjection(host);
        if (canPair(host, guest))
            edit_.inject(host, guest);
    }

    std::mt19937 random_;
    Rewriter edit_;
};

} // namespace

class TrialsTest : public QObject {
    Q_OBJECT

private slots:
    void agreeWithAWalkOfTheWholeGraph() {
        std::array<int, 2> outcomes{};
        int certain = 0;
        for (unsigned seed = 0; seed < 30; ++seed) {
            Subject subject(seed);
            const Graph& graph = subject.graph();
            for (int round = 0; round < 120; ++round) {
                for (std::size_t edits = 1 + subject.below(3); edits > 0; --edits)
                    subject.editAtRandom();
                std::vector<StageRef> units = graph.stages();
                std::erase_if(units, [](StageRef stage) { return static_cast<bool>(stage.host()); });
                const auto placeOf = [&](StageRef stage) { return subject.trials->placeOf(stage); };
                QVERIFY2(std::ranges::is_sorted(units, {}, placeOf), qPrintable(QString("seed %1").arg(seed)));

                CmxState empty;
                const auto expected = findShortage(graph, executionOrder(graph), empty);
                const auto found = subject.trials->shortage();
                QCOMPARE(found.has_value(), expected.has_value());
                QVERIFY(!found || (found->stage == expected->stage && found->occupants == expected->occupants));
                ++outcomes[expected ? 1 : 0];

                const auto fits = [](StageRef stage) {
                    return CmxDemand(stage).fitsBeside(CmxDemand(stage.injected() ? stage.injected() : stage));
                };
                if (!std::ranges::all_of(units, fits)) {
                    QVERIFY(expected);
                    ++certain;
                }
            }
        }
        QVERIFY(outcomes[0] > 200 && outcomes[1] > 200 && certain > 20);
    }

    void pairsThatAreProvedToFailDoFail() {
        int proved = 0, paired = 0;
        for (unsigned seed = 0; seed < 30; ++seed) {
            Subject subject(seed);
            subject.fillCmx();
            Injector injector = subject.injector();
            const std::vector<StageRef> all = subject.graph().stages();
            for (const StageRef host : all)
                for (const StageRef guest : all) {
                    if (!Subject::canPair(host, guest))
                        continue;
                    const bool fits = subject.fitsWith(host, guest);
                    if (injector.mustFail(host, guest)) {
                        QVERIFY2(!fits, qPrintable(QString("seed %1").arg(seed)));
                        ++proved;
                    } else if (!fits || subject.below(8) == 0) {
                        QCOMPARE(injector.tryInjection(host, guest), fits);
                        paired += fits ? 1 : 0;
                    }
                }
        }
        QVERIFY2(proved > 200 && paired > 100, qPrintable(QString("%1, %2").arg(proved).arg(paired)));
    }

    void refuseACycle() {
        Rewriter edit;
        const DataDesc desc = DataDesc::fromShape(Precision::FP16, {8});
        DataRef data = edit.addData("input", desc, DataUsage::Input);
        std::vector<StageRef> chain;
        for (int index = 0; index < 3; ++index) {
            chain.push_back(edit.addStage(stages::Copy, "copy", {data}, {edit.addData("data", desc)}));
            data = chain.back().output();
        }
        Trials trials(edit.graph());
        trials.willChange(chain.front());
        edit.inject(chain.front(), chain.back());
        QVERIFY_THROWS_EXCEPTION(CompileError, trials.shortage());
    }
};

QTEST_APPLESS_MAIN(TrialsTest)
#include "trials_test.moc"
