// The window that draws a 3D stage with Qt3D.
#pragma once

#include "stage3d/space_engine.h"

#include <QMatrix4x4>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>

namespace arcwise {

/// Qt3D is stepped manually, so it renders one frame for each change and none while idle.
class Qt3DWindow : public QWindow {
public:
    explicit Qt3DWindow(bool hasGraphicsCard);
    ~Qt3DWindow() override;

    void draw(const SpaceEngine::Frame& frame, const QImage& overlay);
    QImage capture(const SpaceEngine::Frame& frame, QSize size);

private:
    /// Null if the engine draws nothing.
    QImage captureTile();
    class OverlayImage;
    struct Batch {
        Qt3DCore::QEntity* entity;
        Qt3DCore::QBuffer* buffer;
        Qt3DRender::QGeometryRenderer* renderer;
        QList<Qt3DCore::QAttribute*> attributes;

        void set(const std::vector<SpaceEngine::Vertex>& vertices) const;
    };

    struct Target {
        Qt3DRender::QRenderTarget* target = nullptr;
        QList<Qt3DRender::QAbstractTexture*> textures;

        void resize(QSize size) const;
    };

    Batch addBatch(Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QMaterial* material);
    Target makeTarget(int samples);
    /// Null is the window.
    void drawInto(Qt3DRender::QRenderTarget* target);
    /// `tile` is the part of the picture to draw, in fractions of the whole.
    void setFrame(const SpaceEngine::Frame& frame, double aspect, const QRectF& tile);
    void step();

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root = new Qt3DCore::QEntity;
    Qt3DRender::QRenderSurfaceSelector* m_surface = new Qt3DRender::QRenderSurfaceSelector;
    Qt3DRender::QRenderTargetSelector* m_target = new Qt3DRender::QRenderTargetSelector(m_surface);
    Qt3DRender::QFrameGraphNode* m_passes = nullptr;
    Qt3DRender::QClearBuffers* m_clear = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    Target m_offscreen;
    /// Without a graphics card the window has no multisampling, which can then be left out of a frame. Smooth frames
    /// are drawn here and copied to it.
    Target m_multisampled;
    Batch m_resolve{};
    Qt3DRender::QParameter* m_matrix = new Qt3DRender::QParameter("worldToClip", QMatrix4x4(), m_root);
    Qt3DRender::QParameter* m_light = new Qt3DRender::QParameter("towardsLight", QVector3D(), m_root);
    Qt3DRender::QParameter* m_eye = new Qt3DRender::QParameter("towardsEye", QVector3D(), m_root);
    Qt3DRender::QParameter* m_ink = new Qt3DRender::QParameter("ink", QColor(), m_root);
    OverlayImage* m_overlayImage;
    OverlayImage* m_mapImage;
    QImage m_atlas;
    qint64 m_mapKey = 0;
    Batch m_solid{};
    Batch m_translucent{};
    Batch m_mapped{};
    Batch m_overlay{};
    bool m_warm = false;
};

} // namespace arcwise
