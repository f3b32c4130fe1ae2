#include "conformance/draft.h"
#include "network/open/marks.h"
#include "network/views/loop.h"

#include <algorithm>

// Networks in which NonMaxSuppression or NonZero counts something, and a tail works on what was found.
namespace stagescope::conformance {
namespace {

class Tail {
public:
    Tail(Draft& draft, Tails tails) : draft_(draft), dice_(draft.dice), net_(draft.net), tails_(tails) {}

    void grow() {
        dice_.chance(55) ? suppress() : findNonZero();
        if (tails_ == Tails::Loops && rankOf(open_.back()) < 4)
            loop(open_.back());
        if (tails_ == Tails::Rare)
            rare(open_.back());
        using Step = void (Tail::*)(Value);
        const std::vector<Step> steps{&Tail::unary,     &Tail::unary,   &Tail::withConstant, &Tail::withConstant,
                                      &Tail::withOther, &Tail::convert, &Tail::concat,       &Tail::concat,
                                      &Tail::slice,     &Tail::slice,   &Tail::gather,       &Tail::transpose,
                                      &Tail::reshape,   &Tail::expand,  &Tail::split,        &Tail::reduce,
                                      &Tail::select,    &Tail::best,    &Tail::measure,      &Tail::multiply};
        for (Int count = dice_.between(0, 4); count > 0; --count) {
            const Step step = dice_.pick(steps);
            (this->*step)(dice_.chance(75) ? open_.back() : dice_.pick(open_));
        }
        for (const Value value : made_)
            if (net_.network().readers(value.port()).empty() || dice_.chance(5))
                value.output();
    }

private:
    const Port& portOf(Value value) const { return net_.network().port(value.port()); }
    bool isReal(Value value) const { return isFloating(portOf(value).precision()); }
    bool isOpen(Value value, Int axis) const {
        return std::ranges::count(portOf(value).parameters.integers(open::kOpenAxes), axis) > 0;
    }
    static Int rankOf(Value value) { return std::ssize(value.shape()); }
    Int anyAxis(Value value) { return dice_.between(0, rankOf(value) - 1); }
    std::optional<Int> fixedAxis(Value value) {
        Shape axes;
        for (Int axis = 0; axis < rankOf(value); ++axis)
            if (!isOpen(value, axis))
                axes.push_back(axis);
        return axes.empty() ? std::nullopt : std::optional(dice_.pick(axes));
    }

    Value keep(Value value) {
        made_.push_back(value);
        if (open::isOpen(portOf(value)))
            open_.push_back(value);
        return value;
    }
    Value add(const Operation& operation) { return keep(draft_.add(operation)); }
    Value real(Value value) {
        const char* type = portOf(source_).precision() == Precision::FP16 ? "f16" : "f32";
        return isReal(value) ? value : add({"Convert", {value}, {{"destination_type", type}}});
    }
    Value input(const Shape& shape) {
        source_ = draft_.input(shape);
        return dice_.chance(30) ? draft_.add({"Relu", {source_}}) : source_;
    }
    /// Sixteenths, which FP16 holds exactly.
    Value threshold() { return draft_.scalar(static_cast<float>(dice_.between(2, 12)) / 16); }

    void suppress() {
        const Int boxes = dice_.chance(90) ? dice_.between(4, 60) : dice_.between(3000, 9000);
        const Int items = dice_.chance(85) ? 1 : 2;
        Operation operation{"NonMaxSuppression",
                            {input({items, boxes, 4}), input({items, dice_.between(1, 3), boxes}),
                             net_.integer(dice_.between(1, 12)), threshold(), threshold()},
                            {{"box_encoding", dice_.word({"corner", "center"})},
                             {"sort_result_descending", dice_.chance(4) ? "true" : "false"},
                             {"output_type", dice_.word({"i64", "i64", "i32"})}},
                            5};
        if (dice_.chance(15))
            operation.inputs.pop_back();
        else if (dice_.chance(20))
            operation.inputs.push_back(draft_.scalar(0));
        if (tails_ == Tails::Rare && dice_.chance(20)) {
            operation.inputs.resize(std::min<std::size_t>(operation.inputs.size(), 5), source_);
            operation.opset = 4;
            const Value padded = draft_.add(operation);
            (dice_.chance(50) ? padded : draft_.add({"Gather", {padded, net_.integer(2), net_.integer(1)}})).output();
            return findNonZero();
        }
        const Value rows = add(operation);
        if (dice_.chance(12))
            keep(rows.sibling(2));
        if (dice_.chance(25))
            return;
        if (tails_ == Tails::Loops && dice_.chance(60))
            return alignRegions(rows, boxes);
        if (dice_.chance(20)) {
            add({"GatherND", {operation.inputs[1], rows}, {{"batch_dims", "0"}}, 5});
            return;
        }
        const Value column = boxColumn(rows);
        for (Int tables = dice_.between(1, 2); tables > 0; --tables)
            if (dice_.chance(70))
                add({"Gather", {input({boxes, dice_.between(1, 8)}), column, net_.integer(0)}});
            else
                add({"Gather", {operation.inputs[0], column, net_.integer(1)}});
    }

