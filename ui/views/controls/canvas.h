// Painting helpers shared by the custom-drawn views.
#pragma once

#include "render/theme.h"

#include <QPainter>
#include <QWidget>

namespace arcwise {

/// Sizes `image` to the widget's device pixels and fills it with `paper`.
void prepareCanvas(QImage& image, const QWidget& widget, const QColor& paper);

/// A cached background. Caching starts at the second paint, because a picture that changes at every slider step
/// would never be reused.
class KeptPicture {
public:
    void forget() { m_state = State::New; }
    /// `onto` is the widget or another of its cached pictures, and must have no active painter. `draw` must fill the
    /// whole device.
    void paint(const QWidget& widget, QPaintDevice& onto, const QRegion& needed,
               const std::function<void(QPaintDevice&)>& draw);

private:
    enum class State { New, ShownOnce, Kept };

    State m_state = State::New;
    QImage m_image;
};

void paintFocusRing(QPainter& painter, const QWidget& widget, const Look& look);
/// Paints one line of a student's prediction as a marker stroke, or a cross for a single point.
void paintSketch(QPainter& painter, const QPolygonF& line, const QRectF& clip, const Look& look);

} // namespace arcwise
