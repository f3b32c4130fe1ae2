#include "compiler/other_resources.h"

#include "compiler/frontend/preprocess.h"
#include "compiler/passes/passes.h"
#include "network/math/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace stagescope {

std::vector<std::shared_ptr<const Snapshot>> snapshotsFor(const Resources& resources,
                                                          std::vector<std::shared_ptr<const Snapshot>> snapshots) {
    // A plugin's pass is not among these, since it may read anything; nor is an optimisation, which prices its moves.
    static const std::set<std::string_view> kBlind = [] {
        std::set<std::string_view> names{passes::preprocess.name};
        for (const Pass& pass : allPasses()) {
            if (pass.name == passes::splitHwConvAndPool.name)
                break;
            const bool optimizes = pass.enabled != nullptr && !pass.enabled({}) && pass.enabled({.optimize = true});
            if (!optimizes)
                names.insert(pass.name);
        }
        return names;
    }();
    const auto mayDepend = [](const std::shared_ptr<const Snapshot>& snapshot) {
        // Lowering gives some stages scratch memory for each SHAVE.
        const auto hasScratch = [](StageRef stage) { return !stage.scratch().empty(); };
        return snapshot->failure || !kBlind.contains(snapshot->pass) ||
               (snapshot->pass == passes::initial.name && std::ranges::any_of(snapshot->graph.stages(), hasScratch));
    };
    snapshots.erase(std::ranges::find_if(snapshots, mayDepend), snapshots.end());
    if (!snapshots.empty()) {
        const auto last = std::make_shared<Snapshot>(*snapshots.back());
        Rewriter edit(last->graph, last->pass);
        edit.info().resources = resources;
        last->graph = edit.finish().graph;
        snapshots.back() = last;
    }
    return snapshots;
}

void forEachShaveCount(int most, const Progress& progress,
                       const std::function<void(int shaves, const Progress& quiet)>& work) {
    std::atomic<int> next = 1;
    std::atomic<bool> stopped = false;
    const auto isCaller = [caller = std::this_thread::get_id()] { return std::this_thread::get_id() == caller; };
    const Progress quiet{[&] {
        if (isCaller() && progress.cancelled && progress.cancelled())
            stopped = true;
        return stopped.load();
    }};
    // The fewest SHAVEs have the most tiles and take longest, so they go first.
    math::parallelFor(math::threadCount(), kMaxTensorBytes, [&](std::int64_t, std::int64_t) {
        for (int shaves = next++; shaves <= most; shaves = next++) {
            if (isCaller() && progress.changed)
                progress.changed(static_cast<double>(shaves - 1) / most,
                                 counted("Compiling for {0} SHAVE", "Compiling for {0} SHAVEs", shaves));
            work(shaves, quiet);
        }
    });
}

} // namespace stagescope
