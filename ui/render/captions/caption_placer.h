// Where captions go.
#pragma once

#include "render/captions/captions.h"

#include <cstdint>

namespace arcwise {

/// Puts each caption near its anchor, clear of every other and of the lines.
class CaptionPlacer {
public:
    struct Wish {
        QPointF anchor;
        /// The side that is tried first.
        QPointF towards = {0, -1};
        double gap = 8;
        /// It may stand some way off, and a thin line then leads to it.
        bool roams = true;
    };

    CaptionPlacer() = default;
    CaptionPlacer(const QRectF& area, const Look& look);

    /// A `faint` line may be covered where there is no other place.
    void avoid(const QPolygonF& line, bool faint = false);
    void reserve(const QRectF& rect) { m_taken.push_back(rect); }
    void reserve(QPointF centre, double radius) {
        reserve({centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)});
    }
    /// By a caption or a body.
    bool isTaken(const QRectF& rect) const;
    bool isFree(const QRectF& rect) const;
    /// Each caption gets paper under it, as it needs on a photograph.
    void plateAll() { m_plated = true; }
    /// Null where there is no free place.
    QRectF find(const CaptionBox& caption, const Wish& wish) const;
    /// Paints it there, and keeps the others off it.
    void put(QPainter& painter, const CaptionBox& caption, const Wish& wish, const QRectF& rect);
    /// Both of those. A caption with no free place is left out.
    QRectF place(QPainter& painter, const CaptionBox& caption, const Wish& wish);
    /// Notes that a caption or a dot stands for a mark's quantities.
    void name(const QRectF& rect, const QString& quantities) { m_named.emplace_back(rect, quantities); }
    QStringList quantitiesAt(QPointF point) const;

private:
    enum Ink : std::uint8_t { Blank, Faint, Firm };

    /// The firmest within it.
    Ink inkIn(const QRectF& rect) const;

    QRectF m_area;
    Look m_look;
    bool m_plated = false;
    /// The area in square cells, by rows.
    double m_cell = 1;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<Ink> m_ink;
    std::vector<QRectF> m_taken;
    std::vector<std::pair<QRectF, QString>> m_named;
};

} // namespace arcwise
