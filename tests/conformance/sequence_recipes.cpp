#include "conformance/draft.h"

namespace stagescope::conformance {
namespace {

Value lengths(Draft& draft, Int batch, Int steps) {
    return draft.net.constant(Tensor::fromIntegers({batch}, Shape(batch, steps), Precision::I32));
}

void ctcDecoder(Draft& draft) {
    const Int steps = draft.dice.between(2, 40);
    const Int classes = draft.dice.between(3, 70);
    if (draft.dice.chance(50))
        draft.add({"CTCGreedyDecoder",
                   {draft.input({steps, 1, classes}),
                    draft.net.constant(Tensor::fromFloats({steps, 1}, std::vector(steps, 1.0F)))},
                   {{"ctc_merge_repeated", "true"}}});
    else
        draft.add(
            {"CTCGreedyDecoderSeqLen",
             {draft.input({1, steps, classes}), lengths(draft, 1, steps), draft.indices({1}, classes)},
             {{"merge_repeated", draft.dice.flag()}, {"classes_index_type", "i32"}, {"sequence_length_type", "i32"}},
             6});
}

void reverseSequence(Draft& draft) {
    const Value input = draft.ranked(3, 1, Draft::kFewElements);
    const Shape shape = input.shape();
    const Tensor steps =
        Tensor::fromFloats({shape[0]}, std::vector(shape[0], static_cast<float>(std::min<Int>(shape[1], 1000))));
    draft.grow({"ReverseSequence", {input, draft.net.constant(steps)}, {{"batch_axis", "0"}, {"seq_axis", "1"}}});
}

Attributes cellAttributes(Int hidden) {
    return {{"hidden_size", std::to_string(hidden)},
            {"activations", "sigmoid,tanh,tanh"},
            {"activations_alpha", ""},
            {"activations_beta", ""},
            {"clip", "0"}};
}

Value addCell(test::IrBuilder& net, const std::string& name, Value input, Value hidden, Value cell) {
    const Int size = hidden.shape()[1];
    return net.layer("LSTMCell", name, cellAttributes(size),
                     {input, hidden, cell, net.random({4 * size, input.shape()[1]}, -0.25F, 0.25F),
                      net.random({4 * size, size}, -0.25F, 0.25F), net.random({4 * size})},
                     4);
}

void lstmCell(Draft& draft) {
    const Shape state{1, draft.dice.between(2, 40)};
    const std::vector inputs{draft.input({1, draft.dice.between(2, 40)}), draft.input(state), draft.input(state)};
    draft.give(addCell(draft.net, draft.name("LSTMCell"), inputs[0], inputs[1], inputs[2]));
}

void lstmSequence(Draft& draft) {
    const Shape sizes = draft.dice.numbers(3, 2, 12);
    const auto [steps, width, hidden] = std::tuple(sizes[0], sizes[1], sizes[2]);
    Attributes attributes = cellAttributes(hidden);
    attributes.set("direction", draft.dice.word({"forward", "forward", "reverse", "bidirectional"}));
    const Int directions = attributes.text("direction") == "bidirectional" ? 2 : 1;
    draft.grow(
        {"LSTMSequence",
         {draft.input({1, steps, width}), draft.input({1, directions, hidden}), draft.input({1, directions, hidden}),
          lengths(draft, 1, steps), draft.net.random({directions, 4 * hidden, width}, -0.25F, 0.25F),
          draft.net.random({directions, 4 * hidden, hidden}, -0.25F, 0.25F),
          draft.net.random({directions, 4 * hidden})},
         attributes,
         5});
}

/// Sums a function of each slice into a state, and gives the state after every turn.
void loop(Draft& draft) {
    const Shape slice{1, 1, draft.dice.between(2, 24)};
    const Shape whole{1, draft.dice.between(2, 5), slice[2]};
    const Value sequence = draft.input(whole);
    test::IrBuilder inner(draft.net.network().port(sequence.port()).precision());
    const std::vector inputs{inner.input("slice", slice), inner.input("state", slice)};
    const Value sum = inputs[0].then(draft.dice.word({"Relu", "Tanh"}), "function").add("sum", inputs[1]).output();
    const LayerId result = inner.network().readers(sum.port()).at(0).layer;

    const LoopBody body{inner.network(),
                        {{.outerPort = 0, .innerLayer = inputs[0].port().layer, .axis = 1},
                         {.outerPort = 1, .innerLayer = inputs[1].port().layer}},
                        {{.outerPort = 0, .innerLayer = result, .axis = 1}},
                        {{result, inputs[1].port().layer}}};
    draft.give(draft.net.add({.name = draft.name("TensorIterator"),
                              .type = "TensorIterator",
                              .inputs = {sequence.port(), draft.input(slice).port()},
                              .body = std::make_shared<LoopBody>(body)}));
}

} // namespace

std::vector<Recipe> sequenceRecipes() {
    return {{ctcDecoder, 0}, {reverseSequence}, {lstmCell, 0}, {lstmSequence, 0}, {loop, 0}};
}

} // namespace stagescope::conformance
