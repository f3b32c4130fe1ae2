#include "compiler/optimize/passes.h"

#include "compiler/optimize/bands/costs.h"
#include "compiler/optimize/bands/cutting.h"
#include "compiler/optimize/pace.h"
#include "compiler/passes/placement.h"
#include "compiler/stage_limit.h"

#include <algorithm>
#include <cmath>

namespace stagescope::passes {
namespace {

using namespace banding;

/// The rows that neighbouring bands share grow with each layer, so that longer chains do not pay.
constexpr int kLongestChain = 12;
/// How many numbers of bands are tried once a band fits, each a third more than the last.
constexpr int kTries = 5;
/// The values of the knob that are no number of bands.
constexpr int kJoins = 0, kWhole = 1;

struct Choice {
    int first = 0, end = 0, bands = 1;
    Cost before, after;

    double saved() const { return before.microseconds - after.microseconds; }
    double merit() const { return saved() + kMicrosecondsOfByte * (before.movedBytes - after.movedBytes); }
};

/// Stages that follow each other, and can all run in bands. All the stages of a layer are in one run, side by side.
using Run = std::vector<RowLayer>;

class Planner {
public:
    explicit Planner(PassContext& context) : context_(context), runs_(findRuns()), costs_(context.graph, prices_) {}

    void run() {
        // The costs read the graph, so all is chosen before anything is cut.
        std::vector<std::vector<Choice>> choices;
        for (const Run& run : runs_)
            choices.push_back(choose(run));
        for (std::size_t index = 0; index < runs_.size(); ++index)
            for (const Choice& choice : choices[index])
                cut(runs_[index], choice);
    }

private:
    std::optional<int> given(const std::string& layer) const { return context_.decisions.given(layer, kBands); }

    std::vector<Run> findRuns() {
        const std::vector<StageRef> all = context_.graph.stages();
        std::map<std::string, int> stretches;
        for (std::size_t index = 0; index < all.size(); ++index)
            stretches[all[index].layer()] += index == 0 || all[index - 1].layer() != all[index].layer() ? 1 : 0;
        const bool possible = canBeScheduled(context_.graph);
        hw::TileFinder finder(context_.resources);
        std::vector<Run> runs(1);
        for (auto stage = all.begin(); stage != all.end();) {
            context_.progress.checkpoint();
            const std::string& layer = stage->layer();
            bool usable = possible && stretches[layer] == 1 && given(layer) != kWhole;
            Run own;
            for (; stage != all.end() && stage->layer() == layer; ++stage) {
                const auto rows = usable ? rowLayerOf(*stage) : std::nullopt;
                const auto price = rows ? priceOf(*rows, finder, context_.resources) : std::nullopt;
                if ((usable = price.has_value())) {
                    own.push_back(*rows);
                    prices_.emplace(*stage, *price);
                }
            }
            if (usable) {
                runs.back().insert(runs.back().end(), own.begin(), own.end());
                continue;
            }
            if (given(layer).value_or(kWhole) != kWhole)
                context_.decisions.refuse(layer, kBands, msg("it cannot run in bands of rows"));
            if (given(layer))
                context_.decisions.record(layer, kBands, kWhole, 0);
            if (!runs.back().empty())
                runs.emplace_back();
        }
        return runs;
    }

    static bool startsLayer(const Run& run, int index) {
        return index == 0 || index == std::ssize(run) || run[index - 1].stage.layer() != run[index].stage.layer();
    }

    static Chain chainOf(const Run& run, int first, int end) {
        return Chain(std::span(run).subspan(first, end - first));
    }

    std::vector<Choice> choose(const Run& run) {
        wholes_.assign(1, {});
        for (const RowLayer& layer : run)
            wholes_.push_back(wholes_.back() + costs_.whole(layer));
        std::vector<Choice> choices;
        int free = 0;
        for (int index = 0; index < std::ssize(run);)
            if (given(run[index].stage.layer())) {
                search(run, free, index, choices);
                free = index = choices.emplace_back(obey(run, index)).end;
            } else {
                ++index;
            }
        search(run, free, static_cast<int>(run.size()), choices);
        std::ranges::sort(choices, {}, &Choice::first);
        return choices;
    }

    Cost whole(int first, int end) const {
        return {wholes_[end].microseconds - wholes_[first].microseconds,
                wholes_[end].movedBytes - wholes_[first].movedBytes};
    }

