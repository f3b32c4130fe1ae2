#include "compiler/frontend/bounding/bounding.h"

#include "compiler/frontend/bounding/corners.h"

#include <algorithm>

namespace stagescope::bounding {
namespace {

class Bounder {
public:
    explicit Bounder(Editor& edit) : edit_(edit), source_(edit.network()), analysis_(source_) {
        for (const LayerId id : source_.executionOrder())
            if (const Layer& layer = source_.layer(id);
                open::isInvolved(source_, layer) && !layer.blocked && !layer.refusal)
                involved_.push_back(id);
    }

    void run() {
        for (const LayerId id : involved_)
            rewrite(id, &Bounder::unmark);
        for (const LayerId id : involved_)
            if (counts(id))
                rewrite(id, &Bounder::boundCounter);
        // A layer goes with its last reader. From the end, each count is still there for the rewrites that need it.
        for (auto id = involved_.rbegin(); id != involved_.rend(); ++id)
            if (!counts(*id))
                rewrite(*id, source_.layer(*id).type == "Result" ? &Bounder::boundOutput : &Bounder::boundOther);
    }

private:
    bool counts(LayerId id) const { return Value(source_, {id}).is("NonZero", "NonMaxSuppression"); }

    void rewrite(LayerId id, void (Bounder::*how)(Value, const Layer&)) {
        if (!edit_.network().contains(id))
            return;
        const Layer& layer = source_.layer(id);
        try {
            (this->*how)(edit_.valueOf(id), layer);
        } catch (const Error& error) {
            throw CompileError(msg("layer {0} cannot be rewritten: {1}", layer.name, error.message()));
        }
        edit_.finishRewrite();
    }

    void unmark(Value value, const Layer& /*layer*/) {
        edit_.because(msg("a size at {0} depends on the data, so it works on the largest", value.name()), value);
        for (Port& port : edit_.change(value).outputs) {
            // With what lies around its values, it is no longer the source's tensor.
            if (open::isOpen(port))
                port.sourceTensor.clear();
            port.parameters.erase(open::kOpenAxes);
        }
    }

    void boundCounter(Value value, const Layer& layer) {
        const open::OpenCall call = analysis_.callOf(layer);
        const auto isKnown = [&](int input) { return call.isKnown(input); };
        // What counts in constants is folded.
        if (std::ranges::all_of(math::axisRange(0, call.inputCount()), isKnown))
            return;
        Corners corners(edit_, value, computed_);
        (value.is("NonZero") ? boundNonZero : boundSuppression)(corners, call);
    }

    void boundOther(Value value, const Layer& layer) {
        const open::OpenCall call = analysis_.callOf(layer);
        const std::vector<open::Facts> outputs = analysis_.outputsOf(layer);
        Corners corners(edit_, value, computed_);
        Terms results;
        for (const open::Facts& output : outputs)
            if (output.values)
                results.push_back(corners.numbers(*output.values));
        if (results.empty() && !open::ordinaryOutputs(call))
            results = boundLayer(corners, call, outputs, {source_, {layer.id}});
        if (results.size() == 1)
            corners.spelling.replaceBy(results[0]);
        else
            corners.spelling.replaceBy(results);
    }

    void boundOutput(Value result, const Layer& layer) {
        const Sizes sizes = analysis_.callOf(layer).sizes();
        if (open::areFixed(sizes))
            return;
        const std::string name = layer.attributes.text("name") + open::kShapeSuffix;
        for (const LayerId other : source_.layersOfType("Result"))
            require(source_.layer(other).attributes.text("name") != name, "two tensors are called {0}", name);
        Corners corners(edit_, result, computed_);
        legalize::Spelling& spelling = corners.spelling;
        edit_.setInput(result, 0, spelling.valueOf(corners.filled(spelling.input(), sizes, 0)));
        edit_.add({.name = name + "/sink",
                   .type = "Result",
                   .attributes = {{"name", name}},
                   .inputs = {corners.numbers(sizes).port()}});
    }

    Editor& edit_;
    /// As it was read, with its marks.
    const Network source_;
    open::Analysis analysis_;
    std::vector<LayerId> involved_;
    Computed computed_;
};

} // namespace
} // namespace stagescope::bounding

void stagescope::rewrites::boundOpenSizes(Editor& edit) {
    if (open::hasOpenSizes(edit.network()))
        bounding::Bounder(edit).run();
}
