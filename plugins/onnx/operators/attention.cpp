#include "onnx/operators/heads.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace stagescope::onnx {
namespace {

enum Input { Query, Key, Content, Mask, PastKey, PastValue, Lengths };

/// Either may be null, which is true.
Value allOf(Value left, Value right) {
    return left && right ? both(left, right) : left ? left : right;
}

/// Which keys a query may see by their positions alone. Null if it sees all.
Value inReach(const Call& call, Value query, std::int64_t keys) {
    const Value column = counting(query, 3, keys);
    Value row = counting(query, 2, query.size(2)), visible;
    if (call.has(Lengths)) {
        const Value lengths = call.input(Lengths).reshaped({call.input(Lengths).count(), 1, 1, 1});
        visible = less(column, lengths);
        row = row + lengths + -static_cast<double>(query.size(2));
    } else if (call.has(PastKey)) {
        row = row + static_cast<double>(call.input(PastKey).size(2));
    }
    const std::int64_t before = call.integer("left_window_size", -1);
    const std::int64_t after = call.flag("is_causal") ? 0 : call.integer("right_window_size", -1);
    if (before >= 0)
        visible = allOf(visible, (column + static_cast<double>(before)).with("GreaterEqual", row));
    return after >= 0 ? allOf(visible, (row + static_cast<double>(after)).with("GreaterEqual", column)) : visible;
}

struct Masking {
    /// What is added to the scores. Null if nothing is.
    Value bias;
    /// Whether a query sees any key. Null if all do; the others give zeros.
    Value sees;
};

Masking maskingOf(const Call& call, Value query, std::int64_t keys) {
    Value visible = inReach(call, query, keys), bias = query.number(0);
    if (call.has(Mask)) {
        Value mask = call.input(Mask).widened(4);
        if (const std::int64_t given = mask.size(3); given < keys) {
            visible = allOf(visible, counting(query, 3, keys).with("Less", static_cast<double>(given)));
            mask = mask.padded({0, 0, 0, 0}, {0, 0, 0, keys - given}, mask.number(0));
        }
        if (mask.precision() != Precision::Bool) {
            bias = mask.converted(query.precision());
            mask = bias.converted(Precision::FP32).with("GreaterEqual", std::numeric_limits<float>::lowest());
        }
        visible = allOf(visible, mask);
    }
    if (!visible)
        return {};
    const Value sees = visible.asReal().reduced("ReduceMax", {3}).converted(query.precision());
    const bool allSee = sees.isConstant() && std::ranges::count(sees.data().floats(), 0) == 0;
    return {selected(visible, bias, query.number(-std::numeric_limits<double>::infinity())), allSee ? Value() : sees};
}

Results attention(const Call& call) {
    const bool isJoined = call.input().rank() == 3;
    const auto heads = [&](int input, const char* key) {
        const Value x = isJoined ? splitIntoHeads(call.input(input), call.integer(key)) : call.input(input);
        math::expectRank(x.shape(), 4);
        return x;
    };
    const auto present = [&](int input, int past) {
        const Value own = heads(input, "kv_num_heads");
        return call.has(past) ? concatenated({call.input(past), own}, 2) : own;
    };
    const Value query = heads(Query, "q_num_heads"), allKeys = present(Key, PastKey);
    const Value allValues = present(Content, PastValue);
    const Value keys = sharedBy(allKeys, query.size(1)), values = sharedBy(allValues, query.size(1));
    const float scale = call.real("scale", 1 / std::sqrt(static_cast<float>(query.size(3))));
    const float cap = call.real("softcap", 0);

    const Masking masking = maskingOf(call, query, keys.size(2));
    const auto biased = [](Value scores, Value bias) { return bias ? scores + bias : scores; };
    const auto blanked = [&](Value x) { return masking.sees ? x * masking.sees : x; };
    // A row of nothing but -∞ would give NaN.
    const Value bias =
        masking.sees ? selected(masking.sees.with("Greater", 0), masking.bias, query.number(0)) : masking.bias;
    const auto joined = [&](Value x) { return isJoined ? joinedHeads(x) : x; };
    if (!(cap > 0) && !call.wants(3)) {
        const Values others{keys, values, bias ? bias : query.number(0), query.number(scale)};
        return Values{joined(blanked(query.then("ScaledDotProductAttention", others, {}, 13))), allKeys, allValues};
    }
    const Value scores = (query * scale).times(keys, true);
    const Value capped = cap > 0 ? (scores * (1 / cap)).then("Tanh") * cap : scores;
    const Value weights = blanked(biased(capped, bias).then("SoftMax", {}, {attribute("axis", 3)}));
    const std::int64_t shown = call.integer("qk_matmul_output_mode", 0);
    require(shown >= 0 && shown <= 3, "{0} cannot be {1}", "qk_matmul_output_mode", shown);
    return Values{joined(weights.times(values)), allKeys, allValues,
                  Values{scores, capped, biased(capped, masking.bias), weights}[shown]};
}

/// Each value meets its partner, so one gather and two products turn all pairs.
Results rotaryEmbedding(const Call& call) {
    const Value given = call.input();
    const bool isJoined = given.rank() == 3, alternate = call.flag("interleaved");
    const Value x = isJoined ? splitIntoHeads(given, call.integer("num_heads")) : given;
    math::expectRank(x.shape(), 4);
    const std::int64_t wanted = call.integer("rotary_embedding_dim", 0), size = wanted == 0 ? x.size(3) : wanted;
    require(size > 0 && size <= x.size(3) && size % 2 == 0, "{0} cannot be {1}", "rotary_embedding_dim", size);
    const std::int64_t half = size / 2;
    const auto table = [&](int input) {
        const Value rows = call.has(3) ? call.input(input).gathered(0, call.input(3)) : call.input(input);
        math::expectRank(rows.shape(), 3);
        require(rows.size(2) == half, "{0} cannot be {1}", "rotary_embedding_dim", size);
        return rows.gathered(2, x.indices({size}, [&](auto place) { return alternate ? place / 2 : place % half; }))
            .unsqueezed(1);
    };
    const Value own = x.sliced(3, {0, size});
    const Value partners =
        own.gathered(3, x.indices({size}, [&](auto place) { return alternate ? place ^ 1 : (place + half) % size; }));
    const Value signs = x.table({size}, [&](auto place) { return (alternate ? place % 2 : place / half) * 2 - 1; });
    const Value turned =
        concatenated({own * table(1) + partners * (table(2) * signs), x.sliced(3, {size, x.size(3) - size})}, 3);
    return isJoined ? joinedHeads(turned) : turned;
}

/// It is unrolled. The state has a matrix for each head, from keys to values.
Results linearAttention(const Call& call) {
    enum { Past = 3, Decay, Rate };
    const int rule = call.choice("update_rule", {"gated_delta", "gated", "delta", "linear"});
    const bool decays = rule < 2, corrects = rule % 2 == 0;
    const std::int64_t keyHeads = call.integer("kv_num_heads"), valueHeads = call.integer("v_num_heads", 0);
    const std::int64_t heads = valueHeads > 0 ? valueHeads : keyHeads;
    const auto wide = [&](int input) { return call.input(input).converted(Precision::FP32); };
    const Value keys = sharedBy(splitIntoHeads(wide(Key), keyHeads), heads);
    const Value values = splitIntoHeads(wide(Content), heads);
    Value queries = splitIntoHeads(wide(Query), call.integer("q_num_heads"));
    const float scale = call.real("scale", 0);
    queries = sharedBy(queries, std::max(heads, queries.size(1))) *
              (scale != 0 ? scale : 1 / std::sqrt(static_cast<float>(keys.size(3))));
    const Value decay = decays ? splitIntoHeads(wide(Decay), heads).then("Exp") : Value();
    const Value rate = corrects ? splitIntoHeads(wide(Rate), call.input(Rate).size(2)) : Value();

    Value state = call.inputOr(Past, 0).converted(keys.precision());
    state = state.broadcast({keys.size(0), heads, keys.size(3), values.size(3)});
    Values outputs, states;
    for (std::int64_t step = 0; step < keys.size(2); ++step) {
        const auto row = [&](Value x) { return x.sliced(2, {step, 1}); };
        const auto column = [&](Value x) { return row(x).squeezed(2).unsqueezed(3); };
        if (decays)
            state = state * column(decay);
        state = state + column(keys) * (corrects ? row(rate) * (row(values) - row(keys).times(state)) : row(values));
        outputs.push_back(row(queries).times(sharedBy(state, queries.size(1))));
        states.push_back(state.unsqueezed(1));
    }
    require<Unsupported>(!outputs.empty(), "its input is empty");
    return Values{joinedHeads(concatenated(outputs, 2)).converted(call.input().precision()), state,
                  call.wants(2) ? concatenated(states, 1) : Value()};
}

} // namespace

Family attentionOperators() {
    return {{"Attention", attention,
             "is_causal kv_num_heads left_window_size q_num_heads qk_matmul_output_mode right_window_size scale "
             "softcap softmax_precision"},
            {"LinearAttention", linearAttention, "chunk_size kv_num_heads q_num_heads scale update_rule v_num_heads"},
            {"RotaryEmbedding", rotaryEmbedding, "interleaved num_heads rotary_embedding_dim"}};
}

} // namespace stagescope::onnx