    /// The second stage of a detector.
    void alignRegions(Value rows, Int boxes) {
        const Int channels = dice_.number({3, 8, 16});
        const Value regions = add({"Gather", {input({boxes, 4}), boxColumn(rows), net_.integer(0)}});
        const Value items = add({"Gather", {draft_.indices({boxes}, 1), boxColumn(rows), net_.integer(0)}});
        Value value = add(
            {"ROIAlign",
             {input({1, channels, 12, 12}), regions, items},
             {{"pooled_h", "4"}, {"pooled_w", "4"}, {"sampling_ratio", "2"}, {"spatial_scale", "8"}, {"mode", "avg"}},
             3});
        for (Int layers = dice_.between(0, 2); layers > 0; --layers) {
            const Int outputs = dice_.between(2, 20), kernel = dice_.number({1, 3});
            value = value.convolution(draft_.name("Convolution"), outputs, kernel);
            if (dice_.chance(70))
                value = value.bias(draft_.name("Add"));
            if (dice_.chance(70))
                value = value.relu(draft_.name("Relu"));
        }
        if (value.port() != made_.back().port())
            keep(value);
        if (dice_.chance(60))
            add({"Sigmoid", {value}});
    }

    /// Maps a function over the rows, at times with a state, which Intel's compiler refuses.
    void loop(Value value) {
        if (!isOpen(value, 0))
            return;
        const Value rows = real(value);
        Shape item = rows.shape();
        item[0] = 1;
        test::IrBuilder inner(portOf(source_).precision());
        const Value row = inner.input("row", item), other = inner.input("other", item);
        const Value sum = row.then(dice_.word({"Relu", "Tanh"}), "function").add("sum", other).output();
        const Value goesOn = inner.constant(Tensor::fromIntegers({}, {1}, Precision::Bool), "goes_on").output();
        const auto resultOf = [&](Value output) { return inner.network().readers(output.port()).at(0).layer; };
        LoopBody body{inner.network(),
                      {{.outerPort = 2, .innerLayer = row.port().layer, .axis = 0},
                       {.outerPort = 3, .innerLayer = other.port().layer}},
                      {{.outerPort = 0, .innerLayer = resultOf(sum), .axis = 0}}};
        if (dice_.chance(10))
            body.backEdges = {{resultOf(sum), other.port().layer}};
        const Value turns = dice_.chance(90) ? sizeOf(rows, 0, {1}) : net_.integers({1});
        const Value starts = net_.constant(Tensor::fromIntegers({}, {1}, Precision::Bool));
        const Value start = input(item);
        const Value mapped = keep(net_.add({.name = draft_.name("Loop"),
                                            .type = "Loop",
                                            .opset = 5,
                                            .attributes = {{layers::kGoesOn, std::to_string(resultOf(goesOn))}},
                                            .inputs = {turns.port(), starts.port(), rows.port(), start.port()},
                                            .body = std::make_shared<LoopBody>(body)}));
        if (dice_.chance(60))
            add({"Sigmoid", {mapped}});
    }

    /// The ways in which exporters take the last column.
    Value boxColumn(Value rows) {
        const Int way = dice_.between(0, 3);
        if (way == 0)
            return add({"Gather", {rows, net_.integer(2), net_.integer(1)}});
        const Value column = way == 1 ? add({"Gather", {rows, net_.integers({2}), net_.integer(1)}})
                                      : sliced(rows, {0, 2}, {0, 3}, {1, 1}, {1, 0}, {0, way == 2 ? 1 : 0});
        return rankOf(column) == 1 ? column : add({"Squeeze", {column, net_.integers({1})}});
    }

    void findNonZero() {
        const Value values = input(dice_.numbers(dice_.between(1, 3), 2, 9));
        const Value mask = dice_.chance(70) ? draft_.add({dice_.word({"Greater", "Less"}), {values, threshold()}})
                                            : draft_.add({"Round", {values}, {{"mode", "half_to_even"}}, 5});
        const Value found = add({"NonZero", {mask}, {{"output_type", dice_.word({"i64", "i64", "i32"})}}, 3});
        if (dice_.chance(20))
            return;
        if (dice_.chance(30)) {
            const Value first = add({"Gather", {found, net_.integer(0), net_.integer(0)}});
            add({"Gather", {values, first, net_.integer(0)}});
            return;
        }
        const Value places = add({"Transpose", {found, net_.integers({1, 0})}});
        Shape table = values.shape();
        table.push_back(dice_.between(2, 6));
        add({"GatherND", {dice_.chance(50) ? values : input(table), places}, {{"batch_dims", "0"}}, 5});
    }

