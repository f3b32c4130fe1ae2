#include "conformance/draft.h"

#include <algorithm>

namespace stagescope::conformance {
namespace {

constexpr Int kFew = Draft::kFewElements;

Int axisOf(Draft& draft, Value value) {
    const Int rank = std::ssize(value.shape());
    return rank > 1 && draft.dice.chance(45) ? 1 : draft.dice.between(0, rank - 1);
}

void concat(Draft& draft) {
    std::vector<Value> parts{draft.any(400'000)};
    const Int axis = axisOf(draft, parts[0]);
    for (Int more = draft.dice.between(1, 2); more > 0; --more) {
        Shape shape = parts[0].shape();
        if (draft.dice.chance(40))
            shape[axis] = draft.dice.between(1, shape[axis]);
        parts.push_back(draft.dice.chance(20) ? draft.net.random(shape) : draft.another(shape));
    }
    draft.grow({"Concat", parts, {{"axis", std::to_string(axis)}}});
}

void split(Draft& draft) {
    const Value input = draft.any();
    const Int axis = axisOf(draft, input);
    const Int size = input.shape()[axis];
    if (size == 1)
        return draft.grow({"Relu", {input}});
    const Int first = draft.dice.between(1, size - 1);
    const Value parts =
        size % 2 == 0 && draft.dice.chance(50)
            ? draft.add({"Split", {input, draft.net.integer(axis)}, {{"num_splits", "2"}}})
            : draft.add({"VariadicSplit", {input, draft.net.integer(axis), draft.net.integers({first, size - first})}});
    draft.give(parts);
    draft.give(parts.sibling(1));
}

void reshape(Draft& draft) {
    const Value input = draft.any();
    const Shape shape = input.shape();
    const Int single = std::ranges::find(shape, 1) - shape.begin();
    if (shape.size() > 2 && single < std::ssize(shape) && draft.dice.chance(40))
        draft.grow({"Squeeze", {input, draft.net.integers({single})}});
    else if (shape.size() < 5 && draft.dice.chance(40))
        draft.grow({"Unsqueeze", {input, draft.net.integers({draft.dice.between(1, std::ssize(shape))})}});
    else if (const Int part = draft.dice.divisorOf(elementCount(shape) / shape[0]); shape.size() == 3)
        draft.give(draft.reshaped(input, {shape[0], elementCount(shape) / shape[0]}));
    else
        draft.give(draft.reshaped(input, {shape[0], part, elementCount(shape) / shape[0] / part}));
}

void transpose(Draft& draft) {
    const Value input = draft.any();
    Shape order = draft.dice.permutation(input.shape().size());
    if (draft.dice.chance(70))
        std::iter_swap(order.begin(), std::ranges::find(order, 0));
    draft.grow({"Transpose", {input, draft.net.integers(order)}});
}

void slice(Draft& draft) {
    const Value input = draft.any();
    const bool strided = draft.dice.chance(35);
    Shape begin, end, strides, whole;
    for (const Int size : input.shape()) {
        whole.push_back(draft.dice.chance(50) ? 1 : 0);
        begin.push_back(draft.dice.between(0, (size - 1) / 2));
        end.push_back(draft.dice.between(begin.back() + 1, size));
        strides.push_back(strided ? draft.dice.between(1, 3) : 1);
    }
    const std::string none = list(Shape(whole.size(), 0));
    draft.grow({"StridedSlice",
                {input, draft.net.integers(begin), draft.net.integers(end), draft.net.integers(strides)},
                {{"begin_mask", list(whole)},
                 {"end_mask", list(whole)},
                 {"new_axis_mask", none},
                 {"shrink_axis_mask", none},
                 {"ellipsis_mask", none}}});
}

void tile(Draft& draft) {
    const Value input = draft.any(kFew);
    Shape repeats(input.shape().size(), 1);
    for (Int axes = draft.dice.between(1, 2); axes > 0; --axes) {
        const Int axis = axisOf(draft, input);
        repeats[axis] = draft.dice.between(2, 3);
    }
    draft.grow({"Tile", {input, draft.net.integers(repeats)}});
}

void broadcast(Draft& draft) {
    const Value input = draft.ranked(3, 1, kFew);
    Shape shape = input.shape();
    const Int axis = draft.dice.between(1, 3);
    shape.insert(shape.begin() + axis, 1);
    const Value narrow = draft.reshaped(input, shape);
    shape[axis] = draft.dice.between(2, 6);
    draft.grow(
        {"Broadcast", {narrow, draft.net.integers(shape)}, {{"mode", draft.dice.word({"numpy", "bidirectional"})}}, 3});
}

void pad(Draft& draft) {
    const Value input = draft.image(4);
    const std::string mode = draft.dice.word({"constant", "constant", "edge", "reflect", "symmetric"});
    const auto amounts = [&] {
        return draft.net.integers({0, mode == "constant" ? draft.dice.number({0, 0, 3}) : 0, draft.dice.between(0, 2),
                                   draft.dice.between(0, 2)});
    };
    Operation operation{"Pad", {input, amounts(), amounts()}, {{"pad_mode", mode}}};
    if (mode == "constant")
        operation.inputs.push_back(draft.scalar(draft.dice.pick<float>({0, 0, 1.5F})));
    draft.grow(operation);
}

void resize(Draft& draft) {
    Dice& dice = draft.dice;
    const Value input = draft.image(2, 100'000);
    const Shape shape = input.shape();
    const Int factor = dice.between(2, 3);
    const Shape size = dice.chance(60) ? Shape{shape[2] * factor, shape[3] * factor}
                                       : Shape{dice.between(2, shape[2] * 2), dice.between(2, shape[3] * 2)};
    if (dice.chance(40))
        return draft.grow({"Interpolate",
                           {input, draft.net.integers(size)},
                           {{"axes", "2,3"},
                            {"mode", dice.word({"nearest", "linear"})},
                            {"align_corners", dice.word({"0", "1"})},
                            {"antialias", "0"},
                            {"pads_begin", "0"},
                            {"pads_end", "0"}}});
    const Tensor scales = Tensor::fromFloats({2}, {static_cast<float>(size[0]) / static_cast<float>(shape[2]),
                                                   static_cast<float>(size[1]) / static_cast<float>(shape[3])});
    draft.grow({"Interpolate",
                {input, draft.net.integers(size), draft.net.constant(scales), draft.net.integers({2, 3})},
                {{"mode", dice.word({"nearest", "linear", "linear_onnx"})},
                 {"shape_calculation_mode", "sizes"},
                 {"coordinate_transformation_mode",
                  dice.word({"half_pixel", "asymmetric", "align_corners", "pytorch_half_pixel"})},
                 {"nearest_mode", dice.word({"round_prefer_floor", "round_prefer_ceil", "floor"})},
                 {"antialias", "false"},
                 {"cube_coeff", "-0.75"},
                 {"pads_begin", "0,0,0,0"},
                 {"pads_end", "0,0,0,0"}},
                4});
}

void blocks(Draft& draft) {
    Dice& dice = draft.dice;
    const Value input = draft.input({1, 4 * dice.between(1, 8), 2 * dice.between(1, 12), 2 * dice.between(1, 12)});
    const Attributes layout{{"block_size", "2"}, {"mode", dice.word({"blocks_first", "depth_first"})}};
    const std::vector<Operation> choices{{"DepthToSpace", {input}, layout},
                                         {"SpaceToDepth", {input}, layout},
                                         {"ShuffleChannels", {input}, {{"axis", "1"}, {"group", "2"}}, 3},
                                         {"ReorgYolo", {input}, {{"stride", "2"}}, 2}};
    draft.grow(dice.pick(choices));
}

void gather(Draft& draft) {
    const Value input = draft.any(kFew);
    const Int axis = axisOf(draft, input);
    const Shape shape = draft.dice.numbers(input.shape().size() < 4 ? draft.dice.between(1, 2) : 1, 1, 5);
    draft.grow({"Gather", {input, draft.indices(shape, input.shape()[axis]), draft.net.integer(axis)}});
}

void gatherElements(Draft& draft) {
    const Value input = draft.any(kFew);
    const Int axis = axisOf(draft, input);
    Shape shape = input.shape();
    shape[axis] = draft.dice.between(1, 4);
    draft.grow(
        {"GatherElements", {input, draft.indices(shape, input.shape()[axis])}, {{"axis", std::to_string(axis)}}, 6});
}

void gatherNd(Draft& draft) {
    const Value input = draft.ranked(draft.dice.between(3, 4), 1, kFew);
    const Int size = std::min(input.shape()[0], input.shape()[1]);
    draft.grow({"GatherND",
                {input, draft.indices({draft.dice.between(1, 4), draft.dice.between(1, 2)}, size)},
                {{"batch_dims", "0"}},
                5});
}

void scatter(Draft& draft) {
    const Value input = draft.any(kFew);
    const bool slices = draft.dice.chance(50);
    const Int axis = slices ? 0 : axisOf(draft, input);
    Shape shape = input.shape();
    shape[axis] = 1;
    draft.grow({slices ? "ScatterUpdate" : "ScatterElementsUpdate",
                {input, draft.indices(slices ? Shape{1} : shape, input.shape()[axis]), draft.input(shape),
                 draft.net.constant(Tensor::fromIntegers({1}, {axis}, Precision::I32))},
                {},
                3});
}

void oneHot(Draft& draft) {
    const Shape shape = draft.dice.numbers(draft.dice.between(1, 3), 1, 4);
    draft.grow({"OneHot",
                {draft.input(shape, Precision::I32), draft.net.integer(draft.dice.between(2, 12)), draft.scalar(2),
                 draft.scalar(0.5F)},
                {{"axis", std::to_string(draft.dice.between(-1, std::ssize(shape)))}}});
}

} // namespace

std::vector<Recipe> movementRecipes() {
    return {{concat, 10}, {split, 4}, {reshape, 4}, {transpose, 6},   {slice, 4}, {tile},    {broadcast}, {pad, 3},
            {resize, 3},  {blocks},   {gather},     {gatherElements}, {gatherNd}, {scatter}, {oneHot}};
}

} // namespace stagescope::conformance
