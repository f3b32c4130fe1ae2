#include "compiler/memory/schedule.h"

#include "core/arithmetic.h"
#include "core/error.h"
#include "graph/execution_order.h"
#include "graph/too_large.h"
#include "stages/loop.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace stagescope {
namespace {

/// More SHAVEs than this would compete with a neighbouring hardware stage for CMX.
constexpr int kShavesBesideHardware = 2;

int readsOfTree(const Graph& graph, const Data& data) {
    int reads = static_cast<int>(data.readers.size());
    for (const DataId child : data.children)
        reads += readsOfTree(graph, *graph.data(child).operator->());
    // A shape is read with every tensor that has it. That of an output stays to the end, since nothing releases it.
    for (const DataId id : data.shaped) {
        const Data& shaped = *graph.data(id).operator->();
        reads += shaped.usage == DataUsage::Output ? 1
                 : shaped.view                     ? static_cast<int>(shaped.readers.size())
                                                   : std::max(readsOfTree(graph, shaped), 1);
    }
    return reads;
}

bool isBesideHardware(StageRef stage) {
    const auto isHardware = [](StageRef other) { return other.host() || other.category() == StageCategory::Hardware; };
    return isHardware(stage) || std::ranges::any_of(stage.predecessors(), isHardware) ||
           std::ranges::any_of(stage.successors(), isHardware);
}

bool isOptional(DataRef data) {
    return data->marks.has(kOptionalInCmx);
}

class Walk {
public:
    /// Without a schedule to fill, only CMX is followed.
    Walk(const Graph& graph, CmxState& state, Schedule* schedule, GivenReads given = {})
        : graph_(graph), resources_(graph.info().resources), schedule_(schedule), cmx_(state.pool),
          leases_(state.leases), given_(std::move(given)) {}

    std::optional<Shortage> run(const std::vector<StageId>& order) {
        for (const auto& [root, reads] : given_)
            setReadsLeft(root, reads);
        for (const StageId id : order)
            if (const StageRef stage = graph_.stage(id); stage->host == StageId::None && !visit(stage))
                return Shortage{stage, refused_, cmxOccupants()};
        for (const auto& [root, reads] : given_)
            setReadsLeft(root, 0);
        if (schedule_ != nullptr) {
            schedule_->cmxBytes = cmx_.peak();
            schedule_->ddrBytes = ddr_.peak();
        }
        return std::nullopt;
    }

private:
    void setReadsLeft(DataId root, int reads) {
        if (const auto found = leases_.find(root); found != leases_.end())
            found->second.readsLeft = reads;
    }

    int readsOf(DataRef root) const {
        if (const auto found = std::ranges::find(given_, root.id(), &GivenReads::value_type::first);
            found != given_.end())
            return found->second;
        return root.is(DataUsage::Temp) ? 1 : readsOfTree(graph_, *root.operator->());
    }

    /// A host and its injected stage take their resources together.
    template <typename Ports, typename Action>
    bool forEachPort(StageRef stage, Ports Stage::*side, Action action) {
        const Stage& record = *stage.operator->();
        for (const DataId data : record.*side)
            if (!action(graph_.data(data)))
                return false;
        return record.injected == StageId::None || forEachPort(stage.injected(), side, action);
    }

    bool visit(StageRef stage) {
        // A stage that needs all SHAVEs gets them before its outputs get room; any other takes what is left.
        const ShaveNeed need = shaveNeed(stage);
        reservedSlices_ = need == ShaveNeed::NeedMax ? resources_.shaves : 0;
        if (freeShaves() < reservedSlices_)
            return false;
        const auto acquire = [this](DataRef data) { return this->acquire(data); };
        const auto release = [this](DataRef data) { return this->release(data); };
        if (!forEachPort(stage, &Stage::outputs, acquire) || !forEachPort(stage, &Stage::scratch, acquire))
            return false;
        if (need != ShaveNeed::NotNeeded && freeShaves() == 0)
            return false;
        if (schedule_ != nullptr)
            schedule_->shaves.emplace_back(stage, shavesFor(stage, need));
        forEachPort(stage, &Stage::inputs, release);
        forEachPort(stage, &Stage::scratch, release);
        for (const DataRef data : std::exchange(unread_, {}))
            release(data);
        // A loop's results grow turn by turn, so nothing inside the loop may borrow their room.
        return !stage.is(stages::LoopStart) ||
               forEachPort(graph_.stage(stage.params<stages::LoopParams>().end), &Stage::outputs, acquire);
    }

    int freeShaves() const {
        return std::min(resources_.shaves, resources_.cmxSlices - divideUp(cmx_.top(), kCmxSliceBytes));
    }

    int shavesFor(StageRef stage, ShaveNeed need) const {
        switch (need) {
        case ShaveNeed::NotNeeded:
            return 0;
        case ShaveNeed::OnlyOne:
            return 1;
        case ShaveNeed::TwoOrOne:
            return std::min(freeShaves(), 2);
        case ShaveNeed::CanBeLimited:
            return isBesideHardware(stage) ? std::min(freeShaves(), kShavesBesideHardware) : freeShaves();
        case ShaveNeed::NeedMax:
            break;
        }
        return resources_.shaves;
    }

