#include "support/compared.h"

#include "network/network.h"

#include <QStringList>

namespace stagescope::test {

Subject compiledSubject(const Network& network, const CompileOptions& options) {
    Compilation compilation(std::make_shared<Network>(network), options);
    compilation.runAll();
    return {compilation.source(), compilation.snapshots()};
}

Subject plantedSubject(const Network& right, const Network& faulty) {
    return {std::make_shared<Network>(right), {compiledSubject(faulty).snapshots.back()}};
}

Comparison comparedOn(const Subject& subject, const NamedTensors& inputs, CompareRequest request) {
    request.samples.push_back({"input", [inputs] { return inputs; }});
    return compare(subject, request);
}

QString causeAndLayer(const Comparison& comparison) {
    if (!comparison.firstBad)
        return QString::fromStdString(std::string(toString(comparison.verdict)));
    const FirstBad& bad = *comparison.firstBad;
    return QString::fromStdString(std::string(toString(bad.cause)) + " " + std::string(toString(bad.detail)) + " " +
                                  bad.layer)
        .simplified();
}

} // namespace stagescope::test
