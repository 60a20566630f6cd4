#include "views/stage/space_frame.h"

#include "base/tr.h"
#include "platform/optional_parts.h"
#include "render/scenery/earth.h"
#include "render/stage/mesh.h"

#include <QDir>
#include <QPluginLoader>

#if QT_CONFIG(opengl)
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#endif

namespace arcwise {
namespace {

/// The name of the OpenGL 3.3 renderer, or nothing if there is none.
std::optional<QString> openGlRenderer() {
#if QT_CONFIG(opengl)
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create())
        return {};
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface) || context.isOpenGLES() || context.format().version() < std::pair(3, 3))
        return {};
    return QString(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
#else
    return {};
#endif
}

/// Qt3D aborts the program if it cannot load this.
bool hasRendererPlugin() {
    return std::ranges::any_of(QCoreApplication::libraryPaths(), [](const QString& folder) {
        return std::ranges::any_of(QDir(folder + "/renderers").entryInfoList({"*openglrenderer*"}, QDir::Files),
                                   [](const QFileInfo& file) { return QPluginLoader(file.filePath()).load(); });
    });
}

struct MeshBuilder {
    const SpaceScene& scene;
    const Theme& theme;
    /// The length in the world of one pixel, at the camera's target.
    double pixel;
    Mesh solid = {};
    Mesh translucent = {};

    void addGround(double reach) {
        const auto corner = [&](double x, double z) {
            return Mesh::Vertex{{x * reach, -pixel / 2, z * reach},
                                {},
                                scene.groundColour(theme).rgba(),
                                QPointF(x, z) * (reach / scene.gridStep)};
        };
        solid.addQuad(corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1));
    }

    void addRegion(const Points& points, const QColor& colour) {
        for (size_t i = 2; i < points.size(); ++i) {
            translucent.addTriangle(points[0], points[i - 1], points[i], colour);
            translucent.addTriangle(points[0], points[i], points[i - 1], colour);
        }
    }

    void add(const Mark& mark) {
        const QColor colour = theme.colour(mark.hue);
        const double lit = isLit(mark, scene.lit) ? 2 : 1;
        const double radius = lit * pixel *
                              (mark.weight == Weight::Hair     ? 0.7
                               : mark.weight == Weight::Normal ? 1
                                                               : 1.35);
        if (mark.shape == Shape::Ground)
            addGround(mark.size);
        if (mark.shape == Shape::Region)
            addRegion(mark.points, faded(colour, scene.sphere > 0 ? 0.45 : 0.08));
        if (mark.shape == Shape::Line)
            solid.addTube(mark.points, radius, colour, mark.dash == 0 ? 0 : pixel * (5 + 3 * mark.dash));
        if (mark.shape == Shape::Vector)
            solid.addArrow(mark.points[0], mark.points[0] + mark.points[1], radius, colour);
        for (size_t i = 0; mark.shape == Shape::Point && i < mark.points.size(); ++i)
            solid.addSphere(mark.points[i], 4.5 * lit * pixel, colour, 4);
    }
};

std::vector<SpaceEngine::Vertex> packedVertices(const Mesh& mesh, const Camera& camera) {
    const auto floats = [](Vec3 v) {
        return std::array{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
    };
    const auto share = [](int part) { return static_cast<float>(part) / 255; };
    std::vector<SpaceEngine::Vertex> vertices;
    vertices.reserve(mesh.vertices().size());
    for (const auto& [position, normal, colour, grid] : mesh.vertices())
        vertices.push_back({floats((position - camera.target) / camera.radius),
                            floats(normal),
                            {share(qRed(colour)), share(qGreen(colour)), share(qBlue(colour)), share(qAlpha(colour))},
                            {static_cast<float>(grid.x()), static_cast<float>(grid.y())}});
    return vertices;
}

} // namespace

Expected<LoadedEngine> loadSpaceEngine() {
    // A build without Qt3D needs no message.
    if (!hasQt3D())
        return unmet({});
    const std::optional<QString> renderer = openGlRenderer();
    if (!renderer)
        return unmet(WindowTr::tr("Using simple drawing, because OpenGL 3.3 is not available."));
    if (auto* engine = qobject_cast<SpaceEngine*>(loadPlugin("arcwise-stage3d")); engine && hasRendererPlugin())
        return LoadedEngine{engine, !renderer->contains("llvmpipe") && !renderer->contains("softpipe")};
    return unmet(WindowTr::tr("Using simple drawing, because Qt3D could not be loaded."));
}

SpaceEngine::Frame frameOf(const SpaceScene& scene, const Camera& camera, const Look& look) {
    const Theme& theme = *look.theme;
    MeshBuilder builder{scene, theme, look.scale * camera.distance() / camera.focalLength()};
    for (const Scene* part : {&scene.still, &scene.moving}) {
        for (const Mark& mark : part->marks)
            builder.add(mark);
        for (const Body& body : part->bodies)
            builder.solid.addBody(body, camera.eye(), theme);
    }
    scene.addShadows(builder.solid, camera.eye(), theme);
    // Added last, since everything inside shows through it.
    if (scene.sphere > 0)
        builder.translucent.addSphere({}, scene.sphere, faded(SpaceScene::globeColour(theme), 0.62), 30, 30);
    return {packedVertices(builder.solid, camera),
            packedVertices(builder.translucent, camera),
            (camera.eye() - camera.target) / camera.radius,
            camera.up(),
            camera.light(),
            Camera::kFieldOfView,
            theme.paper,
            theme.ink(),
            scene.showsEarth() ? landMap(theme) : QImage()};
}

} // namespace arcwise
