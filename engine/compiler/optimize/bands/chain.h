#pragma once

#include "compiler/optimize/bands/row_layer.h"

#include <span>

namespace stagescope::banding {

/// Stages that follow each other in the graph's order, and are to run band by band.
class Chain {
public:
    static constexpr int kOutside = -1;

    struct Link {
        const RowLayer* layer;
        /// For each of the layer's ports, the link that writes it.
        std::vector<int> sources;
        /// Something outside the chain needs its output whole.
        bool exported = false;
        bool isReadInside = false;
    };

    /// One link's part in one band.
    struct Piece {
        RowLayer::Reach reach;
        /// The rows of an exported output that this band gives.
        Rows share;
    };

    explicit Chain(std::span<const RowLayer> layers);

    const std::vector<Link>& links() const { return links_; }
    /// So many bands leave each of them enough rows. It is 1 if the chain cannot be cut.
    int mostBands() const { return mostBands_; }
    /// By link.
    std::vector<Piece> band(int index, int count) const;

private:
    std::vector<Link> links_;
    int mostBands_ = 1;
};

} // namespace stagescope::banding
