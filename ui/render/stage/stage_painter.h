// Draws a 2D stage with QPainter.
#pragma once

#include "render/captions/caption_placer.h"
#include "render/scenery/stage_map.h"

namespace arcwise {

/// The name under which the placer records each of the teacher's own-labels.
inline constexpr QLatin1String kOwnLabel("own-label");

/// Draws a view model's 2D scene in layers, so that a view can cache the lower ones while the top one moves.
class StagePainter {
public:
    struct Label {
        Caption caption;
        Hue hue;
        CaptionPlacer::Request request;
        QString quantity = {};
        /// The label's usual position, used unless something moving is in the way.
        QRectF rect = {};
    };

    /// Passed from the still layer to the moving layer, which draws all the captions.
    struct Still {
        CaptionPlacer placer;
        std::vector<Label> labels;
    };

    StagePainter(const ViewModel& viewModel, StageMap map, const Look& look, QString lit = {})
        : m_viewModel(viewModel), m_map(std::move(map)), m_look(look), m_lit(std::move(lit)) {}

    /// The bottom layer: the scenery at time t, and the axes.
    void paintBackground(QPainter& painter, double t) const;
    /// The still layer. `earlier` is a faint path for comparison. Captions avoid `added`, which `paintMoving` draws.
    Still paintStill(QPainter& painter, const Points& earlier = {}, const Scene& added = {}) const;
    /// The moving layer. `added` illustrates a derivation step. Returns the captions' positions.
    CaptionPlacer paintMoving(QPainter& painter, double t, const Still& still, const Scene& added = {}) const;
    /// Paints all three layers.
    void paint(QPainter& painter, double t) const;

private:
    /// Paints the scene without its captions, and returns those.
    std::vector<Label> paintScene(QPainter& painter, const Scene& scene, CaptionPlacer& placer) const;
    void paintArea(QPainter& painter, const Mark& mark) const;
    void paintStroke(QPainter& painter, const Mark& mark, CaptionPlacer& placer) const;
    std::optional<Label> labelOf(const Mark& mark) const;
    CaptionBox boxOf(const Label& label) const {
        return CaptionBox(label.caption, label.hue, m_viewModel.format, m_look)
            .fitted(label.caption.words ? 0.9 * m_map.area.width() : 0);
    }
    void placeLabel(QPainter& painter, Label label, CaptionPlacer& placer) const;
    QPolygonF outlineOf(const Mark& mark) const;
    bool shows(const Mark& mark) const {
        return !mark.points.empty() && (mark.layer != kHintLayer || isLit(mark, m_lit));
    }

    const ViewModel& m_viewModel;
    StageMap m_map;
    Look m_look;
    QString m_lit;
    /// A still curve is sampled once, for both its line and its label.
    mutable std::map<const Mark*, QPolygonF> m_curves;
};

} // namespace arcwise
