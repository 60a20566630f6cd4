// The canvas that the brushes paint on.
#pragma once

#include "analysis/brush.h"
#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

/// Particles paint on to one image as they fly. The image is only a cache: the lesson stores the strokes.
class BrushCanvas : public QWidget {
    Q_OBJECT
public:
    explicit BrushCanvas(Workspace& workspace);

    const Painting& strokes() const { return m_strokes; }
    const Model& model() const { return *m_model; }
    const Values& settings() const { return m_settings; }
    QPointF toPixel(Vec3 point) const;

    void setModel(const Model& model);
    /// A new seed paints the whole picture again; the others apply to the strokes that follow.
    void setSetting(int index, double value);
    /// While picking, a click opens the particle whose trail is nearest.
    void setPicking(bool picking) { m_picking = picking; }
    void undo();
    /// Can be undone.
    void clear();
    /// Adds a complete stroke whose particles all start at one place.
    void burst(Vec3 place, int particles);
    /// Advances the animation.
    void advance(double seconds);

signals:
    void changed();
    void particleChosen(const Scenario& scenario);
    void refused(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct FlyingParticle {
        QPolygonF trail;
        QPen pen;
        double life;
        double age = 0;
        qsizetype drawn = 0;
    };

    QRectF paper() const;
    Vec3 toCanvas(QPointF pixel) const;
    bool beginStroke();
    void emitAt(Vec3 place);
    void store(const QString& mergeKey = {});
    void followLesson();
    void repaintAll();
    void paintBacklog(QPainter& painter);
    void pick(Vec3 place);
    void startAnimating();

    Workspace& m_workspace;
    const Model* m_model;
    Values m_settings;
    /// The lesson's painting, and the stroke in progress.
    Painting m_strokes;
    Painting m_cleared;
    std::vector<FlyingParticle> m_flying;
    /// Finished particles waiting to be repainted, as (stroke, particle) indices. Taken from the back.
    std::vector<std::pair<int, int>> m_backlog;
    QImage m_image;
    QTimer m_timer;
    QElapsedTimer m_clock;
    Vec3 m_centre = kCanvasSize / 2;
    Vec3 m_brush = kCanvasSize / 3;
    Vec3 m_lastBrush;
    double m_particlesDue = 0;
    bool m_emitting = false;
    bool m_movingCentre = false;
    bool m_picking = false;
};

} // namespace arcwise
