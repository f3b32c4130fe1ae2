#include "exec/dead_pages.h"

#include "exec/live_bytes.h"
#include "exec/packets.h"
#include "stages/loop.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <utility>

namespace stagescope {
namespace {

using Pages = std::vector<std::byte*>;

/// The bytes of a view, as runs of one length.
class Footprint {
public:
    explicit Footprint(const StridedView& view) : first_(view.bytes), length_(view.desc.elementSize()) {
        // Many short runs are not worth telling apart.
        constexpr std::ptrdiff_t kShortestRun = 64, kFewElements = 1 << 17;
        const bool isSmall = view.desc.elementCount() <= kFewElements;
        for (const Dim dim : view.desc.order.dims()) {
            const std::ptrdiff_t size = view.desc.dim(dim), stride = view.strides[dim];
            const bool hasGaps = size > 1 && stride > length_;
            if (!repeats_.empty() || (hasGaps && (isSmall || length_ >= kShortestRun))) {
                repeats_.emplace_back(size, stride);
            } else {
                isExact_ = isExact_ && !hasGaps;
                length_ += (size - 1) * stride;
            }
        }
    }

    /// Whether the runs hold nothing but the view's elements.
    bool isExact() const { return isExact_; }
    void forEachRun(const auto& visit) const { visitRuns(first_, repeats_.size(), visit); }

private:
    void visitRuns(const std::byte* first, std::size_t levels, const auto& visit) const {
        if (levels == 0)
            return visit(std::span(first, length_));
        const auto [count, stride] = repeats_[levels - 1];
        for (std::ptrdiff_t index = 0; index < count; ++index)
            visitRuns(first + index * stride, levels - 1, visit);
    }

    const std::byte* first_;
    std::ptrdiff_t length_;
    bool isExact_ = true;
    /// Counts and strides, the innermost first.
    std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> repeats_;
};

/// What one slab of a stage does to the pages.
struct Step {
    /// Those that it is the first to need, and the last.
    Pages born, dying;
    std::size_t livePages = 0;
};

/// Follows one arena backwards through the steps.
class ArenaLife {
public:
    ArenaLife(std::span<std::byte> arena, std::size_t pageBytes)
        : arena_(arena), bytes_(arena, pageBytes), isLive_(bytes_.pageCount()), isTouched_(bytes_.pageCount()) {
        for (std::size_t page = 0; page < isLive_.size(); ++page)
            isLive_[page] = bytes_.isLive(page) ? 1 : 0;
    }

    /// Adds to the step what happens here.
    void undo(const KernelCall& call, Step& step) {
        for (const StridedView& output : call.outputs)
            follow(output, true);
        for (const StridedView& input : call.inputs)
            follow(input, false);
        step.livePages += liveCount_;
        for (const std::size_t page : touched_) {
            if (isLive_[page] == 0) {
                step.dying.push_back(bytes_.startOf(page));
                ++step.livePages;
                ++liveCount_;
            }
            isLive_[page] = bytes_.isLive(page) ? 1 : 0;
            if (isLive_[page] == 0) {
                step.born.push_back(bytes_.startOf(page));
                --liveCount_;
            }
            isTouched_[page] = 0;
        }
        touched_.clear();
    }

private:
    void follow(const StridedView& view, bool isWritten) {
        if (std::less()(view.bytes, arena_.data()) || !std::less()(view.bytes, arena_.data() + arena_.size()))
            return;
        const Footprint footprint(view);
        footprint.forEachRun([&](std::span<const std::byte> run) {
            if (!isWritten)
                bytes_.add(run);
            else if (footprint.isExact())
                bytes_.remove(run);
            for (std::size_t page = bytes_.pageOf(run.data()), last = bytes_.pageOf(&run.back()); page <= last; ++page)
                if (std::exchange(isTouched_[page], 1) == 0)
                    touched_.push_back(page);
        });
    }

