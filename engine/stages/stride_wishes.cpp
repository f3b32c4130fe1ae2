#include "stages/stride_wishes.h"

#include "stages/structural.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

bool assembles(StageRef stage) {
    return stage.is(StubConcat) || stage.is(Expand);
}

bool hasParts(StageRef stage) {
    return assembles(stage) || stage.is(Split) || stage.is(Crop);
}

int innermostCut(DataRef whole, const std::vector<DataRef>& parts, int otherwise) {
    for (int position = 0; position < whole.rank(); ++position) {
        const Dim dim = whole.order().at(position);
        if (std::ranges::any_of(parts, [&](DataRef part) { return part.dim(dim) != whole.dim(dim); }))
            return position;
    }
    return otherwise;
}

int nextWithRule(StageRef concat, int port, int position) {
    while (port < concat.inputCount() && concat.input(port)->strideRules.at(position) == StrideRule::Any)
        ++port;
    return port;
}

/// The parts share the whole's strides, so a wish of either is a rule for both. The first wish for a position counts.
void grant(StrideRules& rules, const StrideRules& wish, int position) {
    if (rules.at(position) == StrideRule::Any)
        rules = rules.with(position, wish.at(position));
}

} // namespace

PortValues<StrideRules> StrideWishes::of(StageRef stage) {
    if (!hasParts(stage))
        return requiredStrides(stage);
    const Answer answer = answerOf(stage);
    PortValues<StrideRules> strides(stage);
    std::ranges::fill(assembles(stage) ? strides.inputs : strides.outputs, answer.part);
    (assembles(stage) ? strides.outputs : strides.inputs).at(0) = answer.whole;
    return strides;
}

std::optional<StrideRules> StrideWishes::of(const Use& input) {
    if (assembles(input.stage))
        return answerOf(input.stage).part;
    if (hasParts(input.stage) && input.port == 0)
        return answerOf(input.stage).whole;
    return of(input.stage).inputs[input.port];
}

StrideWishes::Memo StrideWishes::firstMemoOf(StageRef stage) {
    if (!assembles(stage))
        return {innermostCut(stage.input(), stage.outputs(), stage.input().rank())};
    Memo memo{innermostCut(stage.output(), stage.inputs(), stage.output().rank() - 1)};
    for (int position = 0; position <= memo.cut && stage.is(StubConcat); ++position)
        memo.firstWithRule.at(position) = nextWithRule(stage, 0, position);
    return memo;
}

StrideWishes::Answer StrideWishes::answerOf(StageRef stage) {
    const auto [entry, isNew] = memos_.try_emplace(stage.id());
    Memo& memo = entry->second;
    if (isNew)
        memo = firstMemoOf(stage);
    if (memo.answer)
        return *memo.answer;

    const DataRef whole = assembles(stage) ? stage.output() : stage.input();
    StrideRules rules = whole->strideRules;
    for (int position = 0; position <= memo.cut && stage.is(StubConcat); ++position)
        if (const int port = memo.firstWithRule.at(position); port < stage.inputCount())
            grant(rules, stage.input(port)->strideRules, position);
    for (const DataRef output : stage.outputs())
        grantReadersOf(output, assembles(stage) ? memo.cut + 1 : whole.rank(), rules);

    // Outside the cut a part has gaps, whatever is asked.
    StrideRules part = rules;
    for (int position = memo.cut + 1; position < whole.rank(); ++position)
        part = part.with(position, StrideRule::Any);
    return memo.answer.emplace(Answer{rules, part});
}

void StrideWishes::grantReadersOf(DataRef data, int positions, StrideRules& rules) {
    for (const Use use : data.uses())
        if (const auto wish = of(use))
            for (int position = 0; position < positions; ++position)
                grant(rules, *wish, position);
}

void StrideWishes::rulesChanged(DataRef data) {
    forget(data.producer());
    for (const Use use : data.uses())
        partChanged(use);
}

void StrideWishes::inputReplaced(const Use& input, DataRef old) {
    forget(old.producer());
    forget(input.stage.input(input.port).producer());
    partChanged(input);
}

void StrideWishes::partChanged(const Use& part) {
    const auto found = memos_.find(part.stage.id());
    if (found == memos_.end() || !part.stage.is(StubConcat))
        return forget(part.stage);
    Memo& memo = found->second;
    for (int position = 0; position <= memo.cut; ++position) {
        int& first = memo.firstWithRule.at(position);
        const bool hasRule = part.stage.input(part.port)->strideRules.at(position) != StrideRule::Any;
        if (part.port > first || (part.port < first && !hasRule))
            continue;
        const auto granted = [&] {
            StrideRules rules = part.stage.output()->strideRules;
            grant(rules, part.stage.input(first)->strideRules, position);
            return rules.at(position);
        };
        first = nextWithRule(part.stage, part.port, position);
        // Most parts of a long Concat have the same rules, so that it makes no difference which of them comes first.
        if (memo.answer && (first == part.stage.inputCount() || granted() != memo.answer->whole.at(position)))
            forget(part.stage);
    }
}

void StrideWishes::forget(StageRef stage) {
    const auto found = memos_.find(stage.id());
    if (found == memos_.end() || !found->second.answer)
        return;
    found->second.answer.reset();
    for (const DataRef input : stage.inputs())
        forget(input.producer());
}

} // namespace stagescope::stages
