#include "stage3d/qt3d_window.h"

#include "stage3d/overlay_tiles.h"

#include <QPainter>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/Qt3DRender>

namespace arcwise {
using namespace Qt3DRender;
namespace {

constexpr int kTile = 2048;
constexpr int kSamples = 4;

QVector3D toVector(Vec3 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

QMaterial* materialFor(const QString& shader, bool blended, const QList<QParameter*>& parameters,
                       const QByteArray& definitions = {}) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(
        QShaderProgram::loadSource(QUrl(shader == "lit" ? "qrc:/shaders/lit.vert" : "qrc:/shaders/overlay.vert")));
    QByteArray fragment = QShaderProgram::loadSource("qrc:/shaders/" + shader + ".frag");
    program->setFragmentShaderCode(fragment.insert(fragment.indexOf('\n') + 1, definitions));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    auto* culling = new QCullFace;
    culling->setMode(blended && shader == "lit" ? QCullFace::Back : QCullFace::NoCulling);
    auto* depth = new QDepthTest;
    depth->setDepthFunction(shader == "lit" ? QDepthTest::LessOrEqual : QDepthTest::Always);
    pass->addRenderState(culling);
    pass->addRenderState(depth);
    if (blended) {
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgba(QBlendEquationArguments::One);
        blending->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        pass->addRenderState(blending);
        pass->addRenderState(new QBlendEquation);
        pass->addRenderState(new QNoDepthMask);
    }
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    auto* material = new QMaterial;
    material->setEffect(new QEffect);
    material->effect()->addTechnique(technique);
    for (QParameter* parameter : parameters)
        material->addParameter(parameter);
    return material;
}

} // namespace

class Qt3DWindow::OverlayImage : public QPaintedTextureImage {
public:
    void show(const QImage& image) {
        m_image = image;
        if (size() == image.size())
            update();
        else
            setSize(image.size());
    }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(QRect({}, size()), m_image);
    }

private:
    QImage m_image;
};

Qt3DWindow::Qt3DWindow(bool hasGraphicsCard) : m_overlayImage(new OverlayImage), m_mapImage(new OverlayImage) {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setSamples(hasGraphicsCard ? kSamples : 0);
    setSurfaceType(OpenGLSurface);
    setFormat(format);
    // Qt3D creates its OpenGL context with the default format.
    QSurfaceFormat::setDefaultFormat(format);
    qputenv("QT3D_RENDERER", "opengl");

    m_surface->setSurface(this);
    m_passes = new QViewport(m_target);
    m_clear = new QClearBuffers(m_passes);
    m_clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    new QNoDraw(m_clear);
    auto* picture = new QTexture2D;
    picture->addTextureImage(m_overlayImage);
    // Qt3D crashes on a texture that has never been painted.
    QImage nothing(2, 2, QImage::Format_ARGB32_Premultiplied);
    nothing.fill(Qt::transparent);
    m_mapImage->show(nothing);
    auto* land = new QTexture2D;
    land->addTextureImage(m_mapImage);
    land->setMagnificationFilter(QAbstractTexture::Linear);
    land->setMinificationFilter(QAbstractTexture::Linear);
    const QList<QParameter*> lighting{m_matrix, m_light, m_eye, m_ink};
    m_solid = addBatch(m_passes, materialFor("lit", false, lighting));
    m_translucent = addBatch(m_passes, materialFor("lit", true, lighting));
    m_mapped = addBatch(m_passes,
                        materialFor("lit", true, lighting + QList{new QParameter("map", land)}, "#define WITH_MAP\n"));
    m_capture = new QRenderCapture(m_passes);
    new QNoDraw(m_capture);
    m_offscreen = makeTarget(1);
    auto* onWindow = new QViewport(m_surface);
    if (!hasGraphicsCard) {
        m_multisampled = makeTarget(kSamples);
        // Qt3D's own blit also copies the depths, and in Qt 6.4 it swaps its two filters.
        m_resolve =
            addBatch(onWindow, materialFor("resolve", false, {new QParameter("samples", m_multisampled.textures[0])}));
        m_resolve.set({{{-1, -1, 0}, {}, {}, {}}, {{3, -1, 0}, {}, {}, {}}, {{-1, 3, 0}, {}, {}, {}}});
    }
    m_overlay = addBatch(onWindow, materialFor("overlay", true, {new QParameter("picture", picture)}));

    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(m_surface);
    m_root->addComponent(settings);
}

