#pragma once

#include "graph/graph.h"

#include <QString>

namespace stagescope::cli {

/// A box for each stage, input and output.
QString toDot(const Graph& graph);

/// Laid out by Graphviz. A graph that would take it too long gets one box for each source layer.
QString toSvg(const Graph& graph);

} // namespace stagescope::cli
