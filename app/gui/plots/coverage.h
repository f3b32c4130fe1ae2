#pragma once

#include <vector>

namespace stagescope::gui {

/// How much of a line is covered by intervals that come and go. Each change takes logarithmic time.
class Coverage {
public:
    /// Every interval will start and end at one of these.
    explicit Coverage(std::vector<double> ends);

    void add(double start, double end) { change({start, end, 1}, 1, 0, ends_.size() - 1); }
    void remove(double start, double end) { change({start, end, -1}, 1, 0, ends_.size() - 1); }
    double length() const { return nodes_[1].length; }

private:
    struct Change {
        double start, end;
        int count;
    };
    /// Of a segment tree.
    struct Node {
        /// The intervals that cover all of it, but not all of its parent.
        int count = 0;
        double length = 0;
    };

    void change(const Change& interval, std::size_t node, std::size_t first, std::size_t last);

    std::vector<double> ends_;
    std::vector<Node> nodes_;
};

} // namespace stagescope::gui
