#include "network/math/gemm.h"

#include "core/arithmetic.h"
#include "core/require_counted.h"
#include "network/math/elementwise.h"
#include "network/math/floats.h"
#include "network/math/matrix.h"
#include "network/math/movement.h"
#include "network/math/parallel.h"

namespace stagescope::math {
namespace {

/// One side of a product, as a stack of matrices after any transposition.
struct Operand {
    Shape stack;
    std::int64_t rows = 1, columns = 1;
    bool transposed = false;

    Operand(const Shape& shape, bool transpose, bool onTheLeft) {
        require(!shape.empty(), "a scalar cannot be multiplied as a matrix");
        if (shape.size() == 1) {
            (onTheLeft ? columns : rows) = shape[0];
            return;
        }
        stack = subShape(shape, 0, shape.size() - 2);
        rows = shape[shape.size() - (transpose ? 1 : 2)];
        columns = shape[shape.size() - (transpose ? 2 : 1)];
        transposed = transpose;
    }

    /// Which of its matrices meets each one of the result.
    std::vector<std::int64_t> matrixNumbers(const Shape& resultStack) const {
        return broadcast(Tensor::fromIntegers(stack, axisRange(0, elementCount(stack))), resultStack).integers();
    }

    MatrixView matrix(const Floats& values, std::int64_t number) const {
        return {values.data() + number * rows * columns, transposed ? rows : columns, transposed};
    }
};

} // namespace

Shape gemmShape(const Shape& a, const Shape& b, const Gemm& options) {
    const Operand left(a, options.transposeA, true);
    const Operand right(b, options.transposeB, false);
    if (left.columns != right.rows)
        throw CompileError(msg("matrices of shapes {0} and {1} cannot be multiplied", toString(a), toString(b)));
    Shape shape = broadcastShape(left.stack, right.stack);
    if (a.size() > 1)
        shape.push_back(left.rows);
    if (b.size() > 1)
        shape.push_back(right.columns);
    return shape;
}

Tensor gemm(const Tensor& a, const Tensor& b, const Tensor& c, const Gemm& options) {
    Tensor result(Precision::FP32, gemmShape(a.shape(), b.shape(), options));
    const Operand left(a.shape(), options.transposeA, true);
    const Operand right(b.shape(), options.transposeB, false);
    const Shape stack = broadcastShape(left.stack, right.stack);
    const std::vector<std::int64_t> leftNumbers = left.matrixNumbers(stack);
    const std::vector<std::int64_t> rightNumbers = right.matrixNumbers(stack);
    const Floats leftValues(a);
    const Floats rightValues(b);
    float* sums = floatsOf(result);

    const std::int64_t width = std::max<std::int64_t>(divideUp(right.columns, threadCount()), 64);
    const std::int64_t bands = divideUp(right.columns, width);
    parallelFor(std::ssize(leftNumbers) * bands, left.rows * left.columns * width / 4, [&](auto begin, auto end) {
        for (std::int64_t task = begin; task < end; ++task) {
            const std::int64_t number = task / bands;
            const std::int64_t column = task % bands * width;
            addProduct({left.rows, std::min(width, right.columns - column), left.columns, options.halfSums},
                       left.matrix(leftValues, leftNumbers[number]),
                       right.matrix(rightValues, rightNumbers[number]).from(0, column),
                       sums + number * left.rows * right.columns + column, right.columns);
        }
    });
    if (options.alpha != 1)
        result = power(result, options.alpha, 0);
    return c ? binary(Binary::Add, result, broadcast(power(c, options.beta, 0), result.shape())) : result;
}

Tensor fullyConnected(const Tensor& input, const Tensor& weights, const Tensor& biases, std::int64_t outputs,
                      bool halfSums) {
    const auto weightCount = static_cast<std::int64_t>(weights.size());
    const auto inputCount = static_cast<std::int64_t>(input.size());
    const std::int64_t length = outputs > 0 ? weightCount / outputs : 0;
    requireCounted(length > 0 && length * outputs == weightCount && inputCount % length == 0,
                   "{1} weights do not fit {2} inputs and {0} output",
                   "{1} weights do not fit {2} inputs and {0} outputs", outputs, weightCount, inputCount);
    if (biases)
        expectCount(biases, outputs, "biases");
    return gemm(input.reshaped({inputCount / length, length}), weights.reshaped({outputs, length}),
                biases ? biases.reshaped({outputs}) : biases, {.transposeB = true, .halfSums = halfSums});
}

} // namespace stagescope::math
