// A 2D stage by QPainter.
#pragma once

#include "render/captions/caption_placer.h"
#include "render/scenery/stage_map.h"

namespace arcwise {

/// Draws a view model's 2D scene in layers, so that a view can keep the lower ones while the upper ones move.
class StagePainter {
public:
    struct Label {
        Caption caption;
        Hue hue;
        CaptionPlacer::Wish wish;
        QString quantity = {};
        /// Where it stands unless something that moves is in its way.
        QRectF rect = {};
    };

    /// What the still layer leaves for the moving one, which writes all the captions.
    struct Still {
        CaptionPlacer lines;
        std::vector<Label> labels;
    };

    StagePainter(const ViewModel& viewModel, StageMap map, const Look& look, QString lit = {})
        : m_viewModel(viewModel), m_map(std::move(map)), m_look(look), m_lit(std::move(lit)) {}

    /// The scenery at time t, and the axes.
    void paintGround(QPainter& painter, double t) const;
    /// `earlier` is a faint path for comparison. Captions keep off what is `added` later.
    Still paintStill(QPainter& painter, const Points& earlier = {}, const Scene& added = {}) const;
    /// `added` is the picture of a step. Returns where the captions are.
    CaptionPlacer paintMoving(QPainter& painter, double t, const Still& still, const Scene& added = {}) const;
    /// All three.
    void paint(QPainter& painter, double t) const;

private:
    void paintGrid(QPainter& painter) const;
    /// Without its captions, which are returned.
    std::vector<Label> paintScene(QPainter& painter, const Scene& scene, CaptionPlacer& placer) const;
    void paintArea(QPainter& painter, const Mark& mark) const;
    void paintStroke(QPainter& painter, const Mark& mark, CaptionPlacer& placer) const;
    std::optional<Label> labelOf(const Mark& mark) const;
    CaptionBox boxOf(const Label& label) const { return {label.caption, label.hue, m_viewModel.format, m_look}; }
    void write(QPainter& painter, Label label, CaptionPlacer& placer) const;
    QPolygonF outlineOf(const Mark& mark) const;
    bool shows(const Mark& mark) const {
        return !mark.points.empty() && (mark.layer != kHintLayer || isLit(mark, m_lit));
    }

    const ViewModel& m_viewModel;
    StageMap m_map;
    Look m_look;
    QString m_lit;
};

} // namespace arcwise
