// What the views that paint themselves share.
#pragma once

#include "render/theme.h"

#include <QPainter>
#include <QWidget>

namespace arcwise {

/// A cleared image with one pixel for each of the widget's device pixels.
void prepareCanvas(QImage& image, const QWidget& widget, const QColor& paper);

/// A picture under something that moves. It is kept from its second showing on, since one that changes at each step of
/// a slider would only be copied.
class KeptPicture {
public:
    void forget() { m_state = State::New; }
    /// On the widget, or on another of its pictures, with no painter open there. `draw` covers all that it is given.
    void paint(const QWidget& widget, QPaintDevice& onto, const QRegion& needed,
               const std::function<void(QPaintDevice&)>& draw);

private:
    enum class State { New, ShownOnce, Kept };

    State m_state = State::New;
    QImage m_image;
};

void paintFocusRing(QPainter& painter, const QWidget& widget, const Look& look);
/// Students' predictions, as marker strokes.
void paintSketch(QPainter& painter, const QPolygonF& line, const QRectF& clip, const Look& look);

} // namespace arcwise
