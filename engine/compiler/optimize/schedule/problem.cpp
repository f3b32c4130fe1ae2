#include "compiler/optimize/schedule/problem.h"

#include "compiler/memory/schedule.h"
#include "compiler/optimize/cmx.h"
#include "compiler/optimize/pace.h"
#include "compiler/optimize/schedule/order.h"
#include "graph/rewriter.h"

#include <algorithm>

namespace stagescope::scheduling {
namespace {

bool isHardware(StageRef stage) {
    return stage && stage.category() == StageCategory::Hardware;
}

bool isFlush(StageRef stage) {
    return stage.inputCount() == 1 && isHardware(stage.input().producer());
}

Task taskOf(StageRef stage, const Resources& resources) {
    using enum Task::Role;
    if (stage.category() == StageCategory::Special)
        return {.stage = stage, .role = Free};
    const ShaveNeed need = shaveNeed(stage);
    if (need == ShaveNeed::NeedMax || need == ShaveNeed::OnlyOne)
        return {.stage = stage, .role = Alone, .shaves = need == ShaveNeed::NeedMax ? resources.shaves : 1};
    const int wanted = need == ShaveNeed::NotNeeded ? 0 : kShavesOfGuest;
    return {.stage = stage,
            .role = isHardware(stage) ? Host : Guest,
            .shaves = std::min(wanted, resources.shaves),
            .takesMore = need == ShaveNeed::CanBeLimited};
}

class Reader {
public:
    explicit Reader(const Graph& graph)
        : graph_(graph), trial_(graph), pace_(graph.info().resources), buffers_(graph.dataIdLimit(), kNone),
          keptInDdr_(graph.dataIdLimit()) {
        problem_.resources = graph.info().resources;
    }

    Problem run() {
        std::vector<int> places(graph_.stageIdLimit());
        for (const StageRef stage : shortLivedOrder(graph_)) {
            places[static_cast<int>(stage.id())] = static_cast<int>(problem_.tasks.size());
            const Task& task = problem_.tasks.emplace_back(taskOf(stage, problem_.resources));
            // As in Intel's blobs, a stage on all SHAVEs writes to DDR. A flush to an odd place cannot be dropped.
            if (task.role == Task::Role::Alone ||
                (isFlush(stage) && stage.output().offsetInRoot() % kHardwareAlignment != 0))
                for (const DataRef output : stage.outputs())
                    keptInDdr_[static_cast<int>(output.root().id())] = true;
        }
        for (int index = 0; index < std::ssize(problem_.tasks); ++index) {
            Task& task = problem_.tasks[index];
            for (const StageRef earlier : prerequisitesOf(task.stage)) {
                problem_.tasks[places[static_cast<int>(earlier.id())]].next.push_back(index);
                ++task.awaited;
            }
            if (task.role != Task::Role::Free)
                price(index);
            if (isFlush(task.stage))
                linkFlush(index, places[static_cast<int>(task.stage.input()->producer)]);
        }
        return std::move(problem_);
    }

private:
    int bufferOf(DataRef data) {
        const DataRef root = data.root();
        const int id = static_cast<int>(root.id());
        if (buffers_[id] == kNone && root.is(DataUsage::Intermediate) && root->desc.type == Precision::FP16 &&
            !keptInDdr_[id] && root.byteSize() > 0 && root.byteSize() <= optimize::roomInCmx(problem_.resources)) {
            buffers_[id] = static_cast<int>(problem_.buffers.size());
            problem_.buffers.push_back({.root = root, .size = bufferSize(root), .isTile = isHardware(root.producer())});
        }
        return buffers_[id];
    }

    void connect(int task, int buffer, const timing::Lanes& inDdr) {
        problem_.tasks[task].ports.push_back({buffer, inDdr});
        problem_.buffers[buffer].users.push_back(task);
    }

    void put(DataRef data, Location location) { trial_.place(trial_.graph().data(data.id()), {.location = location}); }

    /// Each port adds its own work, so trying them one by one prices all their combinations.
    void price(int index) {
        Task& task = problem_.tasks[index];
        const StageRef twin = trial_.graph().stage(task.stage.id());
        trial_.setShaves(twin, task.shaves);
        std::vector<DataRef> movable;
        for (const auto& ports : {task.stage.inputs(), task.stage.outputs()})
            for (const DataRef data : ports)
                if (bufferOf(data) != kNone && std::ranges::count(movable, data) == 0) {
                    movable.push_back(data);
                    put(data, Location::CMX);
                }
        task.lanes = pace_.lanesOf(workOf(twin));
        for (const DataRef data : movable) {
            timing::Lanes extra;
            if (!problem_.buffers[bufferOf(data)].isTile) {
                put(data, Location::BSS);
                extra = pace_.lanesOf(workOf(twin));
                std::ranges::transform(extra.times, task.lanes.times, extra.times.begin(), std::minus());
                put(data, Location::CMX);
            }
            connect(index, bufferOf(data), extra);
        }
    }

    void linkFlush(int flush, int host) {
        const StageRef copy = problem_.tasks[flush].stage;
        const int tile = problem_.tasks[flush].flushed = bufferOf(copy.input());
        if (const int home = bufferOf(copy.output()); home != kNone) {
            problem_.buffers[home].tiles.push_back(tile);
            connect(host, home, {});
        }
    }

    const Graph& graph_;
    Rewriter trial_;
    const Pace pace_;
    Problem problem_;
    /// By the id of a root.
    std::vector<int> buffers_;
    std::vector<bool> keptInDdr_;
};

} // namespace

Problem problemOf(const Graph& graph) {
    return Reader(graph).run();
}

} // namespace stagescope::scheduling
