#include "stages/skipped.h"

namespace stagescope::stages {

void UnsupportedParams::describe(Fields& fields) const {
    fields.note("cause", cause.text());
}

constinit const StageType None = [] {
    StageType type{{"None", 5}};
    type.shaves = ShaveNeed::NotNeeded;
    type.kernel = [](const KernelCall&) {};
    type.cost = [](StageRef, Work&) {};
    return type;
}();

constinit const StageType Unsupported{{"Unsupported", -1, StageCategory::Special}};

} // namespace stagescope::stages
