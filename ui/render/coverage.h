// Rasterising a thick line: how much of each pixel it covers.
#pragma once

#include "render/pixels.h"

namespace arcwise {

/// Where the line crosses itself the maximum is taken, so that a translucent line has an even tint. Only one may be in
/// use at a time, since all share a buffer.
class Coverage {
public:
    Coverage(const QRect& area, double width);

    void add(const QPolygonF& line, Qt::PenCapStyle cap);
    /// Must be called once, to clear the buffer for the next line.
    Stamp take();

private:
    uchar* alphasAt(int x, int y) const;
    template <bool hasRoundEnd>
    void addSegment(QPointF from, QPointF direction, double length, double before, double after);

    QRect m_area;
    double m_halfWidth;
    std::vector<uchar>& m_alphas;
    Stamp m_quads;
};

} // namespace arcwise
