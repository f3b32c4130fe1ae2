#include "compiler/optimize/schedule/order.h"

#include "stages/movement.h"
#include "stages/structural.h"

#include <algorithm>
#include <utility>

namespace stagescope::scheduling {
namespace {

/// An operand that is further off than so many stages is not worth fetching at once.
constexpr int kFurthestOperand = 64;

bool isSpecial(StageRef stage) {
    return stage.category() == StageCategory::Special;
}

/// Follows each result to its readers at once, as far as they are ready.
class Walk {
public:
    explicit Walk(const Graph& graph) : graph_(graph), nodes_(graph.stageIdLimit()) {
        const std::vector<StageRef> all = graph.stages();
        for (const StageRef stage : all) {
            node(stage).awaited = prerequisitesOf(stage);
            if (const StageRef usual = graph.stage(static_cast<StageId>(stage->marks.integer(kUsuallyAfter, -1))))
                node(stage).awaited.push_back(usual);
            for (const StageRef earlier : node(stage).awaited)
                node(earlier).next.push_back(stage);
        }
        for (auto stage = all.rbegin(); stage != all.rend(); ++stage) {
            for (const StageRef later : stage->successors())
                node(*stage).height = std::max(node(*stage).height, node(later).height + 1);
            if (node(*stage).awaited.empty())
                stack_.push_back(*stage);
        }
        // What is made of constants alone waits until it is asked for.
        std::stable_partition(stack_.begin(), stack_.end(), [](StageRef stage) {
            return std::ranges::none_of(stage.inputs(), [](DataRef input) { return input.is(DataUsage::Input); });
        });
    }

    std::vector<StageRef> run() {
        std::vector<StageRef> order;
        order.reserve(graph_.stageCount());
        while (!stack_.empty()) {
            const StageRef stage = stack_.back();
            stack_.pop_back();
            if (std::exchange(node(stage).done, true))
                continue;
            order.push_back(stage);
            pushReaders(stage);
        }
        return order;
    }

private:
    struct Node {
        std::vector<StageRef> awaited, next;
        /// How many of `awaited`, from the first on, are known to be done.
        std::size_t passed = 0;
        /// The stages on the longest path from it to an output.
        int height = 0;
        bool done = false;
    };

    Node& node(StageRef stage) { return nodes_[static_cast<int>(stage.id())]; }

    /// Null if the stage is ready.
    StageRef firstAwaited(StageRef stage) {
        Node& own = node(stage);
        while (own.passed < own.awaited.size() && node(own.awaited[own.passed]).done)
            ++own.passed;
        return own.passed < own.awaited.size() ? own.awaited[own.passed] : StageRef();
    }

    /// A ready stage that this one waits for, if there is one nearby.
    StageRef readyAncestor(StageRef stage) {
        for (int step = 0; step < kFurthestOperand; ++step) {
            const StageRef earlier = firstAwaited(stage);
            if (!earlier)
                return stage;
            stage = earlier;
        }
        return {};
    }

    void pushReaders(StageRef stage) {
        std::vector<StageRef> ready;
        for (const StageRef reader : node(stage).next) {
            if (!firstAwaited(reader)) {
                ready.push_back(reader);
            } else if (!isSpecial(stage) || stage.outputCount() == 1) {
                // The other parts of a concatenation come in their own turn, unless they are constants.
                const StageRef missing = readyAncestor(reader);
                if (missing && (!isSpecial(reader) || node(missing).awaited.empty()))
                    stack_.push_back(missing);
            }
        }
        // A short branch goes first, so that its input need not outlast the long one.
        const auto turn = [&](StageRef reader) {
            // The parts of a split were made in their order.
            const auto part = std::ranges::find(reader->inputs, stage.id(),
                                                [&](DataId input) { return graph_.data(input)->producer; });
            return std::tuple(!isSpecial(reader) || stage.outputCount() > 1,
                              part != reader->inputs.end() ? *part : DataId::None, node(reader).height, reader.id());
        };
        std::vector<std::pair<decltype(turn(stage)), StageRef>> turns;
        for (const StageRef reader : ready)
            turns.emplace_back(turn(reader), reader);
        std::ranges::sort(turns, std::greater());
        for (const auto& [key, reader] : turns)
            stack_.push_back(reader);
    }

    const Graph& graph_;
    std::vector<Node> nodes_;
    std::vector<StageRef> stack_;
};

} // namespace

std::vector<StageRef> prerequisitesOf(StageRef stage) {
    std::vector<StageRef> earlier = stage.predecessors();
    // The engine may write whole words of 16 bytes. A part that starts inside one is copied after its neighbour.
    if (!stage.is(stages::Copy) || stage.output().useCount() != 1 ||
        stage.output().offsetInRoot() % kHardwareAlignment == 0)
        return earlier;
    const Use use = stage.output().uses().front();
    if (use.stage.is(stages::StubConcat) && use.port > 0 && use.stage.output().rank() >= 3 &&
        use.stage.params<stages::RegionParams>().offsets.at(use.port).get(Dim::W, 0) > 0)
        if (const StageRef neighbour = use.stage.input(use.port - 1).producer();
            neighbour && std::ranges::count(earlier, neighbour) == 0)
            earlier.push_back(neighbour);
    return earlier;
}

std::vector<StageRef> shortLivedOrder(const Graph& graph) {
    return Walk(graph).run();
}

} // namespace stagescope::scheduling
