#pragma once

#include "compiler/memory/trials.h"
#include "graph/rewriter.h"

namespace stagescope {

/// Injects stages wherever CMX allows it, and learns from the pairs that fail.
///
/// Up to the place of a pair, the order is the present one without its two stages and all that depends on them. If CMX
/// runs out there before one of the two has had its turn, then the other's waiting alone is to blame, and that one will
/// fail in the same way with any partner that makes it wait as long.
class Injector {
public:
    /// While this lives, nothing else may edit the graph.
    Injector(Rewriter& edit, Trials& trials);

    /// Whether an earlier trial proves that this one would fail.
    bool mustFail(StageRef host, StageRef guest);
    /// Neither stage may depend on the other. Leaves them apart if CMX would run out.
    bool tryInjection(StageRef host, StageRef guest);
    /// Each trial may change any place.
    int trialCount() const { return trialCount_; }

private:
    StageRef& limitOf(StageRef stage) { return limits_[static_cast<int>(stage.id())]; }
    Trials::Place placeOfPair(StageRef host, StageRef guest);
    void inject(StageRef host, StageRef guest);
    void part(StageRef host);
    void learn(StageRef waiting, StageRef partner, StageRef limit);
    void forgetFrom(Trials::Place place);

    Rewriter& edit_;
    Trials& trials_;
    int trialCount_ = 0;
    /// By stage id: the stage at which CMX runs out if this one is still waiting, or null.
    std::vector<StageRef> limits_;
    std::vector<StageRef> limited_;
    /// Since the last trial. A host's guests mostly follow one stage, and so would all take it to one place.
    struct {
        StageRef host;
        StageId before = StageId::None;
        Trials::Place place;
    } latest_;
};

} // namespace stagescope
