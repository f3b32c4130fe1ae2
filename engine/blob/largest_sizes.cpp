#include "blob/shape_edges.h"

#include "core/error.h"
#include "network/math/selection.h"
#include "stages/dynamic.h"
#include "stages/kernel.h"

#include <algorithm>

namespace stagescope::blob {
namespace {

/// Runs the stages that compute shapes, as if every counting stage found all that it can, or nothing.
class Sizes {
public:
    Sizes(const Graph& graph, bool findsAll) : findsAll_(findsAll) {
        for (const StageRef stage : graph.stages()) {
            try {
                stages::returnsSizes(stage) ? count(stage) : compute(stage);
            } catch (const Error&) {
                // The simulator reports that when it gets there. Here the sizes just stay unknown.
            }
        }
    }

    /// Empty if they are not known.
    DimValues dimsOf(DataRef data) const {
        if (!data->shapeEdge)
            return data->desc.dims;
        const auto found = values_.find(data->shapeEdge->holder);
        if (found == values_.end())
            return {};
        const Shape sizes = found->second.integers();
        return DataDesc::fromSizes(data->desc.type, data.order(), {sizes.begin(), sizes.end()}).dims;
    }

private:
    static bool isShortList(DataRef data) {
        constexpr int kMostBytes = 256;
        return data->desc.type == Precision::I32 && !data->shapeEdge && data.byteSize() <= kMostBytes;
    }

    Tensor valuesOf(DataRef data) const {
        if (data.is(DataUsage::Const) && isShortList(data))
            return data->content.values();
        const auto found = values_.find(data.id());
        return found != values_.end() ? found->second : Tensor();
    }

    /// Empty if it is not known.
    Shape shapeOf(DataRef data) const {
        const DimValues dims = dimsOf(data);
        return dims.empty() ? Shape() : DataDesc{data->desc.type, data.order(), dims}.shape();
    }

    void count(StageRef stage) {
        const Shape input = shapeOf(stage.input());
        if (input.empty() || stage.output(1)->desc.shape() != Shape{2})
            return;
        Shape shape{std::ssize(input), findsAll_ ? elementCount(input) : 0};
        if (!stage.is(stages::NonZero)) {
            const Tensor most = valuesOf(stage.input(2));
            if (!most)
                return;
            shape = {findsAll_ ? math::mostSelected(input, shapeOf(stage.input(1)), most.integers().at(0)) : 0, 3};
        }
        values_[stage.output(1).id()] = Tensor::fromIntegers({2}, shape, Precision::I32);
    }

    void compute(StageRef stage) {
        if (typeOf(stage).kernel == nullptr || stage.inputCount() == 0 || stage.outputCount() != 1 ||
            !isShortList(stage.output()))
            return;
        KernelCall call{.stage = stage};
        std::vector<Tensor> inputs;
        for (const DataRef input : stage.inputs()) {
            const Tensor& values = inputs.emplace_back(valuesOf(input));
            if (!values && !input.is(DataUsage::Fake))
                return;
            call.inputs.push_back(values ? StridedView::of(values, input->desc) : StridedView{nullptr, input->desc});
        }
        const Tensor result(Precision::I32, stage.output()->desc.shape());
        call.outputs = {StridedView::of(result, stage.output()->desc)};
        typeOf(stage).kernel(call);
        values_[stage.output().id()] = result;
    }

    bool findsAll_;
    std::map<DataId, Tensor> values_;
};

/// The bytes from the data's first to the end of what it lies in.
std::int64_t roomOf(DataRef data) {
    const GraphInfo& info = data.graph().info();
    const Location location = data->placement.location;
    const std::int64_t size = location == Location::BSS   ? info.memory->bss
                              : location == Location::CMX ? std::int64_t{info.resources.cmxSlices} * kCmxSliceBytes
                                                          : data.root().byteSize();
    return size - data->placement.offset;
}

} // namespace

void findLargestSizes(Rewriter& edit) {
    const Sizes full(edit.graph(), true), empty(edit.graph(), false);
    edit.because(msg("it has the largest size that the blob's stages can give it"));
    for (const DataRef data : edit.graph().allData()) {
        if (!data->shapeEdge || !data.is(DataUsage::Intermediate))
            continue;
        const DimValues most = full.dimsOf(data), least = empty.dimsOf(data), strides = data.strides();
        // So far the inner sizes are what the strides leave room for, and the outermost is 1.
        DataDesc desc = data->desc;
        std::int64_t left = roomOf(data) - desc.elementSize();
        for (const Dim dim : desc.order.dims()) {
            const bool isOutermost = dim == desc.order.at(desc.rank() - 1);
            std::int64_t size = !isOutermost ? desc.dim(dim) : strides[dim] > 0 ? left / strides[dim] + 1 : 1;
            if (!most.empty())
                size = std::min<std::int64_t>(size, std::max(most[dim], least.get(dim, 0)));
            desc.dims.set(dim, static_cast<int>(std::max<std::int64_t>(size, 1)));
            left -= std::int64_t{desc.dim(dim) - 1} * strides[dim];
        }
        edit.setDesc(data, desc);
    }
}

} // namespace stagescope::blob
