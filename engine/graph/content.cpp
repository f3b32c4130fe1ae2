#include "graph/content.h"

#include "core/error.h"
#include "graph/passing_contents.h"

#include <mutex>
#include <utility>

namespace stagescope {
namespace {

thread_local PassingContents* passing = nullptr;

} // namespace

struct Content::State {
    std::mutex mutex;
    std::function<Tensor()> compute;
    Tensor values;
};

Content::Content(Tensor values) : state_(std::make_shared<State>()) {
    state_->values = std::move(values);
}

Content Content::deferred(std::function<Tensor()> compute) {
    Content content{Tensor()};
    content.state_->compute = std::move(compute);
    return content;
}

const Tensor& Content::values() const {
    require(state_ != nullptr, "the values of this tensor are not known");
    const std::scoped_lock lock(state_->mutex);
    if (state_->compute && passing != nullptr) {
        PassingContents::Kept& kept = passing->kept_[state_];
        if (!kept.values)
            kept.values = state_->compute();
        kept.lastUse = passing->done_;
        return kept.values;
    }
    if (state_->compute) {
        state_->values = state_->compute();
        state_->compute = nullptr;
    }
    return state_->values;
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
