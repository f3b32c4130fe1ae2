#include "blob/shape_edges.h"

#include "core/error.h"
#include "stages/dynamic.h"
#include "stages/indexing.h"

#include <algorithm>

namespace stagescope::blob {
namespace {

class Connector {
public:
    Connector(Rewriter& edit, const std::map<DataId, DimsPlace>& places)
        : edit_(edit), places_(places), outputs_(edit.graph().dataOf(DataUsage::Output)) {}

    void run() {
        for (const StageRef stage : edit_.graph().stages()) {
            for (const auto& side : {stage.inputs(), stage.outputs(), stage.scratch()})
                for (const DataRef data : side)
                    if (!isCounted(data) || (data.producer() != stage && stage.category() != StageCategory::Special))
                        connect(data);
            // A host and its guest start together.
            if (stage.injected())
                continue;
            if (stage.host())
                noteOutputs(stage.host());
            noteOutputs(stage);
        }
        for (const auto& [id, holder] : reversed_)
            if (const DataRef data = edit_.graph().data(id); !data->shapeEdge)
                edit_.setShapeEdge(data, ShapeEdge{holder, ShapeEdge::Notation::Device});
        for (const auto& entry : places_)
            connect(edit_.graph().data(entry.first));
    }

private:
    /// The place, and the number of dims.
    using Key = std::pair<DimsPlace, int>;

    /// Its dims are written after it, from the sizes that its stage returns.
    static bool isCounted(DataRef data) {
        return data.producer() && stages::returnsSizes(data.producer()) && data == data.producer().output();
    }

    std::optional<Key> wantedBy(DataRef data) const {
        const auto place = places_.find(data.id());
        return place == places_.end() || data->shapeEdge ? std::nullopt
                                                         : std::optional(Key{place->second, data.rank()});
    }

    void connect(DataRef data) {
        const std::optional<Key> key = wantedBy(data);
        if (!key)
            return;
        const auto holder = latest_.find(*key);
        require<InputError>(holder != latest_.end(), "no stage writes the shape of {0}", data->name);
        edit_.setShapeEdge(data, ShapeEdge{holder->second, ShapeEdge::Notation::Device});
    }

    void noteOutputs(StageRef stage) {
        for (const DataRef data : stage.outputs()) {
            if (data->desc.type != Precision::I32 || data.rank() != 1 || places_.contains(data.id()) ||
                !data.meets(StrideRules::compact()))
                continue;
            const Placement& placement = data->placement;
            const auto port = std::ranges::lower_bound(outputs_, data.root()) - outputs_.begin();
            const Key key{{placement.location, placement.location == Location::Output ? static_cast<int>(port) : -1,
                           placement.offset},
                          data->desc.elementCount()};
            latest_[key] = data.id();
            const StageRef counter = stage.is(stages::Gather) ? stage.input().producer() : StageRef();
            if (counter && stages::returnsSizes(counter) && wantedBy(counter.output()) == key)
                reversed_.try_emplace(counter.output().id(), data.id());
        }
    }

    Rewriter& edit_;
    const std::map<DataId, DimsPlace>& places_;
    std::vector<DataRef> outputs_;
    std::map<Key, DataId> latest_;
    /// For counted data that no stage may read: the sizes that its stage returned, once a Gather has reversed them.
    std::map<DataId, DataId> reversed_;
};

} // namespace

void connectShapes(Rewriter& edit, const std::map<DataId, DimsPlace>& places) {
    edit.because(msg("its dims lie in memory that a stage writes"));
    Connector(edit, places).run();
}

} // namespace stagescope::blob
