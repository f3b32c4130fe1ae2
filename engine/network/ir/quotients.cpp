#include "network/ir/quotients.h"

#include "network/operations.h"

namespace stagescope::ir {

void settleQuotients(Network& network) {
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.body != nullptr) {
            auto body = std::make_shared<LoopBody>(*layer.body);
            settleQuotients(body->network);
            network.edit(id).body = std::move(body);
        } else if (layer.type == "Divide" && !layer.outputs.empty() && !isFloating(layer.outputs[0].precision())) {
            const bool roundsDown = layer.attributes.flag("m_pythondiv", true) && constantValue(network, {id, 0});
            network.edit(id).attributes.set("m_pythondiv", roundsDown);
        }
    }
}

} // namespace stagescope::ir
