#pragma once

#include "core/distinct.h"

#include <array>

namespace stagescope::rewrites {

/// Joins lists without repeats, in a time that does not grow with them. When a chain of thousands of layers merges
/// into one, each rewrite stands for all before it, and only the last one's list is ever wanted whole.
template <typename T>
class Unions {
public:
    static constexpr std::size_t kHead = 32;

    struct List {
        /// All the items; or with a `node`, the first kHead of more.
        std::vector<T> head;
        int node = -1;

        bool isWhole() const { return node < 0; }
    };

    void append(List& list, const List& more) {
        const std::size_t own = list.head.size();
        List first{{}, list.node};
        if (list.isWhole()) {
            list.head.insert(list.head.end(), more.head.begin(), more.head.end());
            dropRepeats(list.head);
            if (more.isWhole() && list.head.size() <= kHead)
                return;
            first.head.assign(list.head.begin(), list.head.begin() + std::min(own, list.head.size()));
            list.head.resize(kHead);
        }
        list.node = static_cast<int>(nodes_.size());
        nodes_.push_back({std::move(first), more.isWhole() ? more : List{{}, more.node}});
    }

    /// In the order in which they were first appended.
    std::vector<T> itemsOf(const List& list) const {
        std::vector<T> items;
        std::unordered_set<int> seen;
        for (std::vector stack{&list}; !stack.empty();) {
            const List& part = *stack.back();
            stack.pop_back();
            if (part.isWhole())
                items.insert(items.end(), part.head.begin(), part.head.end());
            else if (seen.insert(part.node).second)
                stack.insert(stack.end(), {&nodes_[part.node][1], &nodes_[part.node][0]});
        }
        dropRepeats(items);
        return items;
    }

private:
    /// The two lists that were joined.
    std::vector<std::array<List, 2>> nodes_;
};

} // namespace stagescope::rewrites
