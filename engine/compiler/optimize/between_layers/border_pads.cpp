#include "compiler/optimize/passes.h"

#include "compiler/hw/constants.h"
#include "compiler/hw/spans.h"
#include "compiler/hw/stubs.h"
#include "compiler/optimize/cmx.h"
#include "compiler/optimize/pace.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/placement.h"
#include "core/arithmetic.h"
#include "stages/cost/estimate.h"
#include "stages/eltwise.h"
#include "stages/hardware.h"
#include "stages/post_ops.h"
#include "stages/resizing.h"
#include "stages/structural.h"

#include <algorithm>
#include <utility>

// A tensor that is to be padded can be written into the middle of a larger buffer, of which only the border is copied.
namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

struct Border {
    int left = 0, right = 0, top = 0, bottom = 0;

    DataDesc around(DataRef data) const {
        return data->desc.withDim(Dim::W, data.dim(Dim::W) + left + right)
            .withDim(Dim::H, data.dim(Dim::H) + top + bottom);
    }
};

struct Side {
    const char* name;
    int column, row, width, height;
};

/// The right side comes first, since it must follow the stage that writes the middle.
std::vector<Side> sidesOf(DataRef data, const Border& border) {
    const int width = data.dim(Dim::W), height = data.dim(Dim::H), outer = border.left + width + border.right;
    std::vector<Side> sides{{"@right", border.left + width, border.top, border.right, height},
                            {"@left", 0, border.top, border.left, height},
                            {"@top", 0, 0, outer, border.top},
                            {"@bottom", 0, border.top + height, outer, border.bottom}};
    std::erase_if(sides, [](const Side& side) { return side.width == 0 || side.height == 0; });
    return sides;
}

bool takesAnyPlanes(StageRef stage) {
    return isEltwise(stage) || (hw::wantsHardware(stage) && (stage.is(StubConv) || hw::isPool(stage)));
}

/// Whether it can lie inside larger planes without a copy. The engine's rows must start at a multiple of 16 bytes.
bool canLieInside(DataRef data, const Border& border, StageRef reader) {
    const StageRef writer = data.producer();
    const auto minds = [&](StageRef other) { return other != reader && (border.left > 0 || !takesAnyPlanes(other)); };
    if (!writer || !data.is(DataUsage::Intermediate) || std::ranges::any_of(data.consumers(), minds))
        return false;
    if (writer.is(StubConcat))
        return std::ranges::all_of(writer.inputs(), [&](DataRef part) {
            // The bands that have junk are copied anyway.
            return (part.producer() && part.producer().is(Crop)) || canLieInside(part, border, writer);
        });
    return takesAnyPlanes(writer) && (border.left == 0 || isEltwise(writer));
}

bool keepsZero(StageRef stage) {
    return isOneOf(stage, {&Relu, &LeakyRelu, &PRelu, &Elu, &Swish, &HSwish, &Tanh, &Gelu, &Mish}) ||
           (stage.is(Clamp) && stage.params<ClampParams>().min <= 0 && stage.params<ClampParams>().max >= 0);
}

/// Whether its input may be given the border instead of its output.
bool passesBorder(StageRef stage, const Border& border) {
    if (!stage.is(Crop))
        return keepsZero(stage);
    const DataRef whole = stage.input(), part = stage.output();
    const int above = stage.params<RegionParams>().offsets.front().get(Dim::H, 0);
    return whole->desc.withDim(Dim::H, part.dim(Dim::H)) == part->desc && (border.top == 0 || above == 0) &&
           (border.bottom == 0 || above + part.dim(Dim::H) == whole.dim(Dim::H));
}

class Borders {
public:
    explicit Borders(PassContext& context) : context_(context), edit_(context.edit), pace_(context.resources) {}

    /// Gives the reader's input with its border, or null if a Pad stage is better.
    DataRef tryToAdd(StageRef reader, const Border& border, int padStages) {
        DataRef data = reader.input();
        if (data.order() != DimsOrder::NCHW || data.dim(Dim::N) != 1 || data->desc.type != Precision::FP16)
            return {};
        const double padding = timeOfPad(data, padStages);
        std::vector<StageRef> between;
        while (data.producer() && data.useCount() == 1 && data.is(DataUsage::Intermediate) &&
               passesBorder(data.producer(), border))
            data = between.emplace_back(data.producer()).input();
        double copying = timeOfSides(data, border);
        const double growth = static_cast<double>(border.around(data).elementCount()) / data->desc.elementCount() - 1;
        for (const StageRef stage : between)
            copying += growth * pace_.lanesOf(workOf(stage))[Lane::Arithmetic] / kShavesOfGuest;
        if (!canLieInside(data, border, between.empty() ? reader : between.back()) || copying >= padding)
            return {};

        edit_.because(msg("{0} is written inside a border of zeros, so that no stage has to pad it", data->name),
                      {reader});
        context_.decisions.record(reader.layer(), padding - copying);
        DataRef bordered = addBorder(reader->name, data, border);
        for (auto stage = between.rbegin(); stage != between.rend(); ++stage) {
            edit_.setInput(*stage, 0, bordered);
            bordered = edit_.duplicate(stage->output(), "@bordered", border.around(stage->output()));
            edit_.setOutput(*stage, 0, bordered);
        }
        return bordered;
    }

private:
    double timeOfPad(DataRef data, int stages) const {
        Planes planes{data.dim(Dim::W), data.dim(Dim::H), divideUp(data.dim(Dim::C), stages)};
        planes.inDdr = planes.bytes() * stages > context_.resources.tilingCmxLimit;
        return stages * pace_.timeOf(shaveWork(Unit::Moved, {planes}, planes, kShavesOfGuest));
    }

