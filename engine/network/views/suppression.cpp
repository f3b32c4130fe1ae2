#include "network/views/suppression.h"

#include <algorithm>

namespace stagescope::layers {

SuppressionView::SuppressionView(const Call& call)
    : mostPerClass(call.has(2) ? std::clamp<std::int64_t>(call.integer(2), 0, call.size(1, 2)) : 0),
      centred(call.choice("box_encoding", {"corner", "center"}) == 1),
      sorted(!call.layer.isLegacy() && call.attributes.flag("sort_result_descending", true)) {
    require(!call.has(5) || call.real(5) == 0, "Stagescope does not support soft suppression, which the stick lacks");
    const std::int64_t perItem = mostPerClass * call.size(1, 1);
    if (!call.layer.isLegacy() && call.layer.opset < 5)
        fixedRows = call.layer.opset < 4 ? std::min(perItem, call.size(1, 2)) : perItem * call.size(1, 0);
}

} // namespace stagescope::layers
