#pragma once

#include "onnx/operator.h"

namespace stagescope::onnx {

/// Keeps a node that cannot be expressed in the network, as a layer of an unknown type, so that reading can go on.
class StandIns {
public:
    StandIns(const Graph& graph, Builder& builder);

    /// Gives what `build` gives, or the outputs of a stand-in if that is nothing or the node is unsupported.
    /// `reads` has all that the node depends on.
    Values attempt(const Call& call, const Values& reads, const std::function<std::optional<Values>()>& build);

private:
    Port outputOf(const Call& call, int index, const Values& reads) const;
    Values add(const Call& call, Layer layer, const Values& reads);

    Builder& builder_;
    std::map<std::string, const TensorInfo*> declared_;
};

} // namespace stagescope::onnx
