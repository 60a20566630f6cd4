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
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>

namespace arcwise {

/// Qt3D is stepped manually, so it renders one frame for each change and none while idle.
class Qt3DWindow : public QWindow {
public:
    Qt3DWindow();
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

    Batch addBatch(const QString& shader, bool blended, const QList<Qt3DRender::QParameter*>& parameters);
    void buildRenderTarget();
    /// `tile` is the part of the picture to draw, in fractions of the whole.
    void setFrame(const SpaceEngine::Frame& frame, double aspect, const QRectF& tile);
    void step(int frames);

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root = new Qt3DCore::QEntity;
    Qt3DRender::QRenderSurfaceSelector* m_surface = new Qt3DRender::QRenderSurfaceSelector;
    Qt3DRender::QRenderTargetSelector* m_target = new Qt3DRender::QRenderTargetSelector(m_surface);
    Qt3DRender::QFrameGraphNode* m_passes = nullptr;
    Qt3DRender::QClearBuffers* m_clear = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    Qt3DRender::QRenderTarget* m_offscreen = nullptr;
    QList<Qt3DRender::QTexture2D*> m_offscreenTextures;
    Qt3DRender::QParameter* m_matrix = new Qt3DRender::QParameter("worldToClip", QMatrix4x4(), m_root);
    Qt3DRender::QParameter* m_light = new Qt3DRender::QParameter("towardsLight", QVector3D(), m_root);
    Qt3DRender::QParameter* m_ink = new Qt3DRender::QParameter("ink", QColor(), m_root);
    OverlayImage* m_overlayImage;
    OverlayImage* m_mapImage;
    Qt3DRender::QParameter* m_mapShare = new Qt3DRender::QParameter("mapShare", 0.0F);
    qint64 m_mapKey = 0;
    Batch m_solid{};
    Batch m_translucent{};
    Batch m_overlay{};
    bool m_warm = false;
};

} // namespace arcwise
