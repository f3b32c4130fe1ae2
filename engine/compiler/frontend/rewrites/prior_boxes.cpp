#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/frontend/rewrites/steps.h"

#include <cmath>

namespace stagescope::rewrites {
namespace {

Value unconverted(Value value) {
    return value.is("Convert") ? value.input() : value;
}

/// The image whose height and width `size` holds.
Value measuredImage(Value size) {
    const Value image = unconverted(unconverted(size).through("StridedSlice")).through("ShapeOf");
    return image && image.rank() == 4 ? image : Value();
}

Attributes clusteredAttributes(const Editor& edit, Value boxes) {
    Attributes attributes =
        throughText(edit, boxes, legacyAttributes(boxes, {{"clip", "1"}, {"offset", "0"}, {"step", "0"}}));
    for (const char* key : {"step_w", "step_h"})
        if (attributes.real(key, 0) == 0)
            attributes.set(key, attributes.text("step"));
    const bool square = std::abs(attributes.real("step_w") - attributes.real("step_h")) < 1e-5F;
    attributes.set("step", square ? attributes.text("step_w") : "0");
    return attributes;
}

Attributes plainAttributes(const Editor& edit, Value boxes, Value features, Value image) {
    Attributes attributes = throughText(
        edit, boxes,
        legacyAttributes(boxes,
                         {{"clip", "0"}, {"flip", "0"}, {"offset", "0"}, {"step", "0"}, {"scale_all_sizes", "1"}}));
    if (attributes.flag("scale_all_sizes"))
        return attributes;
    // In MXNet's form, sizes are fractions of the image's height.
    const auto height = static_cast<float>(image.shape()[2]);
    const float step = attributes.real("step");
    attributes.set("step", preciseText(step == -1 ? height / static_cast<float>(features.shape()[2]) : step * height));
    std::vector<float> sizes = attributes.reals("min_size");
    for (float& size : sizes)
        size *= height;
    attributes.set("min_size", sizes);
    return attributes;
}

void convertPriorBox(Editor& edit, Value unsqueeze) {
    const Value boxes = unsqueeze.input();
    if (!boxes.is("PriorBox", "PriorBoxClustered"))
        return;
    const Value features = measuredImage(boxes.input(0));
    const Value image = measuredImage(boxes.input(1));
    if (!features || !image)
        return;
    edit.because(msg("{0} takes its sizes straight from {1} and {2}; a later pass computes its boxes", boxes.name(),
                     features.name(), image.name()),
                 boxes);
    const bool clustered = boxes.is("PriorBoxClustered");
    edit.replace(unsqueeze, edit.add({.type = clustered ? "PriorBoxClustered" : "PriorBox",
                                      .opset = kLegacyOpset,
                                      .attributes = clustered ? clusteredAttributes(edit, boxes)
                                                              : plainAttributes(edit, boxes, features, image),
                                      .inputs = {features.port(), image.port()},
                                      .outputs = {Port(Precision::FP32, unsqueeze.shape())}}));
}

} // namespace

void convertPriorBoxes(Editor& edit) {
    edit.sweep({{"Unsqueeze", convertPriorBox}});
}

} // namespace stagescope::rewrites
