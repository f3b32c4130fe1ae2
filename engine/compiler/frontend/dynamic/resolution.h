#pragma once

#include "compiler/frontend/dynamic/resolver.h"
#include "compiler/frontend/rewrites/editor.h"

namespace stagescope::dynamic {

using rewrites::Editor;
using rewrites::Value;

/// One layer with an open size, while it is replaced by a twin of the largest size and the layers that give its shape.
///
/// Siblings and constants are ordered by their generated names, so the blob depends on the order in which a rule makes
/// its layers. Each is made in a statement of its own.
class Resolution {
public:
    Resolution(Editor& editor, Value subject);

    Editor& edit;
    const Value layer;

    bool isOpen(int input) const { return isResolved(layer.input(input)); }
    /// The true shape of an input, which is a new constant if it is fixed.
    Value shapeOf(int input) const;
    /// The same for an input that must be open.
    Value openShapeOf(int input) const;
    /// The values of an input that must be a constant.
    Shape constantAt(int input) const;

    /// A constant of the type that the inputs' shapes have.
    Value sizes(const Shape& values) const;
    /// `count` sizes of a shape, from `first` on.
    Value part(Value shape, std::int64_t first, std::int64_t count) const;
    /// Some sizes of a shape.
    Value picked(Value shape, const Shape& axes) const;
    Value withSizes(Value shape, Value axes, Value updates) const;
    Value joined(const std::vector<Value>& parts) const;
    Value withNumber(std::string_view type, Value shape, std::int64_t number) const;

    /// The same layer on the largest sizes.
    Value twin() const;
    /// A legacy layer that Intel's compiler calls `intelsType`. Without `outputs` it has the layer's upper bounds.
    Value special(std::string_view type, std::string_view intelsType, const std::vector<Value>& inputs,
                  Attributes attributes, std::vector<Port> outputs = {}) const;
    /// The layer's only output is `values`, with that true shape.
    void finish(Value values, Value shape) const;
    /// The same for one of several.
    void finishOutput(int index, Value values, Value shape) const;

    /// Refuses the network, as Intel's compiler does, unless the condition holds.
    void expect(bool condition) const;
    /// Notes that Intel's result is wrong for this layer.
    void noteWrong() const;

private:
    Value resolver(Value values, Value shape) const;

    Precision sizeType_ = Precision::I64;
};

/// The axes of a tensor whose size depends on the data.
std::vector<bool> openAxesOf(Value value);

void resolveSuppression(const Resolution& step);
void resolveNonZero(const Resolution& step);
void resolveUnary(const Resolution& step);
void resolveBinary(const Resolution& step);
void resolveReduction(const Resolution& step);
void resolveProduct(const Resolution& step);
void resolveTopK(const Resolution& step);
void resolveBroadcast(const Resolution& step);
void resolveConcat(const Resolution& step);
void resolveGather(const Resolution& step);
void resolveGatherNd(const Resolution& step);
void resolveGatherElements(const Resolution& step);
void resolveRegions(const Resolution& step);
void resolveReshape(const Resolution& step);
void resolveSlice(const Resolution& step);
void resolveSplit(const Resolution& step);
void resolveSqueeze(const Resolution& step);
void resolveTranspose(const Resolution& step);
void resolveUnsqueeze(const Resolution& step);
void resolveVariadicSplit(const Resolution& step);

/// Takes one size straight from the Concat that made a shape.
void pickFromConcat(Editor& edit, Value gather);

} // namespace stagescope::dynamic