Qt3DWindow::~Qt3DWindow() {
    if (!m_engine)
        delete m_root;
}

Qt3DWindow::Batch Qt3DWindow::addBatch(QFrameGraphNode* parent, QMaterial* material) {
    using Vertex = SpaceEngine::Vertex;
    auto* geometry = new Qt3DCore::QGeometry;
    Batch batch{new Qt3DCore::QEntity(m_root), new Qt3DCore::QBuffer(geometry), new QGeometryRenderer, {}};
    for (const auto& [name, count, offset] : {std::tuple{"vertexPosition", 3U, offsetof(Vertex, position)},
                                              {"vertexNormal", 3U, offsetof(Vertex, normal)},
                                              {"vertexColor", 4U, offsetof(Vertex, colour)},
                                              {"vertexTexCoord", 2U, offsetof(Vertex, grid)}}) {
        batch.attributes << new Qt3DCore::QAttribute(batch.buffer, name, Qt3DCore::QAttribute::Float, count, 0,
                                                     static_cast<uint>(offset), sizeof(Vertex));
        geometry->addAttribute(batch.attributes.last());
    }
    batch.renderer->setGeometry(geometry);
    // A pass for each batch fixes the order in which they are drawn.
    auto* layer = new QLayer(batch.entity);
    (new QLayerFilter(parent))->addLayer(layer);
    batch.entity->addComponent(layer);
    batch.entity->addComponent(batch.renderer);
    batch.entity->addComponent(material);
    return batch;
}

void Qt3DWindow::Batch::set(const std::vector<SpaceEngine::Vertex>& vertices) const {
    // An empty buffer is an error to Qt3D; a triangle with no area draws nothing.
    const std::vector<SpaceEngine::Vertex> nothing(3);
    const std::vector<SpaceEngine::Vertex>& drawn = vertices.empty() ? nothing : vertices;
    buffer->setData({reinterpret_cast<const char*>(drawn.data()),
                     static_cast<qsizetype>(drawn.size() * sizeof(SpaceEngine::Vertex))});
    for (Qt3DCore::QAttribute* attribute : attributes)
        attribute->setCount(static_cast<uint>(drawn.size()));
    renderer->setVertexCount(static_cast<int>(drawn.size()));
}

Qt3DWindow::Target Qt3DWindow::makeTarget(int samples) {
    Target made{new QRenderTarget(m_root), {}};
    for (const auto& [point, format] : {std::pair{QRenderTargetOutput::Color0, QAbstractTexture::RGB8_UNorm},
                                        {QRenderTargetOutput::Depth, QAbstractTexture::D24}}) {
        auto* output = new QRenderTargetOutput(made.target);
        QAbstractTexture* texture =
            samples > 1 ? static_cast<QAbstractTexture*>(new QTexture2DMultisample(output)) : new QTexture2D(output);
        texture->setFormat(format);
        texture->setSamples(samples);
        output->setAttachmentPoint(point);
        output->setTexture(made.textures.emplace_back(texture));
        made.target->addOutput(output);
    }
    return made;
}

void Qt3DWindow::Target::resize(QSize size) const {
    for (QAbstractTexture* texture : textures)
        texture->setSize(size.width(), size.height());
}

void Qt3DWindow::drawInto(QRenderTarget* target) {
    m_target->setTarget(target);
    if (m_resolve.entity)
        m_resolve.entity->setEnabled(target == m_multisampled.target);
}

