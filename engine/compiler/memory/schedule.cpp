#include "compiler/memory/schedule.h"

#include "compiler/memory/pool.h"
#include "core/arithmetic.h"
#include "core/error.h"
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
    return reads;
}

bool isBesideHardware(StageRef stage) {
    const auto isHardware = [](StageRef other) { return other.host() || other.category() == StageCategory::Hardware; };
    return isHardware(stage) || std::ranges::any_of(stage.predecessors(), isHardware) ||
           std::ranges::any_of(stage.successors(), isHardware);
}

class Walk {
public:
    /// Without a schedule to fill, only CMX is followed.
    Walk(const Graph& graph, Schedule* schedule)
        : graph_(graph), resources_(graph.info().resources), schedule_(schedule), leases_(graph.dataIdLimit()) {}

    std::optional<Shortage> run() {
        for (const StageRef stage : graph_.stages())
            if (stage->host == StageId::None && !visit(stage))
                return Shortage{stage, refused_, cmxOccupants()};
        if (schedule_ != nullptr) {
            schedule_->cmxBytes = cmx_.peak();
            schedule_->ddrBytes = ddr_.peak();
        }
        return std::nullopt;
    }

private:
    struct Lease {
        int offset = 0;
        int size = 0;
        /// 0 while the buffer has no room.
        int readsLeft = 0;
        MemoryKind memory = MemoryKind::DDR;
        bool evicted = false;
    };

    /// A host and its injected stage take their resources together.
    template <typename Action>
    bool forEachPort(StageRef stage, std::vector<DataId> Stage::*side, Action action) {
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

    Lease& leaseOf(DataRef root) { return leases_[static_cast<int>(root.id())]; }

    bool acquire(DataRef data) {
        if (schedule_ == nullptr && data->memory != MemoryKind::CMX)
            return true;
        const DataRef root = data.root();
        Lease& lease = leaseOf(root);
        if (lease.readsLeft > 0 || !(root.is(DataUsage::Intermediate) || root.is(DataUsage::Temp)))
            return true;
        lease.size = bufferSize(root);
        require(lease.size > 0, "{0} has no elements, which the device does not allow", root->name);
        if (!occupy(root, lease.evicted ? MemoryKind::DDR : root->memory) && !(evictFor(data) && acquire(data))) {
            refused_ = data;
            return false;
        }
        if (lease.readsLeft > 0)
            return true;
        lease.readsLeft = root.is(DataUsage::Temp) ? 1 : readsOfTree(graph_, *root.operator->());
        if (lease.readsLeft == 0) {
            lease.readsLeft = 1;
            unread_.push_back(root);
        }
        return true;
    }

    bool occupy(DataRef root, MemoryKind memory) {
        Lease& lease = leaseOf(root);
        const int cmxEnd = resources_.cmxSlices * kCmxSliceBytes;
        const bool inCmx = memory == MemoryKind::CMX;
        const auto offset = inCmx ? cmx_.take(lease.size, cmxEnd - reservedSlices_ * kCmxSliceBytes)
                                  : ddr_.take(lease.size, std::numeric_limits<int>::max());
        require(offset || inCmx, "with {0}, the tensors that are alive together need more than 2 GiB", root->name);
        if (!offset)
            return false;
        lease.offset = *offset;
        lease.memory = memory;
        if (schedule_ != nullptr)
            schedule_->buffers.push_back({root, memory, inCmx ? cmxEnd - *offset - lease.size : *offset});
        return true;
    }

    bool release(DataRef data) {
        if (schedule_ == nullptr && data->memory != MemoryKind::CMX)
            return true;
        Lease& lease = leaseOf(data.root());
        if (lease.readsLeft > 0 && --lease.readsLeft == 0)
            (lease.memory == MemoryKind::CMX ? cmx_ : ddr_).give(lease.offset, lease.size);
        return true;
    }

    /// The last resort of the final schedule: the output itself goes to DDR if it may, or else an occupant does.
    bool evictFor(DataRef output) {
        if (schedule_ == nullptr)
            return false;
        const auto isOptional = [](DataRef data) { return data->marks.has(kOptionalInCmx); };
        if (isOptional(output) && !output.parent())
            return leaseOf(output).evicted = true;
        const std::vector<DataRef> occupants = cmxOccupants();
        const auto victim = std::ranges::find_if(occupants, isOptional);
        if (victim == occupants.end())
            return false;
        cmx_.give(leaseOf(*victim).offset, leaseOf(*victim).size);
        return occupy(*victim, MemoryKind::DDR);
    }

    std::vector<DataRef> cmxOccupants() const {
        std::vector<DataRef> occupants;
        for (int id = 0; id < std::ssize(leases_); ++id)
            if (leases_[id].readsLeft > 0 && leases_[id].memory == MemoryKind::CMX)
                occupants.push_back(graph_.data(static_cast<DataId>(id)));
        return occupants;
    }

    const Graph& graph_;
    const Resources& resources_;
    Schedule* schedule_;
    Pool cmx_;
    Pool ddr_;
    std::vector<Lease> leases_;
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

std::optional<Shortage> findShortage(const Graph& graph) {
    return Walk(graph, nullptr).run();
}

Schedule makeSchedule(const Graph& graph) {
    Schedule schedule;
    if (const auto shortage = Walk(graph, &schedule).run())
        throw CompileError(shortage->describe());
    return schedule;
}

int bufferSize(DataRef root) {
    const std::int64_t bytes = alignUp<std::int64_t>(root.byteSize(), kBufferAlignment);
    require(bytes <= std::numeric_limits<int>::max(), "{0} is too large for the device", root->name);
    return static_cast<int>(bytes);
}

} // namespace stagescope
