#include "graph/content.h"

#include "core/error.h"
#include "graph/passing_contents.h"

#include <utility>

namespace stagescope {
namespace {

thread_local PassingContents* passing = nullptr;

} // namespace

template <typename Values>
Shared<Content::State> Content::stateOf(Values values) {
    Shared<State> state;
    state.create().values = std::move(values);
    return state;
}

Content::Content(Tensor values) : state_(stateOf(std::move(values))) {}

Content Content::deferred(std::function<Tensor()> compute) {
    Content content;
    content.state_ = stateOf(std::move(compute));
    return content;
}

const Tensor& Content::values() const {
    require(static_cast<bool>(state_), "the values of this tensor are not known");
    const std::scoped_lock lock(state_->mutex);
    const Compute* compute = std::get_if<Compute>(&state_->values);
    if (compute != nullptr && passing != nullptr) {
        PassingContents::Kept& kept = passing->kept_[state_.get()];
        kept.owner = *this;
        if (!kept.values)
            kept.values = (*compute)();
        kept.lastUse = passing->done_;
        return kept.values;
    }
    if (compute != nullptr)
        state_->values = (*compute)();
    return std::get<Tensor>(state_->values);
}

PassingContents::PassingContents() : outer_(std::exchange(passing, this)) {}

PassingContents::~PassingContents() {
    passing = outer_;
}

void PassingContents::advance(std::size_t bytes) {
    // The tiles of one layer have other constants between them. Since a content outlasts a share of its own size in
    // those, computing it again never costs more than a few times what was done meanwhile.
    constexpr std::size_t kShare = 4, kLeast = 4096;
    std::erase_if(kept_, [&](const auto& entry) {
        return done_ - entry.second.lastUse > entry.second.values.byteSize() / kShare + kLeast;
    });
    done_ += bytes;
}

} // namespace stagescope