    std::span<std::byte> arena_;
    LiveBytes bytes_;
    std::vector<std::uint8_t> isLive_, isTouched_;
    std::vector<std::size_t> touched_;
    std::size_t liveCount_ = 0;
};

/// Constants get no bytes, since looking at one may widen it.
std::vector<StridedView> viewsOf(const std::vector<DataRef>& ports, Arenas& arenas) {
    std::vector<StridedView> views;
    for (const DataRef data : ports)
        views.push_back(data->placement.location == Location::Blob ? StridedView{nullptr, data->desc, {}}
                                                                   : arenas.view(data, 0));
    return views;
}

std::vector<std::span<std::byte>> joined(Pages pages, std::size_t pageBytes) {
    std::ranges::sort(pages);
    std::vector<std::span<std::byte>> runs;
    for (std::byte* page : pages)
        if (!runs.empty() && runs.back().data() + runs.back().size() == page)
            runs.back() = {runs.back().data(), runs.back().size() + pageBytes};
        else
            runs.emplace_back(page, pageBytes);
    return runs;
}

} // namespace

std::size_t Paging::systemPageBytes() {
    return static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void Paging::handBackPages(std::span<std::byte> bytes) {
    const std::size_t page = systemPageBytes();
    void* first = bytes.data();
    if (std::size_t size = bytes.size(); std::align(page, page, first, size) != nullptr)
        madvise(first, size / page * page, MADV_DONTNEED);
}

void handBackFreedBlocks() {
    malloc_trim(0);
}

bool DeadPages::canFollow(const Graph& graph) {
    return graph.info().memory && graph.info().batch == 1 && !graph.isDynamic() &&
           graph.stagesOf(stages::LoopStart).empty();
}

bool DeadPages::matterIn(const Graph& graph) {
    constexpr std::int64_t kLargeBytes = 32 << 20;
    const MemoryUse use = graph.info().memory.value_or(MemoryUse());
    return std::int64_t{use.input} + use.output + use.bss > kLargeBytes && canFollow(graph);
}

DeadPages::DeadPages(const Graph& graph, Arenas& arenas, const Paging& paging)
    : stages_(graph.stageCount() + 1), release_(paging.release) {
    std::vector<ArenaLife> lives;
    for (const Location location : {Location::Input, Location::Output, Location::BSS}) {
        const std::span arena(arenas.held(location).bytes(), arenas.held(location).byteSize());
        // The C library may have written its zeros, which new pages hold anyway.
        Paging::handBackPages(arena);
        lives.emplace_back(arena, paging.pageBytes);
    }
    std::vector<Step> steps;
    const auto undo = [&](const KernelCall& call) {
        steps.emplace_back();
        for (ArenaLife& life : lives)
            life.undo(call, steps.back());
    };
    undo({.inputs = viewsOf(networkPorts(graph, DataUsage::Output), arenas)});
    stages_.back().due.resize(1);
    const std::vector<StageRef> order = graph.stages();
    for (std::size_t index = order.size(); index-- > 0;) {
        if (order[index].category() == StageCategory::Special)
            continue;
        const KernelCall call{order[index], viewsOf(order[index].inputs(), arenas),
                              viewsOf(order[index].outputs(), arenas)};
        Stage& stage = stages_[index];
        stage.slabs = {call, paging.slabElements};
        stage.due.resize(stage.slabs.count());
        for (int slab = stage.slabs.count() - 1; slab >= 0; --slab)
            undo(stage.slabs.part(call, slab));
    }

    // A page that is used again must be fetched again, so dead ones stay for as long as they do not raise the peak.
    constexpr std::size_t kCopiesOfASlab = 4;
    const std::size_t fullest = std::ranges::max_element(steps, {}, &Step::livePages)->livePages;
    const std::size_t forKernels = kCopiesOfASlab * paging.slabElements * sizeof(float) / paging.pageBytes;
    const std::size_t kept = std::max(fullest - std::min(fullest, forKernels), paging.harmlessBytes / paging.pageBytes);
    bool hasFreedCopies = false;
    std::set<std::byte*> dead;
    for (Stage& stage : stages_)
        for (Due& due : stage.due) {
            const Step step = std::move(steps.back());
            steps.pop_back();
            for (std::byte* page : step.born)
                dead.erase(page);
            Pages pages;
            while (!dead.empty() && (steps.empty() || dead.size() + step.livePages > kept))
                pages.push_back(dead.extract(std::prev(dead.end())).value());
            due.pages = joined(std::move(pages), paging.pageBytes);
            due.freedBlocks = stage.due.size() == 1 && step.livePages > kept && std::exchange(hasFreedCopies, false);
            hasFreedCopies = hasFreedCopies || stage.due.size() > 1;
            dead.insert(step.dying.begin(), step.dying.end());
        }
}

void DeadPages::releaseBefore(int index, int slab) const {
    const Due& due = stages_.at(index).due.at(slab);
    std::ranges::for_each(due.pages, release_);
    if (due.freedBlocks)
        handBackFreedBlocks();
}

} // namespace stagescope
