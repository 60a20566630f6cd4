// Mouse, touch and keyboard input on a stage.
#pragma once

#include "platform/spoken.h"
#include "render/captions/caption_placer.h"
#include "state/workspace.h"
#include "views/controls/curve_reader.h"
#include "views/panels/step_chart.h"

#include <QWidget>

namespace arcwise {

/// What the 2D and 3D stages share: handles by mouse, touch and keyboard, and moving the view.
class SceneView : public QWidget, public Spoken {
    Q_OBJECT
public:
    explicit SceneView(Workspace& workspace);

    /// The handles that can be dragged now.
    virtual std::vector<Handle> handles() const;
    /// The handle's position in pixels. Its x is NaN if the handle cannot be seen.
    virtual QPointF placeOf(const Handle& handle) const = 0;
    QAccessible::Role spokenRole() const override { return QAccessible::Canvas; }
    QString spokenText() const override;
    QString keyHelp() const override;
    /// Each handle is a stop of its own.
    bool tabWithin(bool forwards) override;
    /// The id of the result whose mark or caption is here, if its steps can be shown.
    QString resultAt(QPointF pixel) const;

protected:
    /// The point, or the velocity, that a handle at this pixel stands for.
    virtual std::optional<Vec3> pointFor(const Handle& handle, QPointF pixel) const = 0;
    /// Returns whether anything changed.
    virtual bool moveHandle(const Handle& handle, Vec3 point);
    /// Handles a press away from the handles. Returns true to receive the drag, which otherwise moves the view.
    virtual bool pressScene(QPointF pixel) = 0;
    virtual void dragScene(QPointF pixel) = 0;
    virtual void clickScene(QPointF pixel) = 0;
    /// `alternate` selects the view's second way of moving, if it has one (panning instead of orbiting).
    virtual void moveView(QPointF by, bool alternate) = 0;
    virtual void zoomView(double factor, QPointF about) = 0;
    virtual void redraw() = 0;

    bool hasActiveHandle() const { return !m_activeHandle.isEmpty(); }
    std::optional<Handle> handleAt(QPointF pixel) const;
    /// Returns the rectangles that the handles cover.
    std::vector<QRectF> paintHandles(QPainter& painter) const;
    /// Labels the active handle, and the photograph tool's.
    void nameHandles(QPainter& painter) const;
    /// Paints the step's chart clear of the paths, if no chart is visible for it to cover instead.
    void paintStepChart(QPainter& painter);
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Workspace& m_workspace;
    /// Where the captions were last painted.
    CaptionPlacer m_placer;

private:
    enum class Drag { None, Handle, Scene, View };

    void setActive(const QString& id);
    void nudge(const Handle& handle, QPointF direction);
    void endDrag();

    void announceMotion();

    CurveReader m_reader{m_workspace, *this, curvesOfStage};
    /// The motion is announced only once a slider has come to rest.
    QTimer m_resting;
    QString m_announcedMotion;
    StepChart m_stepChart;
    Drag m_drag = Drag::None;
    Handle m_heldHandle;
    /// The id of the handle that is under the pointer or was chosen with Tab.
    QString m_activeHandle;
    QPointF m_grabOffset;
    QPointF m_pressedAt;
    QPointF m_lastPosition;
    bool m_moved = false;
};

} // namespace arcwise
