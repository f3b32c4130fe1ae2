#include "gui/session/operation.h"

#include "analysis/timing/causes.h"
#include "gui/session/names.h"
#include "gui/session/wording.h"
#include "stages/eltwise.h"
#include "stages/hardware.h"
#include "stages/movement.h"
#include "stages/shave_windows.h"
#include "stages/stubs.h"

namespace stagescope::gui {
namespace {

using namespace stages;

const QString kArrow = QStringLiteral(" → ");

QString windowText(int kernelX, int kernelY, int stride) {
    const QString size = QString(" %1×%2").arg(kernelY).arg(kernelX);
    return stride > 1 ? size + " /" + QString::number(stride) : size;
}

QString windowText(const Window& window) {
    return windowText(window.kernelX, window.kernelY, window.strideX);
}

QString tailText(bool relu, bool leaky, bool clamp, bool pool) {
    return QString(!relu ? "" : leaky ? " + Leaky" : " + ReLU") + (clamp ? " + Clamp" : "") + (pool ? " + Pool" : "");
}

QString tailText(const HardwareTail& tail) {
    return tailText(tail.withRelu, tail.negativeSlope != 0, tail.withClamp, tail.pool.has_value());
}

QString hardwareText(const HardwareParams& params) {
    const HwDescriptor& job = params.descriptors.empty() ? params.plan : params.descriptors.back();
    const QString tail =
        tailText(job.withRelu, job.a0 != 0, job.withClamp, job.operation == HwOperation::ConvolutionAndPool);
    if (job.operation == HwOperation::FullyConnected)
        return "FC" + tail;
    const char* pool = job.poolKind == HwPoolKind::Max ? "MaxPool" : "AvgPool";
    return (job.operation == HwOperation::Pool ? pool : "Conv") + windowText(job.kernelX, job.kernelY, job.stride) +
           tail;
}

QString memoryText(DataRef data) {
    return isInCmx(data) ? QStringLiteral("CMX") : QStringLiteral("DDR");
}

class Purposes {
    Q_DECLARE_TR_FUNCTIONS(Purposes)
};

QString wordsFor(TimeCause::Demand demand) {
    using enum TimeCause::Demand;
    switch (demand) {
    case Tiles:
        return Purposes::tr("Puts a tile in its place: %1");
    case Concatenation:
        return Purposes::tr("Fills a concatenation: %1");
    case Split:
        return Purposes::tr("Takes a part out: %1");
    case Spill:
        return Purposes::tr("Makes room in CMX: %1");
    case Layout:
        return Purposes::tr("Changes the strides: %1");
    case Alignment:
        return Purposes::tr("Aligns it for the engine: %1");
    case Port:
        return Purposes::tr("Serves an input or output: %1");
    case Loop:
        return Purposes::tr("Serves a loop: %1");
    default:
        return "%1";
    }
}

} // namespace

QString operationOf(StageRef stage) {
    const Params& params = stage->params;
    QString type = qs(stage.typeName());
    if (params.is<HardwareParams>())
        return hardwareText(params.as<HardwareParams>());
    if (params.is<WeightedParams>()) {
        const auto& weighted = params.as<WeightedParams>();
        if (stage.is(StubFullyConnected))
            return "FC" + tailText(weighted.tail);
        return type.remove("Stub") + windowText(weighted.window) + tailText(weighted.tail);
    }
    if (params.is<PoolParams>())
        return type.remove("Stub") + windowText(params.as<PoolParams>().window) +
               tailText(params.as<PoolParams>().tail);
    if (params.is<ShaveWindowParams>() && !stage.is(FC) && !stage.is(GlobalMaxPool) && !stage.is(GlobalAvgPool))
        return type.replace("Convolution", "Conv") + windowText(params.as<ShaveWindowParams>().window);
    if (params.is<EltwiseParams>()) {
        using enum EltwiseParams::PostOperation;
        const auto after = params.as<EltwiseParams>().postOperation;
        return type + tailText(after == Relu || after == LeakyRelu, after == LeakyRelu, after == Clamp, false);
    }
    if (isPlainCopy(stage))
        return movementOf({stage});
    if (stage.inputCount() > 0 && stage.outputCount() > 0) {
        const DataDesc& from = stage.input()->desc;
        const DataDesc& to = stage.output()->desc;
        if (stage.is(Permute) && from.order != to.order)
            return type + ' ' + qs(toString(from.order)) + kArrow + qs(toString(to.order));
        if (stage.is(Convert))
            return type + ' ' + qs(deviceTypeName(from.type)) + kArrow + qs(deviceTypeName(to.type));
    }
    // Where only the type was recorded, that of every hardware stage says less than its layer's does.
    const std::string& lowered = stage->origin->loweredType;
    return stage.category() == StageCategory::Hardware && !lowered.empty() ? qs(lowered) : type;
}

QString movementOf(const std::vector<StageRef>& copies) {
    qint64 bytes = 0;
    for (const StageRef copy : copies)
        bytes += qint64{copy.output()->desc.elementCount()} * copy.output()->desc.elementSize();
    return memoryText(copies.front().input()) + kArrow + memoryText(copies.front().output()) + ", " +
           Wording::bytes(bytes);
}

QString purposeOf(StageRef copy) {
    return wordsFor(demandOf(copy)).arg(briefly(copy->created->reason));
}

bool isPlainCopy(StageRef stage) {
    return stage.is(Copy) && stage.inputCount() > 0 && stage.outputCount() > 0;
}

bool isInCmx(DataRef data) {
    const DataRef root = data.root();
    return root->placement.location == Location::CMX ||
           (root->placement.location == Location::None && root->memory == MemoryKind::CMX);
}

} // namespace stagescope::gui
