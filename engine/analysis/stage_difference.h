#pragma once

#include "analysis/constant_distance.h"
#include "analysis/graph_difference.h"

namespace stagescope {

/// The relative L2 distance up to which values count as rounded differently, and not as other values.
constexpr double kCloseValues = 0.01;
/// The kind of a Difference that leaves the program the same.
constexpr std::string_view kValuesDiffer = "values";

/// Whether both graphs have the stage, and it computes the same in both, if perhaps elsewhere or on other values.
bool doesTheSame(const StagePair& pair);

/// "0.031" for 0.00031: two digits, without the sign.
std::string percentOf(double share);

/// Compares stages of two graphs in what both of them know.
class StageComparer {
public:
    StageComparer(const Graph& left, const Graph& right);

    bool besideBlob() const { return besideBlob_; }
    /// The stages of either graph that can have a counterpart in the other.
    std::vector<StageRef> stagesOf(const Graph& graph) const;
    /// The tensors at the same ports of the two; none on a side where their numbers differ.
    std::vector<std::pair<DataRef, DataRef>> portsOf(StageRef left, StageRef right) const;
    /// `toRight` has the pairs of all stages.
    std::vector<Difference> compare(StageRef left, StageRef right, const IdMap& toRight);
    /// The largest distance between values that compare() has met.
    double weightError() const { return weightError_; }

private:
    std::vector<std::vector<DataRef>> sidesOf(StageRef stage) const;
    const std::string& nameOf(DataRef left, DataRef right) const;
    void comparePorts(StageRef left, StageRef right, const IdMap& toRight);
    void compareParameters(StageRef left, StageRef right);
    void comparePlaces(DataRef left, DataRef right);
    void noteValues(const std::string& name, const ConstantDistance& distance);
    void add(std::string_view kind, Message text) { found_.push_back({kind, std::move(text)}); }

    bool leftIsBlob_;
    bool besideBlob_;
    bool besideDump_;
    bool allocated_;
    double weightError_ = 0;
    std::vector<Difference> found_;
};

} // namespace stagescope