void Qt3DWindow::setFrame(const SpaceEngine::Frame& frame, double aspect, const QRectF& tile) {
    const auto distance = static_cast<float>(length(frame.eye));
    QMatrix4x4 matrix;
    matrix.ortho(QRectF(2 * tile.left() - 1, 1 - 2 * tile.top(), 2 * tile.width(), -2 * tile.height()));
    matrix.scale(1, 1, -1);
    matrix.perspective(static_cast<float>(frame.fieldOfView), static_cast<float>(aspect), distance / 50, distance + 60);
    matrix.lookAt(toVector(frame.eye), {}, toVector(frame.up));
    m_matrix->setValue(matrix);
    m_light->setValue(toVector(frame.light));
    m_eye->setValue(toVector(normalized(frame.eye)));
    m_ink->setValue(frame.ink);
    if (!frame.map.isNull() && std::exchange(m_mapKey, frame.map.cacheKey()) != frame.map.cacheKey()) {
        m_mapImage->show(frame.map);
        m_warm = false;
    }
    m_clear->setClearColor(frame.paper);
    m_solid.set(frame.solid);
    (frame.map.isNull() ? m_translucent : m_mapped).set(frame.translucent);
    (frame.map.isNull() ? m_mapped : m_translucent).set({});
}

void Qt3DWindow::step() {
    if (!m_engine) {
        m_engine = std::make_unique<Qt3DCore::QAspectEngine>();
        m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine->registerAspect(new QRenderAspect);
        m_engine->setRootEntity(Qt3DCore::QEntityPtr(m_root));
    }
    // Shaders and textures take a few frames to load.
    const int frames = std::exchange(m_warm, true) ? 1 : 4;
    for (int i = 0; i < frames; ++i)
        m_engine->processFrame();
}

void Qt3DWindow::draw(const SpaceEngine::Frame& frame, const QImage& overlay) {
    if (!isExposed())
        return;
    setFrame(frame, static_cast<double>(width()) / std::max(1, height()), {0, 0, 1, 1});
    m_surface->setSurfacePixelRatio(static_cast<float>(devicePixelRatio()));
    m_overlay.set(packTiles(overlay, m_atlas));
    m_overlayImage->show(m_atlas);
    m_multisampled.resize(size() * devicePixelRatio());
    drawInto(frame.isPassing ? nullptr : m_multisampled.target);
    step();
}

QImage Qt3DWindow::captureTile() {
    // Just after the engine starts, a capture can complete before anything has been drawn, and is then black.
    for (int attempt = 0; attempt < 3; ++attempt) {
        step();
        const std::unique_ptr<QRenderCaptureReply> reply(m_capture->requestCapture());
        for (int tries = 0; tries < 8 && !reply->isComplete(); ++tries)
            step();
        QImage tile = reply->isComplete() ? reply->image() : QImage();
        const auto isBlack = [&](QPoint point) { return (tile.pixel(point) & RGB_MASK) == 0; };
        if (tile.isNull() || !isBlack({0, 0}) || !isBlack(tile.rect().center()))
            return tile;
    }
    return {};
}

QImage Qt3DWindow::capture(const SpaceEngine::Frame& frame, QSize size) {
    if (!m_engine || size.isEmpty())
        return {};
    // A multisampled target cannot be read, so each tile is drawn at twice its size and reduced.
    const QSize tile = size.boundedTo({kTile, kTile});
    m_offscreen.resize(2 * tile);
    drawInto(m_offscreen.target);
    m_overlay.entity->setEnabled(false);
    m_surface->setSurfacePixelRatio(1);
    m_surface->setExternalRenderTargetSize(2 * tile);
    QImage picture(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height() && !picture.isNull(); y += tile.height())
        for (int x = 0; x < size.width() && !picture.isNull(); x += tile.width()) {
            const QSizeF whole = size;
            setFrame(
                frame, whole.width() / whole.height(),
                {x / whole.width(), y / whole.height(), tile.width() / whole.width(), tile.height() / whole.height()});
            if (const QImage drawn = captureTile(); !drawn.isNull())
                QPainter(&picture).drawImage(x, y, drawn.scaled(tile, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            else
                picture = {};
        }
    m_offscreen.resize({1, 1});
    drawInto(nullptr);
    m_overlay.entity->setEnabled(true);
    m_surface->setExternalRenderTargetSize({});
    return picture;
}

} // namespace arcwise
