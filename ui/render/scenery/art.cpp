#include "render/scenery/art.h"

#include "render/drawing.h"

#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainterPath>
#include <QSvgRenderer>

#include <map>

namespace arcwise {
namespace {

struct ArtPatch {
    QPolygonF outline;
    QColor colour;
};

struct TracedArt {
    std::vector<ArtPatch> patches;
    QRectF bounds;
};

/// A paint device that records filled polygons. Strokes are converted to their outlines.
class ArtTracer : public QPaintDevice, public QPaintEngine {
public:
    ArtTracer() : QPaintEngine(AllFeatures) {}

    TracedArt drawing;

    QPaintEngine* paintEngine() const override { return const_cast<ArtTracer*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/, const QRectF& /*from*/) override {}

    void drawPath(const QPainterPath& path) override {
        if (state->brush().style() != Qt::NoBrush)
            keep(path, state->brush().color());
        if (const QPen pen = state->pen(); pen.style() != Qt::NoPen && pen.brush().style() != Qt::NoBrush)
            keep(QPainterPathStroker(pen).createStroke(path), pen.color());
    }

protected:
    int metric(PaintDeviceMetric metric) const override {
        return metric == PdmDevicePixelRatio         ? 1
               : metric == PdmDevicePixelRatioScaled ? qRound(devicePixelRatioFScale())
                                                     : 96;
    }

private:
    void keep(const QPainterPath& path, const QColor& colour) {
        drawing.patches.push_back({path.toFillPolygon(), colour});
        drawing.bounds |= path.boundingRect();
    }
};

const TracedArt& drawingOf(const QString& id) {
    static std::map<QString, TracedArt> traced;
    if (const auto known = traced.find(id); known != traced.end())
        return known->second;
    static QSvgRenderer* const sheet = new QSvgRenderer(QString(":/scenery/art.svg"), QCoreApplication::instance());
    Q_ASSERT_X(sheet->elementExists(id), "drawingOf", "no such drawing");
    ArtTracer tracer;
    {
        QPainter painter(&tracer);
        sheet->render(&painter, id);
    }
    return traced[id] = tracer.drawing;
}

} // namespace

QColor toned(const QColor& colour, double strength, const Theme& theme) {
    const int grey = qGray(colour.rgb());
    // On a dark stage the darkest colours would vanish, and the lightest glare.
    const QColor own = theme.monochrome()             ? QColor(grey, grey, grey)
                       : theme.isDark() && grey < 100 ? blend(colour, Qt::white, 0.3)
                                                      : colour;
    return blend(theme.paper, own, theme.isDark() && strength < kProp ? strength * (1 - 0.6 * grey / 255) : strength);
}

QTransform placed(QPointF origin, double size, double facing, double turn) {
    return QTransform::fromTranslate(origin.x(), origin.y()).rotate(-turn).scale(facing * size, size);
}

void paintArt(QPainter& painter, const QString& id, const QTransform& place, double strength, const Theme& theme,
              const QRectF& clip) {
    const TracedArt& drawing = drawingOf(id);
    if (!place.mapRect(drawing.bounds).intersects(clip))
        return;
    for (const auto& [outline, colour] : drawing.patches)
        fillClipped(painter, place.map(outline), toned(colour, strength, theme), clip);
}

} // namespace arcwise
