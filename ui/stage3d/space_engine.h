// The interface of the Qt3D plug-in.
#pragma once

#include "base/geometry.h"

#include <QColor>
#include <QImage>
#include <QWindow>
#include <QtPlugin>

#include <array>
#include <vector>

namespace arcwise {

/// Draws a 3D scene into a window of its own. It is a plug-in, so that 2D work never pays for loading Qt3D.
class SpaceEngine {
public:
    /// The layout that the shaders read. Positions are relative to the camera's target, in units of its radius.
    struct Vertex {
        std::array<float, 3> position;
        std::array<float, 3> normal;
        std::array<float, 4> colour;
        std::array<float, 2> grid;
    };
    struct Frame {
        std::vector<Vertex> solid;
        std::vector<Vertex> translucent;
        Vec3 eye;
        Vec3 up;
        /// Towards it.
        Vec3 light;
        double fieldOfView;
        QColor paper;
        QColor ink;
        /// The texture of the translucent sphere, from longitude 0° eastwards. May be null.
        QImage map;
        /// The camera is moving, so without a graphics card the edges need not be smoothed.
        bool isPassing = false;
    };

    virtual ~SpaceEngine() = default;
    /// Call this once. The caller owns the window.
    virtual QWindow* createWindow(bool hasGraphicsCard) = 0;
    /// Renders one frame, with `overlay` on top. Nothing runs between calls.
    virtual void draw(const Frame& frame, const QImage& overlay) = 0;
    /// Renders the frame to an image of any size. Null on failure.
    virtual QImage capture(const Frame& frame, QSize size) = 0;
};

} // namespace arcwise

Q_DECLARE_INTERFACE(arcwise::SpaceEngine, "org.arcwise.SpaceEngine/2")
