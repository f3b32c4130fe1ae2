#pragma once

#include "compiler/frontend/lowering/layer_order.h"
#include "compiler/frontend/lowering/lowering.h"

#include <set>

namespace stagescope::lowering {

/// How the stick holds a port's values: floating types as FP16, U8 as it is, and other whole numbers as S32.
DataDesc deviceDesc(const Port& port);

/// The layers of the file that a layer stands for.
Origin originOf(const Layer& layer);

/// The data that stands for each port of a network, or of a loop's body.
class Tensors {
public:
    Tensors(Rewriter& edit, const Network& network, Scope scope = Scope::Network);

    const Network& network() const { return network_; }
    /// See legacyOrder().
    const std::vector<LayerId>& order() const { return order_; }

    /// Null if the port has no data yet.
    DataRef find(PortId port) const;
    /// Layers that are lowered from now on use this data for the port.
    void bind(PortId port, DataRef data) { data_[port] = data; }
    DataRef addConstant(PortId port);
    DataRef addIntermediate(PortId port);
    /// The layer with its ports. An output that is read and has no data yet gets some.
    Lowering prepare(const Layer& layer, const CompileOptions& options, FaultLog& faults);
    /// After a layer was lowered: the shape of an open output may have moved into an output of its own.
    void followShape(const Layer& layer);

private:
    DataRef adopt(PortId port, DataRef data);

    Rewriter& edit_;
    const Network& network_;
    Scope scope_;
    std::vector<LayerId> order_;
    std::set<PortId> read_;
    std::map<PortId, DataRef> data_;
    SharedBlobs sharedBlobs_;
};

} // namespace stagescope::lowering
