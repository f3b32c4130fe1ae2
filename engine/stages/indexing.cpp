#include "stages/indexing.h"

#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "stages/definition.h"
#include "stages/view_loops.h"

namespace stagescope::stages {
namespace {

using enum Precision;

void checkGather(StageRef stage) {
    const Precision type = stage.input()->desc.type;
    expectPorts(stage, {{type}, stage.is(Gather) ? Accepted{FP16, I32} : Accepted{I32}}, {{type}});
}

void checkScatter(StageRef stage) {
    const Precision type = stage.is(ScatterElementsUpdate) && stage.input()->desc.type == I32 ? I32 : FP16;
    expectPorts(stage, {{type}, {I32}, {type}, {I32}}, {{type}});
}

void scatterStrides(StageRef stage, PortValues<StrideRules>& strides) {
    allCompact(stage, strides);
    strides.inputs.at(3).reset();
    if (stage.is(ScatterUpdate))
        strides.inputs.at(1).reset();
}

void runGather(const KernelCall& call) {
    const int axis = axisOf(call.input().desc, call.stage.params<GatherParams>().axis);
    call.output().store(math::gather(borrowExact(call.input()), call.input(1).load(), axis));
}

void runGatherNd(const KernelCall& call) {
    const int batchAxes = call.stage.params<GatherNdParams>().batchAxes;
    call.output().store(math::gatherNd(call.input().loadExact(), call.input(1).load(), batchAxes));
}

void runGatherElements(const KernelCall& call) {
    const auto& params = call.stage.params<GatherElementsParams>();
    require(!params.withRowIndices, "Stagescope cannot yet simulate GatherElements with row indices");
    call.output().store(math::gatherElements(call.input().loadExact(), call.input(1).load(), params.axis));
}

template <auto Scatter>
void runScatter(const KernelCall& call) {
    const std::vector<std::int64_t> axis = call.input(3).load().integers();
    require(axis.size() == 1, "its axis must be one number");
    call.output().store(Scatter(call.input(0).load(), call.input(1).load(), call.input(2).load(), axis[0]));
}

void runOneHot(const KernelCall& call) {
    const auto& params = call.stage.params<OneHotParams>();
    const DataDesc& desc = call.input().desc;
    require(std::int64_t{params.depth} * desc.elementCount() == call.output().desc.elementCount(),
            "its depth {0} does not fit its output", params.depth);
    call.output().store(math::oneHot(call.input().load(), params.depth, std::int64_t{desc.rank()} - params.position,
                                     params.on, params.off));
}

void runReverseSequence(const KernelCall& call) {
    const auto& params = call.stage.params<ReverseSequenceParams>();
    const DataDesc& desc = call.input().desc;
    call.output().store(math::reverseSequence(call.input().loadExact(), call.input(1).load(),
                                              axisOf(desc, params.sequenceAxis), axisOf(desc, params.batchAxis)));
}

void runStridedSlice(const KernelCall& call) {
    const auto& params = call.stage.params<StridedSliceParams>();
    math::StridedSlice request{call.input(1).load().integers(), call.input(2).load().integers()};
    const std::size_t entries = request.begin.size();
    require(entries <= 32, "it slices more than 32 axes");
    request.strides = call.input(3) ? call.input(3).load().integers() : Shape(entries, 1);
    const auto flags = [&](int mask) {
        Shape bits(entries);
        for (std::size_t entry = 0; entry < entries; ++entry)
            bits[entry] = (mask >> entry) & 1;
        return bits;
    };
    request.beginMask = flags(~params.beginMask);
    request.endMask = flags(~params.endMask);
    request.newAxisMask = flags(params.newAxisMask);
    request.shrinkAxisMask = flags(params.shrinkAxisMask);
    request.ellipsisMask = flags(params.ellipsisMask);
    const Tensor input = call.input().loadExact();
    call.output().store(math::slice(input, math::planSlice(input.shape(), request).ranges));
}

void runTile(const KernelCall& call) {
    const auto& params = call.stage.params<TileParams>();
    const DataDesc& desc = call.input().desc;
    expectSize(call.output(), params.axis, std::int64_t{params.tiles} * desc.dim(params.axis));
    Shape repeats(desc.rank(), 1);
    repeats[axisOf(desc, params.axis)] = params.tiles;
    call.output().store(math::tile(call.input().loadExact(), repeats));
}

/// Each index (input 1) fetches one piece.
void gatherCost(StageRef stage, Work& work) {
    double piece = elementsOf(stage.output()) / elementsOf(stage.input(1));
    if (stage->params.is<GatherParams>()) {
        const DataRef input = stage.input();
        piece = static_cast<double>(input.strides()[stage.params<GatherParams>().axis]) / input->desc.elementSize();
    }
    fetchCost(stage, work, piece);
}

void scatterCost(StageRef stage, Work& work) {
    copyCost(stage, work);
    work.add(Unit::Searched, elementsOf(stage.input(1)));
}

template <typename P>
constexpr StageType gathering(std::string_view name, int code, void (*kernel)(const KernelCall&),
                              ShaveNeed shaves = ShaveNeed::NotNeeded) {
    StageType type = shaveStage<P>(name, code, kernel);
    type.initialCheck = checkGather;
    type.orders = allInIrOrder;
    type.strides = allCompact;
    type.shaves = shaves;
    type.cost = gatherCost;
    type.buffers = kOutputSecond;
    return type;
}

constexpr StageType scattering(std::string_view name, int code, void (*kernel)(const KernelCall&)) {
    StageType type = gathering<void>(name, code, kernel);
    type.initialCheck = checkScatter;
    type.strides = scatterStrides;
    type.cost = scatterCost;
    return type;
}

} // namespace

void GatherParams::describe(Fields& fields) {
    fields.position("axis", axis, fields.stage().input().order());
}

void GatherNdParams::describe(Fields& fields) {
    fields.word("batchAxes", batchAxes);
}

void GatherElementsParams::describe(Fields& fields) {
    fields.word("axis", axis);
    fields.flag("withRowIndices", withRowIndices);
}

void OneHotParams::describe(Fields& fields) {
    fields.word("position", position);
    fields.word("depth", depth);
    fields.real("on", on);
    fields.real("off", off);
}

void ReverseSequenceParams::describe(Fields& fields) {
    const DimsOrder order = fields.stage().input().order();
    fields.position("sequenceAxis", sequenceAxis, order);
    fields.position("batchAxis", batchAxis, order);
}

void StridedSliceParams::describe(Fields& fields) {
    fields.word("beginMask", beginMask);
    fields.word("endMask", endMask);
    fields.word("newAxisMask", newAxisMask);
    fields.word("shrinkAxisMask", shrinkAxisMask);
    fields.word("ellipsisMask", ellipsisMask);
}

void TileParams::describe(Fields& fields) {
    fields.position("axis", axis, fields.stage().output().order());
    fields.word("tiles", tiles);
}

constinit const StageType Gather = gathering<GatherParams>("Gather", 100, runGather);
constinit const StageType GatherND = gathering<GatherNdParams>("GatherND", 136, runGatherNd);
constinit const StageType GatherElements = gathering<GatherElementsParams>("GatherElements", 139, runGatherElements);
constinit const StageType GatherElementsInRows =
    gathering<GatherElementsParams>("GatherElements", 139, runGatherElements, ShaveNeed::NeedMax);
constinit const StageType ScatterUpdate = scattering("ScatterUpdate", 103, runScatter<math::scatterUpdate>);
constinit const StageType ScatterElementsUpdate =
    scattering("ScatterElementsUpdate", 126, runScatter<math::scatterElements>);

constinit const StageType OneHot = [] {
    StageType type = shaveStage<OneHotParams>("OneHot", 117, runOneHot);
    type.cost = perOutput<Unit::Moved>;
    type.initialCheck = [](StageRef stage) { expectPorts(stage, {{I32}}, {{FP16}}); };
    type.orders = allInIrOrder;
    type.shaves = ShaveNeed::CanBeLimited;
    return type;
}();

constinit const StageType ReverseSequence = [] {
    StageType type = shaveStage<ReverseSequenceParams>("ReverseSequence", 94, runReverseSequence);
    type.cost = perOutput<Unit::Moved>;
    type.orders = outputsFollowInput;
    type.buffers = kBuffersInTurn<2, 1>;
    return type;
}();

constinit const StageType StridedSlice = [] {
    StageType type = shaveStage<StridedSliceParams>("StridedSlice", 133, runStridedSlice);
    type.cost = perOutput<Unit::Permuted>;
    type.initialCheck = [](StageRef stage) {
        const Precision values = stage.input()->desc.type;
        expectPorts(stage, {{values}, {I32}, {I32}, {I32}}, {{values}});
    };
    type.scaling = Scaling::Passes;
    type.buffers = kBuffersInTurn<4, 1>;
    return type;
}();

constinit const StageType Tile = [] {
    StageType type = shaveStage<TileParams>("Tile", 28, runTile);
    type.cost = perOutput<Unit::Moved>;
    type.orders = outputsFollowInput;
    type.shaves = ShaveNeed::OnlyOne;
    type.scaling = Scaling::Passes;
    return type;
}();

} // namespace stagescope::stages