    bool acquire(DataRef data) {
        const DataRef root = data.root();
        if (schedule_ == nullptr && root->memory != MemoryKind::CMX)
            return true;
        // scheduleStages has given it its place.
        if (root->placement.location == Location::CMX)
            return true;
        if (leases_.contains(root.id()) || !(root.is(DataUsage::Intermediate) || root.is(DataUsage::Temp)))
            return true;
        Lease lease{.size = bufferSize(root)};
        require(lease.size > 0, "{0} has no elements, which the device does not allow", root->name);
        for (MemoryKind memory = root->memory; !occupy(root, lease, memory);) {
            // The last resort of the final schedule: the output itself goes to DDR if it may, or else an occupant does.
            if (schedule_ != nullptr && isOptional(data) && !data.parent()) {
                memory = MemoryKind::DDR;
            } else if (schedule_ == nullptr || !evictOne()) {
                refused_ = data;
                return false;
            }
        }
        lease.readsLeft = readsOf(root);
        if (lease.readsLeft == 0) {
            lease.readsLeft = 1;
            unread_.push_back(root);
        }
        leases_[root.id()] = lease;
        return true;
    }

    Message aliveWith(DataRef root) const {
        std::vector<DataRef> alive{root};
        for (const auto& [id, lease] : leases_)
            if (lease.memory == MemoryKind::DDR)
                alive.push_back(graph_.data(id));
        return msg("the sum of the tensors that are alive together, {0},", largestOf(alive));
    }

    bool occupy(DataRef root, Lease& lease, MemoryKind memory) {
        const int cmxEnd = resources_.cmxSlices * kCmxSliceBytes;
        const bool inCmx = memory == MemoryKind::CMX;
        const auto offset = inCmx ? cmx_.take(lease.size, cmxEnd - reservedSlices_ * kCmxSliceBytes)
                                  : ddr_.take(lease.size, std::numeric_limits<int>::max());
        if (!offset && !inCmx)
            throw CompileError(tooLargeForDevice(aliveWith(root)));
        if (!offset)
            return false;
        lease.offset = *offset;
        lease.memory = memory;
        if (schedule_ != nullptr)
            schedule_->buffers.push_back({root, memory, inCmx ? cmxEnd - *offset - lease.size : *offset});
        return true;
    }

    bool release(DataRef data) {
        const DataRef root = data.root();
        if (schedule_ == nullptr && root->memory != MemoryKind::CMX)
            return true;
        if (data != root && data->shapeEdge)
            countRead(data.shapeHolder().root());
        if (root->shapeEdge && root.is(DataUsage::Intermediate))
            countRead(root.shapeHolder().root());
        countRead(root);
        return true;
    }

    void countRead(DataRef root) {
        const auto found = leases_.find(root.id());
        if (found != leases_.end() && --found->second.readsLeft == 0) {
            const Lease lease = leases_.extract(found).mapped();
            (lease.memory == MemoryKind::CMX ? cmx_ : ddr_).give(lease.offset, lease.size);
        }
    }

    bool evictOne() {
        const std::vector<DataRef> occupants = cmxOccupants();
        const auto victim = std::ranges::find_if(occupants, isOptional);
        if (victim == occupants.end())
            return false;
        Lease& lease = leases_.at(victim->id());
        cmx_.give(lease.offset, lease.size);
        return occupy(*victim, lease, MemoryKind::DDR);
    }

    std::vector<DataRef> cmxOccupants() const {
        std::vector<DataRef> occupants;
        for (const auto& [id, lease] : leases_)
            if (lease.memory == MemoryKind::CMX)
                occupants.push_back(graph_.data(id));
        return occupants;
    }

    const Graph& graph_;
    const Resources& resources_;
    Schedule* schedule_;
    Pool& cmx_;
    Pool ddr_;
    std::map<DataId, Lease>& leases_;
    GivenReads given_;
    /// Outputs of the present stage that nothing reads.
    std::vector<DataRef> unread_;
    int reservedSlices_ = 0;
    DataRef refused_;
};

} // namespace

Message Shortage::describe() const {
    int bytes = 0;
    for (const DataRef occupant : occupants)
        bytes += bufferSize(occupant);
    if (output)
        return msg("stage {0} finds no room in CMX for its {1} KiB of output beside {2} KiB of other tensors",
                   stage->name, divideUp(bufferSize(output.root()), 1024), divideUp(bytes, 1024));
    return msg("stage {0} needs the SHAVEs whose CMX slices hold {1} KiB of tensors", stage->name,
               divideUp(bytes, 1024));
}

std::optional<Shortage> findShortage(const Graph& graph, const std::vector<StageId>& order, CmxState& state,
                                     const GivenReads& given) {
    return Walk(graph, state, nullptr, given).run(order);
}

Schedule makeSchedule(const Graph& graph) {
    Schedule schedule;
    CmxState state;
    if (const auto shortage = Walk(graph, state, &schedule).run(executionOrder(graph)))
        throw CompileError(shortage->describe());
    return schedule;
}

int bufferSize(DataRef root) {
    const std::int64_t bytes = alignUp<std::int64_t>(root.byteSize(), kBufferAlignment);
    if (bytes > std::numeric_limits<int>::max())
        throw CompileError(tooLargeForDevice(Message::literal(root->name)));
    return static_cast<int>(bytes);
}

} // namespace stagescope
