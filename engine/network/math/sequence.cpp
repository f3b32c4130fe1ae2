#include "network/math/sequence.h"

#include "core/error.h"
#include "network/math/elementwise.h"
#include "network/math/floats.h"
#include "network/math/gemm.h"
#include "network/math/movement.h"
#include "network/math/reduction.h"

#include <algorithm>

namespace stagescope::math {
namespace {

Tensor sum(const Tensor& left, const Tensor& right) {
    return binary(Binary::Add, left, right);
}

Tensor product(const Tensor& left, const Tensor& right) {
    return binary(Binary::Multiply, left, right);
}

/// The cell's weights, seen gate by gate.
class Gates {
public:
    Gates(const RecurrentCell& cell, std::int64_t count)
        : cell_(cell), size_(AroundAxis(cell.stateWeights.shape(), -1).size) {
        expectCount(cell.stateWeights, elementCount({count, size_, size_}), "R");
    }

    /// What the input and the biases give to a gate.
    Tensor fromInput(const Tensor& input, std::int64_t gate) const {
        return weighted(input, cell_.inputWeights, gate, biases(gate));
    }
    Tensor fromState(const Tensor& state, std::int64_t gate, const Tensor& biases = {}) const {
        return weighted(state, cell_.stateWeights, gate, biases);
    }
    Tensor biases(std::int64_t gate) const {
        return cell_.biases ? sliceAxis(cell_.biases.reshaped({std::ssize(cell_.biases)}), 0, {gate * size_, size_})
                            : Tensor();
    }

    /// Applies the cell's activation number `index`.
    Tensor activated(const Tensor& values, std::size_t index, std::string_view usual) const {
        const std::string_view name = index < cell_.activations.size() ? cell_.activations[index] : usual;
        if (name == "relu")
            return relu(values);
        require(name == "sigmoid" || name == "tanh", "a recurrent cell cannot have the activation \"{0}\"", name);
        return unary(name == "tanh" ? Unary::Tanh : Unary::Sigmoid, values);
    }
    Tensor opened(const Tensor& left, const Tensor& right, std::size_t index, std::string_view usual) const {
        const Tensor total = sum(left, right);
        return activated(cell_.clip > 0 ? clamp(total, -cell_.clip, cell_.clip) : total, index, usual);
    }
    /// The usual gate, which adds what the input and the state give.
    Tensor gate(const Tensor& input, const Tensor& state, std::int64_t gate, std::size_t index,
                std::string_view usual) const {
        return opened(fromInput(input, gate), fromState(state, gate), index, usual);
    }
    Tensor asRows(const Tensor& state) const {
        return state.reshaped({std::ssize(state) / std::max<std::int64_t>(size_, 1), size_});
    }

private:
    Tensor weighted(const Tensor& values, const Tensor& weights, std::int64_t gate, const Tensor& biases) const {
        const std::int64_t length = AroundAxis(weights.shape(), -1).size;
        const Tensor rows = strided(weights, {size_, length}, {length, 1}, gate * size_ * length);
        return fullyConnected(values, rows, biases, size_, cell_.halfSums);
    }

    const RecurrentCell& cell_;
    std::int64_t size_;
};

} // namespace

std::vector<Tensor> ctcGreedyDecodeLengths(const Tensor& scores, const Tensor& lengths, std::int64_t blank,
                                           bool mergeRepeated) {
    expectRank(scores.shape(), 3);
    const std::int64_t batch = scores.shape()[0];
    const std::int64_t steps = scores.shape()[1];
    expectCount(lengths, batch, "sequence_length");
    const std::vector<std::int64_t> best = topK(scores, {}).indices.integers();
    std::vector<std::int64_t> counts = lengths.integers();
    std::vector<std::int64_t> labels(best.size(), -1);
    for (std::int64_t item = 0; item < batch; ++item) {
        const auto from = best.begin() + item * steps;
        const auto to = labels.begin() + item * steps;
        const auto fromEnd = from + std::clamp<std::int64_t>(counts[item], 0, steps);
        const auto toEnd =
            std::remove(to, mergeRepeated ? std::unique_copy(from, fromEnd, to) : std::copy(from, fromEnd, to), blank);
        std::fill(toEnd, to + steps, -1);
        counts[item] = toEnd - to;
    }
    return {Tensor::fromIntegers({batch, steps}, labels, Precision::I32),
            Tensor::fromIntegers({batch}, counts, Precision::I32)};
}

Tensor ctcGreedyDecode(const Tensor& scores, const Tensor& mask, bool mergeRepeated) {
    const Tensor byItem = transpose(scores, {1, 0, 2});
    const std::int64_t batch = byItem.shape()[0];
    const std::int64_t steps = byItem.shape()[1];
    if (mask)
        expectCount(mask, steps * batch, "sequence_mask");
    const Floats flags(mask);
    std::vector<std::int64_t> lengths(batch, 1);
    for (std::int64_t item = 0; item < batch; ++item)
        while (lengths[item] < steps && (!flags || flags[lengths[item] * batch + item] != 0))
            ++lengths[item];
    return ctcGreedyDecodeLengths(byItem, Tensor::fromIntegers({batch}, lengths), byItem.shape()[2] - 1,
                                  mergeRepeated)[0]
        .converted(Precision::FP32)
        .reshaped({batch, steps, 1, 1});
}

LstmState lstmStep(const Tensor& input, const LstmState& state, const RecurrentCell& cell) {
    const Gates gates(cell, 4);
    const auto gate = [&](std::int64_t index, std::int64_t peephole, const Tensor& memory) {
        const Tensor recalled = gates.fromState(state.hidden, index);
        return gates.opened(gates.fromInput(input, index),
                            cell.peepholes ? sum(recalled, product(memory, sliceAxis(cell.peepholes, 0, {peephole, 1})))
                                           : recalled,
                            0, "sigmoid");
    };
    const Tensor past = gates.asRows(state.cell), admit = gate(1, 0, past);
    const Tensor forget = cell.coupledGates ? power(admit, -1, 1) : gate(0, 2, past);
    const Tensor candidate = gates.gate(input, state.hidden, 2, 1, "tanh");
    const Tensor memory = sum(product(forget, past), product(admit, candidate));
    const Tensor reveal = gate(3, 1, memory);
    return {product(reveal, gates.activated(memory, 2, "tanh")), memory};
}

Tensor gruStep(const Tensor& input, const Tensor& hidden, const RecurrentCell& cell, bool linearBeforeReset) {
    const Gates gates(cell, 3);
    const Tensor state = gates.asRows(hidden);
    const Tensor update = gates.gate(input, state, 0, 0, "sigmoid");
    const Tensor reset = gates.gate(input, state, 1, 0, "sigmoid");
    const Tensor recalled = linearBeforeReset ? product(reset, gates.fromState(state, 2, gates.biases(3)))
                                              : gates.fromState(product(reset, state), 2);
    const Tensor candidate = gates.opened(gates.fromInput(input, 2), recalled, 1, "tanh");
    return sum(product(power(update, -1, 1), candidate), product(update, state));
}

Tensor rnnStep(const Tensor& input, const Tensor& hidden, const RecurrentCell& cell) {
    return Gates(cell, 1).gate(input, hidden, 0, 0, "tanh");
}

} // namespace stagescope::math
