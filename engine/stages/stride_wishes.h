#pragma once

#include "stages/stage_type.h"

#include <unordered_map>

namespace stagescope::stages {

/// Answers as requiredStrides() does, for a pass that asks about many ports. The answer of a Concat, Expand, Split or
/// Crop follows from all its parts and from the stages behind it, so it is kept until the pass reports a change.
/// Dims orders must not change meanwhile.
class StrideWishes {
public:
    PortValues<StrideRules> of(StageRef stage);
    std::optional<StrideRules> of(const Use& input);

    /// Call these after the edit.
    void rulesChanged(DataRef data);
    void inputReplaced(const Use& input, DataRef old);
    void outputReplaced(StageRef stage) { forget(stage); }

private:
    struct Answer {
        StrideRules whole;
        StrideRules part;
    };

    struct Memo {
        /// The innermost position at which a part is smaller than the whole.
        int cut = 0;
        /// Of a Concat: for each position up to the cut, the first input with a rule for it, or else their number.
        std::array<int, kMaxRank> firstWithRule{};
        std::optional<Answer> answer;
    };

    static Memo firstMemoOf(StageRef stage);
    Answer answerOf(StageRef stage);
    void grantReadersOf(DataRef data, int positions, StrideRules& rules);
    void partChanged(const Use& part);
    void forget(StageRef stage);

    std::unordered_map<StageId, Memo> memos_;
};

} // namespace stagescope::stages
