// Exporters keep one suppression from comparing boxes of different classes by adding class x step to every corner.
// In FP16 that leaves a few dozen places across the picture, or overflows. But an overlap does not change with scale,
// and FP16 has 1,024 numbers between any power of two and the next. So each class gets such a span on each axis.

#include "compiler/frontend/bounding/bounding.h"
#include "compiler/frontend/legalize/spelling.h"
#include "core/half.h"
#include "network/views/suppression.h"

#include <array>

namespace stagescope::rewrites {
namespace {

using legalize::Term;

/// Areas, and sums of two, stay inside FP16. Each serves on both sides of zero.
constexpr std::array<double, 8> kSpans{8, 16, 4, 32, 2, 64, 1, 128};
constexpr std::int64_t kCellsOnSide = 2 * kSpans.size(), kCells = kCellsOnSide * kCellsOnSide;

/// A value, and the layers that then only arrange it, the last one first.
struct Arranged {
    explicit Arranged(Value result) : source(result) {
        for (; source.is("Convert", "Identity", "Reshape", "Squeeze", "Unsqueeze", "Slice", "StridedSlice", "Broadcast",
                         "Tile") &&
               (!source.is("Convert") || isFloating(source.precision()));
             source = source.input())
            layers.push_back(source);
    }

    /// The same arrangement of other values.
    Term of(legalize::Spelling& spelling, Term x) const {
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
            if (layer->is("Convert", "Identity"))
                continue;
            legalize::Terms inputs{x};
            for (int index = 1; layer->input(index); ++index)
                inputs.push_back(spelling.termOf(layer->input(index)));
            x = spelling.add(layer->layer().type, inputs, layer->attributes(), layer->layer().opset);
        }
        return x;
    }

    Value source;
    std::vector<Value> layers;
};

/// Whether it holds one number for all four numbers of a box.
bool isOneForEachBox(Value offsets, Value classes) {
    const auto endsInOne = [](Value value) { return value.rank() > 0 && value.shape().back() == 1; };
    const auto repeatsOne = [&](Value value) {
        for (; value.is("Convert", "Identity", "Multiply", "Broadcast", "Tile"); value = value.input())
            if (value.is("Broadcast", "Tile") && endsInOne(value.input()))
                return true;
        return false;
    };
    return elementCount(classes.shape()) > 1 &&
           (endsInOne(offsets) || repeatsOne(offsets) || (offsets.shape() == classes.shape() && repeatsOne(classes)));
}

Term inCells(Term boxes, Term classes, Term step, Term moved) {
    const auto extreme = [](Term x, const char* type) { return x.reduced(type, math::axisRange(0, x.rank())); };
    const Term low = extreme(boxes, "ReduceMin");
    const Term extent = (extreme(boxes, "ReduceMax") - low).with("Maximum", kHalfMinNormal);
    classes =
        classes.then("Slice", {classes.list({0}), classes.list({1}), classes.list({1}), classes.list({-1})}, {}, 8);
    classes = classes - extreme(classes, "ReduceMin");
    // Beyond that many classes, several share a cell.
    const Term share = (classes * (1.0 / kCells)).then("Floor");
    const Term cells = (classes - share * kCells).clamped(0, kCells - 1).converted(Precision::I64).squeezed(-1);
    const Term fractions = ((boxes - low) / extent + share) / (extreme(share, "ReduceMax") + 1);
    const auto lookUp = [&](bool start) {
        const auto entry = [&](std::int64_t index) {
            const std::int64_t cell = index / 4, place = index % 2 == 0 ? cell % kCellsOnSide : cell / kCellsOnSide;
            return kSpans.at(place / 2) * (start && place % 2 == 1 ? -2 : 1);
        };
        return boxes.table({kCells, 4}, entry).gathered(0, cells);
    };
    // Fractions, or a step that is far smaller than the picture, are not there to keep classes apart.
    const Term separates = both(step.converted(boxes.precision()).reshaped({}).with("Greater", extent * 0.125),
                                extreme(classes - classes.then("Floor"), "ReduceMax").with("LessEqual", 0));
    return selected(separates, fractions * lookUp(false) + lookUp(true), moved);
}

void separateByScale(Editor& edit, Value suppression) {
    if (layers::SuppressionView(legalize::callOf(suppression)).centred)
        return;
    const Arranged moved(suppression.input());
    for (const auto& [boxes, offsets] : moved.source.operands("Add")) {
        if (!boxes || boxes.shape() != moved.source.shape() || boxes.rank() < 2 || boxes.shape().back() != 4 ||
            !isFloating(boxes.precision()))
            continue;
        const Arranged product(offsets);
        for (const auto& [classes, step] : product.source.operands("Multiply")) {
            if (!classes || elementCount(step.shape()) != 1 || classes.shape() != product.source.shape() ||
                !isOneForEachBox(offsets, classes))
                continue;
            legalize::Spelling spelling(
                edit, suppression,
                msg("{0} moves boxes apart by class, which FP16 would blur, so each class gets a scale of its own",
                    moved.source.name()));
            const Term numbers = product.of(spelling, spelling.termOf(classes).converted(boxes.precision()));
            const Term apart =
                inCells(spelling.termOf(boxes), numbers, spelling.termOf(step), spelling.termOf(moved.source));
            edit.setInput(suppression, 0, spelling.valueOf(moved.of(spelling, apart)));
            return;
        }
    }
}

} // namespace

void separateClasses(Editor& edit) {
    edit.sweep({{"NonMaxSuppression", separateByScale, kAlsoOpen}});
}

} // namespace stagescope::rewrites
