#include "network/bands/banded_layers.h"

#include "core/arithmetic.h"
#include "network/operations.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

namespace stagescope {
namespace {

using layers::endOf;
using math::Range;

/// Bands are made higher until what they compute twice adds no more than this share.
constexpr double kMostRepeatedWork = 0.5;

Tensor evaluateRows(const BandedLayers::Member& member, const std::vector<Tensor>& inputs, Range rows) {
    const layers::BandPlan& plan = member.plan;
    Shape shape = member.port.shape();
    shape[member.axis] = rows.count;
    if (plan.run)
        return plan.run(inputs.at(0), rows).converted(computedAs(member.port.precision())).reshaped(shape);
    return math::sliceAxis(evaluate(*member.layer, inputs).at(0), member.axis,
                           {rows.start - plan.firstGiven(plan.reach(rows).start), rows.count});
}

void copyRows(const Tensor& band, Range rows, int axis, Tensor& whole) {
    const math::AroundAxis around(whole.shape(), axis);
    const std::size_t row = around.inner * sizeOf(whole.precision()), run = rows.count * row;
    for (std::int64_t outer = 0; outer < around.outer; ++outer)
        std::memcpy(whole.bytes() + (outer * around.size + rows.start) * row, band.bytes() + outer * run, run);
}

} // namespace

BandedLayers::BandedLayers(const Network& network, std::vector<Member> members, const Banding& banding)
    : members_(std::move(members)) {
    if (members_.back().layer->type == "Result")
        takeOutput_ = banding.takeOutput;
    connect(network);
    std::int64_t largest = 1;
    for (const Member& member : members_) {
        largest = std::max(largest, elementCount(member.port.shape()));
        for (std::size_t input = 0; input < member.layer->inputs.size(); ++input)
            if (member.plan.axisOf(input) != layers::BandPlan::kWhole)
                largest = std::max(largest, elementCount(network.port(member.layer->inputs[input]).shape()));
    }
    const double allowed = (1 + kMostRepeatedWork) * workFor({0, height()});
    rowsPerBand_ = divideUp(height(), divideUp(largest, banding.bandValues));
    while (rowsPerBand_ < height() && workFor({(height() - rowsPerBand_) / 2, rowsPerBand_}) *
                                              static_cast<double>(height()) / static_cast<double>(rowsPerBand_) >
                                          allowed)
        rowsPerBand_ *= 2;
}

void BandedLayers::connect(const Network& network) {
    std::map<LayerId, int> memberOf;
    std::map<PortId, int> sourceOf;
    for (const Member& member : members_) {
        std::vector<Input>& inputs = inputs_.emplace_back();
        for (const PortId port : member.layer->inputs) {
            Input& input = inputs.emplace_back(Input{.precision = computedAs(network.port(port).precision())});
            if (const auto found = memberOf.find(port.layer); found != memberOf.end()) {
                input.member = found->second;
                continue;
            }
            const auto [source, isNew] = sourceOf.emplace(port, static_cast<int>(sources_.size()));
            if (isNew)
                sources_.push_back(port);
            input.source = source->second;
        }
        memberOf.emplace(member.layer->id, static_cast<int>(inputs_.size()) - 1);
    }
    std::set<int> read;
    for (auto inputs = inputs_.rbegin(); inputs != inputs_.rend(); ++inputs)
        for (auto input = inputs->rbegin(); input != inputs->rend(); ++input)
            input->isLastReader = input->member >= 0 && read.insert(input->member).second;
}

std::vector<Range> BandedLayers::rowsFor(Range last) const {
    std::vector<Range> rows(members_.size());
    rows.back() = last;
    for (std::size_t index = members_.size(); index-- > 0;) {
        const Range reached = members_[index].plan.reach(rows[index]);
        for (const Input& input : inputs_[index])
            if (input.member >= 0) {
                const Range known = rows[input.member].count > 0 ? rows[input.member] : reached;
                rows[input.member] =
                    layers::rowsBetween(std::min(known.start, reached.start), std::max(endOf(known), endOf(reached)));
            }
    }
    return rows;
}

double BandedLayers::workFor(Range last) const {
    const std::vector<Range> rows = rowsFor(last);
    double values = 0;
    for (std::size_t index = 0; index < members_.size(); ++index) {
        const math::AroundAxis around(members_[index].port.shape(), members_[index].axis);
        values += static_cast<double>(around.outer * rows[index].count * around.inner);
    }
    return values;
}

Tensor BandedLayers::bandOf(Range last, const std::vector<Tensor>& sources) const {
    const std::vector<Range> rows = rowsFor(last);
    std::vector<Tensor> bands(members_.size());
    for (std::size_t index = 0; index < members_.size(); ++index) {
        const layers::BandPlan& plan = members_[index].plan;
        const Range reached = plan.reach(rows[index]);
        std::vector<Tensor> inputs;
        for (const Input& input : inputs_[index]) {
            Tensor values = input.member >= 0 ? bands[input.member] : sources.at(input.source);
            const std::int64_t first = input.member >= 0 ? rows[input.member].start : 0;
            if (const int axis = plan.axisOf(inputs.size()); axis != layers::BandPlan::kWhole)
                values = math::sliceAxis(values, axis, {reached.start - first, reached.count});
            inputs.push_back(values.converted(input.precision));
            if (input.isLastReader)
                bands[input.member] = {};
        }
        bands[index] = evaluateRows(members_[index], inputs, rows[index]);
    }
    return bands.back();
}

Tensor BandedLayers::run(const std::vector<Tensor>& sources, const Progress& progress) const {
    const Member& last = members_.back();
    Tensor whole = takeOutput_ ? Tensor() : Tensor::uninitialized(computedAs(last.port.precision()), last.port.shape());
    for (std::int64_t start = 0; start < height(); start += rowsPerBand_) {
        progress.checkpoint();
        const Range rows{start, std::min(rowsPerBand_, height() - start)};
        if (const Tensor band = bandOf(rows, sources); takeOutput_)
            takeOutput_(band, rows);
        else
            copyRows(band, rows, last.axis, whole);
    }
    return whole;
}

} // namespace stagescope
