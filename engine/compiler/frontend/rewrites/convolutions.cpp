#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/frontend/rewrites/steps.h"
#include "compiler/frontend/rewrites/windows.h"
#include "network/math/movement.h"

namespace stagescope::rewrites {
namespace {

Attributes windowAttributes(Value value) {
    const math::Window window = windowOf(value);
    Attributes attributes = legacyAttributes(value);
    const std::string automatic = attributes.text("auto_pad", "");
    setPadding(attributes, window);
    if (!isDeconvolution(value) && (automatic == "valid" || automatic.starts_with("same")))
        attributes.set("auto_pad", automatic);
    attributes.set("kernel", window.kernel);
    attributes.set("strides", window.strides);
    if (!value.is("MaxPool", "AvgPool"))
        attributes.set("dilations", window.dilations);
    return attributes;
}

void convertConvolution(Editor& edit, Value value) {
    if ((!value.is("Convolution", "GroupConvolution") && !isDeconvolution(value)) || !value.input(1).isConstant())
        return;
    Attributes attributes = windowAttributes(value);
    attributes.set("group", groupsOf(value));
    attributes.set("output", value.shape()[1]);
    convertPlainly(edit, value, isDeconvolution(value) ? "Deconvolution" : "Convolution", {value.input()}, attributes,
                   {{"weights", flat(value.input(1).data())}});
}

void convertPooling(Editor& edit, Value pool) {
    if (pool.layer().outputs.size() > 1)
        return;
    Attributes attributes = windowAttributes(pool);
    attributes.set("pool-method", pool.is("MaxPool") ? "max" : "avg");
    attributes.set("rounding_type", attributes.text("rounding_type", "floor"));
    convertPlainly(edit, pool, "Pooling", {pool.input()}, attributes);
}

void fuseBias(Editor& edit, Value sum) {
    const auto [convolution, bias] = sum.withConstant("Add");
    if (!convolution.isLegacy("Convolution", "Deconvolution") || !convolution.ifReadOnce())
        return;
    const std::int64_t channels = convolution.shape()[1];
    if (!fitsInto(bias.shape(), perChannelShape(channels, convolution.rank())))
        return;
    edit.because(msg("bias {0} fused into the convolution {1}", sum.name(), convolution.name()), convolution);
    Tensor biases = math::broadcast(flat(bias.data()), {channels});
    if (const NamedTensors& blobs = convolution.layer().blobs; blobs.contains("biases"))
        biases = computed(edit.add("Add", {edit.constant(biases), edit.constant(blobs.at("biases"))}));
    edit.change(convolution).blobs["biases"] = biases;
    edit.replace(sum, convolution);
}

Shape withHeight(Shape shape) {
    shape.insert(shape.begin() + 2, 1);
    return shape;
}

/// The device slides windows over images only, so a sequence becomes an image of one row.
void addHeight(Editor& edit, Value value) {
    if (!value.isLegacy("Convolution", "Pooling", "Deconvolution") || value.rank() != 3 || !edit.touched(value) ||
        (value.isLegacy("Deconvolution") && edit.strikes(Fault::SequenceDeconvolution, value)))
        return;
    Attributes attributes = value.attributes();
    for (const std::string_view key : {"kernel", "strides", "dilations", "pads_begin", "pads_end"})
        if (attributes.has(key))
            attributes.set(key, Shape{key.starts_with("pads") ? 0 : 1, attributes.integer(key)});
    attributes.erase("output_padding");
    edit.because(msg("{0} works on a sequence, which the device takes as an image of one row", value.name()), value);
    const Value image =
        edit.named(value.name() + "/reshape_begin", edit.reshape(value.input(), withHeight(value.input().shape())));
    const Value result = edit.addLegacy(value.name() + "/new", value.layer().type, {image}, attributes,
                                        {withHeight(value.shape())}, value.layer().blobs);
    edit.replace(value, edit.reshape(result, value.shape()));
}

} // namespace

void convertConvolutions(Editor& edit) {
    edit.sweep({{"", convertConvolution}, {"MaxPool", convertPooling}, {"AvgPool", convertPooling}, {"Add", fuseBias}});
    edit.sweep({{"", addHeight}});
}

} // namespace stagescope::rewrites
