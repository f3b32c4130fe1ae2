#include "compiler/optimize/bands/cutting.h"

#include "compiler/hw/estimate.h"
#include "compiler/hw/stubs.h"
#include "compiler/hw/tile_builder.h"
#include "compiler/passes/padding.h"
#include "stages/structural.h"

namespace stagescope::banding {
namespace {

using namespace stages;

/// An input from outside is padded once, so that its writer can still be given a border.
bool padsWhole(const Chain::Link& link) {
    return link.layer->padsApart() && link.sources.front() == Chain::kOutside;
}

class Cutter {
public:
    Cutter(Rewriter& edit, const Chain& chain, const Message& reason)
        : edit_(edit), links_(chain.links()), reason_(reason), exports_(links_.size()) {
        for (const Chain::Link& link : links_) {
            explain(link);
            if (padsWhole(link))
                passes::padApart(edit, link.layer->stage, link.layer->window);
            inputs_.push_back(link.layer->stage.inputs());
            outputs_.push_back(link.layer->stage.output());
            edit.disconnect(link.layer->stage);
        }
    }

    void addBand(std::vector<Chain::Piece> pieces, std::string suffix) {
        pieces_ = std::move(pieces);
        suffix_ = std::move(suffix);
        values_.clear();
        for (int index = 0; index < std::ssize(links_); ++index)
            addPiece(index);
    }

    void join() {
        for (const auto& [whole, parts] : imports_) {
            explain(links_[parts.reader]);
            addSplit(edit_, links_[parts.reader].layer->stage->name + "@split-bands", parts.offsets, whole, parts.data);
        }
        for (std::size_t index = 0; index < links_.size(); ++index) {
            const StageRef stage = links_[index].layer->stage;
            explain(links_[index]);
            if (links_[index].exported)
                addConcat(edit_, stage->name + "@concat-bands", Dim::H, exports_[index], outputs_[index]);
            edit_.remove(stage);
        }
    }

private:
    struct Parts {
        int reader = 0;
        std::vector<DataRef> data;
        std::vector<DimValues> offsets;
    };

    void explain(const Chain::Link& link) { edit_.because(reason_, {link.layer->stage}); }

    DataRef addRows(DataRef whole, const std::string& suffix, Rows rows) {
        return edit_.duplicate(whole, suffix, whole->desc.withDim(Dim::H, rows.count()));
    }

    DataRef rowsFromOutside(int reader, DataRef whole, Rows rows) {
        Parts& parts = imports_.try_emplace(whole, Parts{reader}).first->second;
        parts.offsets.push_back({{Dim::H, rows.first}});
        return parts.data.emplace_back(addRows(whole, suffix_, rows));
    }

    DataRef rowsOfLink(int link, Rows rows) {
        const Rows written = pieces_[link].reach.output;
        if (rows == written)
            return values_[link];
        const DataRef part = addRows(values_[link], "@rows", rows);
        addCrop(edit_, links_[link].layer->stage->name + suffix_ + "@remove-junk", values_[link], part,
                {{Dim::H, rows.first - written.first}});
        return part;
    }

    void addPiece(int index) {
        const Chain::Link& link = links_[index];
        const RowLayer& layer = *link.layer;
        Chain::Piece& piece = pieces_[index];
        if (RowLayer::Reach& reach = piece.reach; padsWhole(link))
            reach = {{reach.input.first + layer.window.padTop - reach.padTop,
                      reach.input.end + layer.window.padTop + reach.padBottom},
                     reach.output};
        explain(link);
        std::vector<DataRef> inputs = inputs_[index];
        for (std::size_t each = 0; each < layer.ports.size(); ++each) {
            DataRef& input = inputs[layer.ports[each]];
            input = link.sources[each] == Chain::kOutside ? rowsFromOutside(index, input, piece.reach.input)
                                                          : rowsOfLink(link.sources[each], piece.reach.input);
        }
        const DataRef output = values_.emplace_back(addRows(outputs_[index], suffix_, piece.reach.output));
        const StageRef stage = edit_.duplicate(layer.stage, suffix_, inputs, {output});
        if (layer.kind == RowLayer::Kind::Engine)
            hw::changeParams(edit_, stage, [&](auto& params) {
                params.window.padTop = piece.reach.padTop;
                params.window.padBottom = piece.reach.padBottom;
            });
        if (!link.exported || piece.share != piece.reach.output)
            edit_.marks(output).set(hw::kStaysInCmx, true);
        if (link.exported)
            exports_[index].push_back(rowsOfLink(index, piece.share));
    }

    Rewriter& edit_;
    const std::vector<Chain::Link>& links_;
    const Message& reason_;
    /// By link: the stage's own ports, and the bands of its output.
    std::vector<std::vector<DataRef>> inputs_, exports_;
    std::vector<DataRef> outputs_;
    std::map<DataRef, Parts> imports_;

    /// Of the band that is being made.
    std::vector<Chain::Piece> pieces_;
    std::vector<DataRef> values_;
    std::string suffix_;
};

} // namespace

void cutIntoBands(Rewriter& edit, const Chain& chain, int bands, const Message& reason) {
    Cutter cutter(edit, chain, reason);
    for (int band = 0; band < bands; ++band)
        cutter.addBand(chain.band(band, bands), hw::partSuffix("band", band, bands));
    cutter.join();
}

} // namespace stagescope::banding
