#include "compiler/compilation.h"

#include "compiler/pipeline.h"
#include "core/text.h"
#include "graph/verifier.h"
#include "network/network.h"

#include <algorithm>
#include <chrono>

namespace stagescope {
namespace {

/// What went wrong in `work`, if anything. Cancelling is not a failure, and passes through.
std::optional<Message> failureOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::exception& error) {
        return Message::literal(error.what());
    } catch (...) {
        return msg("it gave no reason");
    }
}

/// A pass cannot read an option that it has not declared, so its snapshot holds whatever becomes of the others.
CompileOptions seenBy(const Pass& pass, const CompileOptions& options) {
    if (pass.reads == nullptr)
        return options;
    CompileOptions seen{.asIntel = options.asIntel};
    pass.reads(options, seen);
    return seen;
}

/// Every pass is given the resources, and the first writes them into the graph.
bool shareResources(const CompileOptions& left, const CompileOptions& right) {
    const auto numbersOf = [](const Resources& each) {
        return std::tuple(each.shaves, each.cmxSlices, each.streams, each.tilingCmxLimit);
    };
    return numbersOf(left.resources()) == numbersOf(right.resources());
}

} // namespace

Compilation::Compilation(std::shared_ptr<const Network> network, const CompileOptions& options)
    : Compilation(std::move(network), options, {}) {
    passes_ = pipelineFor(*source_, options);
}

Compilation::Compilation(std::shared_ptr<const Network> network, CompileOptions options, std::vector<Pass> passes)
    : source_(std::move(network)), options_(std::move(options)), resources_(options_.resources()),
      passes_(std::move(passes)) {}

Compilation::Compilation(std::vector<std::shared_ptr<const Snapshot>> recorded) : snapshots_(std::move(recorded)) {
    const std::vector<Pass> known = allPasses();
    for (const auto& snapshot : snapshots_) {
        const auto same = std::ranges::find(known, snapshot->pass, &Pass::name);
        passes_.push_back(
            {snapshot->pass, same != known.end() ? same->description : msg("The program as the file holds it.").id()});
    }
}

void Compilation::reuse(const std::vector<std::shared_ptr<const Snapshot>>& snapshots, const CompileOptions& theirs) {
    if (snapshots.empty() || !shareResources(options_, theirs))
        return;
    while (!finished() && snapshots_.size() < snapshots.size()) {
        const Pass& pass = passes_[snapshots_.size()];
        if (snapshots[snapshots_.size()]->pass != pass.name || seenBy(pass, options_) != seenBy(pass, theirs))
            return;
        snapshots_.push_back(snapshots[snapshots_.size()]);
    }
}

int Compilation::passIndex(std::string_view name) const {
    std::vector<std::string> names;
    for (const Pass& pass : passes_) {
        if (pass.name == name)
            return static_cast<int>(names.size());
        names.emplace_back(pass.name);
    }
    throw InputError(msg("there is no pass {0}; with these options the passes are {1}", name, joined(names)));
}

void Compilation::step(const Progress& progress) {
    if (finished())
        return;
    const Pass& pass = passes_[snapshots_.size()];
    progress.report(static_cast<double>(snapshots_.size()) / static_cast<double>(passes_.size()),
                    msg("Running {0}", pass.name));
    const auto start = std::chrono::steady_clock::now();

    const bool isFirst = snapshots_.empty();
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->pass = pass.name;
    snapshot->network = isFirst ? source_ : snapshots_.back()->network;
    Rewriter edit(isFirst ? Graph() : snapshots_.back()->graph, snapshot->pass, msg(pass.description));
    edit.watch(progress);
    if (isFirst) {
        edit.info().name = source_->name;
        edit.info().resources = resources_;
    }
    FaultLog faults(options_.asIntel);
    const CompileOptions seen = seenBy(pass, options_);
    DecisionLog decisions(seen.choices);
    PassContext context{edit, edit.graph(), seen, resources_, snapshot->network, progress, faults, decisions};
    if (const auto failure = failureOf([&] { pass.run(context); }))
        snapshot->failure = msg("pass {0} failed: {1}", pass.name, *failure);

    snapshot->faults = faults.records();
    snapshot->decisions = decisions.records();
    auto [graph, changes] = edit.finish();
    snapshot->graph = std::move(graph);
    snapshot->changes = std::move(changes);
    if (!snapshot->failure && !snapshot->changes.empty())
        if (const auto failure = failureOf([&] { verify(snapshot->graph); }))
            snapshot->failure = msg("pass {0} left an invalid graph: {1}", pass.name, *failure);
    snapshot->seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    snapshots_.push_back(std::move(snapshot));
}

std::shared_ptr<const Snapshot> Compilation::runTo(int passIndex, const Progress& progress) {
    require<InputError>(passIndex >= 0 && passIndex < std::ssize(passes_), "there is no pass number {0}", passIndex);
    while (!finished() && std::ssize(snapshots_) <= passIndex)
        step(progress);
    return passIndex < std::ssize(snapshots_) ? snapshots_[passIndex] : snapshots_.back();
}

std::shared_ptr<const Snapshot> Compilation::runAll(const Progress& progress) {
    return runTo(static_cast<int>(passes_.size()) - 1, progress);
}

} // namespace stagescope
