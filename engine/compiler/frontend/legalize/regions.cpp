#include "compiler/frontend/legalize/rules.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

/// One side of each box, in pixels of the map, as columns.
struct Side {
    Term length() const { return (high - low).then("ReLU"); }

    Term low, high;
    /// How many bins it has.
    std::int64_t bins;
};

/// The stage widens a box to one pixel, and then samples its middle. So each sample can be asked for as a box of its
/// own.
Side asSamples(const Side& side, std::int64_t samplesInBin) {
    const std::int64_t count = elementCount({side.bins, samplesInBin});
    const Term fractions = side.low.table({1, count}, [&](std::int64_t index) {
        return (static_cast<double>(index) + 0.5) / static_cast<double>(count);
    });
    const Term starts = side.length() * fractions + (side.low + -0.5);
    return {starts, starts, 1};
}

/// A side may have several columns, whose results lie next to each other.
Term aligned(Spelling& spelling, Attributes attributes, const Side& down, const Side& across) {
    const std::int64_t boxes = down.low.size(0), rows = down.low.size(1), columns = across.low.size(1);
    const Shape grid{boxes, rows, columns, 1};
    const auto x = [&](Term term) { return term.reshaped({boxes, 1, columns, 1}).broadcast(grid); };
    const auto y = [&](Term term) { return term.reshaped({boxes, rows, 1, 1}).broadcast(grid); };
    const Term corners = concatenated({x(across.low), y(down.low), x(across.high), y(down.high)}, 3);
    const Term images = spelling.input(2).reshaped({boxes, 1}).broadcast({boxes, rows * columns});
    attributes.set("pooled_h", down.bins);
    attributes.set("pooled_w", across.bins);
    const Term parts = spelling.input().then(
        "ROIAlign", {corners.reshaped({images.count(), 4}), images.reshaped({images.count()})}, attributes, 3);
    if (rows * columns == 1)
        return parts;
    return parts.reshaped({boxes, rows, columns, parts.size(1), down.bins, across.bins})
        .transposed({0, 3, 1, 4, 2, 5})
        .reshaped({boxes, parts.size(1), rows * down.bins, columns * across.bins});
}

bool coversPixel(const Side& side) {
    const Term length = side.length();
    return length.isConstant() && std::ranges::min(length.data().floats()) >= 1;
}

/// With half pixels, a box may also be smaller than a pixel.
void legalizeRoiAlign(Editor& edit, Value align) {
    Attributes attributes = align.attributes();
    const std::string mode = lowercase(attributes.text("aligned_mode", "asymmetric"));
    if (mode == "asymmetric")
        return;
    Spelling spelling(edit, align,
                      msg("the device has no half-pixel mode, so the boxes of {0} are moved instead", align.name()));
    const double scale = attributes.real("spatial_scale");
    const Term boxes = spelling.input(1) * scale + ((mode == "half_pixel" ? scale / 2 : 0) - 0.5);
    const Side across{boxes.sliced(1, {0, 1}), boxes.sliced(1, {2, 1}), align.shape()[3]};
    const Side down{boxes.sliced(1, {1, 1}), boxes.sliced(1, {3, 1}), align.shape()[2]};
    attributes.erase("aligned_mode");
    attributes.set("spatial_scale", 1);
    if (coversPixel(down) && coversPixel(across))
        return spelling.replaceBy(aligned(spelling, attributes, down, across));

    if (const std::int64_t ratio = attributes.integer("sampling_ratio"); ratio > 0) {
        attributes.set("sampling_ratio", 1);
        const Term samples = aligned(spelling, attributes, asSamples(down, ratio), asSamples(across, ratio));
        const std::int64_t planes = samples.size(0) * samples.size(1);
        const Attributes window{attribute("kernel", Shape{ratio, ratio}), attribute("strides", Shape{ratio, ratio})};
        const char* type = equalsIgnoringCase(attributes.text("mode", "avg"), "max") ? "MaxPool" : "AvgPool";
        return spelling.replaceBy(
            ratio == 1 ? samples
                       : samples.reshaped({1, planes, samples.size(2), samples.size(3)}).then(type, {}, window));
    }
    // The number of samples follows the length, and is one for each bin along a side that is too short.
    const auto isShort = [](const Side& side) {
        return side.length().with("Less", 1).reshaped({side.low.size(0), 1, 1, 1});
    };
    const Side columns = asSamples(across, 1);
    const auto eitherWidth = [&](const Side& rows) {
        const Term sampled = aligned(spelling, attributes, rows, columns);
        return selected(isShort(across), sampled, aligned(spelling, attributes, rows, across));
    };
    const Term ofShort = eitherWidth(asSamples(down, 1));
    spelling.replaceBy(selected(isShort(down), ofShort, eitherWidth(down)));
}

/// For a setting that the blob has no field for, and that no other layers can stand in for.
void refuse(Editor& edit, Value value, std::string_view setting) {
    if (strikes(edit, Fault::ChangedRegion, value))
        return;
    const Message reason = msg("the stick's stage has no field for {0}, and would give other results", setting);
    edit.because(reason, value);
    edit.change(value).refusal = reason;
}

void legalizePsRoiPooling(Editor& edit, Value pooling) {
    if (const std::string mode = lowercase(pooling.attributes().text("mode", "average")); mode != "average")
        refuse(edit, pooling, "mode=" + mode);
}

void refuseDeformation(Editor& edit, Value pooling) {
    refuse(edit, pooling, "mode=" + lowercase(pooling.attributes().text("mode", "bilinear_deformable")));
}

void legalizeFeatureExtractor(Editor& edit, Value extractor) {
    if (extractor.attributes().flag("aligned", false))
        refuse(edit, extractor, "aligned=true");
}

} // namespace

Rules regionRules() {
    return {
        {"DeformablePSROIPooling", refuseDeformation},
        {"ExperimentalDetectronROIFeatureExtractor", legalizeFeatureExtractor},
        {"PSROIPooling", legalizePsRoiPooling},
        {"ROIAlign", legalizeRoiAlign},
    };
}

} // namespace stagescope::legalize
