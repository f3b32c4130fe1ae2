#pragma once

#include "core/progress.h"
#include "network/bands/banding.h"
#include "network/layers/bands.h"

namespace stagescope {

/// Layers that run together, one band of the last one's output after another. The others' outputs are never whole.
/// Rows that two bands need are computed twice.
class BandedLayers {
public:
    struct Member {
        const Layer* layer = nullptr;
        /// Of its first output, or of a Result's input.
        Port port;
        int axis = 0;
        layers::BandPlan plan;
    };

    /// The members are in the order in which they run. The network must outlive this.
    BandedLayers(const Network& network, std::vector<Member> members, const Banding& banding);

    /// What they read of other layers.
    const std::vector<PortId>& sources() const { return sources_; }
    /// Takes the values of the sources, in any precision. Gives nothing if Banding::takeOutput gets the bands.
    Tensor run(const std::vector<Tensor>& sources, const Progress& progress) const;

private:
    /// An earlier member, or else a source.
    struct Input {
        int member = -1, source = -1;
        Precision precision = Precision::Unspecified;
        bool isLastReader = false;
    };

    void connect(const Network& network);
    std::int64_t height() const { return members_.back().port.shape()[members_.back().axis]; }
    /// For each member, what these rows of the last need of it.
    std::vector<math::Range> rowsFor(math::Range last) const;
    /// How many values all members compute for these rows.
    double workFor(math::Range last) const;
    Tensor bandOf(math::Range last, const std::vector<Tensor>& sources) const;

    std::vector<Member> members_;
    std::vector<std::vector<Input>> inputs_;
    std::vector<PortId> sources_;
    std::int64_t rowsPerBand_ = 1;
    decltype(Banding::takeOutput) takeOutput_;
};

} // namespace stagescope
