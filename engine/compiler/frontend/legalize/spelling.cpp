#include "compiler/frontend/legalize/spelling.h"

#include "network/math/indexing.h"

#include <algorithm>

namespace stagescope::legalize {

bool strikes(const Editor& edit, Fault fault, Value value) {
    return !edit.isNew(value) && edit.strikes(fault, value);
}

bool onlyOutputsRead(Value value) {
    return std::ranges::all_of(value.readers(), [](Value reader) { return reader.is("Result"); });
}

layers::Call callOf(Value value) {
    return layers::callOf(value.network(), value.layer());
}

Spelling::Spelling(Editor& edit, Value subject, std::optional<Message> reason) : edit_(edit), subject_(subject) {
    edit.because(reason.value_or(msg("the device has no {0}, so {1} is spelt out in simpler layers",
                                     subject.layer().type, subject.name())),
                 subject);
    for (const Value operand : subject.inputs())
        allowFor(network().port(operand.port()).data());
    for (const auto& [name, blob] : subject.layer().blobs)
        allowFor(blob);
}

Term Spelling::input(int index) {
    return termOf(subject_.input(index));
}

Term Spelling::termOf(Value value) {
    return value ? Term(*this, value.port()) : Term();
}

std::string Spelling::nameFor(std::string_view type) {
    const int earlier = counts_[std::string(type)]++;
    return subject_.name() + "/" + std::string(type) + (earlier > 0 ? "_" + std::to_string(earlier) : "");
}

LayerId Spelling::place(Layer layer) {
    const LayerId id = edit_.revisit(edit_.add(std::move(layer))).id();
    unnamed_.insert(id);
    return id;
}

Value Spelling::fitted(Term result, Value output) {
    result = result.reshaped(output.shape()).converted(output.precision());
    if (!unnamed_.contains(result.port().layer) || valueOf(result).layer().outputs.size() > 1)
        result = result.copied();
    unnamed_.erase(result.port().layer);
    return valueOf(result);
}

void Spelling::replaceBy(Term result) {
    edit_.replace(subject_, fitted(result, subject_));
}

void Spelling::replaceBy(const Terms& results) {
    const auto count = std::min(std::ssize(results), std::ssize(subject_.layer().outputs));
    for (int index = 0; index < count; ++index)
        if (const Value old = subject_.sibling(index); results[index] && !old.readers().empty())
            edit_.redirect(old, edit_.named(network().tensorName(old.port()), fitted(results[index], old)));
}

Term picked(Term x, std::int64_t axis, const Shape& indices) {
    return indices == math::axisRange(0, x.size(axis)) ? x : x.gathered(axis, x.list(indices));
}

Tensor impulses(std::int64_t size) {
    return math::oneHot(Tensor::fromIntegers({1, size}, math::axisRange(0, size)), size, -1);
}

Term mixed(Term x, std::int64_t axis, const Tensor& matrix) {
    axis = x.axis(axis);
    const std::int64_t from = x.size(axis), to = std::ssize(matrix) / from;
    const math::AroundAxis around(x.shape(), axis);
    const std::int64_t others = around.outer * around.inner;
    const std::int64_t width = x.size(axis == x.rank() - 1 && axis > 0 ? -2 : -1);
    const std::int64_t columns = others % width == 0 ? width : 1;
    // The axis is first already if there is only one line before it.
    const auto swapped = [&](Term term, const Shape& shape) {
        return around.outer > 1 ? term.reshaped(shape).swapped(0, 1) : term;
    };
    const Term image = swapped(x, {around.outer, from, around.inner}).reshaped({1, from, others / columns, columns});
    const Tensor weights = math::transpose(matrix.reshaped({from, to}), {1, 0}).reshaped({to, from, 1, 1});
    const Term result = image.then("Convolution", {x.builder().constant(weights.converted(x.precision()))});
    Shape shape = x.shape();
    shape[axis] = to;
    return swapped(result, {to, around.outer, around.inner}).reshaped(shape);
}

} // namespace stagescope::legalize
