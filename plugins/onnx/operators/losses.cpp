#include "onnx/operator.h"

namespace stagescope::onnx {
namespace {

/// `logarithms` has the classes on axis 1.
Value lossOf(const Call& call, Value logarithms) {
    enum { Mean, Sum, None };
    const int reduction = call.choice("reduction", {"mean", "sum", "none"});
    Value labels = call.input(1), weights = logarithms.number(1).broadcast(labels.shape());
    if (call.has("ignore_index")) {
        const Value isIgnored = labels.with("Equal", static_cast<double>(call.integer("ignore_index")));
        labels = selected(isIgnored, labels.number(0), labels);
        weights = selected(isIgnored, weights.number(0), weights);
    }
    if (call.has(2))
        weights = weights * call.input(2).gathered(0, labels);
    const Value losses =
        logarithms.then("GatherElements", {labels.unsqueezed(1)}, {attribute("axis", 1)}, 6).squeezed(1) *
        (weights * -1);
    if (reduction == None)
        return losses;
    // The sums behind a mean could overflow.
    const auto all = [&](Value x) {
        return x.reshaped({1, x.count()}).reduced(reduction == Sum ? "ReduceSum" : "ReduceMean", {1}).reshaped({});
    };
    return reduction == Sum ? all(losses) : all(losses) / all(weights);
}

Results negativeLogLikelihood(const Call& call) {
    return lossOf(call, call.input());
}

Results crossEntropy(const Call& call) {
    const Value logarithms = call.input().then("LogSoftmax", {}, {attribute("axis", 1)}, 5);
    return Values{lossOf(call, logarithms), logarithms};
}

} // namespace

Family lossOperators() {
    return {{"NegativeLogLikelihoodLoss", negativeLogLikelihood, "ignore_index reduction"},
            {"SoftmaxCrossEntropyLoss", crossEntropy, "ignore_index reduction"}};
}

} // namespace stagescope::onnx
