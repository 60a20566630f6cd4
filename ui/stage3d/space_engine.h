// What the program knows of the Qt3D plug-in.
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
    /// Triangles in the unit of the camera's radius about its target, in the layout that the shaders read.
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
        double fieldOfView;
        QColor paper;
        QColor ink;
        /// Lies over the translucent sphere, from longitude 0° eastwards. Null for none.
        QImage map;
    };

    virtual ~SpaceEngine() = default;
    /// Created once, and owned by the caller from then on.
    virtual QWindow* createWindow() = 0;
    /// Draws now, with `overlay` over all. Nothing runs between calls.
    virtual void draw(const Frame& frame, const QImage& overlay) = 0;
    /// The frame at any size, or a null image.
    virtual QImage capture(const Frame& frame, QSize size) = 0;
};

} // namespace arcwise

Q_DECLARE_INTERFACE(arcwise::SpaceEngine, "org.arcwise.SpaceEngine/2")
