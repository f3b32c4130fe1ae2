#include "core/error.h"
#include "graph/graph.h"

#include <utility>

// What follows for a view from all the data that it lies in. Views can nest thousands deep, so each answer is made from
// the parent's, and kept until an edit outdates it.
namespace stagescope {
namespace {

bool always(DataRef /*view*/) {
    return true;
}

/// A reshape that keeps aligned rows finds them as far apart as its parent has them.
bool keepsRows(DataRef view) {
    const DimsOrder order = view.order();
    return view->view->kind == View::Kind::Reshape && view->strideRules.at(1) == StrideRule::Aligned &&
           order.rank() > 1 && view.parent().order() == order &&
           view.parent().dim(order.at(0)) == view.dim(order.at(0));
}

bool stridesFollowParent(DataRef view) {
    return view->view->kind == View::Kind::Region || keepsRows(view);
}

DimValues stridesInParent(DataRef view) {
    if (view->view->kind == View::Kind::Region)
        return view.parent().strides();
    DimValues strides = view->strideRules.stridesFor(view->desc);
    if (!keepsRows(view))
        return strides;
    const DimsOrder order = view.order();
    const int own = strides[order.at(1)], row = view.parent().strides()[order.at(1)];
    // Rows without elements take no room.
    for (int position = 1; own != 0 && position < order.rank(); ++position)
        strides.set(order.at(position), static_cast<int>(std::int64_t{strides[order.at(position)]} / own * row));
    return strides;
}

int offsetThroughParent(DataRef view) {
    // This runs before the verifier has seen the view, so its numbers may be anything.
    std::int64_t bytes = view.parent().offsetInRoot();
    if (view->view->kind == View::Kind::Bytes)
        bytes += std::int64_t{view->placement.offset} - view.parent()->placement.offset;
    const DimValues& offset = view->view->offset;
    const DimValues strides = offset.empty() ? DimValues() : view.strides();
    for (int number = 0; number < kMaxRank; ++number)
        if (const auto dim = static_cast<Dim>(number); offset.has(dim))
            bytes += static_cast<int>(std::int64_t{offset[dim]} * strides[dim]);
    return static_cast<int>(bytes);
}

} // namespace

template <typename Answer>
Answer Graph::answerFor(DataRef view, std::optional<Answer> Nesting::*field, bool (*needsParent)(DataRef),
                        Answer (*compute)(DataRef)) const {
    const auto known = [&](DataRef data) {
        const Nesting* nesting = nestings_.find(static_cast<int>(data.id()));
        return nesting != nullptr && nesting->*field ? &*(nesting->*field) : nullptr;
    };
    if (const Answer* answer = known(view))
        return *answer;
    SmallList<DataId, 4> path;
    path.push_back(view.id());
    for (DataRef data = view; needsParent(data) && data.parent()->view && known(data.parent()) == nullptr;) {
        data = data.parent();
        path.push_back(data.id());
    }
    Answer answer{};
    for (std::size_t index = path.size(); index-- > 0;) {
        answer = compute(data(path[index]));
        nestings_.edit(static_cast<int>(path[index])).*field = answer;
    }
    return answer;
}

DataRef DataRef::root() const {
    if (!(*this)->view)
        return *this;
    return graph_->data(graph_->answerFor(
        *this, &Graph::Nesting::root, always, +[](DataRef view) { return view.parent().root().id(); }));
}

DimValues DataRef::strides() const {
    const Data& data = *operator->();
    return data.view ? graph_->answerFor(*this, &Graph::Nesting::strides, stridesFollowParent, stridesInParent)
                     : data.strideRules.stridesFor(data.desc);
}

int DataRef::offsetInRoot() const {
    return (*this)->view ? graph_->answerFor(*this, &Graph::Nesting::offset, always, offsetThroughParent) : 0;
}

void Graph::forgetNesting(DataRef changed) {
    const auto forget = [&](DataId id) {
        if (nestings_.find(static_cast<int>(id)) == nullptr)
            return false;
        nestings_.erase(static_cast<int>(id));
        return true;
    };
    forget(changed.id());
    if (!changed->view && changed->children.empty())
        return;
    // No answer was made from a view that has none, so the walk can end there.
    std::size_t next = unanswered_.size();
    for (unanswered_.push_back(changed.id()); next < unanswered_.size(); ++next)
        for (const DataId child : data(unanswered_[next])->children)
            if (forget(child))
                unanswered_.push_back(child);
}

void Graph::completeNestings() {
    // A question that throws keeps nothing, and will throw again for whoever asks it.
    const auto ask = [](DataRef view, auto question) {
        try {
            (view.*question)();
        } catch (const CompileError&) {
        }
    };
    for (const DataId id : std::exchange(unanswered_, {}))
        if (const DataRef view = data(id)) {
            ask(view, &DataRef::root);
            ask(view, &DataRef::strides);
            ask(view, &DataRef::offsetInRoot);
        }
}

} // namespace stagescope
