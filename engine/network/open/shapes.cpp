#include "network/math/selection.h"
#include "network/open/rules.h"
#include "network/views/suppression.h"

#include <algorithm>

namespace stagescope::open {
namespace {

using Outputs = std::vector<Facts>;

Outputs one(Sizes shape, Precision precision = Precision::Unspecified) {
    return {{std::move(shape), precision}};
}

Unbounded unsupported() {
    return Unbounded(msg("Stagescope cannot compile it where a size depends on the data"));
}

void expectFixed(const Size& size) {
    require<Unbounded>(size.isFixed(), "Stagescope cannot compile it along an axis whose size depends on the data");
}

/// What the definition gives for the upper bounds, with the open sizes of input 0 on all axes but `worked`.
Outputs withOtherAxes(const OpenCall& call, std::size_t worked) {
    Outputs outputs;
    for (const Port& port : definitionOf(call).infer(call).ports) {
        outputs.push_back({call.sizes(), port.precision()});
        outputs.back().shape[worked] = port.shape().at(worked);
    }
    return outputs;
}

Sizes broadcasted(Sizes left, Sizes right) {
    const std::size_t rank = std::max(left.size(), right.size());
    for (Sizes* sizes : {&left, &right})
        sizes->insert(sizes->begin(), rank - sizes->size(), 1);
    std::ranges::transform(left, right, left.begin(), Size::common);
    return left;
}

Outputs byElement(const OpenCall& call) {
    Sizes shape;
    std::vector<Port> scalars;
    for (const Facts& input : call.inputs) {
        shape = broadcasted(shape, input.shape);
        scalars.emplace_back(input.precision, Shape());
    }
    const layers::Call single(call.layer, scalars, [&](int input) { return call.input(input); });
    return one(shape, definitionOf(call).infer(single).ports.at(0).precision());
}

/// For any layer that keeps the items of a batch apart, if only their number is open.
Outputs byItem(const OpenCall& call) {
    const layers::ItemRule& rule = definitionOf(call).items;
    const Sizes& sizes = call.sizes();
    if (rule.keepsItemsApart != nullptr && rule.operands == layers::ItemRule::GiveValues && !sizes.empty() &&
        !call.layer.isLegacy() && areFixed({sizes.begin() + 1, sizes.end()}) && layers::onlyDataVaries(call)) {
        layers::Call whole = call;
        whole.outputs = definitionOf(call).infer(call).ports;
        const auto hasItems = [&](const Port& port) {
            return !port.shape().empty() && port.shape()[0] == sizes[0].high();
        };
        if (std::ranges::all_of(whole.outputs, hasItems) && rule.keepsItemsApart(whole)) {
            Outputs outputs;
            for (const Port& port : whole.outputs)
                outputs.emplace_back(Facts{sizesOf(port.shape()), port.precision()}).shape[0] = sizes[0];
            return outputs;
        }
    }
    throw unsupported();
}

Precision indexType(const OpenCall& call) {
    return call.precisionAttribute("output_type", Precision::I64);
}

Outputs nonZero(const OpenCall& call) {
    const Size count = Size::counted(countName(call.layer), elementCount(call.shape()));
    return one({std::ssize(math::withRank(call.shape(), 1)), count}, indexType(call));
}

Outputs suppression(const OpenCall& call) {
    const layers::SuppressionView view(call);
    expectFixed(call.sizes(1)[0] + call.sizes(1)[1]);
    expectSupported(!view.fixedRows);
    Shape boxes = call.shape(0);
    if (boxes.size() == 3 && !areFixed({call.sizes(0)[1], call.sizes(1)[2]}))
        boxes[1] = call.shape(1)[2];
    const Size count =
        Size::counted(countName(call.layer), math::mostSelected(boxes, call.shape(1), view.mostPerClass));
    return {{{count, 3}, indexType(call)}, {{count, 3}, call.precision(1)}, {{1}, indexType(call), Sizes{count}}};
}

Outputs shapeOf(const OpenCall& call) {
    return one({std::ssize(call.shape())}, indexType(call));
}

Outputs range(const OpenCall& call) {
    math::expectCount(call.input(2), 1, "step");
    const Sizes &start = call.values(0), &stop = call.values(1);
    require(start.size() == 1 && stop.size() == 1, "input {0} should hold one value", start.size() == 1 ? 1 : 0);
    const std::int64_t step = Size(call.integer(2)).constant(), length = std::abs(step);
    const Size distance = Size::most(step > 0 ? stop[0] - start[0] : start[0] - stop[0], 0);
    expectSupported(!isFloating(call.precision(2)));
    return one({(distance + (length - 1)) / length}, call.precisionAttribute("output_type", call.precision()));
}

Outputs broadcast(const OpenCall& call) {
    expectSupported(call.choice("mode", {"numpy", "bidirectional", "explicit"}) < 2);
    Sizes target = call.values(1);
    for (Size& size : target)
        size = Size::most(size, 0);
    return one(broadcasted(call.sizes(), target));
}

Outputs gather(const OpenCall& call) {
    require<Unbounded>(call.attributes.integer("batch_dims", 0) == 0,
                       "Stagescope cannot compile its batch axes where a size depends on the data");
    const Sizes &data = call.sizes(0), &indices = call.sizes(1);
    if (call.layer.type == "Gather") {
        Sizes shape = data;
        const auto place = shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(call.axis(call.integer(2))));
        shape.insert(place, indices.begin(), indices.end());
        return one(shape);
    }
    definitionOf(call).infer(call);
    expectFixed(indices.back());
    Sizes shape(indices.begin(), indices.end() - 1);
    shape.insert(shape.end(), data.begin() + indices.back().constant(), data.end());
    return one(shape);
}

Outputs transpose(const OpenCall& call) {
    definitionOf(call).infer(call);
    Sizes shape(call.sizes().rbegin(), call.sizes().rend());
    std::ranges::transform(call.integers(1), shape.begin(),
                           [&](std::int64_t axis) { return call.sizes()[call.axis(axis)]; });
    return one(shape);
}

Sizes without(const Sizes& sizes, const math::Axes& axes, bool leavesOnes) {
    const std::vector<bool> goes = math::axisFlags(axes, sizes.size());
    Sizes shape;
    for (std::size_t axis = 0; axis < sizes.size(); ++axis)
        if (!goes[axis] || leavesOnes)
            shape.push_back(goes[axis] ? 1 : sizes[axis]);
    return shape;
}

Outputs squeeze(const OpenCall& call) {
    const math::Axes axes = call.has(1) ? call.integers(1) : math::Axes();
    require<Unbounded>(
        !axes.empty() &&
            std::ranges::all_of(axes, [&](std::int64_t axis) { return call.sizes()[call.axis(axis)] == 1; }),
        "only the data decides how many axes its result has");
    return one(without(call.sizes(), axes, false));
}

Outputs unsqueeze(const OpenCall& call) {
    const std::size_t rank = definitionOf(call).infer(call).ports.at(0).shape().size();
    Sizes shape;
    auto next = call.sizes().begin();
    for (const bool isNew : math::axisFlags(call.integers(1), rank))
        shape.push_back(isNew ? 1 : *next++);
    return one(shape);
}

Outputs reshape(const OpenCall& call) {
    Sizes shape = call.values(1), factors = call.sizes();
    std::int64_t divisor = 1;
    bool isKnown = true;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        Size& size = shape[axis];
        if (size == 0 && call.attributes.flag("special_zero", false))
            size = call.sizes()[call.axis(static_cast<std::int64_t>(axis))];
        if (size == -1)
            continue;
        require<Unbounded>(size.low() >= 0, "a size that it asks for may be negative");
        if (const auto same = std::ranges::find(factors, size); same != factors.end())
            factors.erase(same);
        else if (size.isFixed())
            divisor = elementCount({divisor, size.constant()});
        else
            isKnown = false;
    }
    if (const auto rest = std::ranges::find(shape, Size(-1)); rest != shape.end()) {
        expectSupported(isKnown);
        *rest = productOf(factors) / divisor;
    }
    return one(shape);
}

