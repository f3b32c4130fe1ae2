#include "compiler/optimize/bands/costs.h"

#include "compiler/hw/stubs.h"
#include "compiler/optimize/cmx.h"
#include "compiler/optimize/overlap.h"
#include "compiler/optimize/pace.h"
#include "compiler/passes/placement.h"
#include "core/arithmetic.h"
#include "stages/eltwise.h"

#include <algorithm>

namespace stagescope::banding {
namespace {

using namespace optimize;
using enum RowLayer::Kind;

/// The share of the pairs that still come about if CMX cannot hold two bands.
constexpr double kPairsWhenCrowded = 0.3;
constexpr int kUsualParts = 4;
/// A band that only goes to DDR may be made in tiles, of which CMX holds about so many.
constexpr int kTilesInCmx = 4;

std::int64_t bytesOf(DataRef data) {
    const int width = data.dim(Dim::W, 1);
    return stages::Planes{width, data->desc.elementCount() / std::max(width, 1)}.bytes();
}

std::int64_t roomAt(StageRef stage, const Resources& resources) {
    if (hw::wantsHardware(stage) || shaveNeed(stage) == ShaveNeed::NotNeeded)
        return roomInCmx(resources);
    return roomBeside(shaveNeed(stage) == ShaveNeed::NeedMax ? resources.shaves : kShavesOfGuest, resources);
}

timing::Lanes scaled(timing::Lanes lanes, double factor) {
    for (const Lane lane : {Lane::Arithmetic, Lane::CmxRead, Lane::CmxWrite, Lane::Ddr})
        lanes[lane] *= factor;
    return lanes;
}

} // namespace

Costs::Costs(const Graph& graph, const std::map<StageRef, LayerPrice>& prices)
    : prices_(prices), resources_(graph.info().resources) {
    guessWhatStays(graph);
}

void Costs::guessWhatStays(const Graph& graph) {
    std::vector<std::pair<std::int64_t, DataRef>> tensors;
    for (const DataRef data : graph.dataOf(DataUsage::Intermediate))
        if (data.producer() && (hw::wantsHardware(data.producer()) || shaveNeed(data.producer()) != ShaveNeed::NeedMax))
            tensors.emplace_back(bytesOf(data), data);
    std::ranges::sort(tensors);
    std::map<StageRef, std::int64_t> taken;
    for (const auto& [bytes, data] : tensors) {
        std::vector<StageRef> users = data.consumers();
        users.push_back(data.producer());
        std::erase_if(
            users, [](StageRef user) { return user.category() == StageCategory::Special && !hw::wantsHardware(user); });
        const auto hasRoom = [&, size = bytes](StageRef user) {
            return taken[user] + size <= roomAt(user, resources_);
        };
        if (!std::ranges::all_of(users, hasRoom))
            continue;
        staying_.insert(data);
        for (const StageRef user : users)
            taken[user] += bytes;
    }
}

bool Costs::isFinishedInTiles(StageRef stage) const {
    const StageRef next = stage.output().soleConsumer();
    if (!next || !hw::wantsHardware(stage) || !prices_.contains(stage) || !prices_.contains(next))
        return false;
    const LayerPrice& price = prices_.at(stage);
    const std::int64_t bytes = bytesOf(stage.output());
    if (stages::isEltwise(next))
        return price.channelParts > 1 || bytes > resources_.tilingCmxLimit;
    return passes::isPostOp(next) && price.channelParts > 1 && bytes / price.channelParts <= resources_.tilingCmxLimit;
}

int Costs::partsOf(StageRef stage) const {
    const auto needed = divideUp<std::int64_t>(bytesOf(stage.output()), std::max(resources_.tilingCmxLimit, 1));
    return std::max(static_cast<int>(needed), std::min(prices_.at(stage).channelParts, kUsualParts));
}

void Costs::addEngine(Overlap& part, const LayerPrice& price, double rows, bool fromDdr, double factor) const {
    part.addHost(scaled(price.stage[fromDdr][0].at(rows), factor), price.tiles * price.partialSums);
    part.addGuest(price.sum.at(rows), price.tiles * (price.partialSums - 1), kSpeedAlone);
}

Cost Costs::whole(const RowLayer& layer) const {
    const StageRef stage = layer.stage;
    const LayerPrice& price = prices_.at(stage);
    const bool toDdr = !stays(stage.output());
    Overlap part;
    if (layer.kind == Engine) {
        const std::int64_t tileBytes = price.rowBytes * layer.height / price.tiles;
        const auto parts = static_cast<int>(divideUp<std::int64_t>(tileBytes, std::max(resources_.tilingCmxLimit, 1)));
        const double rows = static_cast<double>(layer.height) / parts;
        const bool hasJunk = parts > 1 && layer.padsItself && layer.window.kernelY > 1 && price.channelParts == 1;
        addEngine(part, price, rows + (hasJunk ? (layer.window.kernelY - 1.0) / layer.window.strideY : 0),
                  !stays(stage.input()), price.ifFolded);
        Cost cost{part.inTurn(parts) - part.hidden(parts)};
        if (price.partialSums == 1 && !isFinishedInTiles(stage) && (toDdr || hasJunk || price.copiesTiles)) {
            const int tiles = parts * price.tiles;
            Overlap flush;
            flush.addHost(scaled(price.stage[0][0].at(rows), price.ifFolded));
            const timing::Lanes copy = price.copy[toDdr].at(rows / price.tiles);
            flush.addGuest(copy);
            cost = cost + Cost{tiles * copy.duration() - flush.hidden(tiles),
                               static_cast<double>(price.movedRowBytes) * layer.height};
        }
        return cost;
    }

    const double speedAlone = price.takesMoreShaves ? kSpeedAlone : 1;
    int inDdr = 0;
    StageRef tiled;
    for (const int port : layer.ports)
        if (const StageRef producer = stage.input(port).producer(); !tiled && producer && isFinishedInTiles(producer))
            tiled = producer;
        else
            inDdr += stays(stage.input(port)) ? 0 : 1;
    const Line& line = price.stage[std::min(inDdr, 2)][toDdr];
    part.addGuest(line.at(layer.height), 1, speedAlone);
    if (!tiled)
        return {part.inTurn(1)};
    const int parts = partsOf(tiled);
    const double rows = static_cast<double>(layer.height) / parts;
    const LayerPrice& engine = prices_.at(tiled);
    const timing::Lanes host = engine.stage[0][0].at(rows * engine.tiles);
    Overlap pair;
    pair.addHost(host);
    pair.addGuest(line.at(rows), 1, speedAlone);
    const double inTiles = pair.inTurn(parts) - pair.hidden(parts) - parts * host.duration();
    return {stays(tiled.output()) ? std::min(inTiles, part.inTurn(1)) : inTiles};
}

int Costs::fewestBands(const Chain& chain) const {
    std::int64_t most = 0;
    for (const Chain::Link& link : chain.links()) {
        std::int64_t bytes = !link.isReadInside ? 0 : bytesOf(link.layer->stage.output());
        for (const int source : link.sources)
            bytes += source != Chain::kOutside ? bytesOf(chain.links()[source].layer->stage.output()) : 0;
        most = std::max(most, bytes);
    }
    return static_cast<int>(divideUp(most, roomInCmx(resources_)));
}

std::optional<Cost> Costs::inBands(const Chain& chain, int bands) const {
    std::vector<Heights> heights(chain.links().size());
    for (int band = 0; band < bands; ++band) {
        const std::vector<Chain::Piece> pieces = chain.band(band, bands);
        for (std::size_t link = 0; link < heights.size(); ++link) {
            const Rows rows = pieces[link].reach.output;
            heights[link].mean += static_cast<double>(rows.count()) / bands;
            heights[link].most = std::max(heights[link].most, rows.count());
            heights[link].hasJunk = heights[link].hasJunk || rows != pieces[link].share;
        }
    }
    // The chain's inputs and outputs compete with its bands for CMX.
    std::optional<Cost> best;
    for (const int share : {2, 6})
        if (const auto cost = inBands(chain, bands, heights, roomInCmx(resources_) / share);
            cost && (!best || cost->microseconds < best->microseconds))
            best = cost;
    return best;
}

std::optional<Cost> Costs::inBands(const Chain& chain, int bands, const std::vector<Heights>& heights,
                                   std::int64_t mostKept) const {
    const std::vector<Chain::Link>& links = chain.links();
    const auto isKept = [&](DataRef data) { return stays(data) && bytesOf(data) <= mostKept; };
    Overlap band;
    Cost extra;
    std::set<DataRef> outside;
    // The bytes in CMX while each link runs, and the link up to which each one's output has been counted.
    std::vector<std::int64_t> bytes(links.size()), own(links.size());
    std::vector<std::size_t> counted(links.size());
    std::vector<bool> inDdr(links.size());
    bool usesShaves = false;
    int pieces = 1;
    for (std::size_t at = 0; at < links.size(); ++at) {
        const RowLayer& layer = *links[at].layer;
        const LayerPrice& price = prices_.at(layer.stage);
        const DataRef output = layer.stage.output();
        const double rows = heights[at].mean;
        int fromDdr = 0;
        for (std::size_t each = 0; each < layer.ports.size(); ++each)
            if (const int source = links[at].sources[each]; source == Chain::kOutside) {
                outside.insert(layer.stage.input(layer.ports[each]));
                fromDdr += isKept(layer.stage.input(layer.ports[each])) ? 0 : 1;
            } else {
                fromDdr += inDdr[source] ? 1 : 0;
                while (counted[source] < at)
                    bytes[++counted[source]] += own[source];
            }

        const bool toDdr = links[at].exported && !isKept(output);
        const bool inPlace = links[at].exported && !heights[at].hasJunk &&
                             (layer.kind == Eltwise || (layer.kind == Engine && (!toDdr || price.copiesTiles)));
        inDdr[at] = inPlace && toDdr;
        own[at] = inPlace ? 0 : price.rowBytes * heights[at].most;
        const bool onlyLeaves = layer.kind == Engine && toDdr && !inPlace && !links[at].isReadInside &&
                                layer.window.kernelY == 1 && price.partialSums == 1;
        pieces = static_cast<int>(onlyLeaves ? divideUp(own[at] * kTilesInCmx, roomInCmx(resources_)) : 1);
        own[at] = own[at] * std::min(pieces, 2) / pieces;
        counted[at] = at;
        bytes[at] += own[at];
        if (layer.kind == Engine) {
            const std::int64_t tile = price.rowBytes * heights[at].most / price.tiles / pieces;
            if (tile > resources_.tilingCmxLimit)
                return std::nullopt;
            bytes[at] += price.partialSums > 1 ? 3 * tile : price.copiesTiles ? 2 * tile : 0;
            for (int piece = 0; piece < pieces; ++piece)
                addEngine(band, price, rows / pieces, fromDdr > 0);
            band.addGuest(price.copy[inDdr[at]].at(rows / price.tiles), price.copiesTiles ? price.tiles : 0);
            extra.movedBytes += price.copiesTiles ? bands * rows * static_cast<double>(price.movedRowBytes) : 0;
        } else {
            band.addGuest(price.stage[std::min(fromDdr, 2)][inDdr[at]].at(rows), 1,
                          price.takesMoreShaves ? kSpeedAlone : 1);
        }
        usesShaves = usesShaves || layer.kind != Engine || price.partialSums > 1;
        if (links[at].exported && !inPlace) {
            band.addGuest(price.copy[toDdr].at(static_cast<double>(layer.height) / bands / pieces), pieces);
            extra.movedBytes += static_cast<double>(price.movedRowBytes) * layer.height;
        }
    }

    std::int64_t room = roomBeside(usesShaves ? kShavesOfGuest : 0, resources_);
    for (const Chain::Link& link : links)
        room -= link.exported && isKept(link.layer->stage.output()) ? bytesOf(link.layer->stage.output()) : 0;
    for (const DataRef input : outside)
        if (isKept(input)) {
            room -= bytesOf(input);
        } else if (const StageRef writer = input.producer();
                   stays(input) && hw::wantsHardware(writer) && prices_.contains(writer)) {
            const LayerPrice& price = prices_.at(writer);
            extra = extra + Cost{price.copy[1].at(input.dim(Dim::H)).duration(),
                                 static_cast<double>(price.movedRowBytes) * input.dim(Dim::H)};
        }
    const std::int64_t peak = std::ranges::max(bytes);
    if (peak > room)
        return std::nullopt;
    const bool holdsTwo =
        (usesShaves ? peak + std::ranges::max(own) : own.back() / std::min(pieces, 2) + bytes.front()) <= room;
    return extra + Cost{band.inTurn(bands) - band.hidden(bands) * (holdsTwo ? 1 : kPairsWhenCrowded)};
}

} // namespace stagescope::banding
