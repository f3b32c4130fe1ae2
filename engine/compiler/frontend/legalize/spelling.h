#pragma once

#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/editor.h"
#include "network/building/builder.h"
#include "network/views/call.h"

namespace stagescope::legalize {

using building::attribute;
using building::concatenated;
using rewrites::Editor;
using rewrites::Value;
/// A tensor of a formula. Computing with it adds layers.
using Term = building::Value;
using Terms = building::Values;

/// Whether to leave the layer to one of Intel's faults. That is never so for a layer that legalisation made itself.
bool strikes(const Editor& edit, Fault fault, Value value);

bool onlyOutputsRead(Value value);

/// For its views.
layers::Call callOf(Value value);

/// One rewrite, which puts a formula in the place of a layer:
///
///     Spelling spelling(edit, softSign);
///     const Term x = spelling.input();
///     spelling.replaceBy(x / (absolute(x) + 1));
class Spelling final : public building::Builder {
public:
    /// Without a reason, it is that the device has no such layer.
    Spelling(Editor& edit, Value subject, std::optional<Message> reason = {});

    const Network& network() const override { return edit_.network(); }

    /// Null if there is no such input.
    Term input(int index = 0);
    Term termOf(Value value);
    Value valueOf(Term term) const { return {network(), term.port()}; }

    /// The result is given the shape and the precision of the output.
    void replaceBy(Term result);
    /// The same for each output. One whose result is null stays as it is.
    void replaceBy(const Terms& results);

private:
    std::string nameFor(std::string_view type) override;
    LayerId place(Layer layer) override;
    /// In a new layer of its own, which can take the output's name.
    Value fitted(Term result, Value output);

    Editor& edit_;
    Value subject_;
    std::map<std::string, int, std::less<>> counts_;
    /// The layers that it has added, and that stand for no output yet.
    std::set<LayerId> unnamed_;
};

/// The slices with these indices along one axis.
Term picked(Term x, std::int64_t axis, const Shape& indices);
/// A sequence whose channel i is 1 at place i. What a linear layer makes of it is that layer's matrix.
Tensor impulses(std::int64_t size);
/// Each line along the axis, times a matrix: a 1x1 convolution with that axis as its channels. The matrix has a row
/// for each value of a line.
Term mixed(Term x, std::int64_t axis, const Tensor& matrix);

} // namespace stagescope::legalize