    Choice obey(const Run& run, int first) const {
        const std::string& layer = run[first].stage.layer();
        const int bands = given(layer).value();
        if (bands == kJoins)
            context_.decisions.refuse(layer, kBands, msg("the layer before it was given no bands to join"));
        int end = first + 1;
        while (end < std::ssize(run) && (!startsLayer(run, end) || given(run[end].stage.layer()) == kJoins))
            ++end;
        const Chain chain = chainOf(run, first, end);
        if (bands > chain.mostBands())
            context_.decisions.refuse(layer, kBands, msg("its chain can have at most {0} bands", chain.mostBands()));
        return {first, end, bands, whole(first, end), costs_.inBands(chain, bands).value_or(whole(first, end))};
    }

    /// Bands compute some rows twice. That must be paid for by a clear gain, or by a gain and fewer copies.
    static bool pays(const Cost& before, const Cost& after) {
        return worthIt(before.microseconds, after.microseconds) ||
               (after.microseconds < before.microseconds && after.movedBytes < before.movedBytes);
    }

    std::optional<Choice> bestBands(const Run& run, int first, int end) const {
        const Chain chain = chainOf(run, first, end);
        std::optional<Choice> best;
        for (int bands = std::max(costs_.fewestBands(chain), 2), tries = 0;
             bands <= chain.mostBands() && tries < kTries; bands += std::max(bands / (tries > 0 ? 3 : 8), 1)) {
            const auto cost = costs_.inBands(chain, bands);
            tries += cost ? 1 : 0;
            if (cost && (!best || cost->microseconds < best->after.microseconds))
                best = {first, end, bands, whole(first, end), *cost};
        }
        return best;
    }

    /// The chains between `from` and `to` that save most in sum.
    void search(const Run& run, int from, int to, std::vector<Choice>& choices) const {
        std::vector<double> saved(to + 1);
        std::vector<std::optional<Choice>> last(to + 1);
        for (int end = from + 1; end <= to; ++end) {
            context_.progress.checkpoint();
            saved[end] = saved[end - 1];
            const StageRef next = run[end - 1].stage.output().soleConsumer();
            if (!startsLayer(run, end) || (isPostOp(next) && costs_.isFinishedInTiles(run[end - 1].stage)))
                continue;
            for (int first = end - 2; first >= std::max(from, end - kLongestChain); --first) {
                const auto choice = startsLayer(run, first) ? bestBands(run, first, end) : std::nullopt;
                if (choice && pays(choice->before, choice->after) && saved[first] + choice->merit() > saved[end]) {
                    saved[end] = saved[first] + choice->merit();
                    last[end] = choice;
                }
                if (choice && end - first > 3 && worthIt(choice->after.microseconds, choice->before.microseconds))
                    break;
            }
        }
        for (int end = to; end > from;)
            end = last[end] ? choices.emplace_back(*last[end]).first : end - 1;
    }

    void cut(const Run& run, const Choice& choice) {
        const StageRef head = run[choice.first].stage;
        expectRoomFor(context_.graph, std::int64_t{choice.bands} * (choice.end - choice.first), head->name);
        context_.decisions.record(head.layer(), kBands, choice.bands, choice.saved());
        for (int index = choice.first + 1; index < choice.end; ++index)
            if (startsLayer(run, index))
                context_.decisions.record(run[index].stage.layer(), kBands, kJoins, 0);
        cutIntoBands(
            context_.edit, chainOf(run, choice.first, choice.end), choice.bands,
            msg("the layers from {0} to {1} run in {2} bands of rows, which stay in CMX: they take a predicted "
                "{3} µs instead of {4} µs",
                head.layer(), run[choice.end - 1].stage.layer(), choice.bands, std::round(choice.after.microseconds),
                std::round(choice.before.microseconds)));
    }

    PassContext& context_;
    std::map<StageRef, LayerPrice> prices_;
    const std::vector<Run> runs_;
    const Costs costs_;
    /// Of the present run: the cost of the layers before each place, if they stay whole.
    std::vector<Cost> wholes_;
};

} // namespace

const Knob kBands{"bands", msg("The bands of rows of the chain that starts at this layer; 1 keeps the layer whole, and "
                               "0 joins it to the chain of the layer before.")
                               .id()};

const Pass bandRows{"bandRows",
                    msg("Runs chains of layers band by band, so that the tensors between them stay in CMX.").id(),
                    [](PassContext& context) { Planner(context).run(); }, whenScheduling};

} // namespace stagescope::passes
