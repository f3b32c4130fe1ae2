#pragma once

#include "gui/session/annotations.h"
#include "gui/session/beside.h"
#include "gui/session/diagnosis.h"
#include "gui/session/gain_predictor.h"
#include "gui/session/pass_errors.h"

namespace stagescope::gui {

/// What every panel works on.
struct Workspace {
    Activity activity;
    Session session{activity};
    Comparer comparer{session, activity};
    Predictor predictor{session, activity};
    GainPredictor gains{session, comparer, activity};
    Diagnosis diagnosis{session, comparer, predictor, activity};
    Annotations annotations;
    DiffChoice diff{session, activity};
    PassErrors errors{session, comparer, diff, activity};
    Beside beside{session, comparer, activity};
};

} // namespace stagescope::gui
