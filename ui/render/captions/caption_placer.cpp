#include "render/captions/caption_placer.h"

#include "render/drawing.h"
#include <cstring>

namespace arcwise {

CaptionPlacer::CaptionPlacer(const QRectF& area, const Look& look)
    : m_area(area), m_look(look), m_cell(look.px(3)),
      m_columns(std::max(0, static_cast<int>(area.width() / m_cell) + 1)),
      m_rows(std::max(0, static_cast<int>(area.height() / m_cell) + 1)),
      m_ink(static_cast<size_t>(m_columns) * m_rows, Blank) {}

void CaptionPlacer::avoid(const QPolygonF& line, bool faint) {
    const QRectF cells(0, 0, m_columns - 1e-6, m_rows - 1e-6);
    const auto isInside = [&](QPointF at) {
        return at.x() >= 0 && at.x() <= cells.width() && at.y() >= 0 && at.y() <= cells.height();
    };
    const double perPixel = 1 / m_cell;
    for (qsizetype i = 1, reached = 0; i < line.size() && !m_ink.empty(); ++i) {
        // Points that lie within a cell of each other count as one.
        if (i + 1 < line.size() && (line[i + 1] - line[reached]).manhattanLength() < m_cell)
            continue;
        QPointF from = (line[std::exchange(reached, i)] - m_area.topLeft()) * perPixel;
        QPointF to = (line[i] - m_area.topLeft()) * perPixel;
        if (!(isInside(from) && isInside(to)) && !clipSegment(from, to, cells))
            continue;
        const int steps = 1 + static_cast<int>((to - from).manhattanLength());
        const QPointF step = (to - from) * (1.0 / steps);
        for (int j = 0; j <= steps; ++j) {
            const QPointF at = from + step * j;
            Ink& ink = m_ink[std::clamp(static_cast<int>(at.y()), 0, m_rows - 1) * m_columns +
                             std::clamp(static_cast<int>(at.x()), 0, m_columns - 1)];
            ink = std::max(ink, faint ? Faint : Firm);
        }
    }
}

CaptionPlacer::Ink CaptionPlacer::inkIn(const QRectF& rect) const {
    const auto cell = [this](double offset, int count) {
        return std::clamp(static_cast<int>(offset / m_cell), 0, count - 1);
    };
    // The inset rectangle of a very narrow caption is turned inside out.
    const QRectF within = rect.normalized().translated(-m_area.topLeft());
    const int left = cell(within.left(), m_columns);
    const auto count = static_cast<size_t>(cell(within.right(), m_columns) - left) + 1;
    Ink strongest = Blank;
    for (int row = cell(within.top(), m_rows), last = cell(within.bottom(), m_rows); row <= last; ++row) {
        const Ink* first = &m_ink[static_cast<size_t>(row) * m_columns + left];
        if (std::memchr(first, Firm, count))
            return Firm;
        if (strongest == Blank && std::memchr(first, Faint, count))
            strongest = Faint;
    }
    return strongest;
}

CaptionPlacer CaptionPlacer::withoutLines() const {
    CaptionPlacer placer = *this;
    std::ranges::fill(placer.m_ink, Blank);
    placer.addBackgrounds();
    return placer;
}

bool CaptionPlacer::isTaken(const QRectF& rect) const {
    // Far quicker than `intersects`, which allows for inverted rectangles.
    return std::ranges::any_of(m_taken, [&](const QRectF& other) {
        return other.left() < rect.right() && rect.left() < other.right() && other.top() < rect.bottom() &&
               rect.top() < other.bottom();
    });
}

bool CaptionPlacer::isFree(const QRectF& rect) const {
    return !m_ink.empty() && !isTaken(rect) && inkIn(rect) != Firm;
}

QRect CaptionPlacer::findRoom(QSize size) const {
    for (const double scale : {1.0, 0.8, 0.65})
        for (const bool mayCoverCaptions : {false, true})
            for (const double down : {0.0, 1.0, 0.25, 0.75, 0.5})
                for (const double across : {1.0, 0.0, 0.75, 0.25, 0.5}) {
                    const QSizeF spare = m_area.size() - scale * QSizeF(size);
                    const QRectF card(m_area.topLeft() + QPointF(across * spare.width(), down * spare.height()),
                                      scale * QSizeF(size));
                    if (!m_ink.empty() && spare.isValid() && (mayCoverCaptions || !isTaken(card)) &&
                        inkIn(card) != Firm)
                        return card.toRect();
                }
    return {};
}

QStringList CaptionPlacer::quantitiesAt(QPointF point) const {
    QStringList ids;
    for (const auto& [rect, quantities] : m_named)
        if (rect.contains(point))
            ids << quantities.split(u' ', Qt::SkipEmptyParts);
    return ids;
}

QRectF CaptionPlacer::find(const CaptionBox& caption, const Request& request) const {
    const QSizeF size = caption.size() + QSizeF(m_look.px(4), 0);
    if (m_ink.empty() || !std::isfinite(request.anchor.x() + request.anchor.y()) ||
        !m_area.adjusted(-2, -2, 2, 2).contains(request.anchor) || size.width() > m_area.width())
        return {};
    QRectF best;
    double bestCost = kInfinity;
    const double wanted = std::atan2(request.towards.y(), request.towards.x());
    std::array<std::optional<QPointF>, 16> directions;
    for (int ring = 0; ring < (request.allowLeader ? 8 : 2); ++ring)
        for (int turn = 0; turn < 16; ++turn) {
            // The deviation from the preferred direction in sixteenths of a turn, alternately to each side.
            const int aside = (turn + 1) / 2 * (turn % 2 == 0 ? -1 : 1);
            double cost = std::abs(aside) * 0.3 + ring * 1.7;
            if (cost >= bestCost)
                break;
            std::optional<QPointF>& known = directions.at(turn);
            if (!known)
                known.emplace(std::cos(wanted + aside * kPi / 8), std::sin(wanted + aside * kPi / 8));
            const QPointF direction = *known;
            const QPointF side(std::clamp(1.6 * direction.x(), -1.0, 1.0) * size.width(),
                               std::clamp(1.6 * direction.y(), -1.0, 1.0) * size.height());
            QRectF rect({}, size);
            rect.moveCenter(request.anchor + direction * m_look.px(request.gap + 9 * ring) + side / 2);
            const double left = std::max(m_area.left(), std::min(rect.left(), m_area.right() - size.width()));
            cost += std::abs(left - rect.left()) / m_look.px(16);
            rect.moveLeft(left);
            if (cost >= bestCost || rect.top() < m_area.top() || rect.bottom() > m_area.bottom() || isTaken(rect))
                continue;
            const Ink ink = inkIn(rect);
            cost += ink == Faint ? 5 : 0;
            if (ink == Firm || cost >= bestCost)
                continue;
            best = rect;
            bestCost = cost;
        }
    return best;
}

void CaptionPlacer::put(QPainter& painter, const CaptionBox& caption, const Request& request, const QRectF& rect) {
    reserve(rect);
    const QPointF nearest(std::clamp(request.anchor.x(), rect.left(), rect.right()),
                          std::clamp(request.anchor.y(), rect.top(), rect.bottom()));
    if (norm(nearest - request.anchor) > m_look.px(request.gap + 20)) {
        const QPolygonF leader{request.anchor + unitOf(nearest - request.anchor) * m_look.px(5), nearest};
        drawCurve(painter, leader, QPen(faded(m_look.theme->colour(caption.hue()), 0.55), m_look.px(0.8)), m_area);
        avoid(leader, true);
    }
    if (m_backgrounds || inkIn(rect.adjusted(m_cell * 2, m_cell * 2, -m_cell * 2, -m_cell * 2)) != Blank ||
        m_look.theme->monochrome())
        painter.fillRect(rect, faded(m_look.theme->paper, 0.85));
    caption.paint(painter, rect.topLeft() + QPointF(m_look.px(2), 0));
}

QRectF CaptionPlacer::place(QPainter& painter, const CaptionBox& caption, const Request& request) {
    const QRectF rect = find(caption, request);
    if (!rect.isNull())
        put(painter, caption, request, rect);
    return rect;
}

} // namespace arcwise