    Value sliced(Value value, const Shape& begin, const Shape& end, const Shape& strides, const Shape& whole,
                 const Shape& shrunk) {
        const std::string none = list(Shape(begin.size(), 0));
        return add({"StridedSlice",
                    {value, net_.integers(begin), net_.integers(end), net_.integers(strides)},
                    {{"begin_mask", list(whole)},
                     {"end_mask", list(whole)},
                     {"new_axis_mask", none},
                     {"shrink_axis_mask", list(shrunk)},
                     {"ellipsis_mask", none}}});
    }

    void unary(Value value) {
        Operation operation{dice_.word({"Relu", "Sigmoid", "Floor", "Ceiling", "Clamp", "Clamp", "Negative", "SoftMax",
                                        dice_.chance(30) ? "Tanh" : "Relu"}),
                            {real(value)}};
        if (operation.type == "Clamp")
            operation.attributes = {{"min", "0.25"}, {"max", "6"}};
        if (operation.type == "SoftMax")
            operation.attributes = {{"axis", std::to_string(anyAxis(value))}};
        if (operation.type == "SoftMax" && (operation.attributes.integer("axis") == 0 ||
                                            portOf(value).parameters.integers(open::kOpenAxes) != Shape{0}))
            return;
        add(operation);
    }

    void rare(Value value) {
        const Value values = add({"Sigmoid", {real(value)}});
        const auto zeros = [&] {
            return add({"Convert", {add({"Multiply", {values, draft_.scalar(0.5F)}})}, {{"destination_type", "i32"}}});
        };
        const Int last = rankOf(values) - 1;
        switch (dice_.between(0, 5)) {
        case 0:
            add({dice_.word({"Exp", "Log", "Sqrt"}), {values}});
            break;
        case 1:
            add({"Power", {values, constantFor(values)}});
            break;
        case 2:
            add({"Select",
                 {draft_.add({"LogicalNot", {draft_.add({dice_.word({"Less", "Equal"}), {values, threshold()}})}}),
                  values, draft_.scalar(2)}});
            break;
        case 3:
            add({"GatherElements", {values, zeros()}, {{"axis", std::to_string(last)}}, 6});
            break;
        case 4:
            add({"ScatterElementsUpdate", {values, zeros(), add({"Exp", {values}}), net_.integer(last)}, {}, 3});
            break;
        default:
            add({"NonZero", {draft_.add({"Greater", {values, threshold()}})}, {{"output_type", indexType()}}, 3});
        }
    }

    Value constantFor(Value value) {
        const bool varies = !isOpen(value, rankOf(value) - 1) && dice_.chance(50);
        return net_.random(varies ? Shape{value.shape().back()} : Shape(), 0.5, 2);
    }

    void withConstant(Value value) {
        add({dice_.word({"Add", "Multiply", "Subtract", "Divide", "Maximum", "Minimum"}),
             {real(value), constantFor(value)}});
    }

    void withOther(Value value) {
        const Value left = real(value);
        const Value result =
            add({dice_.word({"Add", "Multiply", "Subtract", "Maximum"}), {left, add({"Sigmoid", {left}})}});
        if (dice_.chance(40))
            add({"Relu", {result}});
    }

    void convert(Value value) {
        if (!isReal(value) && dice_.chance(50))
            real(value);
        else if (!isReal(value))
            add({"Convert", {value}, {{"destination_type", dice_.word({"i32", "i64"})}}});
        else
            add({"Convert", {add({"Floor", {value}})}, {{"destination_type", "i32"}}});
    }

    void concat(Value value) {
        const Int axis = anyAxis(value);
        const Value first = real(value);
        std::vector parts{first};
        Shape fixed = first.shape();
        fixed[axis] = 2;
        const bool fixedFits = portOf(first).parameters.integers(open::kOpenAxes) == Shape{axis};
        for (Int more = dice_.between(1, 2); more > 0; --more) {
            const auto place = dice_.chance(80) ? parts.end() : parts.begin();
            parts.insert(place, fixedFits && dice_.chance(40) ? input(fixed) : add({"Sigmoid", {first}}));
        }
        add({"Concat", parts, {{"axis", std::to_string(axis)}}});
    }

