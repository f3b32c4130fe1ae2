#pragma once

#include "analysis/findings.h"

#include <QJsonObject>

namespace stagescope::cli {

QJsonObject jsonOf(const Finding& finding);

} // namespace stagescope::cli
