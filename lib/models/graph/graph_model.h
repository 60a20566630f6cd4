// The graph of a function, as a model with sliders, results and working.
#pragma once

#include "functions/working.h"
#include "model/scenario.h"

namespace arcwise {

/// The id that all graphs share.
QString graphId();
/// `letters` has a parameter for each of the graph's letters.
Model declareGraph(const std::shared_ptr<const graphs::Graph>& graph, std::vector<Parameter> letters);
std::vector<Starter> graphStarters();

// The run must be a graph's.
graphs::Method methodOf(const Run& run);
std::span<const double> letterValuesOf(const Scenario& scenario);
Scene graphScene(const Run& run);
/// The first curve, and any other that the main run does not draw too.
Scene pinnedGraphScene(const Run& pinned, const Run& main);

// The handles of a graph. A point's and a root's id ends in its index.
inline constexpr QLatin1String kVertexHandle("graph:vertex");
inline constexpr QLatin1String kRootHandle("graph:root");
inline constexpr QLatin1String kGraphPointHandle("graph:point");
inline constexpr QLatin1String kTangentHandle("graph:tangent");
inline constexpr QLatin1String kGraphTangentLayer("graph_tangent");
inline constexpr QLatin1String kGraphPointsLayer("graph_points");

} // namespace arcwise
