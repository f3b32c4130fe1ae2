#pragma once

#include "blob/records.h"
#include "graph/rewriter.h"

#include <deque>
#include <set>

namespace stagescope::blob {

/// Turns the buffers of a blob's stages, taken in order, into data, with edges where stages share bytes.
/// It lists the SharedBuffer stages that it adds in the graph's pinned order.
class Wiring {
public:
    /// The graph must have its constants section. This adds the network's inputs and outputs.
    Wiring(Rewriter& edit, const Records& records);

    bool wasWritten(const Buffer& buffer) const { return known_.contains(keyOf(buffer)); }
    /// Data for a stage that is about to be added. `name` is for data that is new.
    DataRef read(const Buffer& buffer, const std::string& name);
    DataRef write(const Buffer& buffer, const std::string& name);
    /// Gives scratch data the buffer's place, which may be inside an output.
    void lay(DataRef data, const Buffer& buffer);
    /// Joins the outputs that were written in parts, and gives dims that stages write their edges.
    void finish();

private:
    using Key = std::vector<int>;
    struct Placed {
        Buffer buffer;
        DataRef data;
    };

    static Key keyOf(const Buffer& buffer);
    void addPorts(const std::vector<PortRecord>& records, DataUsage usage, std::int64_t packetBytes);
    void remember(const Buffer& buffer, DataRef data);
    const Placed& portOf(const Buffer& buffer) const;
    DataRef addData(const Buffer& buffer, const std::string& name);
    DataRef addConstant(const Buffer& buffer, const std::string& name);
    std::vector<DataRef> sourcesOf(const Buffer& buffer) const;
    void share(const std::vector<DataRef>& sources, DataRef data);

    Rewriter& edit_;
    std::vector<Placed> inputs_;
    std::vector<Placed> outputs_;
    /// The latest data for each tensor that has values.
    std::map<Key, DataRef> known_;
    /// What stages have written and no later stage has written over, oldest first.
    std::deque<Placed> intact_;
    /// The known tensors that only their place identifies, until a stage writes there, and those after that.
    std::deque<Buffer> nameless_;
    std::set<Key> replaced_;
    std::map<DataId, DimsPlace> dimsPlaces_;
};

} // namespace stagescope::blob