Outputs concat(const OpenCall& call) {
    const std::size_t joined = call.axis(call.attributes.integer("axis", 1));
    Sizes shape = call.sizes();
    for (int input = 1; input < call.inputCount(); ++input) {
        math::expectRank(call.shape(input), shape.size());
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            const Size& size = call.sizes(input)[axis];
            require(axis == joined || !areFixed({size, shape[axis]}) || size == shape[axis],
                    "its inputs differ in the size of axis {0}", axis);
            shape[axis] = axis == joined ? shape[axis] + size : size.isFixed() ? size : shape[axis];
        }
    }
    return one(shape);
}

Outputs split(const OpenCall& call) {
    const std::size_t axis = call.axis(call.integer(1));
    expectFixed(call.sizes()[axis]);
    return withOtherAxes(call, axis);
}

Outputs slice(const OpenCall& call) {
    return one(slicingOf(call).shape);
}

Outputs pad(const OpenCall& call) {
    const Sizes &before = call.values(1), &after = call.values(2);
    Sizes shape = call.sizes();
    require(before.size() == shape.size() && after.size() == shape.size(), "it gives {0} bounds for {1} axes",
            before.size(), shape.size());
    require<Unbounded>(call.attributes.text("pad_mode", "constant") == "constant" && areFixed(before) &&
                           std::ranges::all_of(before, [](const Size& size) { return size.low() >= 0; }),
                       "where a size depends on the data, Stagescope pads only with a constant, and by a fixed amount "
                       "at the start");
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = Size::most(before[axis] + shape[axis] + after[axis], 0);
    return one(shape);
}