    double timeOfSides(DataRef data, const Border& border) const {
        const Planes outer = planesOf(border.around(data));
        double time = 0;
        for (const Side& side : sidesOf(data, border))
            time +=
                pace_.timeOf(copyWork({side.width * side.height * outer.channels, 1, 1, true},
                                      {side.width, side.height, outer.channels,
                                       outer.bytes() > context_.resources.tilingCmxLimit, outer.width, outer.height}));
        return time;
    }

    DataRef addBorder(const std::string& name, DataRef data, const Border& border) {
        std::vector<DataRef> parts{data};
        std::vector<DimValues> offsets{{{Dim::W, border.left}, {Dim::H, border.top}}};
        for (const Side& side : sidesOf(data, border)) {
            const DataDesc desc = data->desc.withDim(Dim::W, side.width).withDim(Dim::H, side.height);
            DataRef& zeros = zeros_[desc.shape()];
            if (!zeros)
                zeros = edit_.addConstant(name + side.name, desc, hw::repeated(0, desc.elementCount()));
            parts.push_back(zeros);
            offsets.push_back({{Dim::W, side.column}, {Dim::H, side.row}});
        }
        const DataRef whole = edit_.duplicate(data, "@bordered", border.around(data));
        edit_.requireStrides(whole, hardwareStrides(whole->desc));
        addConcat(edit_, name + "@border", std::move(offsets), parts, whole);
        return whole;
    }

    PassContext& context_;
    Rewriter& edit_;
    const Pace pace_;
    std::map<Shape, DataRef> zeros_;
};

void borderConvolution(Rewriter& edit, Borders& borders, StageRef stub) {
    WeightedParams params = stub.params<WeightedParams>();
    Window& window = params.window;
    const Border border{std::exchange(window.padLeft, 0), std::exchange(window.padRight, 0),
                        std::exchange(window.padTop, 0), std::exchange(window.padBottom, 0)};
    // Each group of a depthwise convolution would get a Pad stage of its own.
    const int groups = params.groups > 1 ? divideUp(stub.input().dim(Dim::C), kDepthwiseGroup) : 1;
    if (std::min({border.left, border.right, border.top, border.bottom}) < 0)
        return;
    if (const DataRef bordered = borders.tryToAdd(stub, border, groups)) {
        edit.setInput(stub, 0, bordered);
        edit.setParams(stub, params);
    }
}

void borderPad(Rewriter& edit, Borders& borders, StageRef pad) {
    const auto& params = pad.params<PadParams>();
    const Border border{params.before.get(Dim::W, 0), params.after.get(Dim::W, 0), params.before.get(Dim::H, 0),
                        params.after.get(Dim::H, 0)};
    const DataRef output = pad.output();
    if (params.mode != PadParams::Mode::Constant || params.value != 0 || output.rank() != 4 ||
        std::min({border.left, border.right, border.top, border.bottom}) < 0 ||
        border.around(pad.input()) != output->desc || !output.is(DataUsage::Intermediate))
        return;
    if (const DataRef bordered = borders.tryToAdd(pad, border, 1)) {
        edit.setSourceTensor(bordered, output->sourceTensor);
        edit.remove(pad);
        edit.redirectUses(output, bordered);
    }
}

void run(PassContext& context) {
    if (!canBeScheduled(context.graph))
        return;
    Borders borders(context);
    for (const StageRef stage : context.graph.stages())
        if (stage.is(Pad))
            borderPad(context.edit, borders, stage);
        else if (stage.is(StubConv) && hw::wantsHardware(stage) &&
                 !hw::enginePads(stage.params<WeightedParams>().window))
            borderConvolution(context.edit, borders, stage);
}

} // namespace

const Pass borderPads{"borderPads",
                      msg("Lets layers write into a buffer with a border of zeros, instead of a Pad stage.").id(), run,
                      whenScheduling};

} // namespace stagescope::passes
