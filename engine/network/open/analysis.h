#pragma once

#include "network/layers/definition.h"
#include "network/open/marks.h"
#include "network/open/size.h"

namespace stagescope::open {

/// What is known of a tensor before the network runs.
struct Facts {
    Sizes shape;
    Precision precision = Precision::Unspecified;
    /// In row-major order, if it is a short list of whole numbers that are constant or follow from sizes.
    std::optional<Sizes> values = {};
};

/// The layer cannot be bounded.
class Unbounded : public CompileError {
public:
    using CompileError::CompileError;
};

/// A layer with the facts of its inputs. As a Call, it has their upper bounds.
struct OpenCall : layers::Call {
    const Sizes& sizes(int input = 0) const;
    /// Throws Unbounded if they are not known.
    const Sizes& values(int input) const;
    /// An axis of input 0, which may count from the end.
    std::size_t axis(std::int64_t axis) const { return math::axisIndex(axis, shape().size()); }

    std::vector<Facts> inputs;
};

/// Whether the layer is a Loop, counts something in the data, or reads what follows from such a count.
bool isInvolved(const Network& network, const Layer& layer);
bool hasOpenSizes(const Network& network);

/// Follows open sizes through a network whose ports are marked. It remembers what it has found, so the layers that it
/// has seen must not change.
class Analysis {
public:
    explicit Analysis(const Network& network) : network_(network) {}

    /// The layer need not be in the network yet.
    OpenCall callOf(const Layer& layer);
    std::vector<Facts> outputsOf(const Layer& layer);
    /// The same as marked ports. A single one whose values are all fixed holds them.
    std::vector<Port> portsOf(const Layer& layer);

private:
    Facts factsOf(PortId port) const;
    void settleInputsOf(const Layer& layer);

    const Network& network_;
    std::map<LayerId, std::vector<Facts>> settled_;
};

/// Empty unless the layer's definition can give the shapes, as it can if no size that matters is open.
std::optional<std::vector<Facts>> ordinaryOutputs(const OpenCall& call);

} // namespace stagescope::open