    void slice(Value value) {
        const Int axis = anyAxis(value), size = value.shape()[axis];
        Shape begin(axis + 1, 0), end = begin, strides(axis + 1, 1), whole = strides;
        whole[axis] = 0;
        begin[axis] = dice_.between(0, size / 2);
        end[axis] = dice_.chance(30) ? 1'000'000'000'000 : dice_.between(begin[axis] + 1, size);
        if (end[axis] >= size && dice_.chance(30))
            begin[axis] -= size;
        strides[axis] = dice_.chance(80) ? 1 : 2;
        sliced(value, begin, end, strides, whole, Shape(axis + 1, 0));
    }

    void gather(Value value) {
        if (const auto axis = fixedAxis(value))
            add({"Gather",
                 {value, draft_.indices(dice_.numbers(dice_.between(0, 1), 1, 3), value.shape()[*axis]),
                  net_.integer(*axis)}});
    }

    void transpose(Value value) {
        if (rankOf(value) > 1)
            add({"Transpose", {value, net_.integers(dice_.permutation(rankOf(value)))}});
    }

    void reshape(Value value) {
        const Shape last = isOpen(value, rankOf(value) - 1) ? Shape{1, -1} : Shape{-1, value.shape().back()};
        add({"Reshape",
             {value, net_.integers(dice_.pick<Shape>({{-1}, {-1, 1}, last}))},
             {{"special_zero", dice_.flag()}}});
    }

    void expand(Value value) {
        if (rankOf(value) < 4)
            add({"Unsqueeze", {value, net_.integers({dice_.between(0, rankOf(value))})}});
    }

    void split(Value value) {
        const auto axis = fixedAxis(value);
        if (!axis || value.shape()[*axis] < 2)
            return;
        const Int size = value.shape()[*axis];
        const Value parts = size % 2 == 0 && dice_.chance(50)
                                ? add({"Split", {value, net_.integer(*axis)}, {{"num_splits", "2"}}})
                                : add({"VariadicSplit", {value, net_.integer(*axis), net_.integers({1, size - 1})}});
        if (dice_.chance(60))
            keep(parts.sibling(1));
    }

    void reduce(Value value) {
        const auto axis = fixedAxis(value);
        add({axis ? dice_.word({"ReduceSum", "ReduceMax", "ReduceMin", "ReduceMean"}) : "ReduceSum",
             {real(value), net_.integers({axis.value_or(0)})},
             {{"keep_dims", dice_.flag()}}});
    }

    void select(Value value) {
        const Value values = real(value);
        add({"Select", {draft_.add({"Greater", {values, threshold()}}), values, constantFor(value)}});
    }

    Value sizeOf(Value value, Int axis, const Shape& shape) {
        const Value sizes = draft_.add({"ShapeOf", {value}, {{"output_type", indexType()}}, 3});
        return draft_.add(
            {"Gather", {sizes, shape.empty() ? net_.integer(axis) : net_.integers({axis}), net_.integer(0)}});
    }
    std::string indexType() const { return portOf(made_.front()).precision() == Precision::I32 ? "i32" : "i64"; }

    void best(Value value) {
        const Int axis = anyAxis(value);
        Value count = net_.integer(dice_.between(1, value.shape()[axis]));
        if (isOpen(value, axis) && indexType() == "i32")
            return;
        if (isOpen(value, axis))
            count = draft_.add({"Minimum", {sizeOf(value, axis, {}), count}});
        add({"TopK",
             {real(value), count},
             {{"axis", std::to_string(axis)}, {"mode", "max"}, {"sort", "value"}, {"index_element_type", "i32"}},
             3});
    }

    void measure(Value value) {
        if (dice_.chance(40)) {
            keep(sizeOf(value, portOf(value).parameters.integers(open::kOpenAxes).front(), {1}));
            return;
        }
        const Value sizes = draft_.add({"ShapeOf", {value}, {{"output_type", indexType()}}, 3});
        add({"Broadcast", {input({1}), sizes}, {{"mode", dice_.word({"numpy", "bidirectional"})}}, 3});
    }

    void multiply(Value value) {
        if (rankOf(value) == 2 && !isOpen(value, 1))
            add({"MatMul",
                 {real(value), net_.random({value.shape()[1], dice_.between(1, 6)})},
                 {{"transpose_a", "false"}, {"transpose_b", "false"}}});
    }

    Draft& draft_;
    Dice& dice_;
    test::IrBuilder& net_;
    Tails tails_;
    /// The latest input of the network.
    Value source_{net_, {}};
    std::vector<Value> made_;
    std::vector<Value> open_;
};

} // namespace

void growDynamicNetwork(Draft& draft, Tails tails) {
    Tail(draft, tails).grow();
}

} // namespace stagescope::conformance
