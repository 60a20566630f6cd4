// The 3D stage on the screen.
#pragma once

#include "render/pages/figure.h"
#include "render/stage/space_painter.h"
#include "stage3d/space_engine.h"
#include "views/stage/scene_view.h"

#include <QVariantAnimation>

namespace arcwise {

/// The 3D stage: Qt3D where the machine allows it, and otherwise the same scene by QPainter.
class SpaceView : public SceneView {
    Q_OBJECT
public:
    enum class Shot { Usual, Side, Top, Follow };

    explicit SpaceView(Workspace& workspace);

    Camera camera() const;
    QPointF placeOf(const Handle& handle) const override;
    void setShot(Shot shot);
    /// Moves the camera there smoothly, unless motion is reduced.
    void glideTo(Shot shot);
    /// An index among the model's pointer modes.
    void setPointerMode(int index) { m_pointerMode = index; }
    SpaceRenderer renderer();

protected:
    std::optional<Vec3> pointFor(const Handle& handle, QPointF pixel) const override;
    bool pressScene(QPointF pixel) override;
    void dragScene(QPointF pixel) override;
    void clickScene(QPointF pixel) override;
    void moveView(QPointF by, bool other) override;
    void zoomView(double factor, QPointF about) override;
    void redraw() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const PointerMode* pointerMode() const;
    /// Applies the pointer mode at a pixel. False if there is no surface there.
    bool point(QPointF pixel, bool nearest);
    QPointF liftOf(const Handle& handle) const;
    /// Starts or stops Qt3D to match the user's preference.
    void choosePainter();
    void startEngine();
    void dropEngine(const QString& reason);
    /// Some drivers accept every call yet draw nothing, which only a check of the picture can detect.
    void verifyEngine();
    /// While the camera moves. A finer frame follows once it rests.
    void redrawInPassing();
    void drawWithEngine();
    void paintOverlay(QPainter& painter, const SpaceScene& scene);

    SpaceEngine* m_engine = nullptr;
    QWindow* m_window = nullptr;
    QWidget* m_container = nullptr;
    QString m_fallbackReason;
    QTimer m_drawTimer;
    QTimer m_cameraRest;
    bool m_engineWanted = false;
    QTimer m_checkTimer;
    bool m_engineVerified = false;
    int m_blankChecks = 0;
    QImage m_overlay;
    Viewpoint m_viewpoint;
    /// The camera target's offset, in units of the scene's radius.
    Vec3 m_pan;
    bool m_following = false;
    QVariantAnimation m_glide;
    Camera m_glidingFrom;
    int m_pointerMode = 0;
};

} // namespace arcwise
