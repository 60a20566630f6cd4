// The 2D stage on the screen.
#pragma once

#include "render/stage/stage_painter.h"
#include "views/stage/scene_view.h"

namespace arcwise {

/// The 2D stage. What stands still is drawn once and kept, so that playing repaints only what moves.
class StageView : public SceneView {
    Q_OBJECT
public:
    explicit StageView(Workspace& workspace);

    StageMap map() const;
    std::vector<Handle> handles() const override;
    QPointF placeOf(const Handle& handle) const override { return map().placeOf(handle); }
    void setTape(bool shown);
    std::optional<double> tapeLength() const;

protected:
    std::optional<Vec3> pointFor(const Handle& handle, QPointF pixel) const override;
    bool moveHandle(const Handle& handle, Vec3 point) override;
    bool pressScene(QPointF pixel) override;
    void dragScene(QPointF pixel) override;
    void clickScene(QPointF pixel) override;
    void moveView(QPointF by, bool other) override;
    void zoomView(double factor, QPointF about) override;
    void redraw() override { update(); }
    void paintEvent(QPaintEvent* event) override;

private:
    void invalidate();
    void showFrame(const StageMap& map);
    std::optional<qsizetype> measuredPointAt(QPointF pixel) const;
    void paintTape(QPainter& painter, const StageMap& map) const;
    /// `firm` for a press. A drag adds a corner only once it has come some way.
    void drawSurface(QPointF pixel, bool firm);
    bool isSketching() const { return m_workspace.exhibit().hides(RevealItem::Kind::Path); }

    QImage m_still;
    QSize m_stillSize;

    Points m_tape;
};

} // namespace arcwise
