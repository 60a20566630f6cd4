// The quick stroker, against QPainter's own.
#include "render/drawing.h"
#include "render/glyphs.h"
#include "render/pixels.h"
#include "render/stroker.h"
#include "support/checks.h"
#include "support/suite.h"

#include <QBackingStore>
#include <QTextLayout>
#include <QWidget>

namespace arcwise {

class StrokerTest : public QObject {
    Q_OBJECT

    /// In the style of working of a chart: scaled, moved and clipped.
    static QImage painted(QImage::Format format, double ratio, const std::function<void(QPainter&)>& paint) {
        QImage image(QSize(200, 160) * ratio, format);
        image.setDevicePixelRatio(ratio);
        image.fill(format == QImage::Format_RGB32 ? Qt::white : Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(4, 6);
        painter.setClipRect(QRect(10, 0, 160, 200));
        paint(painter);
        return image;
    }

private slots:
    void aLineThatComesAgainLooksAsItDidAtFirst() {
        QPolygonF loop;
        for (double turn = 0; turn < 9; turn += 0.2)
            loop << QPointF(90 + 9 * turn * std::cos(turn), 70 + 50 * std::sin(2 * turn));
        std::vector<QImage> firsts;
        for (int round = 0; round < 3; ++round)
            for (size_t kind = 0; kind < 16; ++kind) {
                const QPen pen(QColor(200, 0, 0, kind & 1 ? 90 : 255), kind & 2 ? 3 : 5,
                               kind & 4 ? Qt::DashLine : Qt::SolidLine, kind & 8 ? Qt::FlatCap : Qt::RoundCap,
                               Qt::RoundJoin);
                const QImage image = painted(QImage::Format_RGB32, 1.5,
                                             [&](QPainter& painter) { QVERIFY(strokeOnImage(painter, loop, pen)); });
                if (round == 0) {
                    QCOMPARE(std::ranges::count(firsts, image), 0);
                    firsts.push_back(image);
                }
                QCOMPARE(image, firsts[kind]);
            }
    }

    void dotsThatTouchDoNotBiteEachOther() {
        QPolygonF row;
        for (int i = 0; i < 40; ++i)
            row << QPointF(20 + 2 * i, 50.5);
        const QImage image = painted(QImage::Format_RGB32, 1, [&](QPainter& painter) {
            drawDots(painter, row, 4, Qt::black, {}, false, {0, 0, 200, 160});
        });
        for (int x = 26; x < 100; ++x)
            QVERIFY(qGray(image.pixel(x, 56)) < 10);
    }

    void linesLookAsQPainterDrawsThem() {
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            QPolygonF line;
            const double turn = random.between(0, 6.3);
            const double bend = round % 5 == 0 ? 0 : random.between(-0.008, 0.008);
            const QTransform placing = QTransform::fromTranslate(100, 80).rotateRadians(
                round % 10 == 0 ? round * std::numbers::pi / 20 : turn);
            for (double x = -random.between(20, 130); x < 70; x += random.between(0.3, 12))
                line << placing.map(QPointF(x, bend * x * x));
            QPen pen(QColor(0, 90, 200, round % 3 == 0 ? 100 : 255), random.between(1.2, 7), Qt::SolidLine,
                     std::array{Qt::FlatCap, Qt::FlatCap, Qt::RoundCap, Qt::SquareCap}[random.below(4)], Qt::RoundJoin);
            if (round % 2 == 1)
                pen.setDashPattern({7, 2.5, 1.5, 2.5});
            const auto format = round % 7 == 0 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
            const double ratio = std::array{1.0, 1.5, 2.0}[random.below(3)];
            const QImage ours =
                painted(format, ratio, [&](QPainter& painter) { QVERIFY(strokeOnImage(painter, line, pen)); });
            // QPainter's round joins stick out past a dash's flat end, and leave a blip where the line is level.
            pen.setJoinStyle(Qt::BevelJoin);
            const QImage qts = painted(format, 4 * ratio, [&](QPainter& painter) {
                                   painter.setPen(pen);
                                   painter.drawPolyline(line);
                               }).scaled(ours.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            const auto inkOf = [&](QRgb pixel) {
                return format == QImage::Format_RGB32 ? 255 - qRed(pixel) : qAlpha(pixel);
            };
            int worst = 0;
            double ink = 0;
            double apart = 0;
            for (int y = 0; y < qts.height(); ++y)
                for (int x = 0; x < qts.width(); ++x) {
                    const int difference = std::abs(inkOf(ours.pixel(x, y)) - inkOf(qts.pixel(x, y)));
                    worst = std::max(worst, difference);
                    apart += difference;
                    ink += inkOf(qts.pixel(x, y));
                }
            QVERIFY2(worst < 80 && apart < 0.08 * ink,
                     qPrintable(QString("round %1: %2, %3").arg(round).arg(worst).arg(apart / ink)));
        }
    }

    void aStampIsBlendedByTheOverRuleWithinTheClip() {
        Random random(9);
        const auto level = [&] { return random.below(3) == 0 ? 255 * random.below(2) : random.below(256); };
        for (int round = 0; round < 3000; ++round) {
            const QRgb under = qRgb(level(), level(), level());
            const QRgb ink = qPremultiply(qRgba(level(), level(), level(), level()));
            QImage image(9, 1, QImage::Format_RGB32);
            image.fill(under);
            PixelQuad quad{0, 0, {}};
            std::ranges::generate(quad.alphas, level);
            const int left = random.below(9) - 1;
            paintStamp({&image, QRect(1, 0, 7, 1), {}, 1}, {quad}, ink, {left, 0});
            for (int x = 0; x < 9; ++x) {
                const bool isCovered = x >= std::max(1, left) && x < std::min(8, left + 4);
                const double share = isCovered ? quad.alphas[x - left] / 255.0 : 0;
                const double expected = qRed(ink) * share + qRed(under) * (1 - share * qAlpha(ink) / 255);
                const bool isExact = share == 0 || (share == 1 && qAlpha(ink) == 255);
                const QRgb seen = reinterpret_cast<const QRgb*>(image.constBits())[x];
                QVERIFY(std::abs(qRed(seen) - expected) < (isExact ? 1e-9 : 1.5));
                QCOMPARE(qAlpha(seen), 255);
            }
        }
    }

    void aRuleCoversItsShareOfEachPixel() {
        const QImage image = painted(QImage::Format_RGB32, 1, [](QPainter& painter) {
            fillThinRect(painter, {20.25, -50, 1, 100}, QColor(0, 0, 0, 204));
        });
        for (const auto& [x, y, ink] :
             {std::tuple{23, 30, 0.0}, {24, 30, 0.6}, {25, 30, 0.2}, {24, 5, 0.0}, {24, 56, 0.0}})
            CHECK_NEAR(1 - qGray(image.pixel(x, y)) / 255.0, ink, 0.01);
    }

    void aWidgetIsPaintedInItsOwnPlaceOnly() {
        struct Crossed : QWidget {
            using QWidget::QWidget;

            void paintEvent(QPaintEvent* /*event*/) override {
                QPainter painter(this);
                painter.setRenderHint(QPainter::Antialiasing);
                drawCurve(painter, {{-90, 10}, {90, 10}}, QPen(Qt::red, 4), {-99, -99, 200, 200});
                fillThinRect(painter, {5, -90, 2, 180}, Qt::red);
            }
        };
        QWidget window;
        window.resize(100, 100);
        (new Crossed(&window))->setGeometry(30, 40, 20, 20);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        window.repaint();
        const QImage seen = *static_cast<QImage*>(window.backingStore()->paintDevice());
        QRegion red;
        for (int y = 0; y < seen.height(); ++y)
            for (int x = 0; x < seen.width(); ++x)
                if (seen.pixelColor(x, y) == Qt::red)
                    red += QRect(x, y, 1, 1);
        QCOMPARE(red, QRegion(30, 48, 20, 4) + QRect(35, 40, 2, 20));
    }

    void aTintIsEvenWhereItsLineCrossesItself() {
        const QImage image = painted(QImage::Format_RGB32, 1, [](QPainter& painter) {
            painter.setOpacity(0.5);
            strokeOnImage(painter, {{20, 50}, {100, 50}, {100, 20}, {60, 20}, {60, 100}}, QPen(Qt::black, 6));
        });
        for (const QPoint place : {QPoint(64, 56), {44, 56}, {104, 56}})
            CHECK_NEAR(qGray(image.pixel(place)) / 255.0, 0.5, 0.01);
    }

    void glyphsAndDiscsLookAsQPainterDrawsThem() {
        // As a share of the reference's ink.
        const auto differenceOf = [](const QImage& image, const QImage& reference) {
            double difference = 0;
            double ink = 0;
            const int paper = qGray(reference.pixel(100, 120));
            for (int y = 20; y < 110; ++y)
                for (int x = 0; x < image.width(); ++x) {
                    difference += std::abs(qGray(image.pixel(x, y)) - qGray(reference.pixel(x, y)));
                    ink +=
                        image.pixel(x, y) == qRgb(255, 255, 255) ? 0 : std::abs(qGray(reference.pixel(x, y)) - paper);
                }
            return difference / ink;
        };
        QTextLayout layout("Range 40.8 m, √(2gh)", Look{}.font(19));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        for (const double ratio : {1.0, 2.0})
            for (const auto& [ink, paper] : {std::pair{QColor(30, 30, 40), QColor(Qt::white)},
                                             {QColor(0, 114, 178), QColor(246, 246, 244)},
                                             {QColor(230, 230, 235), QColor(24, 26, 30)}}) {
                const auto text = [&, ink = ink, paper = paper](bool isKept) {
                    return painted(QImage::Format_RGB32, ratio, [&](QPainter& painter) {
                        painter.fillRect(painter.window(), paper);
                        painter.setPen(ink);
                        // The text runs out of the clip at both ends.
                        for (const QGlyphRun& run : layout.glyphRuns())
                            isKept ? drawGlyphs(painter, {3, 20}, run, ink) : painter.drawGlyphRun({3, 20}, run);
                    });
                };
                QVERIFY(differenceOf(text(true), text(false)) < 0.08);
            }
        const QImage disc = painted(QImage::Format_RGB32, 2, [](QPainter& painter) {
            QVERIFY(fillDiscOnImage(painter, {12.3, 40.6}, 5, Qt::black));
        });
        QVERIFY(differenceOf(disc, painted(QImage::Format_RGB32, 2, [](QPainter& painter) {
                                 painter.setPen(Qt::NoPen);
                                 painter.setBrush(Qt::black);
                                 painter.drawEllipse(QPointF(12.3, 40.6), 5, 5);
                             })) < 0.04);
    }

    void whatItCannotDrawIsLeftToQPainter() {
        const QPolygonF line{{20, 20}, {90, 70}};
        const QImage image = painted(QImage::Format_RGB32, 1, [&](QPainter& painter) {
            QVERIFY(!strokeOnImage(painter, line, QPen(QLinearGradient(), 3)));
            painter.scale(1, 2);
            QVERIFY(!strokeOnImage(painter, line, QPen(Qt::black, 3)));
            painter.resetTransform();
            painter.setClipRegion(QRegion(0, 0, 90, 90, QRegion::Ellipse));
            QVERIFY(!strokeOnImage(painter, line, QPen(Qt::black, 3)));
        });
        QCOMPARE(image, painted(QImage::Format_RGB32, 1, [](QPainter&) {}));
    }
};

static const bool strokerAdded = addSuite<StrokerTest>("stroker");

} // namespace arcwise

#include "stroker_test.moc"
