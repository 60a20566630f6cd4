// Rasterising a thick line: how much of each pixel it covers.
#pragma once

#include "render/pixels.h"

namespace arcwise {

/// Where the line crosses itself the maximum is taken, so that a translucent line has an even tint. Only one may be in
/// use at a time, since all share their buffers.
class Coverage {
public:
    Coverage(const QRect& area, double width);

    void add(const QPolygonF& line, Qt::PenCapStyle cap);
    /// Must be called once, to clear the buffer for the next line.
    Stamp take();

private:
    /// Each row has room for a quad that starts at its last pixel.
    int rowLength() const { return m_area.width() + kLanes; }
    template <bool hasRoundEnd>
    void addSegment(QPointF from, QPointF direction, double length, double before, double after);

    QRect m_area;
    double m_halfWidth;
    /// All zero between lines.
    std::vector<uchar>& m_alphas;
    /// The first `m_count` are those that the line has touched.
    Stamp& m_quads;
    size_t m_count = 0;
};

} // namespace arcwise
