#include "compiler/optimize/bands/chain.h"

#include <algorithm>

namespace stagescope::banding {
namespace {

/// The engine's limits for pooling refuse lower tiles.
constexpr int kFewestRows = 3;
constexpr int kMostBands = 128;

} // namespace

Chain::Chain(std::span<const RowLayer> layers) : mostBands_(kMostBands) {
    std::vector<int> reads(layers.size());
    for (const RowLayer& layer : layers) {
        Link link{&layer};
        for (const int port : layer.ports) {
            const auto source = std::ranges::find(layers, layer.stage.input(port).producer(), &RowLayer::stage);
            link.sources.push_back(source != layers.end() ? static_cast<int>(source - layers.begin()) : kOutside);
            if (source != layers.end())
                ++reads[link.sources.back()];
        }
        const bool needsCopy = layer.kind == RowLayer::Kind::PostOp && link.sources.front() == kOutside;
        const int fewest = std::max(kFewestRows, layer.window.kernelY - layer.window.strideY + 1);
        mostBands_ = std::min(mostBands_, needsCopy ? 1 : std::max(layer.height / fewest, 1));
        links_.push_back(std::move(link));
    }
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const DataRef output = layers[index].stage.output();
        links_[index].isReadInside = reads[index] > 0;
        links_[index].exported = reads[index] == 0 || reads[index] < output.useCount() || output.is(DataUsage::Output);
    }
}

std::vector<Chain::Piece> Chain::band(int index, int count) const {
    std::vector<Piece> pieces(links_.size());
    std::vector<Rows> wanted(links_.size());
    for (auto at = std::ssize(links_) - 1; at >= 0; --at) {
        const Link& link = links_[at];
        if (link.exported) {
            pieces[at].share = {link.layer->height * index / count, link.layer->height * (index + 1) / count};
            wanted[at] = wanted[at].joined(pieces[at].share);
        }
        pieces[at].reach = link.layer->reachOf(wanted[at]);
        for (const int source : link.sources)
            if (source != kOutside)
                wanted[source] = wanted[source].joined(pieces[at].reach.input);
    }
    for (std::size_t at = 0; at < links_.size(); ++at)
        if (links_[at].layer->kind == RowLayer::Kind::PostOp)
            pieces[at].reach.input = pieces[at].reach.output = pieces[links_[at].sources.front()].reach.output;
    return pieces;
}

} // namespace stagescope::banding