Outputs reduce(const OpenCall& call) {
    return one(without(call.sizes(), call.integers(1), call.attributes.flag("keep_dims", false)));
}

Outputs topK(const OpenCall& call) {
    require(call.values(1).size() == 1, "input {0} should hold one value", 1);
    expectSupported(call.attributes.text("sort", "value") != "index");
    Sizes shape = call.sizes();
    Size& size = shape[call.axis(call.attributes.integer("axis", -1))];
    size = Size::least(Size::most(call.values(1)[0], 0), size);
    return {{shape}, {shape, call.precisionAttribute("index_element_type", Precision::I32)}};
}

Outputs nothing(const OpenCall& /*call*/) {
    return {};
}

} // namespace

void expectSupported(bool isSupported) {
    if (!isSupported)
        throw unsupported();
}

const layers::Definition& definitionOf(const OpenCall& call) {
    const layers::Definition* definition = layers::findDefinition(call.layer);
    if (definition == nullptr)
        throw Unbounded(msg("Stagescope does not yet support this type of layer"));
    return *definition;
}

bool worksByElement(const OpenCall& call) {
    const layers::Definition& definition = definitionOf(call);
    // These two line their operands up in other ways.
    const bool broadcasts = definition.items.keepsItemsApart == layers::elementByElement &&
                            definition.type != "PReLU" && call.attributes.text("auto_broadcast", "") != "pdpd";
    const bool isLeaky = definition.type == "PReLU" && elementCount(call.shape(1)) == 1;
    return !call.layer.isLegacy() && (broadcasts || isLeaky || definition.isUnary);
}

bool isReduction(const OpenCall& call) {
    return !call.layer.isLegacy() && definitionOf(call).type.starts_with("Reduce");
}

std::string countName(const Layer& layer) {
    // Exporters apply one mask to several tensors with a NonZero for each.
    std::string name = layer.type == "NonZero" ? "z" : "s" + layer.attributes.text("box_encoding", "");
    for (const PortId input : layer.inputs)
        name += ":" + std::to_string(input.layer) + "." + std::to_string(input.index);
    return name;
}

std::vector<Facts> openOutputs(const OpenCall& call) {
    static const std::map<std::string_view, Outputs (*)(const OpenCall&)> kRules{{"Broadcast", broadcast},
                                                                                 {"Concat", concat},
                                                                                 {"Gather", gather},
                                                                                 {"GatherND", gather},
                                                                                 {"NonZero", nonZero},
                                                                                 {"NonMaxSuppression", suppression},
                                                                                 {"Pad", pad},
                                                                                 {"Range", range},
                                                                                 {"Reshape", reshape},
                                                                                 {"Result", nothing},
                                                                                 {"ShapeOf", shapeOf},
                                                                                 {"Slice", slice},
                                                                                 {"Split", split},
                                                                                 {"Squeeze", squeeze},
                                                                                 {"StridedSlice", slice},
                                                                                 {"TopK", topK},
                                                                                 {"Transpose", transpose},
                                                                                 {"Unsqueeze", unsqueeze},
                                                                                 {"VariadicSplit", split}};
    try {
        if (const auto rule = kRules.find(call.layer.type); rule != kRules.end() && !call.layer.isLegacy())
            return rule->second(call);
        if (isReduction(call))
            return reduce(call);
        if (std::optional<Sizes> shape = shapeAlongLines(call))
            return one(std::move(*shape));
        return worksByElement(call) ? byElement(call) : byItem(call);
    } catch (const layers::DataDependentShape& error) {
        throw Unbounded(error.message());
    }
}

} // namespace stagescope::open
