#pragma once

#include "compiler/optimize/less_work/affine.h"

#include <functional>
#include <set>

// Finding the stages that can do an affine map's work along with their own.
namespace stagescope::optimize {

/// Edits that are made only if all parts of a fold turn out to be possible.
class Edits {
public:
    void add(std::function<void(Rewriter&)> edit) { edits_.push_back(std::move(edit)); }
    /// Notes that the data gets other values. False if it has them already: each edit starts from the graph as it is,
    /// so a second one would undo the first.
    bool change(DataRef data) { return changed_.insert(data).second; }
    void make(Rewriter& edit) const;

private:
    std::vector<std::function<void(Rewriter&)>> edits_;
    std::set<DataRef> changed_;
};

/// Adds the edits after which `data`, which one port reads, holds the map's result. False if there are none.
bool foldIntoSources(DataRef data, const Affine& map, Edits& edits);
/// Adds the edits after which the readers of `data` compute what they would of the map's result.
bool foldIntoReaders(DataRef data, const Affine& map, Edits& edits);

} // namespace stagescope::optimize
