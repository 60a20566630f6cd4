// The layout of a figure.
#pragma once

#include "render/charts/chart_plot.h"
#include "render/stage/camera.h"

#include <QImage>

namespace arcwise {

enum class FigureView { Charts, Stage, Derivation, Page, StageAndCharts };

/// The Qt3D picture of a scene at time t, or a null image if there is none to be had.
using SpaceRenderer = std::function<QImage(const ViewModel&, const Camera&, double t, const Look&, QSize pixels)>;

struct FigureOptions {
    FigureView view = FigureView::Charts;
    const Theme* theme = &themes().front();
    /// The pixels of the file. With `dpi` they give its size on paper.
    QSize size = {1600, 1000};
    int dpi = 200;
    /// The moment shown, with a cursor in the charts. Without it, the end of the motion and no cursor.
    std::optional<double> time = {};
    /// The size is the figure's own.
    std::optional<Camera> camera = {};
    SpaceRenderer spaceRenderer = {};
    /// Above the figure, unless it is the page, which has all three anyway.
    QString title = {};
    bool withValues = false;
    bool withEquations = false;
    /// Without a choice, black and white has graph paper and the other colours have the scenery.
    std::optional<bool> withScenery = {};
};

QSize defaultSize(FigureView view);
/// Draws the figure anew to fill `size`, in the painter's units. Type and lines keep their share of it at any size.
void paintFigure(const PlotPainter& painter, QSizeF size, const ViewModel& viewModel, FigureOptions options);

// The parts, for pages that are laid out elsewhere.
void paintStage(QPainter& painter, const QRectF& rect, const ViewModel& viewModel, const Look& look,
                const FigureOptions& options = {});
void paintCharts(const PlotPainter& painter, const QRectF& rect, const ViewModel& viewModel, const Look& look,
                 std::optional<double> time = {});
/// Labelled values in columns. Returns their height; without a painter it only measures.
double paintReadings(QPainter* painter, const QRectF& rect, const std::vector<Reading>& readings, bool given,
                     const Format& format, const Look& look);

} // namespace arcwise
